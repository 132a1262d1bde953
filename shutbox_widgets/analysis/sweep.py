"""Backward induction: the lowest mean cost of every position, from the cost of every ending."""

import numpy as np

from .graph import Graph
from .nodes import SHUT, Array
from .offers import FEW_POSITIONS, Offers
from .work import Work

#: Positions times options in one group, at a time: few enough to stay in the processor's cache.
_AT_ONCE = 2**16


def sweep(graph: Graph, ending_costs: Array, shut_cost: float, *, moves_help: bool) -> Work[Array]:
    """Each node's mean cost, as a float, under the play that minimises it.

    `ending_costs[position]` is the cost of ending there without shutting the box.
    `moves_help` promises that no move costs more than being stuck would, which saves a test.
    """
    costs = np.full(graph.illegal + 1, np.inf)
    costs[SHUT] = shut_cost
    costs[graph.size : graph.illegal] = ending_costs
    done = 0
    for level in graph.levels:
        for positions in _steps(graph, level) if moves_help else graph.steps(level):
            # All the dice first, since a free double is known by its position's infinite cost.
            means = [
                (allowed, _mean_cost(offers, costs, allowed, moves_help))
                for offers, allowed in graph.rolling(positions)
            ]
            allowed, mean = means.pop()
            costs[allowed] = mean
            for allowed, mean in means:
                costs[allowed] = np.minimum(mean, costs[allowed])
            done += len(positions)
            yield done / graph.size
    return costs


def _steps(graph: Graph, level: Array) -> list[Array]:
    widest = max(max(*offers.sizes, len(offers.sizes) // 4) for offers in graph.offers.values())
    many = max(256, _AT_ONCE // widest)
    return [level[first : first + many] for first in range(0, len(level), many)]


def _mean_cost(offers: Offers, costs: Array, positions: Array, moves_help: bool) -> Array:
    """The mean cost of rolling these dice until a move is made or the turn ends."""
    if moves_help:
        best = _best_options(offers, costs, offers.keys(positions))
    else:
        best = offers.least(costs.take(offers.successors(positions)))
    if not offers.free:
        return np.dot(offers.chances, best)  # type: ignore[no-any-return]
    settles = best != np.inf
    mean: Array = offers.chances @ np.where(settles, best, 0) / (offers.chances @ settles)
    return mean


def _best_options(offers: Offers, costs: Array, keys: Array) -> Array:
    # Clipping takes every node beyond `illegal` to that last one.
    if len(keys) < FEW_POSITIONS:
        return offers.least(costs.take(offers.leads_to(keys), mode="clip"))
    # A group at a time: one array for all would cost more in fresh memory than in arithmetic.
    best = np.empty((len(offers.groups), len(keys)))
    for row, group in zip(best, offers.groups, strict=True):
        np.minimum.reduce(costs.take(offers.leads_to(keys, group), mode="clip"), out=row)
    return best
