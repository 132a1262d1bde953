"""Many turns played with seeded dice, in bounded memory."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

import numpy as np

from ..arguments import shown, whole
from ..game.rules import Rules, Tiles
from ..game.turn import checked_rules
from .custom import Chooser, as_strategy
from .endings import by_penalty
from .observations import Race, Simulation
from .plan import Plan
from .progress import ProgressBar
from .strategy import Strategy, StrategyError
from .tables import SHUT, Array, Tables, tables_for
from .walkers import BATCH, TableWalker, TurnWalker, draw_dice

Progress = bool | Callable[[int, int], object] | None

MOST_TURNS = 10**12
MOST_STRATEGIES = 20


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
    turns, seed, start = _turns(turns), _seed(seed), rules.position(open)
    report = progress if callable(progress) else ProgressBar() if progress else None
    tables = tables_for(rules)
    walkers = [_walker(tables, player, start, seed) for player in players]
    endings = [np.zeros(len(walker.nodes), np.int64) for walker in walkers]
    pairs = _Pairs(tables, [walker.nodes for walker in walkers])

    done = 0
    for dice in _batches(tables, turns, seed, min(walker.batch for walker in walkers)):
        batch = [walker.play(dice) for walker in walkers]
        for counts, ends in zip(endings, batch, strict=True):
            counts += np.bincount(ends, minlength=len(counts))
        pairs.add(batch)
        done += dice.shape[1]
        if report:
            report(done, turns)

    results = []
    for player, walker, counts in zip(players, walkers, endings, strict=True):
        by_node = np.zeros(tables.illegal, np.int64)
        by_node[walker.nodes] = counts
        shuts, penalties = int(by_node[SHUT]), by_penalty(tables, by_node)
        results.append(Simulation(rules, player.name, turns, seed, shuts, penalties))
    return Race(tuple(results), pairs.wins.tolist(), (pairs.squares + pairs.squares.T).tolist())


def _batches(tables: Tables, turns: int, seed: int, size: int) -> Iterator[Array]:
    bits = np.random.SFC64([0, seed])
    for done in range(0, turns, BATCH):
        # Whole batches are drawn, so that a longer run begins with a shorter run's dice.
        dice = draw_dice(bits, tables, BATCH)[:, : turns - done]
        for first in range(0, dice.shape[1], size):
            yield dice[:, first : first + size]


class _Pairs:
    """For each two strategies, who won each turn and the sum of squared differences."""

    def __init__(self, tables: Tables, nodes: list[Array]) -> None:
        self.wins = np.zeros((len(nodes), len(nodes)), np.int64)
        self.squares = np.zeros(self.wins.shape)
        if len(nodes) == 1:
            return
        positions = [own % tables.size for own in nodes]
        # Ranks decide who won, because floats cannot tell all digit scores apart.
        ranks = np.unique(tables.penalties, return_inverse=True)[1]
        self._ranks = [ranks[own] for own in positions]
        self._penalties = [tables.float_penalties[own] for own in positions]

    def add(self, batch: list[Array]) -> None:
        if len(batch) == 1:
            return
        ranks = list(map(np.take, self._ranks, batch))
        penalties = list(map(np.take, self._penalties, batch))
        for first, second in combinations(range(len(batch)), 2):
            self.wins[first, second] += np.count_nonzero(ranks[first] < ranks[second])
            self.wins[second, first] += np.count_nonzero(ranks[first] > ranks[second])
            self.squares[first, second] += np.square(penalties[first] - penalties[second]).sum()


def _walker(tables: Tables, player: Strategy, start: Tiles, seed: int) -> TableWalker | TurnWalker:
    if player._wavers(tables.rules, start):
        return TurnWalker(tables, player, start)
    # Random choices have a stream of their own, which leaves the dice the same for everyone.
    return TableWalker(Plan(tables, player, start), np.random.default_rng([1, seed]))


def _players(strategies: Iterable[Strategy | Chooser]) -> list[Strategy]:
    if not isinstance(strategies, Iterable) or isinstance(strategies, str):
        raise StrategyError(f"Give a list of strategies, not {shown(strategies)}.")
    players = [as_strategy(strategy) for strategy in strategies]
    if not 1 <= len(players) <= MOST_STRATEGIES:
        raise StrategyError(f"A race takes 1 to {MOST_STRATEGIES} strategies, not {len(players)}.")
    return players


def _turns(turns: object) -> int:
    # 1e6 is a natural way to write a million.
    count = int(turns) if isinstance(turns, float) and turns.is_integer() else whole(turns)
    if count is None or not 1 <= count <= MOST_TURNS:
        raise ValueError(f"turns must be a whole number, 1 to {MOST_TURNS:,}, not {shown(turns)}.")
    return count


def _seed(seed: object) -> int:
    number = secrets.randbits(32) if seed is None else whole(seed)
    if number is None or number < 0:
        raise ValueError(f"seed must be a whole number, 0 or more, or None, not {shown(seed)}.")
    return number
