"""What a lesson's own file tells the teacher's page, which pupils' answers alone cannot."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .....course.lessons.outline import Script, ScriptError
from .....course.lessons.reading import read_lesson
from ....pages.catalogue import Page


class Slot(NamedTuple):
    """Where a question stands. `step` counts from 0, and a passing question's `number` is 0."""

    step: int
    number: int


def script_of(page: Page) -> Script | None:
    try:
        return _read(page.source, page.source.stat().st_mtime_ns) if page.source else None
    except (OSError, ScriptError):
        return None


def lesson_called(id: str, pages: list[Page]) -> Script | None:
    """None once its file has gone."""
    found = (page for page in pages if page.source and Script(page.source).id == id)
    return next(filter(None, map(script_of, found)), None)


def slots(script: Script | None) -> dict[str, Slot]:
    """A lesson's questions in order, by the ids that a class knows them by."""
    if not script:
        return {}
    numbers = {part: number for number, part in enumerate(script.questions, 1)}
    return {
        f"{script.id}/{part.name}": Slot(script.step_of(part) - 1, numbers.get(part, 0))
        for part in script.of_kind("question")
    }


@lru_cache(maxsize=64)
def _read(source: Path, modified: int) -> Script:
    return read_lesson(source)
