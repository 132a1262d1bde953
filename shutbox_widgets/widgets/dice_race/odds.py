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
    short = {n: [n**k * scale // factorial(k) for k in range(finish)] for n in ways}
    everyone = [1]
    for n in ways:
        everyone = _times(everyone, short[n])
    chances = {}
    for n in short:
        others, weight, orders = _over(everyone, short[n]), 0, scale
        for moves, coefficient in enumerate(others):
            weight = weight * total + coefficient * orders
            orders *= finish + moves
        longest = finish + len(others) - 1
        chances[n] = Fraction(weight * n**finish, scale ** len(ways) * total**longest)
    return tuple(chances[n] for n in ways)


def _times(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for power, coefficient in enumerate(first):
        for step, factor in enumerate(second):
            product[power + step] += coefficient * factor
    return product


def _over(product: list[int], factor: list[int]) -> list[int]:
    """The polynomial that gives `product` when it is multiplied by `factor`."""
    rest, quotient = list(product), []
    for power in range(len(product) - len(factor) + 1):
        quotient.append(rest[power] // factor[0])
        for step, coefficient in enumerate(factor):
            rest[power + step] -= quotient[-1] * coefficient
    return quotient
