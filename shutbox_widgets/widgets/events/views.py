"""What events.js and venn.js draw."""

from typing import Literal, TypedDict

from ...ui.explorer.chances import WorkedChance
from ...ui.explorer.dice_picker import DicePickerView
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.outcome_grid import GridView
from ...ui.look.controls import Choice
from .regions import Region

Which = Literal["a", "b"]


class RegionView(TypedDict):
    """A part of a picture that a tap shades."""

    shading: str
    label: str
    count: str
    lit: bool
    possible: bool


class VennToken(TypedDict):
    """One of the equally likely outcomes. Each face has a text, a style and its pips, or 0."""

    region: Region
    faces: list[tuple[str, str, int]]


class VennView(TypedDict):
    """The regions are the outside, then the three inside from left to right."""

    letters: tuple[str, str]
    regions: list[RegionView]
    tokens: list[VennToken]


class TwoWayView(TypedDict):
    """Each row has a heading and three cells."""

    header: list[str]
    rows: list[tuple[str, list[RegionView]]]


class EventName(TypedDict):
    """'A' and 'Double'."""

    which: Which
    letter: str
    name: str


class EventEditor(TypedDict):
    """Lists to choose an event from, and a brush. `clear` is empty unless the brush is in use."""

    which: Which
    kind: Choice[str]
    value: Choice[int | str] | None
    paint: str
    clear: str


class EventsView(TypedDict):
    """`assumes` goes with every count and chance."""

    names: list[EventName]
    venn: VennView | None
    grid: GridView | None
    table: TwoWayView | None
    answer: WorkedChance
    assumes: str
    bag: list[tuple[str, str]]
    folds: FoldsView
    find: Choice[str] | None
    given: Choice[str] | None
    related: list[str]
    editors: list[EventEditor]
    picker: DicePickerView | None
