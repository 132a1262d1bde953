"""A lesson's guide, worksheet and key, for the teacher's pages."""

from contextlib import suppress
from functools import lru_cache
from html import escape
from pathlib import Path

from ...course.authoring.child_process import worked_out
from ...course.lessons.notebook_file import cells_of, is_lesson
from ...course.lessons.outline import ScriptError
from ...course.lessons.reading import numbered, read_lesson
from ...course.paper.overview import overview
from ...course.paper.sheets import RENDERERS
from ...text import current_language, tr


def render(notebook: Path, kind: str) -> str:
    """One of a lesson's papers as an HTML fragment. A mistake in the lesson is shown instead."""
    try:
        if not is_lesson(cells_of(notebook)) or kind not in RENDERERS:
            raise ValueError(tr("{file} has no {paper}.", file=notebook.name, paper=kind))
        outline = read_lesson(source := notebook.absolute())
        state = (source.read_bytes(), numbered(source)[0], current_language(), outline.translation)
        return _rendered(source, kind, *state)
    except ScriptError as error:
        title = tr("This lesson has a mistake")
        advice = tr("Mend the file, then refresh this page.")
        return (
            f'<article class="sb-handout sb-words"><h1>{title}</h1>'
            f"<p>{escape(str(error))}</p><p>{advice}</p></article>"
        )


@lru_cache(maxsize=64)
def _rendered(source: Path, kind: str, *_keyed_by: object) -> str:
    return worked_out(source, kind)


def topics_table(sources: list[Path]) -> str:
    """Which of these lessons meets which topic and standard."""
    outlines = []
    for source in sources:
        with suppress(ScriptError):  # Its guide says what is wrong.
            outlines.append(read_lesson(source))
    return overview(outlines)
