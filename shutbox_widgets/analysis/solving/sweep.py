"""Backward induction: the lowest mean cost of every position, from the cost of every ending."""

import numpy as np

from ..pacing.slices import Work
from .graph import Graph
from .nodes import SHUT, Array
from .offers import Offers
from .totals import suits, sweep_by_totals


def unsolved(graph: Graph, ending_costs: Array, shut_cost: float) -> Array:
    """Each node's cost before any position is solved: infinite, but for the endings.

    `ending_costs[position]` is the cost of ending there without shutting the box.
    """
    costs = np.full(graph.illegal + 1, np.inf)
    costs[SHUT] = shut_cost
    costs[graph.size : graph.illegal] = ending_costs
    return costs


def sweep(graph: Graph, costs: Array, *, moves_help: bool) -> Work[None]:
    """Fill in `unsolved` costs with each position's mean, under the play that minimises it.

    `moves_help` promises that no move costs more than being stuck would, which opens a quicker way.
    """
    by_totals = moves_help and suits(graph)
    return sweep_by_totals(graph, costs) if by_totals else sweep_within(graph, costs, graph.full)


def sweep_within(graph: Graph, costs: Array, open: int) -> Work[None]:
    """`sweep` just the positions that have no tile open but those of the position `open`."""
    done = 0
    for level in graph.levels:
        for positions in graph.steps(level[level & open == level]):
            for offers, allowed in graph.rolling(positions):
                costs[allowed] = np.minimum(costs[allowed], _mean_cost(offers, costs, allowed))
            done += len(positions)
            yield done / 2 ** open.bit_count()


def _mean_cost(offers: Offers, costs: Array, positions: Array) -> Array:
    """The mean cost of rolling these dice until a move is made or the turn ends."""
    best = offers.options(positions).cheapest(costs)
    stuck = best == np.inf
    np.copyto(best, costs[offers.nodes.size :].take(positions), where=stuck)
    means: Array = offers.chances @ best
    if offers.free:
        settles = ~(stuck & np.isin(np.arange(len(best)), offers.free)[:, None])
        means = offers.chances @ (best * settles) / (offers.chances @ settles)
    return means
