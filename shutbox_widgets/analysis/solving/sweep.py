"""Backward induction: the lowest mean cost of every position, from the cost of every ending."""

import numpy as np

from ..pacing.slices import Work
from .graph import Graph
from .nodes import SHUT, Array
from .offers import Offers
from .totals import suits, sweep_by_totals


def sweep(graph: Graph, ending_costs: Array, shut_cost: float, *, moves_help: bool) -> Work[Array]:
    """Each node's mean cost, as a float, under the play that minimises it.

    `ending_costs[position]` is the cost of ending there without shutting the box.
    `moves_help` promises that no move costs more than being stuck would, which opens a quicker way.
    """
    costs = np.full(graph.illegal + 1, np.inf)
    costs[SHUT] = shut_cost
    costs[graph.size : graph.illegal] = ending_costs
    by_totals = moves_help and suits(graph)
    yield from sweep_by_totals(graph, costs) if by_totals else _by_moves(graph, costs)
    return costs


def _by_moves(graph: Graph, costs: Array) -> Work[None]:
    done = 0
    for level in graph.levels:
        for positions in graph.steps(level):
            for offers, allowed in graph.rolling(positions):
                costs[allowed] = np.minimum(costs[allowed], _mean_cost(offers, costs, allowed))
            done += len(positions)
            yield done / graph.size


def _mean_cost(offers: Offers, costs: Array, positions: Array) -> Array:
    """The mean cost of rolling these dice until a move is made or the turn ends."""
    best = offers.least(offers.costs_of_moves(positions, costs)[1])
    stuck = best == np.inf
    np.copyto(best, costs[offers.nodes.size :].take(positions), where=stuck)
    means: Array = offers.chances @ best
    if offers.free:
        settles = ~(stuck & np.isin(np.arange(len(best)), offers.free)[:, None])
        means = offers.chances @ (best * settles) / (offers.chances @ settles)
    return means
