"""What dice_race.js draws."""

from typing import TypedDict

from ...ui.explorer.dice_picker import DicePickerView
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.parts import ListingView, StepperView
from ...ui.look.die import DieView


class Lane(TypedDict):
    """One runner. `moved` marks the one that the last roll moved."""

    total: int
    label: str
    steps: int
    backed: bool
    moved: bool
    won: bool


class RacePad(TypedDict):
    """For entering the totals of real dice: each key's total and label."""

    keys: list[tuple[int, str]]
    can_undo: bool


class WinsBar(TypedDict):
    """The races that a runner has won, with its share and exact chance as parts of the height."""

    total: int
    wins: str
    share: float
    exact: float | None


class WinsView(TypedDict):
    """The winners of all the races so far."""

    title: str
    bars: list[WinsBar]
    legend: str
    note: str
    run: str


class DiceRaceView(TypedDict):
    """`again` is empty until the race is won."""

    prompt: str
    lanes: list[Lane]
    finish: int
    backing: bool
    dice: list[DieView]
    rolled: str
    rolls: str
    again: str
    buttons: bool
    pad: RacePad | None
    assumes: str
    folds: FoldsView
    wins: WinsView | None
    listing: ListingView | None
    steps: StepperView | None
    picker: DicePickerView | None
