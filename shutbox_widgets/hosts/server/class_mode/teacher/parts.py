"""What several tabs share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypedDict


class TeacherOption(TypedDict):
    value: str
    label: str


class RankedPupil(TypedDict):
    place: int
    alias: str
    value: str
    entries: list[int]


class Result(NamedTuple):
    """A pupil's figure, and the entries behind it."""

    alias: str
    figure: float
    entries: list[int]


def ranked(results: Iterable[Result], written: Callable[[float], str]) -> list[RankedPupil]:
    """Lowest first. Figures that read the same share a place."""
    order = sorted(results, key=lambda result: result.figure)
    values = [written(result.figure) for result in order]
    return [
        {"place": values.index(value) + 1, "alias": alias, "value": value, "entries": entries}
        for (alias, _, entries), value in zip(order, values, strict=True)
    ]
