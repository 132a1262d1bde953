"""Several strategies playing on the same dice, each by the simulator that suits it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

import numpy as np

from ...game.rules import Rules, Tiles
from ..pacing.limits import announce
from ..pacing.slices import Work, part
from ..solving.graph import graph_of
from ..solving.plan import planning
from ..solving.strategy import Strategy, StrategyError
from .batches import SHUT_PENALTY, BatchSimulator, Endings
from .by_asking import AskingSimulator
from .by_table import TableSimulator
from .by_turns import TurnSimulator
from .observations import Simulation
from .races import Failure, Race
from .seeded_dice import BATCH, SeededDice

#: Playing a real turn takes about as long as asking a function this many times.
_QUESTIONS_PER_TURN = 200
#: A table pays once there is a turn for every few positions, and takes about 10 bytes a branch.
_POSITIONS_PER_TURN = 4
_MOST_BRANCHES_IN_A_TABLE = 2**24
_QUICK_TURNS = 10**6
_QUICK_REAL_TURNS = 500


class RaceInProgress:
    """Finish `preparing`, then `playing`, and then read the `result`."""

    def __init__(
        self, rules: Rules, players: list[Strategy], turns: int, seed: int, start: Tiles
    ) -> None:
        announce(rules, long=turns * len(players) > _QUICK_TURNS)
        self._rules, self._players, self._start = rules, players, start
        self._turns, self._seed, self._seeded = turns, seed, SeededDice(rules)
        self._simulators: dict[int, BatchSimulator | TurnSimulator] = {}
        self._failures: dict[int, Failure] = {}
        self._counts = [Counter[int]() for _ in players]
        # For each two players, the turns that the first won and the sum of squared differences.
        self._wins = np.zeros((len(players), len(players)), np.int64)
        self._squares = np.zeros(self._wins.shape)

    def preparing(self) -> Work[None]:
        """Make each player's simulator."""
        share = 1 / len(self._players)
        for at, player in enumerate(self._players):
            with self._may_drop_out(at):
                work = part(self._simulator(player), at * share, (at + 1) * share)
                self._simulators[at] = yield from work

    def playing(self) -> Iterator[int]:
        """Play the turns in batches, yielding how many are done."""
        # Until glibc has freed a larger block, it gives each batch's memory back, which is slow.
        np.empty(BATCH * 128, np.uint8)
        done, size = 0, min((each.batch for each in self._simulators.values()), default=BATCH)
        for words, count in self._seeded.batches(self._seed, self._turns, size):
            if not self._simulators:
                break
            batch = {}
            for at, simulator in list(self._simulators.items()):
                with self._may_drop_out(at):
                    batch[at] = penalties, indices = simulator.play(words, count)
                    counts = np.bincount(indices, minlength=len(penalties)).tolist()
                    self._counts[at].update(dict(zip(penalties.tolist(), counts, strict=True)))
            if len(batch) > 1:
                self._compare(batch)
            done += count
            yield done

    def result(self) -> Race:
        """What the turns showed."""
        results = (self._failures.get(at) or self._seen(at) for at in range(len(self._players)))
        return Race(tuple(results), self._wins.tolist(), (self._squares + self._squares.T).tolist())

    def _simulator(self, player: Strategy) -> Work[BatchSimulator | TurnSimulator]:
        rules, start, seeded, graph = self._rules, self._start, self._seeded, graph_of(self._rules)
        # Random choices have a stream of their own, which leaves the dice the same for everyone.
        generator = np.random.default_rng([1, self._seed])
        affordable = min(max(self._turns, 1_000), 10**6) * _QUESTIONS_PER_TURN
        if player._questions(rules, start) > affordable or player._inconsistency(rules, start):
            announce(rules, long=self._turns > _QUICK_REAL_TURNS)
            return TurnSimulator(graph, player, start, seeded, generator)
        if not start or (player.id and not self._table_pays(player)):
            yield from player._preparing(graph, np.array([graph.node(start)]))
            return AskingSimulator(graph, player, graph.node(start), seeded, generator)
        return TableSimulator((yield from planning(rules, player, start)), seeded, generator)

    def _table_pays(self, player: Strategy) -> bool:
        rules = self._rules
        positions = 1 << len({*self._start} & {*rules._movable()})
        width = len(rules._offers(rules._dice_counts()[-1]))
        if player._picks_at_random:
            width += rules._choices() // 4  # About so many of the moves are legal.
        few = positions <= self._turns * _POSITIONS_PER_TURN
        return few and positions * width <= _MOST_BRANCHES_IN_A_TABLE

    @contextmanager
    def _may_drop_out(self, at: int) -> Iterator[None]:
        try:
            yield
        except StrategyError as error:
            if len(self._players) == 1:
                raise
            self._failures[at] = Failure(self._players[at].name, error)
            self._simulators.pop(at, None)

    def _compare(self, batch: dict[int, Endings]) -> None:
        penalties = {at: each.penalties.clip(0).take(each.indices) for at, each in batch.items()}
        for first, second in combinations(batch, 2):
            gaps = (penalties[first] - penalties[second]).astype(float)
            self._wins[first, second] += np.count_nonzero(gaps < 0)
            self._wins[second, first] += np.count_nonzero(gaps > 0)
            self._squares[first, second] += np.square(gaps).sum()

    def _seen(self, at: int) -> Simulation:
        counts = +self._counts[at]
        shuts = counts.pop(SHUT_PENALTY, 0)
        in_order = dict(sorted((counts + Counter({0: shuts})).items()))
        name = self._players[at].name
        return Simulation(self._rules, name, self._turns, self._seed, shuts, in_order)
