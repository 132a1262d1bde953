"""What rolling a certain number of dice offers, in many positions at once."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

import numpy as np

from ...game.dice import Faces
from ...game.effort import Offer
from .nodes import SHUT, Array, Nodes
from .options import Options

#: Options times positions in one step of work: few enough to stay in the processor's cache.
STEP = 2**17
_LEAST_IN_A_STEP = 64
#: With more options than this, it pays to sort the positions so that a step can leave some out.
_MANY_OPTIONS = 200
_SORTED_TILES = 12


class Columns(NamedTuple):
    """The rolls of some dice, sorted into kinds that a strategy treats alike.

    Each kind has one of its rolls, its group, its whole weight and its chance.
    `of_roll` gives the kind of each of `Rules.rolls`.
    """

    faces: list[Faces]
    groups: Array
    weights: Array
    chances: Array
    of_roll: Array


class Offers:
    """Rolls that allow the same moves form a *group*, whose *options* are those moves, highest
    first, and then having no move.

    moves: each option's tiles. `groups[g]` slices out group g's options.
    weights: in how many of the `throws` each group comes up. `free` lists the free doubles.
    """

    def __init__(self, nodes: Nodes, dice: int, offers: dict[Offer, int]) -> None:
        self.nodes, self.dice = nodes, dice
        rules = nodes.rules
        self._offers = offers
        self.weights = list(offers.values())
        self.throws = sum(self.weights)
        self.chances = np.array([weight / self.throws for weight in self.weights])
        self.free = [group for group, offer in enumerate(offers) if offer.free]
        options = [(*rules._moves(offer), ()) for offer in offers]
        self.moves = [move for moves in options for move in moves]
        sizes = list(map(len, options))
        self.groups = list(starmap(slice, pairwise(accumulate(sizes, initial=0))))
        self._group_of = np.arange(len(sizes)).repeat(sizes)

        # One AND of a position's key and an option's gives the next node. The low bits keep the
        # tiles that stay open, and bit `size` marks an ending. Any higher bit makes it illegal:
        # one for each tile that the move needs but is shut, and one for a barred first move.
        full, illegal = nodes.full, nodes.illegal
        self._at_start = illegal * nodes.size
        masks = list(map(nodes.mask, self.moves))
        self._masks = np.array(masks)
        keys = [full + mask * (illegal - 1) for mask in masks]
        for offer, group in zip(offers, self.groups, strict=True):
            keys[group.stop - 1] += 0 if offer.free else nodes.size
        self._barred = [i for i, m in enumerate(self.moves) if m and not rules._may_start(m)]
        for option in self._barred:
            keys[option] += self._at_start
        self._keys = np.array(keys, np.int64)[:, None]
        unrewarded = [not rules.counts_as_shut(move) for move in self.moves]
        self._unrewarded = np.array(unrewarded)[:, None] if any(unrewarded) else None

    def steps(self, positions: Array) -> Iterator[Array]:
        """The positions a few at a time, and each step in ascending order if they were."""
        many = max(_LEAST_IN_A_STEP, STEP // len(self.moves))
        if len(self.moves) <= _MANY_OPTIONS or len(positions) <= many:
            return (positions[first : first + many] for first in range(0, len(positions), many))
        # Most moves need low tiles. Positions that lack the same ones rule out two moves in three.
        lowest_first = sum((positions >> bit & 1) << (15 - bit) for bit in range(_SORTED_TILES))
        alike = positions[np.asarray(lowest_first, np.uint16).argsort(kind="stable")]
        many *= 3
        return (np.sort(alike[first : first + many]) for first in range(0, len(alike), many))

    def options(self, positions: Array) -> Options:
        """The options in these positions, but for moves with a tile that all of them have shut."""
        full, illegal = self.nodes.full, self.nodes.illegal
        positions = positions.astype(np.int64)
        possible = np.flatnonzero(self._masks & ~np.bitwise_or.reduce(positions) == 0)
        keys = positions * (1 - illegal) + (full * illegal + self.nodes.size)
        if self._barred:
            keys[positions == full] += self._at_start
        nodes = keys & self._keys[possible]
        if self._unrewarded is not None:
            nodes[(nodes == SHUT) & self._unrewarded[possible]] = self.nodes.size
        return Options(nodes, illegal, possible, self._group_of[possible])

    @cached_property
    def ungrouped(self) -> Columns:
        """Every ordered roll on its own."""
        rules = self.nodes.rules
        rolls = rules.rolls(self.dice)
        index = {offer: group for group, offer in enumerate(self._offers)}
        group_of = cache(lambda faces: index[rules._offer(faces)])
        groups = np.array([group_of(tuple(sorted(faces))) for faces in rolls])
        weights = np.array(list(rolls.values()), object)
        chances = (weights / self.throws).astype(float)
        return Columns(list(rolls), groups, weights, chances, np.arange(len(rolls)))

    @cached_property
    def grouped(self) -> Columns:
        """The groups, each with its first roll."""
        groups, firsts = np.unique(self.ungrouped.groups, return_index=True)
        faces = [self.ungrouped.faces[first] for first in firsts]
        weights = np.array(self.weights, object)
        return Columns(faces, groups, weights, self.chances, self.ungrouped.groups)

    @cached_property
    def each_group(self) -> list["Offers"]:
        """Each group on its own, for asking a strategy about just the roll that was made."""
        return [Offers(self.nodes, self.dice, {offer: 1}) for offer in self._offers]
