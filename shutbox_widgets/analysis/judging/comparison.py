"""Where a strategy parts from perfect play, and how often."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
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
_POSITIONS_AT_ONCE = 512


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

    It covers each position that legal play can reach. To compare two goals, pass one's solution as
    the strategy. Rolls that offer the same moves and get the same answer are listed once.

    >>> case = sb.disagreements(sb.Rules(tiles=6), sb.strategies.lowest_first)[0]
    >>> case.open, case.choice, case.best
    ((1, 2, 3, 4, 5, 6), (1, 2, 3), (6,))
    """
    best, player = _contenders(rules, strategy, goal, target)
    found = finish(_disagreeing(best, player), best.rules)
    found.sort(key=attrgetter("cost"), reverse=True)
    return found


def agreement(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    goal: GoalName = "score",
    *,
    target: int | None = None,
) -> float:
    """How often a strategy's move is as good for `goal` as perfect play's.

    It is the share of the real choices (two or more legal moves) that a perfect player meets in the
    long run, and 1 if there are none.

    >>> round(sb.agreement(sb.Rules(), sb.strategies.highest_first), 2)
    0.93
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
    done, total = 0, np.count_nonzero(plan.dice)
    for positions, offers, _, perfect in plan.stages():
        stage = Stage(
            positions, offers, player._columns(offers), player._branches(offers, positions)
        )
        groups, (counts, nodes) = stage.columns.groups, stage.branches
        real = offers.options(positions).every_move().counts[:, groups] > 1
        shares = (plan.visits[positions, None] * real * stage.shares()).repeat(counts.ravel())
        best_nodes = perfect.firsts()[:, groups].repeat(counts.ravel())
        met += shares.sum()
        missed += shares[_costs(best, nodes, best_nodes) > 0].sum()
        done += len(positions)
        yield 0.6 + 0.4 * done / total
    return max(0.0, float(1 - missed / met)) if met else 1.0


def _disagreeing(best: Solution, player: Strategy) -> Work[list[Disagreement]]:
    graph = best._graph
    found: list[Disagreement] = []
    plan = yield from part(planning(best.rules, player, best.rules.tiles), 0, 0.2)
    reachable = yield from part(_reachable(graph), 0.2, 0.3)
    yield from part(best._costs.working(reachable), 0.3, 0.5)
    yield from part(player._preparing(graph, reachable), 0.5, 0.6)
    # There may be millions of cases. So they share their tuples, and are found in order of tiles
    # and faces, which leaves only their costs to sort.
    tiles, done = cache(graph.tiles), 0
    in_order = np.array(sorted(reachable.tolist(), key=tiles))
    for positions in np.array_split(in_order, 1 + len(in_order) // _POSITIONS_AT_ONCE):
        cases: list[Disagreement] = []
        for stage in stages(graph, player, positions, player._dice(graph, positions)):
            cases += _dice_disagreements(best, stage, plan.visits)
            cases += _move_disagreements(best, stage, plan.visits, tiles)
        found += sorted(cases, key=attrgetter("open", "faces"))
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
                reached[offers.options(allowed).every_move().nodes] = True
            yield done / len(graph.levels)
    return np.flatnonzero(reached[1 : graph.size]) + 1


def _costs(best: Solution, nodes: Array, best_nodes: Array) -> Array:
    """How much worse each node is for the goal itself, whatever its tie-breakers say."""
    costs, other, exact = np.zeros(len(nodes)), nodes != best_nodes, best._costs.exact
    costs[other] = best._costs.gaps(exact(nodes[other]), exact(best_nodes[other]))
    return costs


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


def _move_disagreements(
    best: Solution, stage: Stage, visits: Array, tiles: Callable[[int], Tiles]
) -> Iterator[Disagreement]:
    positions, offers, columns, (counts, nodes) = stage
    cells = np.arange(counts.size).repeat(counts.ravel())
    best_nodes = best._branches(offers, positions).firsts()[:, columns.groups].ravel()[cells]
    costs = _costs(best, nodes, best_nodes)
    worse = np.flatnonzero(costs)
    rows, rolls = np.divmod(cells[worse], counts.shape[1])
    chances = visits[positions[rows]] * stage.shares()[rows, rolls]

    # Two groups offer the same moves if they differ only in being free.
    offered = [offers.moves[group] for group in offers.groups]
    alike = np.array(list(map(offered.index, offered)) if offers.free else range(len(offered)))
    kinds = rows.astype(np.int64) * len(alike) + alike[columns.groups[rolls]]
    cases = kinds * offers.nodes.illegal + nodes[worse]
    _, firsts, case_of = np.unique(cases, return_index=True, return_inverse=True)
    open, at = positions[rows[firsts]], worse[firsts]
    return map(
        Disagreement,
        map(tiles, open.tolist()),
        map(columns.faces.__getitem__, rolls[firsts].tolist()),
        map(tiles, (open ^ nodes[at]).tolist()),
        map(tiles, (open ^ best_nodes[at]).tolist()),
        costs[at].tolist(),
        # Most chances are 0, and these share one float.
        (chance or 0.0 for chance in np.bincount(case_of, chances).clip(max=1).tolist()),
    )
