"""Ready-made strategies, which play under any rules, and two ways to make your own.

Each has an `id` and a `name`, returns its move when called with a rolled turn, and gives its number
of dice from `dice(turn)`. Perfect and worst play choose their dice; the others take one die, where
they may, once the open tiles total no more than it can show.

>>> round(sb.evaluate(sb.Rules(), sb.strategies.highest_first).mean, 2)
11.24
"""

from collections.abc import Iterable as _Iterable

from .. import text as _text
from ..arguments import shown as _shown
from ..game.rule_fields import tile_set as _tile_set
from .solving import custom as _custom
from .solving import players as _players
from .solving.goals import Goal as _Goal
from .solving.strategy import Strategy, StrategyError

__all__ = [
    "Strategy",
    "StrategyError",
    "by_id",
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


def _about(strategy: Strategy, text: str) -> Strategy:
    example = f">>> move = sb.strategies.{strategy.id}(sb.Turn().roll(4, 5))"
    # A docstring is not for readers of a page.
    strategy.__doc__ = f"{text} Call it with a rolled `turn`.\n\n{example}"
    return strategy


highest_first = _about(
    _players.Preference(lambda: _text.tr("Highest first"), "highest_first", lambda move: 0),
    "The move with the highest tile, then the highest next tile.",
)
lowest_first = _about(
    _players.Preference(lambda: _text.tr("Lowest first"), "lowest_first", lambda move: move),
    "The move with the lowest tile, then the lowest next tile.",
)
most_tiles = _about(
    _players.Preference(lambda: _text.tr("Most tiles"), "most_tiles", lambda move: -len(move)),
    "The move with the most tiles; highest first among equals.",
)
fewest_tiles = _about(
    _players.Preference(lambda: _text.tr("Fewest tiles"), "fewest_tiles", len),
    "The move with the fewest tiles; highest first among equals.",
)
random = _about(
    _players.AtRandom(lambda: _text.tr("Random"), "random"),
    "Any legal move, each with the same chance.",
)
perfect_score = _about(_players.Perfect(_Goal("score")), "The lowest mean penalty.")
perfect_shut = _about(_players.Perfect(_Goal("shut")), "The best chance to shut the box.")
worst = _about(_players.Perfect(_Goal("worst")), "The highest mean penalty that legal play allows.")

#: All of the above. Each one's id is its name in this module.
by_id: dict[str, Strategy] = {
    id: value for id, value in list(globals().items()) if isinstance(value, Strategy)
}


def priority(order: _Iterable[int], name: str | None = None) -> Strategy:
    """Shut the first tile of `order` if a move has it, then the next, and so on.

    Highest first settles whatever the order leaves open. Tiles not in the box are ignored. `name`
    is what charts call it.

    >>> sb.strategies.priority([1, 2])(sb.Turn().roll(4, 5))
    (1, 2, 6)
    """
    if not isinstance(order, _Iterable) or isinstance(order, set | frozenset | str):
        problem = _text.tr(
            "List the tiles in order, such as [9, 1, 5], not {value}.", value=_shown(order)
        )
        raise StrategyError(problem)
    tiles = tuple(order)
    _tile_set(tiles)
    in_order = " ".join(map(str, tiles))
    return _players.Preference(
        _custom.checked_name(name)
        or (lambda: _text.tr("Priority {tiles}", tiles=in_order).strip()),
        "_".join(["priority", *map(str, tiles)]),
        lambda move: [tile not in move for tile in tiles],
    )


def custom(
    move: _custom.Chooser, name: str | None = None, dice: _custom.Chooser | None = None
) -> Strategy:
    """A strategy with a `name`, from functions of a turn that give its `move` and its `dice`.

    >>> last = sb.strategies.custom(lambda turn: turn.legal_moves[-1], "Last", lambda turn: 2)
    """
    return _custom.Custom(move, name, dice)
