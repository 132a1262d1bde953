"""Finds and opens lessons of either kind, and numbers those of one folder as a course."""

import re
from contextlib import suppress
from pathlib import Path

from ...text import tr
from .content import Content
from .notebook_content import NotebookContent
from .notebook_file import cells_of, is_lesson, read_notebook
from .outline import Outline, ScriptError
from .script_content import ScriptContent
from .script_file import read_script

_OPENS_SCRIPT = re.compile(r"""^[^#\n]*\bLesson\(\s*["']([^"'\n]+)["']""", re.MULTILINE)


def source_of(notebook: Path) -> Path | None:
    """The file that holds a lesson's words: the notebook itself, or the script that it opens."""
    cells = cells_of(notebook)
    if is_lesson(cells):
        return notebook
    found = _OPENS_SCRIPT.search("\n".join(cell.source for cell in cells if cell.kind == "code"))
    return notebook.parent / found[1] if found else None


def lesson_in(notebook: Path) -> Outline | None:
    """The notebook's lesson, or None if it is not one. No code is run."""
    source = source_of(notebook)
    return read_lesson(source) if source else None


def read_lesson(source: Path) -> Outline:
    """The outline of a lesson notebook, or of a script."""
    return read_notebook(source) if source.suffix == ".ipynb" else read_script(source)


def content_of(source: Path) -> Content:
    """The lesson in `source`, ready to be worked out."""
    outline = read_lesson(source.absolute())
    return NotebookContent(outline) if outline.cells else ScriptContent(outline)


def course_in(folder: Path) -> list[Path]:
    """The sources of a folder's lessons, in the order of their names."""
    sources = []
    for notebook in sorted(folder.glob("[!.]*.ipynb"), key=_natural):
        with suppress(ScriptError):
            outline = notebook.with_suffix(".md")
            sources.append(source_of(notebook) or (outline if outline.is_file() else None))
    return [source for source in dict.fromkeys(sources) if source]


def numbered(source: Path) -> tuple[str, Path | None]:
    """'Lesson 3 of 8', and the source of the lesson that follows."""
    course = course_in(source.parent)
    if source not in course or len(course) == 1:
        return tr("Lesson"), None
    number = course.index(source) + 1
    label = tr("Lesson {number} of {count}", number=number, count=len(course))
    return label, next(iter(course[number:]), None)


def _natural(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.stem.lower())
