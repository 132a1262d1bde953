"""The exact chance that each runner wins a race."""

from fractions import Fraction
from functools import lru_cache
from math import factorial


@lru_cache(maxsize=16)
def winning_chances(ways: tuple[int, ...], finish: int) -> tuple[Fraction, ...]:
    """For runners that step in so many `ways` each, the chance of being first to `finish` steps.

    A runner wins if it is one step short and steps, while all the others are short too. Each has
    the exponential generating function sum((ways * t)**k / k!) over k < finish, so the product
    of the others' counts the orders in which they can have moved.
    """
    scale, total = factorial(finish - 1), sum(ways)
    short = [scale // factorial(k) for k in range(finish)]
    everyone = [1]
    for n in ways:
        everyone = [_term(everyone, short, n, power) for power in range(len(everyone) + finish - 1)]
    chances = {}
    for n in set(ways):
        others = [0] * (len(everyone) - finish + 1)
        for power in range(len(others)):  # Long division by this runner's own function.
            others[power] = (everyone[power] - _term(others, short, n, power)) // scale
        weight, orders = 0, scale
        for moves, coefficient in enumerate(others):
            weight = weight * total + coefficient * orders
            orders *= finish + moves
        longest = finish + len(others) - 1
        chances[n] = Fraction(weight * n**finish, scale ** len(ways) * total**longest)
    return tuple(chances[n] for n in ways)


def _term(first: list[int], second: list[int], n: int, power: int) -> int:
    """The coefficient of t**power in first(t) * second(n * t). Horner's rule keeps it quick."""
    term = 0
    for k in reversed(range(len(second))):
        term = term * n + (first[power - k] * second[k] if 0 <= power - k < len(first) else 0)
    return term
