"""Ready-made strategies, which play under any rules, and two ways to make your own.

Each has a `name`, returns its move when called with a rolled turn, and gives its number of dice
from `dice(turn)`. Perfect and worst play choose their dice; the others take one die, where they
may, once the open tiles total 6 or less.
"""

from collections.abc import Iterable as _Iterable

from ..arguments import shown as _shown
from ..game.rule_fields import tile_set
from . import custom as _custom
from . import players as _players
from .goals import Goal as _Goal
from .strategy import Strategy, StrategyError

__all__ = [
    "Strategy",
    "StrategyError",
    "custom",
    "fewest_tiles",
    "highest_first",
    "lowest_first",
    "most_tiles",
    "perfect_score",
    "perfect_shut",
    "priority",
    "random",
    "worst",
]

#: The move with the highest tile, then the highest next tile.
highest_first: Strategy = _players.Preference("Highest first", lambda move: 0)
#: The move with the lowest tile, then the lowest next tile.
lowest_first: Strategy = _players.Preference("Lowest first", lambda move: move)
#: The move with the most tiles; highest first among equals.
most_tiles: Strategy = _players.Preference("Most tiles", lambda move: -len(move))
#: The move with the fewest tiles; highest first among equals.
fewest_tiles: Strategy = _players.Preference("Fewest tiles", len)
#: Any legal move, each with the same chance.
random: Strategy = _players.AtRandom("Random")
#: The lowest mean penalty.
perfect_score: Strategy = _players.Perfect(_Goal("score"))
#: The best chance to shut the box.
perfect_shut: Strategy = _players.Perfect(_Goal("shut"))
#: The highest mean penalty that legal play allows.
worst: Strategy = _players.Perfect(_Goal("worst"))


def priority(order: _Iterable[int], name: str | None = None) -> Strategy:
    """Shut the first tile of `order` if a move has it, then the next, and so on.

    Highest first settles whatever the order leaves open. Tiles not in the box are ignored.
    """
    if not isinstance(order, _Iterable) or isinstance(order, set | frozenset | str):
        raise StrategyError(f"List the tiles in order, such as [9, 1, 5], not {_shown(order)}.")
    tiles = tuple(order)
    tile_set(tiles)
    name = name or f"Priority {' '.join(map(str, tiles))}".strip()
    return _players.Preference(name, lambda move: [tile not in move for tile in tiles])


def custom(
    move: _custom.Chooser, name: str | None = None, dice: _custom.Chooser | None = None
) -> Strategy:
    """A named strategy from a function `turn -> move`, and optionally `turn -> 1 or 2` dice."""
    return _custom.Custom(move, name, dice)
