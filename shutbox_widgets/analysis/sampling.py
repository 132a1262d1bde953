"""Random rolls of two six-sided dice, fair or biased. No numpy: a class rolls in thirty kernels."""

from collections.abc import Iterable
from random import Random

from ..game.dice import FACES, Faces
from .counting import FAIR, TOTALS, checked_weights

MOST_ROLLS = 1_000_000


class Run:
    """Every roll so far of one pair of dice, kept as one byte for each total."""

    def __init__(self, random: Random, weights: Iterable[float] = FAIR) -> None:
        self.weights = checked_weights(weights)
        self.totals = bytearray()
        self.last: Faces = ()
        self._random = random

    def roll(self, times: int) -> bytes:
        """Roll `times` more, and return the new totals."""
        if len(self.totals) + times > MOST_ROLLS:
            raise ValueError(f"The lab holds at most {MOST_ROLLS:,} rolls. Clear it to roll again.")
        totals, self.last = roll_totals(self._random, self.weights, times)
        self.totals += totals
        return totals


def roll_totals(random: Random, weights: tuple[float, ...], times: int) -> tuple[bytes, Faces]:
    """The totals of `times` rolls, and the faces of the last. Each roll draws an ordered pair."""
    pairs = [(first, second) for first in FACES for second in FACES]
    chances = [weights[first - 1] * weights[second - 1] for first, second in pairs]
    drawn = bytes(random.choices(range(len(pairs)), chances, k=times))
    return drawn.translate(bytes(map(sum, pairs)).ljust(256)), pairs[drawn[-1]]


def tally(totals: bytes | bytearray) -> dict[int, int]:
    """{total: how often}, for every total from 2 to 12."""
    return {total: totals.count(total) for total in TOTALS}


def mystery_weights(random: Random) -> tuple[int, ...]:
    """Fair dice one time in three; otherwise one face is two or three times as likely."""
    heavy, weight = random.choice(FACES), random.choice((1, 2, 3))
    return tuple(weight if face == heavy else 1 for face in FACES)
