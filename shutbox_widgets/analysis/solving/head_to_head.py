"""One round for two players, solved. The mathematics is in docs/notebooks/mathematics.md."""

from functools import partial

import numpy as np

from ...arguments import flag, shown, whole
from ...game.cache import cached_work
from ...game.errors import RulesError
from ...game.rules import Rules, checked_rules
from ...text import marked, tr
from ..pacing.limits import announce_two_players
from ..pacing.slices import Work, finish, paced, part
from .graph import graph_of
from .nodes import Array
from .winning import Induction, PlayToWin, require_fit

# Digit scoring has thousands of scores to beat. This many at a time stay in the CPU's cache.
_AT_ONCE = 32
_MOST_IN_A_STEP = 2**23


class HeadToHead(PlayToWin):
    """The first player's best play in one round of two, against the best `reply`."""

    def __init__(self, induction: Induction, chances: Array, shut_wins: bool) -> None:
        super().__init__(partial(tr, marked("First of two")), "first_of_two", induction, chances)
        self.shut_wins = shut_wins

    def reply(self, to_beat: int) -> PlayToWin:
        """The second player's best play once the first has scored a penalty of `to_beat`."""
        target = whole(to_beat)
        if target is None or target < 0:
            raise RulesError(
                tr("A penalty is a whole number, 0 or more, not {value}.", value=shown(to_beat))
            )
        penalties = self._graph.penalties[self._induction.positions]
        lead = np.array([[(target > penalty) - (target < penalty)] for penalty in penalties])
        chances = _replies(self._induction, lead, np.array([target > 0]), self.shut_wins)
        name = partial(tr, marked("Second of two, with {penalty} to beat"), penalty=target)
        return PlayToWin(name, f"second_of_two_{target}", self._induction, chances[:, 0])


def solve_head_to_head(rules: Rules | None = None, *, shut_wins: bool = True) -> HeadToHead:
    """Optimal play for one round of two: the second knows the score to beat, a tie counts half.

    With `shut_wins`, shutting the box wins at once. Without, it is just a penalty of 0.

    >>> round(sb.solve_head_to_head(sb.Rules()).value(), 6)
    0.50149
    """
    rules = checked_rules(rules)
    return finish(solving_round(rules, shut_wins), rules)


def solving_round(rules: Rules | None = None, shut_wins: bool = True) -> Work[HeadToHead]:
    """`solve_head_to_head` a slice at a time."""
    rules = require_fit(checked_rules(rules), to_beat=True)
    work = _solving(rules, flag("shut_wins", shut_wins))
    return paced(cached_work((_solving, rules, shut_wins), work, HeadToHead._most_bytes))


def _solving(rules: Rules, shut_wins: bool) -> Work[HeadToHead]:
    announce_two_players(rules, to_beat=True)
    induction = yield from part(Induction(graph_of(rules)).making(), 0, 0.1)
    penalties = induction.graph.penalties[induction.positions]
    # Only the order of penalties matters, and ranks fit a machine integer where digits don't.
    scores = sorted({0, *penalties})
    rank_of = {score: rank for rank, score in enumerate(scores)}
    ranks = np.array([rank_of[penalty] for penalty in penalties])
    wins = np.empty(len(scores))
    many = max(1, min(_AT_ONCE, _MOST_IN_A_STEP // (len(ranks) * rules._choices())))
    for start in range(0, len(scores), many):
        yield 0.1 + 0.9 * start / len(scores)
        to_beat = np.arange(start, min(start + many, len(scores)))
        replies = _replies(induction, np.sign(to_beat - ranks[:, None]), to_beat > 0, shut_wins)
        wins[to_beat] = 1 - replies[induction.row_of[induction.graph.full]]
    wins = wins.clip(0, 1)
    chances = induction.chances(wins[ranks, None], 1 if shut_wins else wins[0], wins[0])
    return HeadToHead(induction, chances[:, 0], shut_wins)


def _replies(induction: Induction, lead: Array, zero_wins: Array, shut_wins: bool) -> Array:
    """The second player's chances, where `lead` is 1 for an ending that wins, 0 for a tie."""
    emptied = np.where(zero_wins, 1, 0.5)
    return induction.chances((lead + 1) / 2, 1 if shut_wins else emptied, emptied)
