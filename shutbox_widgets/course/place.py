"""A lesson's place in its course: the lessons in one folder, in the order of their names."""

import re
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """'Lesson 3 of 8', and the script of the lesson that follows."""

    label: str
    next: Path | None


def place_of(script: Path) -> Place:
    """A script counts as a lesson when a notebook of the same name lies beside it."""
    beside = (path for path in script.parent.glob("*.md") if path.with_suffix(".ipynb").is_file())
    course = sorted(beside, key=_natural)
    if script not in course or len(course) == 1:
        return Place("Lesson", None)
    number = course.index(script) + 1
    return Place(f"Lesson {number} of {len(course)}", next(iter(course[number:]), None))


def _natural(path: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), path.stem.lower())
