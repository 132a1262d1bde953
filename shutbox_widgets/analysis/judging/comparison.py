"""Where a strategy parts from perfect play, and how often."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...game.dice import Faces
from ...game.rules import Move, Rules, Tiles, checked_rules
from ..pacing.limits import announce
from ..pacing.slices import Work, finish, part
from ..solving.custom import Chooser, as_strategy
from ..solving.goals import GoalName
from ..solving.graph import Graph
from ..solving.nodes import Array
from ..solving.plan import Stage, planning, require_consistent, stages
from ..solving.solver import Solution, solve
from ..solving.strategy import Strategy

#: Every position is compared, not only those that best play reaches.
_QUICK_EFFORT = 2**18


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
    found = finish(_disagreeing(best, player), best.rules)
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
    return finish(_agreeing(best, player), best.rules)


def _contenders(
    rules: Rules | None, strategy: Strategy | Chooser, goal: GoalName, target: int | None
) -> tuple[Solution, Strategy]:
    best, player = solve(checked_rules(rules), goal, target=target), as_strategy(strategy)
    announce(best.rules, long=best.rules._effort() > _QUICK_EFFORT)
    require_consistent(best.rules, player, best.rules.tiles)
    return best, player


def _agreeing(best: Solution, player: Strategy) -> Work[float]:
    graph = best._graph
    yield from part(player._preparing(graph, np.array([graph.full])), 0, 0.3)
    plan = yield from part(planning(best.rules, best, best.rules.tiles), 0.3, 0.6)
    met = missed = 0.0
    for done, (positions, offers, _, perfect) in enumerate(plan.stages):
        stage = Stage(
            positions, offers, player._columns(offers), player._branches(offers, positions)
        )
        groups, (counts, nodes) = stage.columns.groups, stage.branches
        real = offers.every_move(positions).counts[:, groups] > 1
        shares = (plan.visits[positions, None] * real * stage.shares()).repeat(counts.ravel())
        best_nodes = perfect.firsts()[:, groups].repeat(counts.ravel())
        met += shares.sum()
        missed += shares[_worse(best, nodes, best_nodes)].sum()
        yield 0.6 + 0.4 * done / len(plan.stages)
    return float(1 - missed / met) if met else 1.0


def _disagreeing(best: Solution, player: Strategy) -> Work[list[Disagreement]]:
    graph = best._graph
    found: list[Disagreement] = []
    plan = yield from part(planning(best.rules, player, best.rules.tiles), 0, 0.2)
    reachable = yield from part(_reachable(graph), 0.2, 0.3)
    yield from part(best._costs.working(reachable), 0.3, 0.5)
    yield from part(player._preparing(graph, reachable), 0.5, 0.6)
    done = 0
    for positions in player._steps(graph, reachable):
        for stage in stages(graph, player, positions, player._dice(graph, positions)):
            found += _dice_disagreements(best, stage, plan.visits)
            found += _move_disagreements(best, stage, plan.visits)
        done += len(positions)
        yield 0.6 + 0.4 * done / len(reachable)
    return found


def _reachable(graph: Graph) -> Work[Array]:
    """The positions that legal play can reach."""
    reached = np.zeros(graph.illegal, bool)
    reached[graph.full] = True
    for done, level in enumerate(reversed(graph.levels)):
        for positions in graph.steps(level[reached[level]]):
            for offers, allowed in graph.rolling(positions):
                reached[offers.every_move(allowed).nodes] = True
            yield done / len(graph.levels)
    return np.flatnonzero(reached[1 : graph.size]) + 1


def _worse(best: Solution, nodes: Array, best_nodes: Array) -> Array:
    """Whether each node is worse for the goal itself, whatever its tie-breakers say."""
    worse: Array = nodes != best_nodes
    worse[worse] = _gaps(best, nodes[worse], best_nodes[worse]) > 0
    return worse


def _gaps(best: Solution, nodes: Array, best_nodes: Array) -> Array:
    return best._costs.gaps(best._costs.exact(nodes), best._costs.exact(best_nodes))


def _dice_disagreements(best: Solution, stage: Stage, visits: Array) -> Iterator[Disagreement]:
    graph, offers = best._graph, stage.offers
    positions = stage.positions[best._dice(graph, stage.positions) != offers.dice]
    if not len(positions):
        return
    ours = best._costs.of_rolling(offers, positions, just_once=False)
    costs = best._costs.gaps(ours, best._costs.exact(positions))
    (other,) = graph.offers.keys() - {offers.dice}
    for position, cost in zip(positions.tolist(), costs, strict=True):
        if cost:
            open, chance = graph.tiles(position), float(visits[position])
            yield Disagreement(open, (), offers.dice, other, cost, chance)


def _move_disagreements(best: Solution, stage: Stage, visits: Array) -> Iterator[Disagreement]:
    graph = best._graph
    positions, offers, columns, (counts, nodes) = stage
    cells = np.arange(counts.size).repeat(counts.ravel())
    best_nodes = best._branches(offers, positions).firsts()[:, columns.groups].ravel()[cells]
    worse = _worse(best, nodes, best_nodes)
    cells, nodes, best_nodes = cells[worse], nodes[worse], best_nodes[worse]
    rows, rolls = np.divmod(cells, counts.shape[1])
    chances = visits[positions[rows]] * stage.shares()[rows, rolls]

    # Two groups offer the same moves if they differ only in being free.
    offered = [offers.moves[group] for group in offers.groups]
    alike = np.array(list(map(offered.index, offered)) if offers.free else range(len(offered)))
    cases = np.array([rows, alike[columns.groups[rolls]], nodes])
    _, firsts, case_of = np.unique(cases, axis=1, return_index=True, return_inverse=True)
    costs = _gaps(best, nodes[firsts], best_nodes[firsts])
    for at, cost, chance in zip(firsts, costs, np.bincount(case_of.ravel(), chances), strict=True):
        position = int(positions[rows[at]])
        yield Disagreement(
            graph.tiles(position),
            columns.faces[rolls[at]],
            graph.tiles(position ^ int(nodes[at])),
            graph.tiles(position ^ int(best_nodes[at])),
            cost,
            float(chance),
        )
