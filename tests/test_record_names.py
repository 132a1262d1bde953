"""A browser's record is found by its name, so a released name must never change.

samples/record-names.txt lists those of our own pages. Release 0.1's depend on a widget's arguments,
and later ones on its place on the page. Add new ones with `python -m tests.test_record_names`.
"""

import json
from contextlib import chdir
from functools import cache
from pathlib import Path
from unittest import mock

import ipywidgets

import shutbox_widgets as sb
from shutbox_widgets.course.lessons.saved import former_id
from shutbox_widgets.hosts.pages.catalogue import Catalogue
from shutbox_widgets.ui.session import Session

RELEASED = Path(__file__).parent / "samples" / "record-names.txt"


def opened(page):
    """Run a page's cells as Voilà does, and open every activity as a pupil would, in order."""
    made, answers, variables = [], [], {}
    with (
        chdir(page.file.parent),
        Session(served=True).entered(),
        mock.patch.object(ipywidgets.Widget, "_widget_construction_callback", made.append),
    ):
        if page.holds_lesson:
            answers += names_of_answers(sb.PacedLesson(page.file).children[0])
        else:
            for cell in json.loads(page.file.read_text("utf-8"))["cells"]:
                skipped = "skip-execution" in cell["metadata"].get("tags", ())
                if cell["cell_type"] == "code" and not skipped:
                    exec("".join(cell["source"]), variables)
    return answers, [widget._keeper for widget in made if hasattr(widget, "_keeper")]


@cache
def our_pages():
    return {page.name: opened(page) for page in Catalogue().pages().values()}


def names_on(answers, keepers):
    yield from answers
    for keeper in keepers:
        for slot in filter(None, [keeper.slot, keeper.first_slot]):
            yield from (f"{record.format} {slot}" for record in keeper.kept)


def names_of_answers(opening):
    for activity in opening._activities.values():
        activity._widgets(opening._new_section)
    outline = opening._outline
    for part in outline.of_kind("question"):
        names = [f"{outline.id}/{part.name}", former_id(outline.id, part.name)]
        yield from (f"answer {name}" for name in names if name)


def all_names():
    return {f"{page} {name}" for page, found in our_pages().items() for name in names_on(*found)}


def released():
    return set(RELEASED.read_text("utf-8").splitlines())


def test_our_pages_look_for_records_under_the_released_names():
    assert not released() - all_names()


def test_our_explorers_start_as_they_did_or_a_pupils_choices_would_not_be_used():
    now = {
        f"{page} {keeper.slot}": json.loads(text)["start"]
        for page, (_, keepers) in our_pages().items()
        for keeper in keepers
        if (text := keeper.texts().get("shutbox-choices"))
    }
    before = json.loads(RELEASED.with_name("explorer-starts-v1.json").read_bytes())
    assert {name: {it: now[name][it] for it in start} for name, start in before.items()} == before


if __name__ == "__main__":
    names = sorted(released() | all_names())
    RELEASED.write_text("".join(f"{name}\n" for name in names), "utf-8", newline="\n")
