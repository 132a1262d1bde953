"""A rule set as arrays, derived from `Rules`, for every algorithm that visits all positions.

A *position* is a bit mask: bit i is set while `rules.tiles[i]` is open. A *node* is a position
together with whether the turn goes on. With `size` positions:

    0                   the box is shut
    1 .. size - 1       the player is about to roll in that position
    size + position     the turn ended there; `size` itself is a box emptied but not shut
    2 * size            `illegal`: stands for a move that cannot be made
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import accumulate, combinations_with_replacement, pairwise
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game.dice import FACES, Faces, outcomes
from ..game.rules import Move, Rules, Tiles

Array = NDArray[Any]

SHUT = 0
#: Every roll is one of 36 equally likely throws of two dice; one die reads the first face.
THROWS = outcomes(2)


class Tables:
    """The dice, moves and penalties of one rule set, for all positions at once.

    Rolls that offer the same moves form a *group*. Each (group, move) pair is an *option*.

    levels: the positions with 1, 2, ... tiles open; every move leads to an earlier level.
    moves: each option's tiles. `groups[g]` slices out group g's options, highest first.
    group_of: [dice - 1, throw] -> group. weights: [dice - 1, group] -> throws out of 36.
    may_roll: [dice - 1, position] -> whether the rules allow that many dice.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.size = 1 << len(rules.tiles)
        self.full = self.size - 1
        self.illegal = 2 * self.size
        self._bits = {tile: 1 << index for index, tile in enumerate(rules.tiles)}
        self._group_rolls()
        self._survey_positions()

    def mask(self, tiles: Iterable[int]) -> int:
        """The position with these tiles open."""
        return sum(map(self._bits.__getitem__, tiles))

    def tiles(self, node: int) -> Tiles:
        """The tiles open at a position or node."""
        return tuple(tile for tile, bit in self._bits.items() if node & bit)

    def node(self, open: Tiles, move: Move = ()) -> int:
        """The node reached by shutting `move` with `open` open; with no move, `open` itself."""
        left = self.mask(open) ^ self.mask(move)
        return left if left or self.rules.counts_as_shut(move) else self.size

    def successors(self, positions: Array) -> Array:
        """[option, position] -> the node that the option leads to, or `illegal`."""
        nodes: Array = positions.astype(self._masks.dtype) ^ self._masks
        # A move that needs a shut tile would reopen it. Arithmetic is far quicker than a mask.
        reopens = nodes & self._masks
        np.sign(reopens, out=reopens)
        reopens *= self.illegal
        np.maximum(nodes, reopens, out=nodes)
        for option in self._unrewarded:
            nodes[option, nodes[option] == SHUT] = self.size
        if self._barred_at_start and self.full in positions:
            nodes[np.ix_(self._barred_at_start, positions == self.full)] = self.illegal
        return nodes

    @cached_property
    def penalties(self) -> Array:
        """Each position's penalty as a Python int, since digit scores can outgrow int64."""
        return self._penalties(object)

    @cached_property
    def float_penalties(self) -> Array:
        """Each position's penalty as a float."""
        return self._penalties(float)

    def _penalties(self, dtype: type) -> Array:
        scores: Array = np.zeros(1, dtype)
        for tile in self.rules.tiles:
            scores = np.concatenate([scores, self.rules._add_to_penalty(scores, tile)])
        return scores

    def _group_rolls(self) -> None:
        rules = self.rules
        offers: dict[tuple[Move, ...], int] = {}
        at_start: set[Move] = set()
        group: dict[Faces, int] = {}
        for faces in outcomes(1) + tuple(combinations_with_replacement(FACES, 2)):
            if (offer := rules._candidate_moves(faces)) not in offers:
                at_start.update(rules.legal_moves(rules.tiles, faces))
            group[faces] = group[faces[::-1]] = offers.setdefault(offer, len(offers))
        self.group_of = np.array([[group[throw[:dice]] for throw in THROWS] for dice in (1, 2)])
        self.weights = np.array([np.bincount(row, minlength=len(offers)) for row in self.group_of])

        # A roll that offers nothing gets one option that is never legal, so no group is empty.
        self.moves = [move for offer in offers for move in offer or [()]]
        ends = list(accumulate((len(offer) or 1 for offer in offers), initial=0))
        self.groups = list(map(slice, ends, ends[1:]))
        masks = [self.mask(move) or self.size for move in self.moves]
        self._masks = np.array(masks, np.int16 if self.illegal < 2**15 else np.int32)[:, None]
        self._barred_at_start = [i for i, m in enumerate(self.moves) if m and m not in at_start]
        self._unrewarded = [i for i, m in enumerate(self.moves) if not rules.counts_as_shut(m)]

    def _survey_positions(self) -> None:
        highest, self.totals = np.zeros((2, self.size), np.int16)
        for tile, bit in self._bits.items():
            highest[bit : 2 * bit] = tile
            self.totals[bit : 2 * bit] = self.totals[:bit] + tile

        self.may_roll = np.empty((2, self.size), bool)
        self.may_roll[0], self.may_roll[1] = self.rules._may_roll(highest, self.totals)

        counts = np.bitwise_count(np.arange(self.size))
        by_count = counts.argsort(kind="stable")
        ends = list(accumulate(comb(len(self._bits), n) for n in range(len(self._bits) + 1)))
        self.levels = [by_count[start:end] for start, end in pairwise(ends)]


@lru_cache(maxsize=8)
def tables_for(rules: Rules) -> Tables:
    """The tables of a rule set, shared by recent callers: read them, never write."""
    return Tables(rules)
