"""The geometry of a spinner, in a square of side 200. Angles run clockwise from the top."""

from collections.abc import Sequence
from itertools import accumulate
from math import cos, sin, tau
from typing import NamedTuple

_RADIUS = 92
_MOST_MARKS = 20


class Wedge(NamedTuple):
    """A sector's SVG `path`, and where its name goes. `start` and `share` are parts of a turn."""

    path: str
    x: float
    y: float
    start: float
    share: float

    def tilt(self, name: str) -> float:
        """In a narrow sector a word lies along the radius, and is never upside down."""
        along = self.share < 1 / 5 and not name.isdecimal()
        return round(360 * (self.start + self.share / 2) % 180 - 90, 1) if along else 0


def wedges(sizes: Sequence[int]) -> list[Wedge]:
    """A sector for each size, in proportion to it."""
    whole, found = sum(sizes), []
    for size, end in zip(sizes, accumulate(sizes), strict=True):
        start, share = (end - size) / whole, size / whole
        # Two arcs, since one cannot make a whole circle.
        edge = ("{} {}".format(*_point(start + share * half / 2, _RADIUS)) for half in range(3))
        path = "M100 100L" + f"A{_RADIUS} {_RADIUS} 0 0 1 ".join(edge) + "z"
        found.append(Wedge(path, *_point(start + share / 2, 59), start, share))
    return found


def rim_marks(sizes: Sequence[int]) -> str:
    """An SVG path of marks round the rim, by which unequal sectors can be measured."""
    whole = sum(sizes)
    turns = [at / whole for at in range(whole if len(sizes) < whole <= _MOST_MARKS else 0)]
    return "".join("M{} {}L{} {}".format(*_point(at, _RADIUS), *_point(at, 100)) for at in turns)


def _point(turns: float, radius: float) -> tuple[float, float]:
    return round(100 + radius * sin(tau * turns), 2), round(100 - radius * cos(tau * turns), 2)
