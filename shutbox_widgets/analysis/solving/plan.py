"""A strategy written out for every position that it can reach."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...game.cache import cached_work
from ...game.rules import Rules, Tiles
from ...text import tr
from ..pacing.limits import announce
from ..pacing.slices import Work, part
from .graph import Graph, graph_of
from .nodes import Array
from .offers import Columns, Offers
from .options import Branches
from .strategy import Strategy, StrategyError

#: Only playing at random, or a function, comes near it, and only in a huge box.
_MOST_BRANCHES = 100_000_000
#: About 10 MB. Beyond it a ready-made strategy is asked again; a function might have changed.
_MOST_KEPT = 2**21
_QUICK_QUESTIONS = 2**15


class Stage(NamedTuple):
    """What a strategy does in some positions with as many tiles open, and as many dice."""

    positions: Array
    offers: Offers
    columns: Columns
    branches: Branches

    def settles(self) -> Array:
        """[position, column] -> whether the roll stands, and is not a free double."""
        settles: Array = self.branches.firsts() != self.positions[:, None]
        return settles

    def shares(self) -> Array:
        """[position, column] -> the chance of leaving the position by each of its branches."""
        chances = self.columns.chances
        if self.offers.free:
            chances = chances * self.settles()
            chances /= chances.sum(axis=1, keepdims=True)
        shares: Array = chances / self.branches.counts
        return shares

    def simplified(self) -> "Stage":
        """By groups if that loses nothing, so that equal play gives the very same floats."""
        grouped = self.offers.grouped
        if self.columns is grouped:
            return self
        ungrouped = self.branches.firsts()
        nodes = np.empty((len(ungrouped), len(grouped.groups)), ungrouped.dtype)
        nodes[:, self.columns.groups] = ungrouped
        if (nodes[:, self.columns.groups] != ungrouped).any():
            return self
        return self._replace(columns=grouped, branches=Branches.certain(nodes))


def stages(graph: Graph, strategy: Strategy, positions: Array, dice: Array) -> Iterator[Stage]:
    """What the strategy does on rolling `dice[position]` dice."""
    for count, offers in graph.offers.items():
        for these in strategy._steps(graph, positions[dice == count]):
            branches = strategy._branches(offers, these)
            yield Stage(these, offers, strategy._columns(offers), branches)


class Plan(NamedTuple):
    """A strategy's play from the node `start`.

    visits: each node's chance of being reached. reached: whether that is above 0.
    dice: the number rolled in each position. kept: the stages, unless they would fill the memory.
    """

    graph: Graph
    strategy: Strategy
    start: int
    visits: Array
    reached: Array
    dice: Array
    kept: list[Stage]

    def stages(self) -> Iterator[Stage]:
        """The stages of play, fullest first."""
        if self.kept:
            yield from self.kept
            return
        for level in reversed(self.graph.levels):
            met = level[self.reached[level]]
            yield from stages(self.graph, self.strategy, met, self.dice[met])

    def exact_visits(self) -> Work[tuple[Array, int]]:
        """The endings' `visits` as whole numbers, and their common denominator."""
        graph = self.graph
        announce(graph.rules)
        throws = math.lcm(*(offers.throws for offers in graph.offers.values()))
        scale: int = throws ** len(graph.levels)
        done, total = 0, int(self.reached[1 : graph.size].sum())
        if self.strategy._picks_at_random or graph.rules.free_doubles:
            # Not every branch then has the same divisor, so it takes a pass to find them all.
            divisors, total = defaultdict[int, set[int]](set), 2 * total
            for stage in self.stages():
                divisors[int(stage.positions[0]).bit_count()].update(_ways(stage).flat)
                yield (done := done + len(stage.positions)) / total
            scale = math.prod(math.lcm(*level) for level in divisors.values())
        chances = np.zeros(graph.illegal, object)
        chances[self.start] = scale
        for stage in self.stages():
            weights = stage.columns.weights
            weights = weights * stage.settles() if stage.offers.free else weights
            shares = chances[stage.positions, None] // _ways(stage) * weights
            np.add.at(chances, stage.branches.nodes, shares.repeat(stage.branches.counts.ravel()))
            chances[stage.positions] = 0  # To free their memory.
            yield (done := done + len(stage.positions)) / total
        return chances, scale


def planning(
    rules: Rules, strategy: Strategy, start: Tiles, first_dice: int | None = None
) -> Work[Plan]:
    """Ask the strategy about every position that it reaches from `start`.

    `first_dice` overrides its number of dice until the first move.
    """

    def making() -> Work[Plan]:
        announce(rules, long=strategy._questions(rules, start) > _QUICK_QUESTIONS)
        graph, prepared = graph_of(rules), 0.7 if strategy._solves else 0
        node = graph.node(start)
        yield from part(strategy._preparing(graph, np.array([node])), 0, prepared)
        return (yield from part(_asking(graph, strategy, node, first_dice), prepared, 1))

    def size(plan: Plan) -> int:
        kept = sum(array.nbytes for stage in plan.kept for array in stage.branches)
        return kept + plan.visits.nbytes + plan.reached.nbytes + strategy._most_bytes()

    # A function has no id, and may have changed since it was last asked.
    key = Plan, rules, strategy, start, first_dice
    return cached_work(key, making(), size) if strategy.id else making()


def _asking(graph: Graph, strategy: Strategy, start: int, first_dice: int | None) -> Work[Plan]:
    kept: list[Stage] = []
    dice = np.zeros(graph.size, np.int8)
    visits, reached = np.zeros(graph.illegal), np.zeros(graph.illegal, bool)
    visits[start], reached[start] = 1, True
    branches, passed = 0, 0.0
    for level in reversed(graph.levels):
        met = level[reached[level]]
        for positions in strategy._steps(graph, met):
            dice[positions] = strategy._dice(graph, positions)
            yield passed / graph.size
        if first_dice and not branches:
            dice[met] = first_dice
        for stage in stages(graph, strategy, met, dice[met]):
            simple = stage.simplified()
            counts, nodes = simple.branches
            shares = visits[stage.positions, None] * simple.shares()
            np.add.at(visits, nodes, shares.repeat(counts.ravel()))
            reached[nodes] = True
            kept.append(stage)
            if (branches := branches + len(stage.branches.nodes)) > _MOST_BRANCHES:
                raise too_many_ways(strategy)
            if strategy.id and branches > _MOST_KEPT:
                kept.clear()
            passed += len(level) * len(stage.positions) / len(met)
            yield passed / graph.size
    return Plan(graph, strategy, start, visits.clip(max=1, out=visits), reached, dice, kept)


def _ways(stage: Stage) -> Array:
    """[position, column] -> what its weight is divided by to give a branch's chance."""
    settles = stage.settles() if stage.offers.free else np.ones((1, len(stage.columns.faces)), bool)
    counts, nodes = stage.branches
    throws = (settles @ stage.columns.weights)[:, None]
    ways: Array = throws if len(nodes) == counts.size else throws * counts.astype(object)
    return ways


def too_many_ways(strategy: Strategy) -> StrategyError:
    """The refusal of a plan that would fill the memory or take many minutes."""
    return StrategyError(
        tr(
            "Under these rules {name} has too many choices to follow every one. "
            "Try fewer tiles or smaller dice.",
            name=strategy.name,
        )
    )


def require_consistent(rules: Rules, strategy: Strategy, start: Tiles) -> None:
    """Refuse a strategy that a plan would misrepresent, or that is too slow to ask."""
    if strategy._questions(rules, start) > 3 * _MOST_BRANCHES:
        raise too_many_ways(strategy)
    if evidence := strategy._inconsistency(rules, start):
        raise StrategyError(
            tr(
                "{evidence} Exact answers need a choice that depends only on the open tiles and "
                "the roll. Use simulate instead, or strategies.random.",
                evidence=evidence,
            )
        )
