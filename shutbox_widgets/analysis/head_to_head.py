"""One round for two players, solved. The mathematics is in docs/table-games.md."""

from functools import partial

import numpy as np

from ..arguments import flag, shown, whole
from ..game.errors import RulesError
from ..game.rules import Rules, checked_rules
from ..text import marked, tr
from .graph import graph_of
from .nodes import Array
from .winning import PlayToWin, Sweeper, require_fit
from .work import recent

# Digit scoring has thousands of scores to beat. This many at a time stay in the CPU's cache.
_AT_ONCE = 32


class HeadToHead(PlayToWin):
    """The first player's best play in one round of two, against the best `reply`."""

    def __init__(self, rules: Rules, shut_wins: bool) -> None:
        self.shut_wins = shut_wins
        self._sweeper = sweeper = Sweeper(graph_of(rules))
        self._penalties = sweeper.graph.penalties[sweeper.positions]
        # Only the order of penalties matters, and ranks fit a machine integer where digits don't.
        scores = sorted({0, *self._penalties})
        rank_of = {score: rank for rank, score in enumerate(scores)}
        ranks = np.array([rank_of[penalty] for penalty in self._penalties])
        wins = np.empty(len(scores))
        for start in range(0, len(scores), _AT_ONCE):
            to_beat = np.arange(start, min(start + _AT_ONCE, len(scores)))
            replies = self._replies(np.sign(to_beat - ranks[:, None]), to_beat > 0)
            wins[to_beat] = 1 - replies[sweeper.row_of[sweeper.graph.full]]
        wins = wins.clip(0, 1)
        chances = sweeper.chances(wins[ranks, None], 1 if shut_wins else wins[0], wins[0])
        name = partial(tr, marked("First of two"))
        super().__init__(name, "first_of_two", sweeper, chances[:, 0])

    def reply(self, to_beat: int) -> PlayToWin:
        """The second player's best play once the first has scored a penalty of `to_beat`."""
        target = whole(to_beat)
        if target is None or target < 0:
            raise RulesError(
                tr("A penalty is a whole number, 0 or more, not {value}.", value=shown(to_beat))
            )
        lead = np.array([[(target > penalty) - (target < penalty)] for penalty in self._penalties])
        chances = self._replies(lead, np.array([target > 0]))
        name = partial(tr, marked("Second of two, with {penalty} to beat"), penalty=target)
        return PlayToWin(name, f"second_of_two_{target}", self._sweeper, chances[:, 0])

    def _replies(self, lead: Array, zero_wins: Array) -> Array:
        """The second player's chances, where `lead` is 1 for an ending that wins, 0 for a tie."""
        emptied = np.where(zero_wins, 1, 0.5)
        return self._sweeper.chances((lead + 1) / 2, 1 if self.shut_wins else emptied, emptied)


def solve_head_to_head(rules: Rules | None = None, *, shut_wins: bool = True) -> HeadToHead:
    """Optimal play for one round of two: the second knows the score to beat, a tie counts half.

    With `shut_wins`, shutting the box wins at once. Without, it is just a penalty of 0.
    """
    return _solved(require_fit(checked_rules(rules), to_beat=True), flag("shut_wins", shut_wins))


_solved = recent(HeadToHead)
