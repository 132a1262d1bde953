"""Things that two dice may do, each said in a sentence."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ...text import tr
from .asking import TWO_DICE, Share, drawn, share_of

Test = Callable[[int, int], bool]


class DiceEvent(NamedTuple):
    said: str
    happens: Test


def any_event(luck: Random) -> DiceEvent:
    """An event that is neither certain nor impossible."""
    face, total, gap = luck.randint(1, 6), luck.randint(4, 10), luck.randint(1, 4)
    events = [
        DiceEvent(tr("The total is {total}.", total=total), lambda r, w: r + w == total),
        DiceEvent(tr("The total is {total} or more.", total=total), lambda r, w: r + w >= total),
        DiceEvent(tr("The total is less than {total}.", total=total), lambda r, w: r + w < total),
        DiceEvent(tr("The total is odd."), lambda r, w: (r + w) % 2 == 1),
        DiceEvent(tr("The dice show a double."), lambda r, w: r == w),
        DiceEvent(tr("The dice differ by {gap}.", gap=gap), lambda r, w: abs(r - w) == gap),
        DiceEvent(tr("At least one die shows {face}.", face=face), lambda r, w: face in (r, w)),
        DiceEvent(tr("The red die beats the white one."), lambda r, w: r > w),
        DiceEvent(tr("The white die is even."), lambda r, w: w % 2 == 0),
        red_shows(face),
    ]
    return luck.choice(events)


def red_shows(face: int) -> DiceEvent:
    return DiceEvent(tr("The red die shows {face}.", face=face), lambda r, w: r == face)


def both(first: DiceEvent, second: DiceEvent) -> Test:
    return lambda r, w: first.happens(r, w) and second.happens(r, w)


def rolls_where(happens: Test) -> Share:
    """How many of the 36 rolls pass the test."""
    return share_of(TWO_DICE.chance(happens), len(TWO_DICE))


def ringed(happens: Test) -> str:
    """The grid of rolls, with those that pass the test ringed."""
    return drawn("rolls", *(f"{red}{white}" for red, white in TWO_DICE if happens(red, white)))


def lettered(*events: DiceEvent) -> str:
    """The events as a list, called A and B."""
    return "\n".join(f"- **{name}**: {it.said}" for name, it in zip("AB", events, strict=False))
