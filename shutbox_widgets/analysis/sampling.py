"""Random rolls of two six-sided dice, fair or biased. No numpy: a class rolls in thirty kernels."""

from collections.abc import Iterable
from random import Random

from ..game.dice import FACES, Faces, outcomes
from .counting import FAIR, TOTALS, checked_weights

MOST_ROLLS = 1_000_000

_PAIRS = outcomes(2)
_TOTAL_OF_PAIR = bytes(map(sum, _PAIRS)).ljust(256)
# 252 is seven times 36, so a random byte below it gives every pair the same chance.
_PAIR_OF_BYTE = bytes(byte % len(_PAIRS) for byte in range(256))
_SPARE_BYTES = bytes(range(252, 256))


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
    if len(set(weights)) == 1:
        drawn = _fair_pairs(random, times)
    else:
        chances = [weights[first - 1] * weights[second - 1] for first, second in _PAIRS]
        drawn = bytes(random.choices(range(len(_PAIRS)), chances, k=times))
    return drawn.translate(_TOTAL_OF_PAIR), _PAIRS[drawn[-1]]


def _fair_pairs(random: Random, times: int) -> bytes:
    drawn = b""
    while len(drawn) < times:
        drawn += random.randbytes(times - len(drawn)).translate(_PAIR_OF_BYTE, _SPARE_BYTES)
    return drawn


def tally(totals: bytes | bytearray) -> dict[int, int]:
    """{total: how often}, for every total from 2 to 12."""
    return {total: totals.count(total) for total in TOTALS}


def mystery_weights(random: Random) -> tuple[int, ...]:
    """Fair dice one time in three; otherwise one face is two or three times as likely."""
    heavy, weight = random.choice(FACES), random.choice((1, 2, 3))
    return tuple(weight if face == heavy else 1 for face in FACES)
