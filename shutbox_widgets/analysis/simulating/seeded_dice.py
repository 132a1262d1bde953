"""Seeded dice for batches of simulated turns, the same whichever strategy plays them.

A *throw* is a number below `SeededDice.sides` that stands for a roll of all the dice; one die reads
the first face. A *word* of random bits holds several throws, as its lowest digits.
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from math import prod

import numpy as np

from ...chance.die import Die
from ...game.cache import cached
from ...game.rules import Rules
from ..solving.nodes import Array

#: Turns drawn at a time, which bounds the memory used. Changing it changes a seed's dice.
BATCH = 65_536
#: Given n, the nth word of each turn in a batch.
Words = Callable[[int], Array]
Dice = tuple[Die, ...]

#: Weighted dice that fall in more ways than this have one throw for each roll, drawn by its weight.
_MOST_EQUAL_THROWS = 2**8
#: A word holds few enough throws that it seldom has to be drawn again.
_MOST_IN_A_WORD = 2**27
#: Few turns need more words than this, so later ones are drawn only on request.
_WORDS_AHEAD = 4
#: One look-up among the cells draws several weighted dice, with few enough outcomes to fill most.
_CELLS, _MOST_OUTCOMES = 2**16, 2**12


class SeededDice:
    """The dice of a rule set. `roll_of[throw]` indexes the `Rules.rolls` of all of them."""

    def __init__(self, rules: Rules) -> None:
        weights = list(rules.rolls(len(rules.dice)).values())
        by_weight = sum(weights) > max(_MOST_EQUAL_THROWS, len(weights))
        self.roll_of = np.arange(len(weights)).repeat(1 if by_weight else weights)
        self.sides = len(self.roll_of)
        self.per_word = next(
            n for n in range(len(rules.tiles) + 5, 0, -1) if self.sides**n <= _MOST_IN_A_WORD
        )
        self._groups = list(_grouped(rules.dice * self.per_word)) if by_weight else []
        longest = -(-len(rules.tiles) // self.per_word)
        self._ahead = 1 if by_weight else min(longest, _WORDS_AHEAD)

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
        if self._groups:
            words = _draw_by_weight(bits, count, self._groups[0])
            for dice in self._groups[1:]:
                words *= _outcomes(dice)
                words += _draw_by_weight(bits, count, dice)
            return words
        words = bits.random_raw((count + 1) // 2).view(np.uint32)[:count]
        # Words from here up would favour some throws, so they are drawn again.
        highest_fair = 2**32 - 2**32 % self.sides**self.per_word - 1
        if len(unfair := np.flatnonzero(words > highest_fair)):
            words[unfair] = self.draw(bits, len(unfair))
        return words

    def _batch(self, bits: np.random.BitGenerator, seed: list[int]) -> Words:
        ahead = self.draw(bits, self._ahead * BATCH).reshape(-1, BATCH)

        @cache
        def words(n: int) -> Array:
            return ahead[n] if n < len(ahead) else self.draw(np.random.SFC64([*seed, n]), BATCH)

        return words


def some(words: Words, turns: slice | Array) -> Words:
    """The words of just these turns."""
    return lambda n: words(n)[turns]


def _outcomes(dice: Dice) -> int:
    return prod(len(die.faces) for die in dice)


def _grouped(dice: Dice) -> Iterator[Dice]:
    while dice:
        size = sum(_outcomes(dice[: n + 1]) <= _MOST_OUTCOMES for n in range(len(dice)))
        yield dice[:size]
        dice = dice[size:]


def _draw_by_weight(bits: np.random.BitGenerator, count: int, dice: Dice, tries: int = 0) -> Array:
    """Outcomes of these dice, each with exactly its chance."""
    table, filled, _ = _cells(dice, tries)
    cells = bits.random_raw(-(-count // 4)).view(np.uint16)[:count]
    outcomes = table.take(cells, mode="wrap")
    if len(spare := np.flatnonzero(cells >= filled)):
        outcomes[spare] = _draw_by_weight(bits, len(spare), dice, tries + 1)
    return outcomes


@cached(lambda _: 8 * _CELLS)
def _cells(dice: Dice, tries: int) -> tuple[Array, int, Array]:
    """Each outcome in the whole cells that it fills, how many are filled, and the remainders.

    A draw that hits a spare cell is tried again by the remainders, so nothing is rounded.
    """
    if tries:
        *_, weights = _cells(dice, tries - 1)
    else:
        weights = reduce(np.kron, (np.array(die.weights, object) for die in dice))
    shares, total = weights * _CELLS, weights.sum()
    whole = np.arange(len(weights), dtype=np.uint32).repeat((shares // total).astype(int))
    return np.resize(whole, _CELLS), len(whole), shares % total
