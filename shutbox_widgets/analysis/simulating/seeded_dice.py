"""Seeded dice for batches of simulated turns, the same whichever strategy plays them.

A *throw* is a number below `SeededDice.sides` that stands for a roll of all the dice; one die reads
the first face. A *word* of random bits stands for several throws: for fair dice its lowest digits,
and for weighted dice those in its cell of a table. Words are drawn for every turn, but read only
for the turns still in play.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, reduce

import numpy as np

from ...game.rules import Rules
from ..solving.nodes import Array

#: Turns drawn at a time, which bounds the memory used. Changing it changes a seed's dice.
BATCH = 65_536
#: Given n, the nth word of each turn in a batch.
Words = Callable[[int], Array]

#: Weighted dice that fall in more ways than this have one throw for each roll, drawn by its weight.
_MOST_EQUAL_THROWS = 2**8
#: A fair word holds few enough throws that it seldom has to be drawn again.
_MOST_IN_A_WORD = 2**27
#: With few outcomes, few of a table's cells are spare. Two throws share a word up to the first of
#: these, and beyond the second a word needs more than 16 bits.
_MOST_FOR_TWO, _MOST_FOR_16_BITS = 2**11, 2**13
#: Few turns need more words than this, so later ones are drawn only on request.
_FAIR_WORDS_AHEAD, _WEIGHTED_WORDS_AHEAD = 4, 6


class SeededDice:
    """The dice of a rule set. `roll_of[throw]` indexes the `Rules.rolls` of all of them."""

    def __init__(self, rules: Rules) -> None:
        weights = list(rules.rolls(len(rules.dice)).values())
        by_weight = sum(weights) > max(_MOST_EQUAL_THROWS, len(weights))
        self.roll_of = np.arange(len(weights)).repeat(1 if by_weight else weights)
        self.sides = len(self.roll_of)
        self._cells: _Cells | None = None
        if by_weight:
            self.per_word = 2 if self.sides**2 <= _MOST_FOR_TWO else 1
            self._cells = _Cells(reduce(np.kron, [np.array(weights, object)] * self.per_word))
        else:
            fitting = (self.sides**n <= _MOST_IN_A_WORD for n in range(1, len(rules.tiles) + 6))
            self.per_word = sum(fitting)
        longest = -(-len(rules.tiles) // self.per_word)
        self._ahead = min(longest, _WEIGHTED_WORDS_AHEAD if by_weight else _FAIR_WORDS_AHEAD)

    def batches(self, seed: int, turns: int, size: int) -> Iterator[tuple[Words, int]]:
        """The words for `turns` turns, `size` turns at a time, each with its number of turns."""
        bits = np.random.SFC64([0, seed])
        for done in range(0, turns, BATCH):
            # Whole batches are drawn, so that a longer run begins with a shorter run's dice.
            words = self._batch(bits, [2, seed, done // BATCH])
            for first in range(0, min(BATCH, turns - done), size):
                count = min(size, BATCH - first, turns - done - first)
                yield some(words, slice(first, first + count)), count

    def draw(self, bits: np.random.BitGenerator, count: int) -> Array:
        """Words of independent throws. Raw bits are thrice as quick as `integers`."""
        if self._cells:
            return self._cells.draw(bits, count)
        words = bits.random_raw((count + 1) // 2).view(np.uint32)[:count]
        # Words from here up would favour some throws, so they are drawn again.
        highest_fair = 2**32 - 2**32 % self.sides**self.per_word - 1
        if len(unfair := np.flatnonzero(words > highest_fair)):
            words[unfair] = self.draw(bits, len(unfair))
        return words

    def codes(self, words: Words, first: int, count: int) -> Array:
        """For each turn, a small number that stands for `count` throws within one word."""
        word, place = divmod(first, self.per_word)
        return words(word) if self._cells else self._digits(words(word), place, count)

    def meanings(self, first: int, count: int) -> list[Array]:
        """[which of those throws][code] -> the throw."""
        throws = self._cells.outcomes if self._cells else np.arange(self.sides**count)
        place = first % self.per_word if self._cells else 0
        return [self._digits(throws, place + nth, 1) for nth in range(count)]

    def throws(self, words: Words, number: int) -> Array:
        """Each turn's throw with this number."""
        word, place = divmod(number, self.per_word)
        throws = self._cells.outcomes.take(words(word)) if self._cells else words(word)
        return self._digits(throws, place, 1)

    def _digits(self, numbers: Array, first: int, count: int) -> Array:
        higher, span = numbers // self.sides**first if first else numbers, self.sides**count
        digits: Array = higher - higher // span * span  # numpy's remainder is slow.
        return digits

    def _batch(self, bits: np.random.BitGenerator, seed: list[int]) -> Words:
        ahead = self.draw(bits, self._ahead * BATCH).reshape(-1, BATCH)

        @cache
        def words(n: int) -> Array:
            return ahead[n] if n < len(ahead) else self.draw(np.random.SFC64([*seed, n]), BATCH)

        return words


def some(words: Words, turns: slice | Array) -> Words:
    """The words of just these turns."""
    return lambda n: words(n)[turns]


class _Cells:
    """A table of `outcomes`, each in as many whole cells as its weight fills.

    A draw that hits a spare cell is made again by the remainders, so nothing is rounded. An
    outcome too rare to fill a cell is listed in a spare one, so that a cell can stand for it.
    """

    def __init__(self, weights: Array) -> None:
        size, total = 2**16 if len(weights) <= _MOST_FOR_16_BITS else 2**20, weights.sum()
        rare = np.flatnonzero(weights * (size - len(weights)) < total)
        whole = weights * (size - len(rare)) // total
        whole[rare] = 0
        self._remainders, self._filled = weights * size - whole * total, whole.sum()
        filled = np.arange(len(weights)).repeat(whole.astype(int))
        self.outcomes = np.resize(np.r_[filled, rare].astype(np.uint32), size)
        self._cell_of = np.empty(len(weights), np.min_scalar_type(size - 1))
        self._cell_of[self.outcomes] = np.arange(size)

    def draw(self, bits: np.random.BitGenerator, count: int) -> Array:
        """Cells, whose outcomes each have exactly their chance."""
        word = self._cell_of.dtype
        cells: Array = bits.random_raw(-(-count * word.itemsize // 8)).view(word)[:count]
        cells &= len(self.outcomes) - 1
        if len(spare := np.flatnonzero(cells >= self._filled)):
            again = self._again
            cells[spare] = self._cell_of.take(again.outcomes.take(again.draw(bits, len(spare))))
        return cells

    @cached_property
    def _again(self) -> "_Cells":
        return _Cells(self._remainders)
