"""The binomial distribution, in fractions or in floats."""

from fractions import Fraction
from typing import TypeVar

Chance = TypeVar("Chance", float, Fraction)


def binomial_weights(trials: int, chance: Chance, negligible: float = 0) -> dict[int, Chance]:
    """{successes: weight}, fewest first. The likeliest weighs 1, and the rest in proportion.

    Working outwards from there, nothing overflows, and each tail ends where it is `negligible`.
    """
    mode, miss = min(trials, int((trials + 1) * chance)), 1 - chance
    above, below = [chance**0], [chance**0]
    for hits in range(mode, trials):
        above.append(above[-1] * ((trials - hits) * chance / ((hits + 1) * miss)))
        if above[-1] <= negligible:
            break
    for hits in range(mode, 0, -1):
        below.append(below[-1] * (hits * miss / ((trials - hits + 1) * chance)))
        if below[-1] <= negligible:
            break
    return dict(enumerate(below[:0:-1] + above, mode + 1 - len(below)))
