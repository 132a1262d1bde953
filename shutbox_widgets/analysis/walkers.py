"""Batches of simulated turns: the dice for them, and two ways to play those dice."""

import numpy as np

from ..game.rules import Tiles
from ..game.turn import Turn
from .plan import Plan
from .strategy import Strategy
from .tables import THROWS, Array, Tables

_SIDES = len(THROWS)
#: Six throws fit in one 32-bit draw, as its digits in base 36.
_THROWS_PER_WORD = 6


def draw_dice(generator: np.random.Generator, tables: Tables, turns: int) -> Array:
    """[word, turn] -> enough throws for the longest turn, whichever strategy plays them."""
    words = -(-len(tables.levels) // _THROWS_PER_WORD)
    return generator.integers(_SIDES**_THROWS_PER_WORD, size=(words, turns), dtype=np.uint32)


class TableWalker:
    """Plays a plan for a whole batch at once: each roll is one look-up."""

    def __init__(self, plan: Plan, generator: np.random.Generator) -> None:
        self._size, self._start = plan.tables.size, plan.start
        self._generator = generator
        # `_first[node, throw]` is where that throw's nodes begin in `pool`. An ending leads to
        # itself, so finished turns can be carried along rather than picked out after each roll.
        pool = [np.arange(plan.tables.illegal, dtype=np.int32)]
        self._first = pool[0][:, None].repeat(_SIDES, axis=1)
        self._counts = np.ones(self._first.shape, np.uint8)
        for positions, _, (counts, nodes) in plan.stages:
            ends = sum(map(len, pool)) + counts.cumsum(dtype=np.int32).reshape(counts.shape)
            self._first[positions] = ends - counts
            self._counts[positions] = counts
            pool.append(nodes)
        self._pool = np.concatenate(pool)
        self._next = self._pool[self._first] if self._counts.max() == 1 else None

    def play(self, dice: Array) -> Array:
        """The node at which each turn ends."""
        nodes = self._roll_word(np.full(dice.shape[1], self._start, np.int32), dice[0])
        for word in dice[1:]:
            going = np.flatnonzero((nodes > 0) & (nodes < self._size))
            nodes[going] = self._roll_word(nodes.take(going), word.take(going))
        return nodes

    def _roll_word(self, nodes: Array, word: Array) -> Array:
        for _ in range(_THROWS_PER_WORD):
            rest = word // _SIDES
            # node * 36 + word % 36, without numpy's slow remainder; wrapping round cancels out.
            cells = nodes.view(np.uint32) - rest
            cells *= _SIDES
            cells += word
            nodes, word = self._follow(cells.astype(np.intp)), rest
        return nodes

    def _follow(self, cells: Array) -> Array:
        if self._next is not None:
            return self._next.take(cells)
        picks = self._generator.random(len(cells)) * self._counts.take(cells)
        return self._pool.take(self._first.take(cells) + picks.astype(np.intp))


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
