"""A browser's record is found by its name, so a released name must never change.

samples/record-names.txt lists those of our own pages. Release 0.1's depend on a widget's arguments,
and later ones on its place on the page. Add new ones with `python -m tests.test_record_names`.
"""

import json
from contextlib import chdir
from pathlib import Path
from unittest import mock

import ipywidgets

import shutbox_widgets as sb
from shutbox_widgets.course.lessons.saved import former_id
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.ui.session import Session

RELEASED = Path(__file__).parent / "samples" / "record-names.txt"


def names_on(page):
    """Run a page's cells as Voilà does, and open every activity as a pupil would, in order."""
    made, variables = [], {}
    with (
        chdir(page.file.parent),
        Session(served=True).entered(),
        mock.patch.object(ipywidgets.Widget, "_widget_construction_callback", made.append),
    ):
        if page.holds_lesson:
            yield from names_of_answers(sb.PacedLesson(page.file).children[0])
        else:
            for cell in json.loads(page.file.read_text("utf-8"))["cells"]:
                skipped = "skip-execution" in cell["metadata"].get("tags", ())
                if cell["cell_type"] == "code" and not skipped:
                    exec("".join(cell["source"]), variables)
    for widget in made:
        for record in widget._keeper.kept if hasattr(widget, "_keeper") else ():
            for slot in filter(None, [widget._keeper.slot, widget._keeper.first_slot]):
                yield f"{record.format} {slot}"


def names_of_answers(opening):
    for activity in opening._activities.values():
        activity._widgets(opening._new_section)
    outline = opening._outline
    for part in outline.of_kind("question"):
        names = [f"{outline.id}/{part.name}", former_id(outline.id, part.name)]
        yield from (f"answer {name}" for name in names if name)


def all_names():
    pages = Catalogue().pages().values()
    return {f"{page.name} {name}" for page in pages for name in names_on(page)}


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


def test_our_pages_look_for_records_under_the_released_names():
    assert not released() - all_names()


if __name__ == "__main__":
    names = sorted(released() | all_names())
    RELEASED.write_text("".join(f"{name}\n" for name in names), "utf-8", newline="\n")
