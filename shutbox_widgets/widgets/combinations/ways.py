"""The ways to make a total, grouped by how many tiles they use."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypedDict

from ...game.rules import Move
from ...text import number, tr, tr_plural
from ...ui.explorer.parts import ListingView, added, listing

_MOST_DRAWN = 120


class WayView(TypedDict):
    tiles: Sequence[int]
    label: str
    latest: bool


class WaysGroup(TypedDict):
    title: str
    count: str
    ways: list[WayView]
    rest: str


class WaysView(TypedDict):
    title: str
    assumes: str
    total: int
    groups: list[WaysGroup]


def way_groups(ways: Sequence[Move], latest: Move) -> list[WaysGroup]:
    """A big box has thousands of ways, so each group draws only its share of them."""
    groups = [(size, list(alike)) for size, alike in groupby(ways, len)]
    most = len(ways) if len(ways) <= _MOST_DRAWN else _MOST_DRAWN // len(groups)
    return [
        {
            "title": tr_plural("{count} tile", "{count} tiles", size),
            "count": tr_plural("{count} way", "{count} ways", len(alike)),
            "ways": [{"tiles": w, "label": added(w), "latest": w == latest} for w in alike[:most]],
            "rest": tr("and {rest} more", rest=number(len(alike) - most)) if alike[most:] else "",
        }
        for size, alike in groups
    ]


def ways_listing(title: str, ways: Sequence[Move]) -> ListingView:
    """Every way, in a row for each number of tiles."""
    groups = [(size, list(map(added, alike))) for size, alike in groupby(ways, len)]
    rows = ([str(size), number(len(sums)), ", ".join(sums)] for size, sums in groups)
    return listing(title, [tr("Tiles"), tr("Ways"), tr("Which")], rows)
