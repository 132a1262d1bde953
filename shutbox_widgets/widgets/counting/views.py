"""What counting.js draws."""

from typing import TypedDict

from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.parts import ListingView, StepperView
from ...ui.look.controls import Choice


class ListedBoard(TypedDict):
    """A board's open tiles and, if order matters, the first few orders of them."""

    open: list[int]
    label: str
    picked: bool
    orders: list[list[int]]
    more: str


class BoardGroup(TypedDict):
    """Boards that are alike in one way."""

    title: str
    boards: list[ListedBoard]


class BoardPages(TypedDict):
    """Where the list has got to."""

    page: int
    last: int
    label: str


class TileChoice(TypedDict):
    """A tile that can be shut or opened."""

    tile: int
    label: str
    open: bool


class CountingStep(TypedDict):
    """One line of a count: its factors, what they make, and what that counts."""

    factors: list[str]
    sign: str
    result: str
    meaning: str


class PascalCell(TypedDict):
    """The boards of `tiles` tiles with `open` open. A `parent` is added to make the picked one."""

    tiles: int
    open: int
    text: str
    label: str
    picked: bool
    parent: bool


class CountingView(TypedDict):
    """`choices` is for the product rule and `triangle` for Pascal's; `steps` for every topic."""

    topics: Choice[str] | None
    tiles: StepperView | None
    open: StepperView | None
    question: str
    choices: list[TileChoice]
    triangle: list[list[PascalCell]]
    triangle_label: str
    steps: list[CountingStep]
    size: int
    groups: list[BoardGroup]
    pages: BoardPages | None
    assumes: str
    folds: FoldsView
    listing: ListingView | None
