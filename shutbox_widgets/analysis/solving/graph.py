"""A rule set as arrays, derived from `Rules`, for every algorithm that visits all positions."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from math import comb
from typing import Any

import numpy as np

from ...game.cache import cached
from ...game.rules import Rules
from ..pacing.limits import ordered_rolls
from .nodes import SHUT, Array, Nodes
from .offers import Offers

#: One penalty on its own takes as long as this many in a table.
_FEW = 256


class Graph(Nodes):
    """The dice, moves and penalties of one rule set, for all positions at once.

    dice: each number of dice that is ever rolled, fewest first.
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.dice = rules._dice_counts()
        # Digit scores can outgrow int64.
        self.penalty_type = np.int64 if rules.penalty(rules.tiles) < 2**63 else object

    def most_bytes(self) -> int:
        """About how much memory this takes, once every part has been made."""
        position = 76 if self.rules.scoring == "digits" else 28
        return position * self.size + 150 * (ordered_rolls(self.rules) + self.rules._choices())

    @cached_property
    def levels(self) -> list[Array]:
        """The positions with 1, 2, ... tiles open; every move leads to an earlier level."""
        count = len(self.rules.tiles)
        by_count = np.bitwise_count(np.arange(self.size)).argsort(kind="stable")
        ends = accumulate(comb(count, open) for open in range(count + 1))
        return [by_count[start:end] for start, end in pairwise(ends)]

    @cached_property
    def offers(self) -> dict[int, Offers]:
        """By number of dice."""
        # Not this graph itself: a circle of references would keep a large one in memory.
        nodes = Nodes(self.rules)
        return {dice: Offers(nodes, dice, self.rules._offers(dice)) for dice in self.dice}

    def rolling(self, positions: Array) -> Iterator[tuple[Offers, Array]]:
        """For each number of dice, those of the positions in which it may be rolled."""
        for dice, offers in self.offers.items():
            if len(allowed := positions[self.may_roll[dice][positions]]):
                yield offers, allowed

    def following(self, nodes: Array, positions: Array) -> Array:
        """The positions, less those that plainly cannot follow any of `nodes`."""
        some = np.bitwise_or.reduce(nodes)
        always = np.bitwise_and.reduce(nodes) & ~self.mask(self.rules._movable()) & self.full
        kept: Array = positions[(positions & some == positions) & (positions & always == always)]
        return kept

    def steps(self, positions: Array) -> Iterator[Array]:
        """The positions, a few at a time."""
        return max(self.offers.values(), key=lambda offers: len(offers.moves)).steps(positions)

    @cached_property
    def may_roll(self) -> dict[int, Array]:
        """[dice][position] -> whether the rules allow that many dice."""
        highest = np.array([0, *self._bits], np.int16).repeat([1, *self._bits.values()])
        one, several = self.rules._may_roll(highest, self.totals)
        return {d: np.broadcast_to(one if d == 1 else several, self.size) for d in self.dice}

    @cached_property
    def totals(self) -> Array:
        """Each position's open tiles, added."""
        totals = np.zeros(self.size, np.int16)
        for tile, bit in self._bits.items():
            np.add(totals[:bit], tile, out=totals[bit : 2 * bit])
        return totals

    def penalties_at(self, nodes: Array) -> list[int]:
        """The penalty at each node. A few are not worth a table of the whole box."""
        if len(nodes) * _FEW < self.size and "penalties" not in vars(self):
            return [self.rules.penalty(self.tiles(node)) for node in nodes.tolist()]
        penalties: list[int] = self.penalties[nodes & self.full].tolist()
        return penalties

    def by_penalty(self, weights: Array) -> dict[int, Any]:
        """The total weight of the endings with each penalty, lowest first, leaving out zeros."""
        ends = np.r_[SHUT, self.size + np.flatnonzero(weights[self.size : self.illegal])]
        penalties = np.array(self.penalties_at(ends), self.penalty_type)
        order = penalties.argsort(kind="stable")
        different, firsts = np.unique(penalties[order], return_index=True)
        totals = np.add.reduceat(weights.take(ends[order]), firsts)
        return dict(zip(different[totals > 0].tolist(), totals[totals > 0].tolist(), strict=True))

    @cached_property
    def penalties(self) -> Array:
        """Each position's penalty as a Python int, since digit scores can outgrow int64."""
        return self._penalties(object)

    @cached_property
    def float_penalties(self) -> Array:
        """Each position's penalty as a float."""
        return self._penalties(float)

    def _penalties(self, dtype: type) -> Array:
        scores: Array = np.zeros(self.size, dtype)
        for tile, bit in self._bits.items():
            scores[bit : 2 * bit] = self.rules._add_to_penalty(scores[:bit], tile)
        return scores


@cached(Graph.most_bytes)
def graph_of(rules: Rules) -> Graph:
    """The graph of a rule set, shared by all callers: read it, never write."""
    return Graph(rules)
