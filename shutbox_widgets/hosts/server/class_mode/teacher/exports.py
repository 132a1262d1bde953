"""The files that a teacher can download, each as .xlsx or CSV."""

import asyncio
import re
from typing import IO
from urllib.parse import quote

from .....classroom import results, roster
from .....classroom.markbook import markbook, marks
from .....formats.spreadsheet import Ending, spreadsheet, to_xlsx
from ....pages.catalogue import Page
from ...running_class import Classroom
from ..door import ClassHandler
from .markbook import markbook_sheet, markbook_view
from .rolls import rolls_view
from .scores import scores_view
from .topics import topics_sheet, topics_view

_PIECE = 256 * 1024
_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "sqlite": "application/vnd.sqlite3",
}


async def send_file(handler: ClassHandler, what: str, ending: str, content: IO[bytes]) -> None:
    """Answer with a download that is named after the class, such as 7B-rolls.csv."""
    name = re.sub(r"[^\w+]+", "-", f"{handler.room.name} {what}").lstrip("-") + f".{ending}"
    plain = re.sub(r"[^ -~]", "_", name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    handler.set_header("Content-Disposition", disposition)
    handler.set_header("Content-Type", _TYPES[ending])
    handler.set_header("Cache-Control", "no-store")
    # In pieces, as compressing a large file at once would hold up the pupils.
    while piece := content.read(_PIECE):
        handler.write(piece)
        await handler.flush()
        await asyncio.sleep(0)


def export(
    room: Classroom, name: str, ending: Ending, choice: str, pages: list[Page]
) -> bytes | None:
    """The file, if there is one. `choice` is that of a panel, or a pupil's alias."""
    if name in results.EXPORTS:
        return spreadsheet(results.export(room.background_store, name), ending)
    if name == "marks":
        return spreadsheet(markbook_sheet(markbook_view(room, choice, pages)), ending)
    if name == "topics":
        return spreadsheet(topics_sheet(topics_view(room, choice)), ending)
    if name == "pupil" and ending == "xlsx":
        pupil = roster.token_of(room.background_store, choice)
        return to_xlsx(roster.sheets_of(room.background_store, pupil)) if pupil else None
    if name == "markbook" and ending == "xlsx":
        return to_xlsx(
            {"Answers": markbook(room.background_store), "Marks": marks(room.background_store)}
        )
    if name == "markbook":
        return spreadsheet(markbook(room.background_store), ending)
    view = {"rolls_chart": rolls_view, "scores_chart": scores_view}.get(name)
    chart = view(room, choice)["chart"] if view else None
    return spreadsheet(chart["sheet"], ending) if chart else None
