"""Perfect play in whole numbers, so that no decision rests on rounding."""

import math
from fractions import Fraction
from functools import lru_cache

import numpy as np

from ..pacing.limits import announce, is_quick
from ..pacing.slices import Work, finish, part
from .goals import Goal, Measure, sign
from .graph import Graph
from .nodes import SHUT, Array
from .offers import Offers
from .options import Branches
from .sweep import sweep, sweep_within, unsolved

# A float cost is a mean of terms of one sign, so its relative error is far below this.
_ROUNDING = 1e-10
#: Best play that has so many branches goes on to reach most positions. From there on, settling
#: all of them is as quick as finding out which, and needs no memory for the branches.
_MOST_BRANCHES = 2**21
_ENDINGS_IN_A_STEP = 2**15
_FEW_TILES = 12

#: The best and nearly best moves for some positions, by number of dice.
_Found = dict[int, Branches]


class Costs:
    """Every node's cost under perfect play for a goal: as a float, and on request exactly.

    The floats rule out all but the best and nearly best moves, so that slow whole numbers are
    needed only for the positions to which those lead.

    One integer holds all the goal's measures, as the digits of a number in a huge base. Means
    add digit by digit, and comparing two costs compares the goal first, then its tie-breakers.
    """

    def __init__(self, graph: Graph, goal: Goal) -> None:
        self._graph, self._goal = graph, goal
        self._floats: Array = np.zeros(0)
        self._swept = False
        self._scale = 0

    def roughly(self, node: int) -> float:
        """A node's value for the goal itself, within rounding."""
        if self._is_small(node):
            return float(self.read(self.exact(np.array([node]))[0]))
        if not self._swept:
            finish(self.sweeping(self._graph.full), self._graph.rules)
        cost = float(self._floats[node])
        return abs(cost if self._goal.name in ("score", "worst") else max(cost, -1.0))

    def exact(self, nodes: Array) -> Array:
        """The exact cost of each node."""
        if not self._scale or not self._known[nodes].all():
            finish(self.working(nodes), self._graph.rules)
        return self._exact.take(nodes)

    def working(self, nodes: Array) -> Work[None]:
        """Work out what `exact` needs for these nodes. Whatever is done before a stop is kept."""
        if self._scale and self._known[nodes].all():
            return
        announce(self._graph.rules)
        yield from part(self.sweeping(int(np.bitwise_or.reduce(nodes))), 0, 0.4)
        if not self._scale:
            self._begin((yield from part(_common_denominator(self._graph), 0.4, 0.45)))
        steps = yield from part(self._exploring(nodes), 0.45, 0.65)
        done, total = 0, sum(len(positions) for positions, _ in steps)
        while steps:
            positions, found = steps.pop()
            self._settle(positions, found)
            done += len(positions)
            yield 0.65 + 0.35 * done / total

    def best_dice(self, positions: Array) -> Array:
        """The best number of dice in each position; the fewer of equals."""
        self.exact(positions)
        return self._best_dice.take(positions)

    def best_moves(self, offers: Offers, positions: Array) -> Branches:
        """The best move for each roll; the highest of equals."""
        near = self._near_best(offers, positions)
        if len(near.nodes) > near.counts.size:
            self.exact(near.nodes)
        return Branches.certain(self._best_of(near))

    def of_rolling(self, offers: Offers, positions: Array, *, just_once: bool) -> Array:
        """The exact cost of rolling these dice: `just_once`, or for as long as doubles are free."""
        own = self.exact(positions)
        total, throws = self._weighed(offers, positions, self._near_best(offers, positions))
        if just_once:
            total, throws = total + own * (offers.throws - throws), offers.throws
        costs: Array = total // throws
        return costs

    def read(self, cost: int, measure: Measure | None = None) -> Fraction:
        """One measure out of an exact cost; by default the goal's own."""
        measures = self._goal.measures
        measure = measure or measures[0]
        half = self._base // 2
        for _ in measures[measures.index(measure) :]:
            cost, digit = divmod(cost + half, self._base)
        return Fraction(sign(measure) * (digit - half), self._scale)

    def gaps(self, costs: Array, lower_costs: Array) -> Array:
        """How much worse each cost is for the goal itself: floats, and exactly 0 for a tie."""
        unit = self._base ** (len(self._goal.measures) - 1)
        gaps: Array = (costs - lower_costs + unit // 2) // unit
        return gaps / self._scale

    def sweeping(self, open: int) -> Work[None]:
        """Work out the floats of the position `open` and all that can follow it."""
        if self._swept:
            return
        announce(self._graph.rules)
        if self._is_small(open):
            if not len(self._floats):
                self._floats = self._unsolved()
            yield from sweep_within(self._graph, self._floats, open & self._graph.full)
        else:
            floats = self._unsolved()
            yield from sweep(self._graph, floats, moves_help=self._goal.moves_help)
            self._floats, self._swept = floats, True

    def _is_small(self, node: int) -> bool:
        """Whether so few tiles are open in a large box that the rest is not worth solving."""
        graph = self._graph
        few = (node & graph.full).bit_count() <= _FEW_TILES < len(graph.rules.tiles)
        return few and not is_quick(graph.rules)

    def _unsolved(self) -> Array:
        # Chances are negated, not taken from 1, so that tiny ones keep all their digits.
        goal = self._goal
        rewards, shut_reward = goal.rewards(self._graph, goal.name)
        return unsolved(self._graph, sign(goal.name) * rewards, sign(goal.name) * shut_reward)

    def _begin(self, scale: int) -> None:
        if self._scale:  # Other work on these costs got here first.
            return
        graph = self._graph
        # Digits may be negative, so the base is over twice the largest.
        self._base = 2 * scale * graph.rules.penalty(graph.rules.tiles) + 1
        self._exact = np.zeros(graph.illegal + 1, object)
        self._known = np.zeros(graph.illegal, bool)
        self._best_dice = np.zeros(graph.size, np.int8)
        self._scale = scale
        self._exact[SHUT], self._known[SHUT] = self._ending_cost(0, shut=True), True

    def _exploring(self, nodes: Array) -> Work[list[tuple[Array, _Found]]]:
        """Settle the endings that best play from `nodes` can reach, and list the positions."""
        graph, steps = self._graph, list[tuple[Array, _Found]]()
        wanted = np.zeros(graph.illegal, bool)
        wanted[nodes] = True
        passed, branches = 0.0, 0
        for level in reversed(graph.levels):
            if branches > _MOST_BRANCHES:
                rest = graph.following(nodes, level)
                wanted[graph.size] = wanted[graph.size + rest] = True
                steps += [(positions, {}) for positions in graph.steps(rest[~self._known[rest]])]
                continue
            unknown = level[wanted[level] & ~self._known[level]]
            for positions in graph.steps(unknown):
                found = {o.dice: self._near_best(o, each) for o, each in graph.rolling(positions)}
                for near in found.values():
                    wanted[near.nodes] = True
                    branches += len(near.nodes)
                steps.append((positions, found))
                passed += len(level) * len(positions) / len(unknown)
                yield min(passed / graph.size, 1)
        wanted[: graph.size] = False
        endings = np.flatnonzero(wanted & ~self._known)
        # Endings with one penalty share one long number.
        cost_of = lru_cache(1024)(self._ending_cost)
        for some in np.array_split(endings, 1 + len(endings) // _ENDINGS_IN_A_STEP):
            self._exact[some] = list(map(cost_of, graph.penalties_at(some)))
            self._known[some] = True
            yield 1
        return steps

    def _ending_cost(self, penalty: int, shut: bool = False) -> int:
        cost = 0
        for measure in self._goal.measures:
            reward = self._goal.reward(measure, penalty, shut)
            cost = cost * self._base + reward * sign(measure) * self._scale
        return cost

    def _settle(self, positions: Array, found: _Found) -> None:
        costs = np.zeros(len(positions), object)
        dice = np.zeros(len(positions), np.int8)
        for offers, allowed in self._graph.rolling(positions):
            near = found.get(offers.dice) or self._near_best(offers, allowed)
            total, throws = self._weighed(offers, allowed, near)
            means, at = total // throws, positions.searchsorted(allowed)
            better = (dice[at] == 0) | (means < costs[at])
            costs[at[better]], dice[at[better]] = means[better], offers.dice
        self._exact[positions], self._best_dice[positions] = costs, dice
        self._known[positions] = True

    def _weighed(
        self, offers: Offers, positions: Array, near: Branches
    ) -> tuple[Array, Array | int]:
        """The best costs added over the throws that are not rolled again, and their number."""
        nodes, weights = self._best_of(near), np.array(offers.weights, object)
        throws = offers.throws
        if offers.free:
            again = nodes == positions[:, None]
            nodes = np.where(again, self._graph.illegal, nodes)  # Whose exact cost stays 0.
            throws = throws - again[:, offers.free] @ weights[offers.free]
        # Long numbers are slow, so costs with one weight are added before they are multiplied.
        total = np.zeros(len(positions), object)
        for weight in set(offers.weights):
            total += self._exact.take(nodes.T[weights == weight]).sum(axis=0) * weight
        return total, throws

    def _near_best(self, offers: Offers, positions: Array) -> Branches:
        return offers.options(positions).near_cheapest(self._floats, _ROUNDING)

    def _best_of(self, near: Branches) -> Array:
        """[position, roll] -> the first of its nearly best nodes that costs exactly the least."""
        best, tied = near.firsts(), near.counts > 1
        if tied.any():
            rivals, counts = near.nodes[tied.repeat(near.counts.ravel())], near.counts[tied]
            costs, starts = self._exact.take(rivals), counts.cumsum(dtype=np.intp) - counts
            least = np.flatnonzero(costs == np.minimum.reduceat(costs, starts).repeat(counts))
            best[tied] = rivals[least[least.searchsorted(starts)]]
        return best


def _common_denominator(graph: Graph) -> Work[int]:
    """Of every exact cost. Each level divides once: by the throws that are not rolled again."""
    offers = graph.offers[max(graph.offers)]
    scale, done = offers.throws, 0
    for level in graph.levels:
        doubles = {0}
        for positions in graph.steps(level) if offers.free else ():
            stuck = offers.options(positions).stuck()[offers.free]
            doubles.update(np.unique((1 << np.arange(len(stuck))) @ stuck).tolist())
            done += len(positions)
            yield done / graph.size
        weights = [offers.weights[group] for group in offers.free]
        again = {sum(w for bit, w in enumerate(weights) if each >> bit & 1) for each in doubles}
        scale *= math.lcm(*(offers.throws - throws for throws in again))
    return scale
