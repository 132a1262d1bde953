"""What a play area sends to the browser."""

from typing import Literal, TypedDict

from ..controls import Choice
from .switches import Cue, SwitchView
from .tray import FaceButton, RunningSum, TrayDice

Tone = Literal["plain", "hint", "refused"]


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

    label: str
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
    switches: list[SwitchView]
    switchesLabel: str
