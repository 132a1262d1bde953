"""Where a strategy parts from perfect play, and how often."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..game.dice import Faces
from ..game.rules import Move, Rules, Tiles
from ..game.turn import checked_rules
from .custom import Chooser, as_strategy
from .goals import GoalName
from .plan import Plan, Stage, require_settled
from .solver import Solution, solve
from .strategy import Strategy, any_option
from .sweep import dice_costs
from .tables import THROWS, Array, Tables


class Disagreement(NamedTuple):
    """A choice that is worse than perfect play's.

    `choice` and `best` are moves for the roll `faces`, or numbers of dice if `faces` is ().
    `cost` is the mean penalty added, or the chance lost, if play is perfect afterwards.
    `chance` is the chance that a turn by the strategy includes this choice; it may be 0.
    """

    open: Tiles
    faces: Faces
    choice: Move | int
    best: Move | int
    cost: float
    chance: float


def disagreements(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    goal: GoalName = "score",
    *,
    target: int | None = None,
) -> list[Disagreement]:
    """Every choice of `strategy` that costs something for `goal`, dearest first.

    It covers each position that legal play can reach. To compare two goals, pass one's solution
    as the strategy. Rolls that offer the same moves and get the same answer are listed once.
    """
    best, player = _contenders(rules, strategy, goal, target)
    tables, start = best._tables, best.rules.tiles
    visits = Plan(tables, player, start).visits()
    found: list[Disagreement] = []
    for positions in _reachable(tables):
        dice = player._dice(tables, positions)
        stage = Stage(positions, dice, player._branches(tables, positions, dice))
        found += _dice_disagreements(best, stage, visits)
        found += _move_disagreements(best, stage, visits)
    return sorted(found, key=lambda case: (-case.cost, case.open, case.faces))


def agreement(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    goal: GoalName = "score",
    *,
    target: int | None = None,
) -> float:
    """How often a strategy's move is as good for `goal` as perfect play's.

    It is the share of the real choices (two or more legal moves) that a perfect player meets in
    the long run, and 1 if there are none.
    """
    best, player = _contenders(rules, strategy, goal, target)
    tables = best._tables
    plan = Plan(tables, best, best.rules.tiles)
    visits = plan.visits()
    met = missed = 0.0
    for positions, dice, perfect in plan.stages:
        real = any_option(tables, positions, dice).counts > 1
        counts, nodes = player._branches(tables, positions, dice)
        shares = (visits[positions, None] * real / counts).repeat(counts.ravel())
        met += shares.sum()
        missed += shares[_worse(best, nodes, perfect.nodes.repeat(counts.ravel()))].sum()
    return float(1 - missed / met) if met else 1.0


def _contenders(
    rules: Rules | None, strategy: Strategy | Chooser, goal: GoalName, target: int | None
) -> tuple[Solution, Strategy]:
    best, player = solve(checked_rules(rules), goal, target=target), as_strategy(strategy)
    require_settled(best._tables, player, best.rules.tiles)
    return best, player


def _reachable(tables: Tables) -> Iterator[Array]:
    reached = np.zeros(tables.illegal, bool)
    reached[tables.full] = True
    for level in reversed(tables.levels):
        for dice, allowed in enumerate(tables.may_roll, start=1):
            here = level[reached[level] & allowed[level]]
            reached[any_option(tables, here, np.full(len(here), dice)).nodes] = True
        if reached[level].any():
            yield level[reached[level]]


def _worse(best: Solution, nodes: Array, best_nodes: Array) -> Array:
    """Whether each node is worse for the goal itself, whatever its tie-breakers say."""
    worse: Array = nodes != best_nodes
    exact = best._exact
    worse[worse] = exact.gaps(exact.costs[nodes[worse]], exact.costs[best_nodes[worse]]) > 0
    return worse


def _dice_disagreements(best: Solution, stage: Stage, visits: Array) -> Iterator[Disagreement]:
    tables, exact = best._tables, best._exact
    free = tables.may_roll[:, stage.positions].all(axis=0)
    positions, dice = stage.positions[free], stage.dice[free]
    ours = dice_costs(tables, exact.costs, positions)[dice - 1, np.arange(len(dice))]
    costs = exact.gaps(ours, exact.costs[positions])
    for position, number, cost in zip(positions.tolist(), dice.tolist(), costs, strict=True):
        if cost:
            open, chance = tables.tiles(position), float(visits[position])
            yield Disagreement(open, (), number, 3 - number, cost, chance)


def _move_disagreements(best: Solution, stage: Stage, visits: Array) -> Iterator[Disagreement]:
    tables, exact = best._tables, best._exact
    positions, dice, (counts, nodes) = stage
    cells = np.arange(counts.size).repeat(counts.ravel())
    best_nodes = best._branches(tables, positions, dice).nodes[cells]
    worse = _worse(best, nodes, best_nodes)
    cells, nodes, best_nodes = cells[worse], nodes[worse], best_nodes[worse]
    rows, throws = np.divmod(cells, len(THROWS))
    chances = visits[positions[rows]] / len(THROWS) / counts[rows, throws]

    cases = np.array([rows, tables.group_of[dice[rows] - 1, throws], nodes])
    _, firsts, case_of = np.unique(cases, axis=1, return_index=True, return_inverse=True)
    costs = exact.gaps(exact.costs[nodes[firsts]], exact.costs[best_nodes[firsts]])
    for at, cost, chance in zip(firsts, costs, np.bincount(case_of.ravel(), chances), strict=True):
        position = int(positions[rows[at]])
        yield Disagreement(
            tables.tiles(position),
            THROWS[throws[at]][: dice[rows[at]]],
            tables.tiles(position ^ int(nodes[at])),
            tables.tiles(position ^ int(best_nodes[at])),
            cost,
            float(chance),
        )
