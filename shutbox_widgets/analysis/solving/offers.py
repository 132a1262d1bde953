"""What rolling a certain number of dice offers, in many positions at once."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ...game.dice import Faces
from ...game.effort import Offer
from .nodes import SHUT, Array, Nodes

#: Options times positions in one step of work: few enough to stay in the processor's cache.
_STEP = 2**17
#: Below this many positions, one slow `reduceat` call beats a quick call for each group.
_FEW_POSITIONS = 50
#: Costs this small have begun to lose their digits.
_UNDERFLOW = 1e-280
#: In a browser an index has 32 bits, and `take` drops the rest before it clips.
_NARROW_INDEX = np.intp().itemsize < np.int64().itemsize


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


class Branches(NamedTuple):
    """Where play goes from some positions.

    `counts[position, column]` nodes may follow each kind of roll, and `nodes` lists them all, by
    position and then by column. A free double with no move leads back to its own position.
    """

    counts: Array
    nodes: Array

    @classmethod
    def certain(cls, nodes: Array) -> "Branches":
        """Branches from `nodes[position, column]`."""
        return cls(np.ones(nodes.shape, np.uint16), nodes.ravel())

    @property
    def starts(self) -> Array:
        """[position, column] -> where its nodes begin."""
        starts: Array = self.counts.cumsum(dtype=np.intp).reshape(self.counts.shape) - self.counts
        return starts

    def firsts(self) -> Array:
        """[position, column] -> the first node that may follow."""
        if len(self.nodes) == self.counts.size:
            return self.nodes.reshape(self.counts.shape)
        return self.nodes.take(self.starts)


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
        self.sizes = list(map(len, options))
        self._starts = list(accumulate(self.sizes, initial=0))
        self.groups = list(map(slice, self._starts, self._starts[1:]))
        self._starts.pop()
        self._lasts = np.array([group.stop - 1 for group in self.groups])

        # One AND of a position's key and an option's gives the next node. The low bits keep the
        # tiles that stay open, and bit `size` marks an ending. Any higher bit makes it illegal:
        # one for each tile that the move needs but is shut, and one for a barred first move.
        full, illegal = nodes.full, nodes.illegal
        self._at_start = illegal * nodes.size
        keys = [full + mask * (illegal - 1) for mask in map(nodes.mask, self.moves)]
        for offer, group in zip(offers, self.groups, strict=True):
            keys[group.stop - 1] += 0 if offer.free else nodes.size
        self._barred = [i for i, m in enumerate(self.moves) if m and not rules._may_start(m)]
        for option in self._barred:
            keys[option] += self._at_start
        self._keys = np.array(keys, np.int64)[:, None]
        self._unrewarded = [i for i, m in enumerate(self.moves) if not rules.counts_as_shut(m)]

    def steps(self, positions: Array) -> Iterator[Array]:
        """The positions, a few at a time."""
        many = max(64, _STEP // len(self.moves))
        return (positions[first : first + many] for first in range(0, len(positions), many))

    def leads_to(self, positions: Array, options: slice = slice(None)) -> Array:
        """[option, position] -> a node, or `illegal` or above. Having no move is always legal."""
        full, illegal = self.nodes.full, self.nodes.illegal
        keys = positions.astype(np.int64) * (1 - illegal) + (full * illegal + self.nodes.size)
        if self._barred:
            keys[positions == full] += self._at_start
        nodes: Array = keys & self._keys[options]
        if self._unrewarded:
            nodes[(nodes == SHUT) & self._unrewarding[options]] = self.nodes.size
        return nodes

    def costs_of_moves(self, positions: Array, costs: Array) -> tuple[Array, Array]:
        """`leads_to`, and each node's cost: infinite, as `illegal`'s must be, for no move too."""
        nodes = self.leads_to(positions)
        indices = np.minimum(nodes, self.nodes.illegal) if _NARROW_INDEX else nodes
        values = costs.take(indices, mode="clip")
        values[self._lasts] = np.inf
        return nodes, values

    def near_cheapest(self, positions: Array, costs: Array, margin: float) -> Branches:
        """The legal options whose nodes cost least, or at most `margin` times that more."""
        nodes, values = self.costs_of_moves(positions, costs)
        best = self.least(values)
        stuck = best == np.inf
        best[stuck] = 0
        limits = best + np.abs(best) * margin + _UNDERFLOW
        chosen = values <= limits.repeat(self.sizes, axis=0)
        chosen[self._lasts] = stuck
        return self._branches(nodes, chosen)

    def preferred(self, positions: Array, order: Array) -> Branches:
        """Each group's legal option that comes first in `order`, which lists them by group."""
        nodes = self.leads_to(positions)
        places = order.argsort().astype(np.int32)[:, None]
        firsts = self.least(np.where(nodes < self.nodes.illegal, places, len(order)))
        return Branches.certain(np.take_along_axis(nodes, order[firsts], 0).T.astype(np.int32))

    def every_move(self, positions: Array) -> Branches:
        """All that legal play can do."""
        nodes = self.leads_to(positions)
        illegal = nodes >= self.nodes.illegal
        illegal[self._lasts] = True
        illegal[self._lasts] = ~self.least(illegal)
        return self._branches(nodes, ~illegal)

    def least(self, values: Array) -> Array:
        """[group, position] -> the least of `values[option, position]`."""
        if values.shape[1] < _FEW_POSITIONS:
            return np.minimum.reduceat(values, self._starts)
        least = np.empty((len(self.groups), values.shape[1]), values.dtype)
        for row, group in zip(least, self.groups, strict=True):
            np.minimum.reduce(values[group], out=row)
        return least

    def _branches(self, nodes: Array, chosen: Array) -> Branches:
        """The options for which `chosen` is true, which must be one or more in each group."""
        found = np.flatnonzero(chosen)
        options = found // nodes.shape[1]
        cells = (found - options * nodes.shape[1]) * len(self.groups) + self._group_of[options]
        counts = np.bincount(cells).astype(np.uint16).reshape(-1, len(self.groups))
        # Sixteen bits are enough for a step of work, and are sorted in linear time.
        by_cell = cells.astype(np.min_scalar_type(counts.size)).argsort(kind="stable")
        return Branches(counts, nodes.take(found[by_cell]).astype(np.int32))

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

    @cached_property
    def _group_of(self) -> Array:
        return np.arange(len(self.groups)).repeat(self.sizes)

    @cached_property
    def _unrewarding(self) -> Array:
        return np.isin(np.arange(len(self.moves)), self._unrewarded)[:, None]
