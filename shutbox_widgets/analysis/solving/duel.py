"""1-on-1, solved by value iteration. The mathematics is in docs/notebooks/table-games.md.

Both sides play the same game: flip your tiles until none is left. So one array serves both,
holding the chance that the player about to roll wins, by the tiles which that player may flip.
"""

import math
from functools import partial

import numpy as np

from ...game.cache import cached_work
from ...game.duel import can_be_emptied, duel_rules
from ...game.errors import RulesError
from ...game.rules import Rules
from ...text import marked, tr
from ..pacing.limits import announce_two_players
from ..pacing.slices import Work, finish, paced, part
from .graph import graph_of
from .nodes import Array
from .winning import PlayToWin, Sweeper, require_fit

TOLERANCE = 1e-9

# An error in my chance is the opposite error in yours, so whole steps see-saw for as many sweeps
# as a game has turns, which can be thousands. Shorter steps cancel the see-saw.
_STEP = 0.75
_STRIDE = 20
_STEADY = 0.1
_SETTLED = 1e-13
_MOST_SWEEPS = 20_000


class DuelSolution(PlayToWin):
    """The best play for either side of 1-on-1. Each chance is within `tolerance` of the truth."""

    tolerance = TOLERANCE

    def __init__(self, sweeper: Sweeper, chances: Array | None) -> None:
        self._winnable = chances is not None
        chances = np.zeros(len(sweeper.nodes) + 1) if chances is None else chances
        super().__init__(partial(tr, marked("1-on-1")), "duel", sweeper, chances)

    def _position(self, open: tuple[int, ...]) -> int:
        if not self._winnable and open != self.rules.tiles:
            raise RulesError(tr("No rolls can shut every tile, so this 1-on-1 is never played."))
        return super()._position(open)


def solve_duel(rules: Rules | None = None) -> DuelSolution:
    """Optimal play for 1-on-1. `value()` is the chance that the shutter, who starts, wins."""
    rules = duel_rules(rules)
    return finish(solving_duel(rules), rules)


def solving_duel(rules: Rules | None = None) -> Work[DuelSolution]:
    """`solve_duel` a slice at a time."""
    rules = require_fit(duel_rules(rules), to_beat=False)
    return paced(cached_work((_solving, rules), _solving(rules), DuelSolution._most_bytes))


def _solving(rules: Rules) -> Work[DuelSolution]:
    announce_two_players(rules, to_beat=False)
    sweeper = yield from part(Sweeper(graph_of(rules)).making(), 0, 0.05)
    if not can_be_emptied(rules):
        return DuelSolution(sweeper, None)
    return DuelSolution(sweeper, (yield from part(_solve(sweeper), 0.05, 1)))


def _solve(sweeper: Sweeper) -> Work[Array]:
    """Every tile can be flipped, or the game would not be played, so rows are nodes."""
    values, done = np.full((sweeper.graph.size, 1), 0.5), 0.0
    for _ in range(_MOST_SWEEPS // (2 * _STRIDE)):
        middle = yield from _stride(sweeper, values, done)
        earlier, values = middle - values, (yield from _stride(sweeper, middle, done))
        later = values - middle
        if (change := np.abs(later).max()) < _SETTLED:
            break
        done = max(done, 0.9 * math.log(change, _SETTLED))
        # Where a tile seldom changes hands, the last error shrinks slowly but by a steady ratio,
        # so the rest of its geometric series can be added at once.
        ratio = np.vdot(later, earlier) / np.vdot(earlier, earlier)
        if np.abs(later - ratio * earlier).max() < _STEADY * (1 - ratio) * change:
            values = (values + later * ratio / (1 - ratio)).clip(0, 1)
    yield from part(_prove(sweeper, values), 0.9, 1)
    chances = _one_turn(sweeper, values)[:, 0]
    graph = sweeper.graph
    chances[graph.full] = chances[graph.size + graph.full] = _opening(sweeper, chances)
    return chances


def _stride(sweeper: Sweeper, values: Array, done: float) -> Work[Array]:
    for _ in range(_STRIDE):
        values = values + _STEP * (_one_turn(sweeper, values)[: len(values)] - values)
        yield done
    return values


def _one_turn(sweeper: Sweeper, values: Array) -> Array:
    """Each node's chance, if whoever is stuck hands the other tiles to a player with `values`."""
    return sweeper.chances(1 - values[sweeper.graph.full ^ sweeper.positions])


def _prove(sweeper: Sweeper, values: Array) -> Work[None]:
    """Check that the true values lie within the tolerance of `values`.

    Two turns of play preserve order, so a band that they map into itself holds the fixed point.
    """
    inner = slice(1, sweeper.graph.full)
    band = values + np.array([-TOLERANCE, TOLERANCE])
    low, high = band[inner].T
    for done in range(_MOST_SWEEPS // 2):
        yield 2 * done / _MOST_SWEEPS
        band = _one_turn(sweeper, _one_turn(sweeper, band))
        if (band[inner, 0] >= low).all() and (band[inner, 1] <= high).all():
            return
    raise RulesError(tr("1-on-1 lasts too long under these rules to be solved."))


def _opening(sweeper: Sweeper, chances: Array) -> float:
    """The chance at the full box, where a stuck shutter rolls again until there is a move."""
    full, means = np.array([sweeper.graph.full]), []
    for offers, _ in sweeper.graph.rolling(full):
        best = -offers.least(offers.costs_of_moves(full, np.append(-chances[:-1], np.inf))[1])[:, 0]
        if (moves := best >= 0).any():
            means.append(np.average(best[moves], weights=offers.chances[moves]))
    return float(max(means))
