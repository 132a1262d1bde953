"""Every outcome of one die or two, as a view for outcome_grid.js."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NotRequired, TypedDict

from ...chance.die import MOST_FACES, Die
from ...game.dice import Faces
from ...text import number
from ..look.die import DieView, die_view


class GridSquare(TypedDict):
    """One outcome. Without `pressed` it cannot be tapped. `look` holds its CSS classes."""

    faces: Sequence[int | str]
    text: str
    label: str
    pressed: NotRequired[bool]
    look: NotRequired[str]
    note: NotRequired[str]


class GridEdge(TypedDict):
    """A face at the head of a row or column, and its weight if the squares are not all alike."""

    die: DieView
    weight: str


class GridView(TypedDict):
    """The first of two dice runs down the side, and the last across the top."""

    label: str
    down: list[GridEdge]
    across: list[GridEdge]
    rows: list[list[GridSquare]]


def outcome_grid(
    label: str, dice: Sequence[Die], square: Callable[[Faces], GridSquare]
) -> GridView:
    """The grid of one die or two. A likelier face is repeated, so that squares can be counted."""
    *first, last = dice
    starts = [(face,) for face, _ in _sides(first[0])] if first else [()]
    square = cache(square)
    return {
        "label": label,
        "down": _edge(first[0], 0) if first else [],
        "across": _edge(last, len(first)),
        "rows": [[square((*start, face)) for face, _ in _sides(last)] for start in starts],
    }


def _sides(die: Die) -> list[tuple[int, int]]:
    """Each row's face and weight. Where repeats would be too many, a row stands for them all."""
    weighted = list(zip(die.faces, die.weights, strict=True))
    if sum(die.weights) > MOST_FACES:
        return weighted
    return [(face, 1) for face, weight in weighted for _ in range(weight)]


def _edge(die: Die, index: int) -> list[GridEdge]:
    return [
        {"die": die_view(die, face, index), "weight": f"×{number(weight)}" if weight > 1 else ""}
        for face, weight in _sides(die)
    ]
