"""Backward induction: the lowest mean cost of every position, from the cost of every ending."""

import numpy as np

from .tables import SHUT, THROWS, Array, Tables

#: Below this, one slow `reduceat` call beats a quick call for each group.
_FEW_POSITIONS = 50


def sweep(tables: Tables, ending_costs: Array, shut_cost: float, *, moves_help: bool) -> Array:
    """Each node's mean cost under the play that minimises it.

    `ending_costs[position]` is the cost of ending there without shutting the box. Floats give
    floats. An object array of ints, all multiples of `exact_scale`, gives exact ints.
    `moves_help` promises that no move costs more than being stuck would, which saves a test.
    """
    beyond = max(ending_costs.max(), shut_cost, 0) * 2 + 1
    costs = np.full(tables.illegal + 1, beyond, ending_costs.dtype)
    costs[SHUT] = shut_cost
    costs[tables.size : tables.illegal] = ending_costs
    for positions in tables.levels:
        means = dice_costs(tables, costs, positions, moves_help=moves_help)
        costs[positions] = np.minimum(means[0], means[1])
    return costs


def dice_costs(
    tables: Tables, costs: Array, positions: Array, *, moves_help: bool = False
) -> Array:
    """[dice - 1, position] -> the mean cost of that roll; the illegal node's if not allowed."""
    beyond, stuck = costs[tables.illegal :], costs[tables.size :].take(positions)
    best = _group_minima(tables, costs, tables.successors(positions))
    best = (
        np.minimum(best, stuck, out=best) if moves_help else np.where(best == beyond, stuck, best)
    )
    allowed = tables.may_roll.take(positions, axis=1)
    if costs.dtype != object:
        return np.where(allowed, tables.weights @ best / len(THROWS), beyond)

    # Sums of huge integers are slow, so only those that the rules allow are worked out.
    means = beyond.repeat(allowed.size).reshape(allowed.shape)
    for row, columns in enumerate(allowed):
        means[row, columns] = tables.weights[row].astype(object) @ best[:, columns] // len(THROWS)
    return means


def _group_minima(tables: Tables, costs: Array, nodes: Array) -> Array:
    if nodes.shape[1] < _FEW_POSITIONS:
        return np.minimum.reduceat(costs.take(nodes), [group.start for group in tables.groups])
    # A group at a time: one array for all would cost more in fresh memory than in arithmetic.
    best = np.empty((len(tables.groups), nodes.shape[1]), costs.dtype)
    for row, group in zip(best, tables.groups, strict=True):
        # Every node is in range; "clip" is just quicker than the default check of that.
        np.minimum.reduce(costs.take(nodes[group], mode="clip"), out=row)
    return best


def exact_scale(tables: Tables) -> int:
    """A common denominator for every chance: each roll that goes on shuts at least one tile."""
    return int(len(THROWS) ** len(tables.levels))
