"""Views of the pieces that parts.js draws."""

from collections.abc import Iterable, Sequence
from typing import TypedDict, TypeVar

from ...chance.die import Die
from ...game.rules import Rules, Tiles
from ...text import tr
from ..look.die import DieView, die_view
from ..play_area.views import TileView

_Item = TypeVar("_Item")


class StepperView(TypedDict):
    """A number between two buttons, which step through `allowed`."""

    label: str
    value: int
    text: str
    allowed: list[int]


class RackView(TypedDict):
    """The box, where a tap opens or shuts a tile."""

    label: str
    tiles: list[TileView]


class ListingView(TypedDict):
    """A picture's numbers in rows, each headed by its first cell."""

    title: str
    header: list[str]
    rows: list[list[str]]


def stepper(label: str, value: int, allowed: Iterable[int], text: str = "") -> StepperView:
    """`value` among the numbers `allowed`, written as `text` if it stands for a word."""
    return {"label": label, "value": value, "text": text or str(value), "allowed": list(allowed)}


def listing(title: str, header: Iterable[str], rows: Iterable[Iterable[str]]) -> ListingView:
    """Rows of text under their column headings."""
    return {"title": title, "header": list(header), "rows": list(map(list, rows))}


def dice_views(dice: Sequence[Die], faces: Sequence[int] = ()) -> list[DieView]:
    """`dice` showing `faces`, or not yet rolled."""
    return [die_view(die, faces[at] if faces else None, at) for at, die in enumerate(dice)]


def rack(rules: Rules, open: Tiles, enabled: bool = True) -> RackView:
    """The box with these tiles open."""
    return {
        "label": tr("Tap a tile to shut it or open it.") if enabled else tr("The tiles now open"),
        "tiles": [
            {
                "number": tile,
                "label": tile_label(tile, tile in open),
                "standing": tile in open,
                "picked": None,
                "enabled": enabled,
            }
            for tile in rules.tiles
        ],
    }


def tile_label(tile: int, open: bool) -> str:
    return tr("Tile {tile}, open", tile=tile) if open else tr("Tile {tile}, shut", tile=tile)


def toggled(items: Iterable[_Item], item: _Item) -> tuple[_Item, ...]:
    """`items` without `item` if it is there, else with it at the end."""
    items = tuple(items)
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def added(numbers: Iterable[int]) -> str:
    """'1 + 2 + 5'."""
    return " + ".join(map(str, numbers))
