"""The race as a still picture."""

from ...figures.colours import AMBER, EDGE, GLOW, GREEN, PALE
from ...ui.stills.layout import (
    TINT,
    WIDTH,
    Piece,
    Pieces,
    heading,
    note,
    rectangle,
    row,
    text,
    words,
)
from ...ui.stills.parts import die, listing
from .views import DiceRaceView, Lane


def draw(view: DiceRaceView) -> Pieces:
    lanes, finish = view["lanes"], view["finish"]
    track = "".join(_lane(lane, 24 * at, finish) for at, lane in enumerate(lanes))
    line = rectangle(WIDTH - 38, 0, 4, 24 * len(lanes) - 2, EDGE)
    return [
        heading(view["prompt"]),
        Piece(WIDTH, 24 * len(lanes), track + line),
        row([*map(die, view["dice"]), words(view["rolls"])]),
        listing(view["listing"]),
        note(view["assumes"]),
    ]


def _lane(lane: Lane, top: int, finish: int) -> str:
    left = (WIDTH - 32) * lane["steps"] / finish
    return (
        rectangle(0, top, WIDTH, 22, GLOW if lane["won"] else TINT, PALE)
        + rectangle(left, top, 32, 22, AMBER if lane["backed"] else GREEN, corner=11)
        + text(left + 16, top + 11, lane["total"], ' fill="#fff" font-weight="700"')
    )
