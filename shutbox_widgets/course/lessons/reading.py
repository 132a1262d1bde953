"""Finds and opens lessons, and gives each its place in a course."""

import re
from pathlib import Path

from ...text import tr
from ..our_content import content_root
from .content import Content
from .notebook_file import cells_of, is_lesson
from .notebook_file import read_lesson as read_lesson
from .outline import ScriptError
from .units import TEACHING_ORDER, unit_of


def content_of(notebook: Path, *, in_place: bool = False) -> Content:
    """The lesson in `notebook`, ready to be worked out."""
    return Content(read_lesson(notebook.absolute()), in_place=in_place)


def holds_lesson(notebook: Path) -> bool:
    """Whether it is a readable notebook and a lesson, however faulty."""
    try:
        return is_lesson(cells_of(notebook))
    except ScriptError:
        return False


def course_in(folder: Path) -> list[Path]:
    """A folder's lessons, in the order of their names."""
    return sorted(filter(holds_lesson, folder.glob("[!.]*.ipynb")), key=natural_order)


def course_of(notebook: Path) -> list[Path]:
    """The lessons of its unit, or else the teacher's own in its folder, in teaching order."""
    if not (unit := unit_of(notebook)):
        return [file for file in course_in(notebook.parent) if not unit_of(file)]
    folders = (notebook.parent, content_root() / "lessons")
    names = [f"{name}.ipynb" for name, its in TEACHING_ORDER.items() if its is unit]
    found = (next(filter(Path.exists, (each / name for each in folders)), None) for name in names)
    return list(filter(None, found))


def numbered(notebook: Path) -> tuple[str, Path | None]:
    """'Chance · Lesson 3 of 8', and the lesson that follows."""
    course = course_of(notebook)
    if notebook not in course or len(course) == 1:
        return tr("Lesson"), None
    number = course.index(notebook) + 1
    label = tr("Lesson {number} of {count}", number=number, count=len(course))
    if unit := unit_of(notebook):
        label = f"{tr(unit.title)} · {label}"
    return label, next(iter(course[number:]), None)


def natural_order(path: Path) -> str:
    """A key that sorts 'unit 9' before 'unit 10'."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.stem.lower())
