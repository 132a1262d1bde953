"""Seeded dice for batches of simulated turns, the same whichever strategy plays them.

A *throw* is a number below `SeededDice.sides` that stands for a roll of all the dice; one die reads
the first face. A *word* of random bits holds several throws, as its lowest digits.
"""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from ...game.rules import Rules
from ..solving.nodes import Array

#: Turns drawn at a time, which bounds the memory used. Changing it changes a seed's dice.
BATCH = 65_536
#: Given n, the nth word of each turn in a batch.
Words = Callable[[int], Array]

#: Dice that fall in more ways than this are drawn by their chances, not from a list of throws.
_MOST_SIDES = 2**18
#: A word holds few enough throws that it seldom has to be drawn again.
_MOST_IN_A_WORD = 2**27
#: Few turns need more words than this, so later ones are drawn only on request.
_WORDS_AHEAD = 4
_CELLS = 2**16


class SeededDice:
    """The dice of a rule set. `roll_of[throw]` indexes the `Rules.rolls` of all of them."""

    def __init__(self, rules: Rules) -> None:
        weights = np.array(list(rules.rolls(len(rules.dice)).values()), object)
        throws = weights.sum()
        self.roll_of = np.arange(len(weights))
        self._bounds: Array | None = None
        if throws <= _MOST_SIDES:
            self.roll_of = self.roll_of.repeat(weights.astype(int))
        else:
            # Nearly every one of many equal cells lies within one roll, and needs no search.
            self._bounds = bounds = (weights.cumsum() * _CELLS / throws).astype(float)
            cells = np.arange(_CELLS)
            first = bounds.searchsorted(cells, "right")
            self._guide = np.where(bounds[first] >= cells + 1, first, len(bounds)).astype(np.uint32)
        self.sides = len(self.roll_of)
        fitting = (
            n for n in range(len(rules.tiles) + 5, 0, -1) if self.sides**n <= _MOST_IN_A_WORD
        )
        self.per_word = next(fitting) if self._bounds is None else 1
        self._ahead = min(-(-len(rules.tiles) // self.per_word), _WORDS_AHEAD)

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
        """Words whose throws are uniform. Raw bits are thrice as quick as `integers`."""
        if self._bounds is not None:
            return self._draw_by_chance(bits, count, self._bounds)
        words: Array = bits.random_raw((count + 1) // 2).view(np.uint32)[:count]
        # Words from here up would favour some throws, so they are drawn again.
        highest_fair = 2**32 - 2**32 % self.sides**self.per_word - 1
        if len(unfair := np.flatnonzero(words > highest_fair)):
            words[unfair] = self.draw(bits, len(unfair))
        return words

    def _draw_by_chance(self, bits: np.random.BitGenerator, count: int, bounds: Array) -> Array:
        cells = bits.random_raw(-(-count // 4)).view(np.uint16)[:count]
        words: Array = self._guide.take(cells)
        split = np.flatnonzero(words == len(bounds))
        points = cells[split] + np.random.Generator(bits).random(len(split))
        words[split] = bounds[:-1].searchsorted(points, "right")
        return words

    def _batch(self, bits: np.random.BitGenerator, seed: list[int]) -> Words:
        ahead = self.draw(bits, self._ahead * BATCH).reshape(-1, BATCH)

        @cache
        def words(n: int) -> Array:
            return ahead[n] if n < len(ahead) else self.draw(np.random.SFC64([*seed, n]), BATCH)

        return words


def some(words: Words, turns: slice) -> Words:
    """The words of just these turns."""
    return lambda n: words(n)[turns]
