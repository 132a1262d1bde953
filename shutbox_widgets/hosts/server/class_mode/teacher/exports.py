"""The files that a teacher can download, each as .xlsx or CSV."""

from .....classroom import results
from .....classroom.markbook import markbook, marks
from .....formats.spreadsheet import Ending, spreadsheet, to_xlsx
from ...running_class import Classroom
from .rolls import rolls_view
from .scores import scores_view


def export(room: Classroom, name: str, ending: Ending, choice: str) -> bytes | None:
    """The file, if there is one. A chart's is of its tab with this `choice`."""
    if name in results.EXPORTS:
        return spreadsheet(results.export(room.background_store, name), ending)
    if name == "markbook" and ending == "xlsx":
        return to_xlsx(
            {"Answers": markbook(room.background_store), "Marks": marks(room.background_store)}
        )
    if name == "markbook":
        return spreadsheet(markbook(room.background_store), ending)
    view = {"rolls_chart": rolls_view, "scores_chart": scores_view}.get(name)
    chart = view(room, choice)["chart"] if view else None
    return spreadsheet(chart["sheet"], ending) if chart else None
