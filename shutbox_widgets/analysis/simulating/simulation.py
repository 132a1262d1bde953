"""Many turns played with seeded dice, in bounded memory."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import combinations

import numpy as np

from ...arguments import ArgumentError, flag, not_negative, shown, within
from ...game.rules import Rules, Tiles, checked_rules
from ...text import tr
from ..pacing.limits import announce
from ..pacing.progress_bar import ProgressBar
from ..pacing.slices import finish
from ..pacing.time_limit import USUAL_SECONDS, TimeLimit
from ..solving.custom import Chooser, as_strategy
from ..solving.endings import by_penalty
from ..solving.graph import Graph, graph_of
from ..solving.nodes import SHUT, Array
from ..solving.plan import planning
from ..solving.strategy import Strategy, StrategyError
from .observations import Simulation
from .races import Failure, Race
from .seeded_dice import BATCH, SeededDice
from .simulators import PlanSimulator, TurnSimulator

Progress = bool | Callable[[int, int], object] | None

MOST_TURNS = 10**12
MOST_STRATEGIES = 40
#: Playing a real turn takes about as long as asking a function this many times.
_QUESTIONS_PER_TURN = 200
_QUICK_TURNS = 10**6
_QUICK_REAL_TURNS = 500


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
    return _run(rules, [as_strategy(strategy)], turns, seed, open, progress)._finished(0)


def race(
    rules: Rules | None,
    strategies: Iterable[Strategy | Chooser],
    turns: int = 100_000,
    seed: int | None = None,
    *,
    open: Iterable[int] | None = None,
    progress: Progress = True,
    time_limit: float = USUAL_SECONDS,
) -> Race:
    """`simulate` several strategies on the very same dice, and compare them turn by turn.

    A function that fails, or takes over `time_limit` seconds for one answer, drops out and is
    listed in `failures`. The rest go on.
    """
    players = _players(strategies)
    with TimeLimit(_seconds(time_limit)) as limit:
        return _run(rules, [each._limited(limit) for each in players], turns, seed, open, progress)


def _run(
    rules: Rules | None,
    players: list[Strategy],
    turns: int,
    seed: int | None,
    open: Iterable[int] | None,
    progress: Progress,
) -> Race:
    rules = checked_rules(rules)
    turns, start = _turns(turns), rules.position(open)
    seed = secrets.randbits(32) if seed is None else not_negative("seed", seed)
    report = _reporter(progress)
    announce(rules, long=turns * len(players) > _QUICK_TURNS)
    graph = graph_of(rules)
    seeded = SeededDice(graph)
    simulators: dict[int, PlanSimulator | TurnSimulator] = {}
    results: dict[int, Simulation | Failure] = {}

    @contextmanager
    def may_drop_out(entrant: int) -> Iterator[None]:
        try:
            yield
        except StrategyError as error:
            if len(players) == 1:
                raise
            results[entrant] = Failure(players[entrant].name, error)
            simulators.pop(entrant, None)

    for entrant, player in enumerate(players):
        with may_drop_out(entrant):
            simulators[entrant] = _simulator(graph, player, start, seeded, seed, turns)
    endings = {
        entrant: np.zeros(len(simulator.nodes), np.int64)
        for entrant, simulator in simulators.items()
    }
    pairs = _Pairs(
        graph, len(players), {entrant: simulator.nodes for entrant, simulator in simulators.items()}
    )

    done, size = 0, min((simulator.batch for simulator in simulators.values()), default=BATCH)
    for words, count in seeded.batches(seed, turns, size):
        if not simulators:
            break
        batch = {}
        for entrant, simulator in list(simulators.items()):
            with may_drop_out(entrant):
                batch[entrant] = simulator.play(words, count)
                endings[entrant] += np.bincount(batch[entrant], minlength=len(simulator.nodes))
        pairs.add(batch)
        done += count
        if report:
            report(done, turns)

    for entrant, simulator in simulators.items():
        by_node = np.zeros(graph.illegal, np.int64)
        by_node[simulator.nodes] = endings[entrant]
        shuts, penalties = int(by_node[SHUT]), by_penalty(graph, by_node)
        results[entrant] = Simulation(rules, players[entrant].name, turns, seed, shuts, penalties)
    in_order = tuple(results[entrant] for entrant in range(len(players)))
    return Race(in_order, pairs.wins.tolist(), (pairs.squares + pairs.squares.T).tolist())


class _Pairs:
    """For each two strategies, who won each turn and the sum of squared differences."""

    def __init__(self, graph: Graph, entrants: int, nodes: dict[int, Array]) -> None:
        self.wins = np.zeros((entrants, entrants), np.int64)
        self.squares = np.zeros(self.wins.shape)
        if len(nodes) < 2:
            return
        positions = {entrant: own % graph.size for entrant, own in nodes.items()}
        # Ranks decide who won, because floats cannot tell all digit scores apart.
        ranks = np.unique(graph.penalties, return_inverse=True)[1]
        self._ranks = {entrant: ranks[own] for entrant, own in positions.items()}
        self._penalties = {
            entrant: graph.float_penalties[own] for entrant, own in positions.items()
        }

    def add(self, batch: dict[int, Array]) -> None:
        if len(batch) < 2:
            return
        ranks = {entrant: self._ranks[entrant].take(ends) for entrant, ends in batch.items()}
        penalties = {
            entrant: self._penalties[entrant].take(ends) for entrant, ends in batch.items()
        }
        for first, second in combinations(batch, 2):
            self.wins[first, second] += np.count_nonzero(ranks[first] < ranks[second])
            self.wins[second, first] += np.count_nonzero(ranks[first] > ranks[second])
            self.squares[first, second] += np.square(penalties[first] - penalties[second]).sum()


def _simulator(
    graph: Graph, player: Strategy, start: Tiles, seeded: SeededDice, seed: int, turns: int
) -> PlanSimulator | TurnSimulator:
    # Random choices have a stream of their own, which leaves the dice the same for everyone.
    generator = np.random.default_rng([1, seed])
    rules = graph.rules
    slow_to_ask = player._questions(rules) > min(max(turns, 10_000), 10**6) * _QUESTIONS_PER_TURN
    if slow_to_ask or player._inconsistency(rules, start):
        announce(rules, long=turns > _QUICK_REAL_TURNS)
        return TurnSimulator(graph, player, start, seeded, generator)
    return PlanSimulator(finish(planning(rules, player, start), rules), seeded, generator)


def _players(strategies: Iterable[Strategy | Chooser]) -> list[Strategy]:
    if not isinstance(strategies, Iterable) or isinstance(strategies, str):
        raise StrategyError(tr("Give a list of strategies, not {value}.", value=shown(strategies)))
    players = [as_strategy(strategy) for strategy in strategies]
    if not 1 <= len(players) <= MOST_STRATEGIES:
        slots = {"most": MOST_STRATEGIES, "count": len(players)}
        raise StrategyError(tr("A race takes 1 to {most} strategies, not {count}.", **slots))
    return players


def _seconds(limit: object) -> float:
    if isinstance(limit, bool) or not isinstance(limit, int | float) or not limit > 0:
        raise ArgumentError(
            tr("time_limit must be a number of seconds above 0, not {value}.", value=shown(limit))
        )
    return limit


def _turns(turns: object) -> int:
    # 1e6 is a natural way to write a million.
    count = int(turns) if isinstance(turns, float) and turns.is_integer() else turns
    return within("turns", count, range(1, MOST_TURNS + 1))


def _reporter(progress: Progress) -> Callable[[int, int], object] | None:
    return progress if callable(progress) else ProgressBar() if flag("progress", progress) else None
