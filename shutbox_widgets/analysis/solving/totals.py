"""A quicker backward induction for rules under which only a move's total matters.

Moves are never listed. Making a total takes one tile, or else a smallest tile and then the rest
of the total from a position on the level below, where the best way is already known.
"""

import numpy as np

from ...game.rules import Rules
from ..pacing.slices import Work
from .graph import Graph
from .nodes import Array

#: Positions times totals at a time: few enough to stay in the processor's cache.
_AT_ONCE = 2**16
#: Positions times totals on the widest level, of which two are kept: 128 MB each.
_MOST_KEPT = 2**24


def suits(graph: Graph) -> bool:
    """Whether `sweep_by_totals` can solve these rules."""
    return graph.rules._only_totals_matter and _highest(graph.rules) * _widest(graph) <= _MOST_KEPT


def sweep_by_totals(graph: Graph, costs: Array) -> Work[None]:
    """Fill in the costs of the positions, which must be infinite to begin with."""
    highest, rolling = _highest(graph.rules), _Rolling(graph)
    bit_of = {tile: graph.mask([tile]) for tile in graph.rules.tiles}
    bits = np.array([[bit_of.get(total, 0)] for total in range(highest + 1)])
    smallest = [tile for tile in bit_of if 2 * tile < highest]
    # Flipping a tile that is shut, or none, leads to a position not yet solved. Its cost is
    # infinite, and so is the last column of `below`, to which it is clipped.
    column_of = np.full(graph.size, graph.size)
    below, many, done = np.full((highest + 1, 1), np.inf), _AT_ONCE // (highest + 1), 0
    # Fresh memory costs more than the arithmetic, so two levels take turns in the same.
    stores = list(np.empty((2, (highest + 1) * (_widest(graph) + 1))))
    for level in graph.levels:
        stores.reverse()
        made = stores[0][: (highest + 1) * (len(level) + 1)].reshape(highest + 1, -1)
        made[:, -1] = np.inf
        for first in range(0, len(level), many):
            positions = level[first : first + many]
            flipped = positions ^ bits
            best = costs.take(flipped, mode="clip")
            columns = column_of.take(flipped[: (highest + 1) // 2], mode="clip")
            del flipped
            for tile in smallest:
                rest, totals = below[tile + 1 : highest + 1 - tile], best[2 * tile + 1 :]
                np.minimum(totals, rest.take(columns[tile], axis=1, mode="clip"), out=totals)
            made[:, first : first + len(positions)] = best
            costs[positions] = rolling.least_mean(positions, best, costs[graph.size :][positions])
            done += len(positions)
            yield done / graph.size
        column_of[level], below = np.arange(len(level)), made


def _widest(graph: Graph) -> int:
    return max(map(len, graph.levels))


def _highest(rules: Rules) -> int:
    offers = (offer for dice in rules._dice_counts() for offer in rules._offers(dice))
    return max((offer.totals[-1] for offer in offers if offer.totals), default=0)


class _Rolling:
    """The offers of every number of dice, side by side."""

    def __init__(self, graph: Graph) -> None:
        by_dice = [graph.rules._offers(dice) for dice in graph.dice]
        offers = list(dict.fromkeys(offer for each in by_dice for offer in each))
        weights = np.array([[each.get(offer, 0) for offer in offers] for each in by_dice], float)
        self._chances = weights / weights.sum(axis=1, keepdims=True)
        # Nothing makes a total of 0, so it can pad the shorter offers.
        width = max(len(offer.totals) for offer in offers) or 1
        self._totals = list(np.array([(*each.totals, *[0] * width)[:width] for each in offers]).T)
        free = [offer.free for offer in offers]
        self._free = np.array(free)[:, None] if any(free) else None
        self._allowed = np.array(list(graph.may_roll.values())) if len(by_dice) > 1 else None

    def least_mean(self, positions: Array, made: Array, stuck: Array) -> Array:
        """The cost of the best dice, given `made[total, position]` and the cost of being stuck."""
        best = made.take(self._totals[0], axis=0)
        for totals in self._totals[1:]:
            np.minimum(best, made.take(totals, axis=0), out=best)
        if self._free is None:
            means = self._chances.dot(np.minimum(best, stuck, out=best))
        else:
            settles = (best != np.inf) | ~self._free
            means = self._chances @ (np.minimum(best, stuck) * settles) / (self._chances @ settles)
        if self._allowed is not None:
            means = np.where(self._allowed.take(positions, axis=1), means, np.inf)
            np.minimum(means[0], means[1], out=means[0])
        least: Array = means[0]
        return least
