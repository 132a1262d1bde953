"""Many turns played with seeded dice, in bounded memory."""

import secrets
from collections.abc import Callable, Iterable
from itertools import combinations

import numpy as np

from ..arguments import flag, shown, within
from ..game.rules import Rules, Tiles, checked_rules
from ..text import tr
from .custom import Chooser, as_strategy
from .endings import by_penalty
from .goals import not_negative
from .graph import Graph, graph_of
from .nodes import SHUT, Array
from .observations import Race, Simulation
from .plan import plan_of
from .progress import ProgressBar
from .shaker import Shaker
from .strategy import Strategy, StrategyError
from .walkers import PlanWalker, TurnWalker

Progress = bool | Callable[[int, int], object] | None

MOST_TURNS = 10**12
MOST_STRATEGIES = 20
#: Playing a real turn takes about as long as asking a function this many times.
_QUESTIONS_PER_TURN = 200


def simulate(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    turns: int = 100_000,
    seed: int | None = None,
    *,
    open: Iterable[int] | None = None,
    progress: Progress = True,
) -> Simulation:
    """Play `turns` turns from the position `open` (by default the full box).

    One seed gives every strategy the same dice. A run of over a second shows a progress bar,
    unless `progress` is False or a function `(done, total)` to call instead.
    """
    return race(rules, [strategy], turns, seed, open=open, progress=progress).results[0]


def race(
    rules: Rules | None,
    strategies: Iterable[Strategy | Chooser],
    turns: int = 100_000,
    seed: int | None = None,
    *,
    open: Iterable[int] | None = None,
    progress: Progress = True,
) -> Race:
    """`simulate` several strategies on the very same dice, and compare them turn by turn."""
    rules, players = checked_rules(rules), _players(strategies)
    turns, start = _turns(turns), rules.position(open)
    seed = secrets.randbits(32) if seed is None else not_negative("seed", seed)
    report = _reporter(progress)
    graph = graph_of(rules)
    shaker = Shaker(graph)
    walkers = [_walker(graph, player, start, shaker, seed, turns) for player in players]
    endings = [np.zeros(len(walker.nodes), np.int64) for walker in walkers]
    pairs = _Pairs(graph, [walker.nodes for walker in walkers])

    done = 0
    for words, count in shaker.batches(seed, turns, min(walker.batch for walker in walkers)):
        batch = [walker.play(words, count) for walker in walkers]
        for counts, ends in zip(endings, batch, strict=True):
            counts += np.bincount(ends, minlength=len(counts))
        pairs.add(batch)
        done += count
        if report:
            report(done, turns)

    results = []
    for player, walker, counts in zip(players, walkers, endings, strict=True):
        by_node = np.zeros(graph.illegal, np.int64)
        by_node[walker.nodes] = counts
        shuts, penalties = int(by_node[SHUT]), by_penalty(graph, by_node)
        results.append(Simulation(rules, player.name, turns, seed, shuts, penalties))
    return Race(tuple(results), pairs.wins.tolist(), (pairs.squares + pairs.squares.T).tolist())


class _Pairs:
    """For each two strategies, who won each turn and the sum of squared differences."""

    def __init__(self, graph: Graph, nodes: list[Array]) -> None:
        self.wins = np.zeros((len(nodes), len(nodes)), np.int64)
        self.squares = np.zeros(self.wins.shape)
        if len(nodes) == 1:
            return
        positions = [own % graph.size for own in nodes]
        # Ranks decide who won, because floats cannot tell all digit scores apart.
        ranks = np.unique(graph.penalties, return_inverse=True)[1]
        self._ranks = [ranks[own] for own in positions]
        self._penalties = [graph.float_penalties[own] for own in positions]

    def add(self, batch: list[Array]) -> None:
        if len(batch) == 1:
            return
        ranks = list(map(np.take, self._ranks, batch))
        penalties = list(map(np.take, self._penalties, batch))
        for first, second in combinations(range(len(batch)), 2):
            self.wins[first, second] += np.count_nonzero(ranks[first] < ranks[second])
            self.wins[second, first] += np.count_nonzero(ranks[first] > ranks[second])
            self.squares[first, second] += np.square(penalties[first] - penalties[second]).sum()


def _walker(
    graph: Graph, player: Strategy, start: Tiles, shaker: Shaker, seed: int, turns: int
) -> PlanWalker | TurnWalker:
    # Random choices have a stream of their own, which leaves the dice the same for everyone.
    generator = np.random.default_rng([1, seed])
    rules = graph.rules
    slow_to_ask = player._questions(rules) > min(max(turns, 10_000), 10**6) * _QUESTIONS_PER_TURN
    if slow_to_ask or player._wavers(rules, start):
        return TurnWalker(graph, player, start, shaker, generator)
    return PlanWalker(plan_of(rules, player, start).made(), shaker, generator)


def _players(strategies: Iterable[Strategy | Chooser]) -> list[Strategy]:
    if not isinstance(strategies, Iterable) or isinstance(strategies, str):
        raise StrategyError(tr("Give a list of strategies, not {value}.", value=shown(strategies)))
    players = [as_strategy(strategy) for strategy in strategies]
    if not 1 <= len(players) <= MOST_STRATEGIES:
        slots = {"most": MOST_STRATEGIES, "count": len(players)}
        raise StrategyError(tr("A race takes 1 to {most} strategies, not {count}.", **slots))
    return players


def _turns(turns: object) -> int:
    # 1e6 is a natural way to write a million.
    count = int(turns) if isinstance(turns, float) and turns.is_integer() else turns
    return within("turns", count, range(1, MOST_TURNS + 1))


def _reporter(progress: Progress) -> Callable[[int, int], object] | None:
    return progress if callable(progress) else ProgressBar() if flag("progress", progress) else None
