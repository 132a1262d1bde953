"""1-on-1, solved by value iteration. The mathematics is in docs/notebooks/mathematics.md.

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
from .winning import Induction, PlayToWin, require_fit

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

    def __init__(self, induction: Induction, chances: Array | None) -> None:
        self._winnable = chances is not None
        chances = np.zeros(len(induction.nodes) + 1) if chances is None else chances
        super().__init__(partial(tr, marked("1-on-1")), "duel", induction, chances)

    def _position(self, open: tuple[int, ...]) -> int:
        if not self._winnable and open != self.rules.tiles:
            raise RulesError(tr("No rolls can shut every tile, so this 1-on-1 is never played."))
        return super()._position(open)


def solve_duel(rules: Rules | None = None) -> DuelSolution:
    """Optimal play for 1-on-1. `value()` is the chance that the shutter, who starts, wins.

    >>> round(sb.solve_duel(sb.Rules()).value(), 6)
    0.536631
    """
    rules = duel_rules(rules)
    return finish(solving_duel(rules), rules)


def solving_duel(rules: Rules | None = None) -> Work[DuelSolution]:
    """`solve_duel` a slice at a time."""
    rules = require_fit(duel_rules(rules), to_beat=False)
    return paced(cached_work((_solving, rules), _solving(rules), DuelSolution._most_bytes))


def _solving(rules: Rules) -> Work[DuelSolution]:
    announce_two_players(rules, to_beat=False)
    induction = yield from part(Induction(graph_of(rules)).making(), 0, 0.05)
    if not can_be_emptied(rules):
        return DuelSolution(induction, None)
    return DuelSolution(induction, (yield from part(_solve(induction), 0.05, 1)))


def _solve(induction: Induction) -> Work[Array]:
    """Every tile can be flipped, or the game would not be played, so rows are nodes."""
    values, done = np.full((induction.graph.size, 1), 0.5), 0.0
    for _ in range(_MOST_SWEEPS // (2 * _STRIDE)):
        middle = yield from _stride(induction, values, done)
        earlier, values = middle - values, (yield from _stride(induction, middle, done))
        later = values - middle
        if (change := np.abs(later).max()) < _SETTLED:
            break
        done = max(done, 0.9 * math.log(change, _SETTLED))
        # Where a tile seldom changes hands, the last error shrinks slowly but by a steady ratio,
        # so the rest of its geometric series can be added at once.
        ratio = np.vdot(later, earlier) / np.vdot(earlier, earlier)
        if np.abs(later - ratio * earlier).max() < _STEADY * (1 - ratio) * change:
            values = (values + later * ratio / (1 - ratio)).clip(0, 1)
    yield from part(_prove(induction, values), 0.9, 1)
    chances = _one_turn(induction, values)[:, 0]
    graph = induction.graph
    chances[graph.full] = chances[graph.size + graph.full] = _opening(induction, chances)
    return chances


def _stride(induction: Induction, values: Array, done: float) -> Work[Array]:
    for _ in range(_STRIDE):
        values = values + _STEP * (_one_turn(induction, values)[: len(values)] - values)
        yield done
    return values


def _one_turn(induction: Induction, values: Array) -> Array:
    """Each node's chance, if whoever is stuck hands the other tiles to a player with `values`."""
    return induction.chances(1 - values[induction.graph.full ^ induction.positions])


def _prove(induction: Induction, values: Array) -> Work[None]:
    """Check that the true values lie within the tolerance of `values`.

    Two turns of play preserve order, so a band that they map into itself holds the fixed point.
    """
    inner = slice(1, induction.graph.full)
    band = values + np.array([-TOLERANCE, TOLERANCE])
    low, high = band[inner].T
    for done in range(_MOST_SWEEPS // 2):
        yield 2 * done / _MOST_SWEEPS
        band = _one_turn(induction, _one_turn(induction, band))
        if (band[inner, 0] >= low).all() and (band[inner, 1] <= high).all():
            return
    raise RulesError(tr("1-on-1 lasts too long under these rules to be solved."))


def _opening(induction: Induction, chances: Array) -> float:
    """The chance at the full box, where a stuck shutter rolls again until there is a move."""
    full, means = np.array([induction.graph.full]), []
    for offers, _ in induction.graph.rolling(full):
        best = -offers.options(full).cheapest(np.append(-chances[:-1], np.inf))[:, 0]
        if (moves := best >= 0).any():
            means.append(np.average(best[moves], weights=offers.chances[moves]))
    return float(max(means))
