"""Backward induction: the lowest mean cost of every position, from the cost of every ending."""

from typing import Any

import numpy as np

from .tables import SHUT, THROWS, Array, Tables


def sweep(tables: Tables, ending_costs: Array, shut_cost: float) -> Array:
    """Each node's mean cost under the play that minimises it.

    `ending_costs[position]` is the cost of ending there without shutting the box. Floats give
    floats. An object array of ints, all multiples of `exact_scale`, gives exact ints.
    """
    beyond = max(ending_costs.max(), shut_cost, 0) * 2 + 1
    costs = np.full(tables.illegal + 1, beyond, ending_costs.dtype)
    costs[SHUT] = shut_cost
    costs[tables.size : tables.illegal] = ending_costs
    for positions in tables.levels:
        costs[positions] = dice_costs(tables, costs, positions).min(axis=0)
    return costs


def dice_costs(tables: Tables, costs: Array, positions: Array) -> Array:
    """[dice - 1, position] -> the mean cost of that roll; the illegal node's if not allowed."""
    beyond = costs[tables.illegal :]
    nodes = tables.successors(positions)
    best = np.empty((len(tables.groups), len(positions)), costs.dtype)
    # A group at a time: one array for all would cost more in fresh memory than in arithmetic.
    for row, group in zip(best, tables.groups, strict=True):
        np.minimum.reduce(costs.take(nodes[group], mode="clip"), out=row)
    best = np.where(best == beyond, costs.take(positions + tables.size), best)

    divide: Any = np.floor_divide if costs.dtype == object else np.divide
    means = np.full((2, len(positions)), beyond)
    for mean, weights, allowed in zip(means, tables.weights, tables.may_roll, strict=True):
        here = allowed.take(positions)
        if count := np.count_nonzero(here):
            columns = slice(None) if count == len(here) else here
            mean[columns] = divide(np.einsum("g,gp->p", weights, best[:, columns]), len(THROWS))
    return means


def exact_scale(tables: Tables) -> int:
    """A common denominator for every chance: each roll that goes on shuts at least one tile."""
    return int(len(THROWS) ** len(tables.levels))
