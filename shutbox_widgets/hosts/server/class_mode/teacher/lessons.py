"""What a lesson's own file tells the teacher's page, which pupils' answers alone cannot."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .....course.lessons.outline import Outline, ScriptError
from .....course.lessons.reading import read_lesson
from ....pages.catalogue import Page


class Slot(NamedTuple):
    """Where a question stands. `step` counts from 0, and a passing question's `number` is 0."""

    step: int
    number: int


def outline_of(page: Page) -> Outline | None:
    try:
        return _read(page.file, page.file.stat().st_mtime_ns) if page.holds_lesson else None
    except (OSError, ScriptError):
        return None


def lesson_called(id: str, pages: list[Page]) -> Outline | None:
    """None once its file has gone."""
    return next((it for it in map(outline_of, pages) if it and it.id == id), None)


def slots(outline: Outline | None) -> dict[str, Slot]:
    """A lesson's questions in order, by the ids that a class knows them by."""
    if not outline:
        return {}
    numbers = {part: number for number, part in enumerate(outline.questions, 1)}
    return {
        f"{outline.id}/{part.name}": Slot(outline.step_of(part) - 1, numbers.get(part, 0))
        for part in outline.of_kind("question")
    }


@lru_cache(maxsize=64)
def _read(source: Path, modified: int) -> Outline:
    return read_lesson(source)
