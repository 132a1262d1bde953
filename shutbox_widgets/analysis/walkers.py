"""Batches of simulated turns: the dice for them, and two ways to play those dice."""

import numpy as np

from ..game.rules import Tiles
from ..game.turn import Turn
from .plan import Plan
from .strategy import Branches, Strategy
from .tables import THROWS, Array, Tables

_SIDES = len(THROWS)
#: One 32-bit draw holds five throws, as digits in base 36. Six would fit, but half of all
#: draws would then be rejected to keep them fair.
_THROWS_PER_WORD = 5


def draw_dice(generator: np.random.Generator, tables: Tables, turns: int) -> Array:
    """[word, turn] -> enough throws for the longest turn, whichever strategy plays them."""
    words = -(-len(tables.levels) // _THROWS_PER_WORD)
    return generator.integers(_SIDES**_THROWS_PER_WORD, size=(words, turns), dtype=np.uint32)


class TableWalker:
    """Plays a plan for a whole batch at once: each roll is one look-up.

    The nodes that the plan reaches are renumbered as *states*, those in play first, which keeps
    the table small enough for the processor's cache.
    """

    def __init__(self, plan: Plan, generator: np.random.Generator) -> None:
        self._generator = generator
        in_play = np.concatenate([stage.positions for stage in plan.stages] or [np.zeros(0, int)])
        self._in_play = len(in_play)
        self._nodes = np.concatenate([in_play, np.setdiff1d(np.flatnonzero(plan.reached), in_play)])
        state_of = np.zeros(plan.tables.illegal, np.min_scalar_type(len(self._nodes)))
        state_of[self._nodes] = np.arange(len(self._nodes))

        # An ending leads to itself, so finished turns need not be picked out after each roll.
        endings = Branches.certain(self._nodes[self._in_play :, None].repeat(_SIDES, axis=1))
        branches = [*(stage.branches for stage in plan.stages), endings]
        self._next = state_of[np.concatenate([branch.nodes for branch in branches])]
        self._counts = np.concatenate([branch.counts.ravel() for branch in branches])
        self._first = self._counts.cumsum(dtype=np.intp) - self._counts

    def play(self, dice: Array) -> Array:
        """The node at which each turn ends."""
        states = self._roll_word(np.zeros(dice.shape[1], self._next.dtype), dice[0])
        for word in dice[1:]:
            if len(going := np.flatnonzero(states < self._in_play)):
                states[going] = self._roll_word(states.take(going), word.take(going))
        return self._nodes.take(states)

    def _roll_word(self, states: Array, word: Array) -> Array:
        for _ in range(_THROWS_PER_WORD):
            rest = word // _SIDES
            # state * 36 + word % 36, without numpy's slow remainder; wrapping round cancels out.
            cells = states - rest
            cells *= _SIDES
            cells += word
            states, word = self._follow(cells.astype(np.intp)), rest
        return states

    def _follow(self, cells: Array) -> Array:
        if len(self._next) > len(self._counts):
            picks = self._generator.random(len(cells)) * self._counts.take(cells)
            cells = self._first.take(cells) + picks.astype(np.intp)
        return self._next.take(cells, mode="wrap")


class TurnWalker:
    """Plays real turns one by one, for a function that uses chance or the turn's history."""

    def __init__(self, tables: Tables, strategy: Strategy, start: Tiles) -> None:
        self._tables, self._strategy = tables, strategy
        self._start = Turn(tables.rules, start)

    def play(self, dice: Array) -> Array:
        """The node at which each turn ends."""
        return np.array([self._ending(words) for words in dice.T.tolist()], np.int32)

    def _ending(self, words: list[int]) -> int:
        throws = (word // _SIDES**n % _SIDES for word in words for n in range(_THROWS_PER_WORD))
        turn = self._start
        while not turn.over:
            turn = turn.roll(*THROWS[next(throws)][: self._strategy.dice(turn)])
            if not turn.over:
                turn = turn.shut(*self._strategy(turn))
        return 0 if turn.shut_the_box else self._tables.size + self._tables.mask(turn.open)
