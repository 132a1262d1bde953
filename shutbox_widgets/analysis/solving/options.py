"""Choosing among the moves of many positions at once."""

from typing import NamedTuple

import numpy as np

from .nodes import Array

#: Below this many positions, one slow `reduceat` call beats a quick call for each group.
_FEW_POSITIONS = 50
#: Costs this small have begun to lose their digits.
_UNDERFLOW = 1e-280
#: In a browser an index has 32 bits, and `take` drops the rest before it clips.
_NARROW_INDEX = np.intp().itemsize < np.int64().itemsize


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
        return cls(np.broadcast_to(np.uint16(1), nodes.shape), nodes.ravel())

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


class Options:
    """Where some of the options of `Offers` lead from some positions.

    nodes: [option, position] -> a node, or `illegal` or above. Having no move is always legal.
    indices: which of the options these are. group_of: the group of each.
    """

    def __init__(self, nodes: Array, illegal: int, indices: Array, group_of: Array) -> None:
        self._nodes, self._illegal = nodes, illegal
        self._indices, self._group_of = indices, group_of
        self._sizes = np.bincount(group_of)
        self._ends = self._sizes.cumsum()
        self._no_move = self._ends - 1

    def stuck(self) -> Array:
        """[group, position] -> whether no move is legal."""
        illegal = self._nodes >= self._illegal
        illegal[self._no_move] = True
        return self._least(illegal)

    def cheapest(self, costs: Array) -> Array:
        """[group, position] -> the cost of the cheapest move; infinite if there is none."""
        return self._least(self._costs_of_moves(costs))

    def near_cheapest(self, costs: Array, margin: float) -> Branches:
        """The legal options whose nodes cost least, or at most `margin` times that more."""
        values = self._costs_of_moves(costs)
        best = self._least(values)
        stuck = best == np.inf
        best[stuck] = 0
        limits = best + np.abs(best) * margin + _UNDERFLOW
        chosen = values <= limits.repeat(self._sizes, axis=0)
        chosen[self._no_move] = stuck
        return self._branches(chosen)

    def preferred(self, ranks: Array) -> Branches:
        """Each group's legal option with the lowest rank. No two of `ranks` may be the same."""
        own = ranks[self._indices]
        order = own.argsort()
        places = order.argsort().astype(np.int32)[:, None]
        firsts = self._least(np.where(self._nodes < self._illegal, places, len(order)))
        nodes = np.take_along_axis(self._nodes, order[firsts], 0)
        return Branches.certain(nodes.T.astype(np.int32))

    def every_move(self) -> Branches:
        """All that legal play can do."""
        legal = self._nodes < self._illegal
        legal[self._no_move] = self.stuck()
        return self._branches(legal)

    def _costs_of_moves(self, costs: Array) -> Array:
        """Each node's cost: infinite, as `illegal`'s must be, for having no move too."""
        indices = np.minimum(self._nodes, self._illegal) if _NARROW_INDEX else self._nodes
        values = costs.take(indices, mode="clip")
        values[self._no_move] = np.inf
        return values

    def _least(self, values: Array) -> Array:
        """[group, position] -> the least of `values[option, position]`."""
        starts = self._ends - self._sizes
        if values.shape[1] < _FEW_POSITIONS:
            return np.minimum.reduceat(values, starts)
        least = np.empty((len(starts), values.shape[1]), values.dtype)
        for row, start, end in zip(least, starts.tolist(), self._ends.tolist(), strict=True):
            np.minimum.reduce(values[start:end], out=row)
        return least

    def _branches(self, chosen: Array) -> Branches:
        """The options for which `chosen` is true, which must be one or more in each group."""
        (width, positions), groups = chosen.shape, len(self._sizes)
        found = np.flatnonzero(chosen.T)
        places = found // width
        options = found - places * width
        nodes = self._nodes.take(options * positions + places).astype(np.int32)
        if len(nodes) == positions * groups:
            return Branches.certain(nodes.reshape(positions, groups))
        counts = np.bincount(places * groups + self._group_of.take(options))
        return Branches(counts.astype(np.uint16).reshape(positions, groups), nodes)
