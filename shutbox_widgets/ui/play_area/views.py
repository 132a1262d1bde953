"""What a play area sends to the browser."""

from typing import Literal, TypedDict

from ...chance.die import only_dice
from ...game.rules import Rules
from ...game.turn import Turn
from ...text import marked, tr
from ..look.controls import Choice, choice
from .switches import Cue, SwitchName
from .tray import FaceButton, RunningSum, TrayDice

Tone = Literal["plain", "hint", "refused"]

_DICE_COUNTS = {
    1: marked("One die"),
    2: marked("Two dice"),
    3: marked("Three dice"),
    4: marked("Four dice"),
}


class TileView(TypedDict):
    """`label` is the tile's accessible name, which starts 'Tile N'."""

    number: int
    label: str
    standing: bool
    picked: bool | None
    enabled: bool


class PlayButton(TypedDict):
    label: str
    enabled: bool


class PlayAreaView(TypedDict):
    """`faces` are those on the tray, and empty while the dice wait to be rolled."""

    tiles: list[TileView]
    pips: bool
    large: bool
    cue: Cue | None
    faces: tuple[int, ...]
    dice: TrayDice
    sum: RunningSum | None
    entry: list[list[FaceButton]] | None
    diceChoice: Choice[int] | None
    message: str
    tone: Tone
    won: bool
    roll: PlayButton
    shut: PlayButton
    hint: PlayButton | None
    takeBack: PlayButton | None
    correct: str
    switches: list[tuple[SwitchName, bool]]


def tile_views(turn: Turn, picked: list[int], reopening: bool, active: bool) -> list[TileView]:
    """The whole rack. When `reopening`, the tiles in play are those that are down."""
    standing = {tile: (tile in turn.open) != reopening for tile in turn.rules.tiles}
    return [
        {
            "number": tile,
            "label": tr("Tile {tile}", tile=tile) if up else tr("Tile {tile}, shut", tile=tile),
            "standing": up,
            "picked": tile in picked,
            "enabled": active and tile in turn.open and bool(turn.legal_moves),
        }
        for tile, up in standing.items()
    ]


def count_name(rules: Rules, count: int) -> str:
    """'Two dice', or for coins and spinners 'Use 2'."""
    return tr(_DICE_COUNTS[count]) if only_dice(rules.dice) else tr("Use {count}", count=count)


def dice_choice(turn: Turn, count: int) -> Choice[int]:
    """One die or all of them, with `count` chosen."""
    return choice(tr("How many"), count, {n: count_name(turn.rules, n) for n in turn.dice_choices})
