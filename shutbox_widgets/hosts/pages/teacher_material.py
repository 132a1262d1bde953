"""The papers of a lesson and of a unit, for the teacher's pages."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...course.authoring.child_process import worked_out
from ...course.lessons.notebook_file import cells_of, is_lesson
from ...course.lessons.outline import Outline, ScriptError
from ...course.lessons.reading import numbered, read_lesson
from ...course.lessons.units import UNITS
from ...course.paper import unit_plan
from ...course.paper.overview import overview
from ...course.paper.sheets import available, mistake_sheet
from ...text import current_language, tr
from .catalogue import Catalogue
from .home import QUIZ, units

# No kind is a lesson's too, so a unit's id can stand in an address where a lesson's name does.
UNIT_PAPERS = [
    (unit.id, kind)
    for unit in UNITS
    for kind in ("plan", "homework", "revision", "test", "answers")
]


def render(notebook: Path, kind: str) -> str:
    """One of a lesson's papers as an HTML fragment. A mistake in the lesson is shown instead."""
    try:
        if not is_lesson(cells_of(notebook)) or kind not in available(read_lesson(notebook)):
            raise ValueError(tr("{file} has no {paper}.", file=notebook.name, paper=kind))
        outline = read_lesson(source := notebook.absolute())
        state = (source.read_bytes(), numbered(source)[0], current_language(), outline.translation)
        return _papers(source, *state)[kind]
    except ScriptError as error:
        return mistake_sheet(error)


@lru_cache(maxsize=32)
def _papers(source: Path, *_keyed_by: object) -> dict[str, str]:
    """One process makes them all, as starting it is most of the work."""
    papers: dict[str, str] = json.loads(worked_out(source, "papers"))
    return papers


def topics_table(sources: list[Path]) -> str:
    """Which of these lessons meets which topic and standard."""
    return overview(list(_outlines(sources).values()))


def unit_paper_values(catalogue: Catalogue, id: str, kind: str) -> dict[str, Any]:
    """What unit_paper.html shows. A teacher's copy of one of our lessons takes its day."""
    pages = catalogue.pages()
    unit, listed = next(it for it in UNITS if it.id == id), units(pages.values())[id]
    lessons = _outlines([page.file for page in listed.pages if page.holds_lesson])
    return {
        "title": listed.title,
        "unit": listed._replace(ages=unit.plan_ages),
        "shortest": min((lesson.minutes for lesson in lessons.values()), default=0),
        "kind": kind,
        "paper": unit_plan.sheets(unit, kind),
        "days": unit_plan.days(unit, lessons),
        "notebooks": {page.file.stem: page for page in listed.pages},
        "quiz": pages[QUIZ],
    }


def _outlines(sources: list[Path]) -> dict[str, Outline]:
    outlines = {}
    for source in sources:
        with suppress(ScriptError):  # Its guide says what is wrong.
            outlines[source.stem] = read_lesson(source)
    return outlines
