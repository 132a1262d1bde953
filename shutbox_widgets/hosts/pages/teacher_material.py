"""A lesson's guide, worksheets and key, for the teacher's pages."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ...course.authoring.child_process import worked_out
from ...course.lessons.notebook_file import cells_of, is_lesson
from ...course.lessons.outline import ScriptError
from ...course.lessons.reading import numbered, read_lesson
from ...course.paper.overview import overview
from ...course.paper.sheets import available, mistake_sheet
from ...text import current_language, tr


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
    outlines = []
    for source in sources:
        with suppress(ScriptError):  # Its guide says what is wrong.
            outlines.append(read_lesson(source))
    return overview(outlines)
