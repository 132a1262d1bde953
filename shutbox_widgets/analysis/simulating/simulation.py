"""Many turns played with seeded dice, in bounded memory."""

import secrets
from collections.abc import Callable, Iterable

from ...arguments import ArgumentError, flag, not_negative, shown, within
from ...game.rules import Rules, checked_rules
from ...text import tr
from ..pacing.progress_bar import ProgressBar
from ..pacing.slices import Work, finish, paced, part
from ..pacing.time_limit import USUAL_SECONDS, TimeLimit
from ..solving.custom import Chooser, as_strategy
from ..solving.strategy import Strategy, StrategyError
from .observations import Simulation
from .race_in_progress import RaceInProgress
from .races import Race

Progress = bool | Callable[[int, int], object] | None

MOST_TURNS = 10**12
MOST_STRATEGIES = 40


def simulate(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    turns: int = 100_000,
    seed: int | None = None,
    *,
    open: Iterable[int] | None = None,
    progress: Progress = True,
) -> Simulation:
    """Play many turns with a strategy, and count their penalties.

    >>> run = sb.simulate(sb.Rules(), sb.solve(), turns=10_000, seed=1)
    >>> abs(run.mean - sb.solve().value()) < 3 * run.mean_error
    True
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
    """`simulate` up to 40 `strategies` on the very same dice, and compare them turn by turn.

    A function that fails, or takes over `time_limit` seconds for one answer, drops out and is
    listed in `failures`. The rest go on.

    >>> race = sb.race(sb.Rules(), [sb.strategies.random, sb.strategies.highest_first], seed=1)
    >>> [each.name for each in race.ranking]
    ['Highest first', 'Random']
    """
    players = _players(strategies)
    with TimeLimit(_seconds(time_limit)) as limit:
        return _run(rules, [each._limited(limit) for each in players], turns, seed, open, progress)


def racing(rules: Rules, players: list[Strategy], turns: int, seed: int) -> Work[Race]:
    """`race` a slice at a time, with no time limit."""
    run = RaceInProgress(rules, players, turns, seed, rules.tiles)
    yield from paced(part(run.preparing(), 0, 0.5))
    yield from paced(part((done / turns for done in run.playing()), 0.5, 1))
    return run.result()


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
    run = RaceInProgress(rules, players, turns, seed, start)
    finish(run.preparing(), rules)
    for done in run.playing():
        if report:
            report(done, turns)
    return run.result()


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
