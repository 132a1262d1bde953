"""The median and quartiles of any distribution."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from fractions import Fraction
from itertools import accumulate
from numbers import Rational, Real
from typing import Any, NamedTuple

from ..arguments import ArgumentError, several, shown
from ..text import tr

# Chances held as floats may miss an exact half by rounding.
_ROUNDING = Fraction(1, 10**12)


class Quartiles(NamedTuple):
    """The values with a quarter, a half and three quarters of a distribution below them."""

    lower: float
    median: float
    upper: float


class Distributed:
    """Gives a result its median and quartiles."""

    def _weights(self) -> Mapping[int, Any]:
        raise NotImplementedError

    @property
    def median(self) -> float:
        """The middle value."""
        return median(self)

    @property
    def quartiles(self) -> Quartiles:
        """The lower quartile, the median and the upper quartile."""
        return quartiles(self)


def weights_of(name: str, distribution: object) -> dict[Any, Fraction]:
    """{value: weight} from a result, from {value: chance or count}, or from a list of values."""
    if isinstance(distribution, Distributed):
        distribution = distribution._weights()
    if not isinstance(distribution, Mapping):
        values = several(name, distribution)
        if not all(isinstance(value, Hashable) for value in values):
            raise ArgumentError(tr("{name} must list single values, not lists.", name=name))
        distribution = Counter(values)
    weights = {value: exactly(name, weight) for value, weight in distribution.items()}
    if not any(weights.values()) or min(weights.values()) < 0:
        problem = tr("{name} needs a chance or count above 0, and none below 0.", name=name)
        raise ArgumentError(problem)
    return weights


def exactly(name: str, value: object) -> Fraction:
    """A finite number of any kind, as a fraction."""
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, Real) and math.isfinite(value):
        return Fraction(float(value))
    raise ArgumentError(tr("{name} needs numbers, not {value}.", name=name, value=shown(value)))


def quartiles(distribution: object) -> Quartiles:
    """The lower quartile, median and upper quartile.

    For data (a list, or whole counts) they are the medians of the two halves, with the median in
    neither. For chances each is the first value at which its share is reached, or halfway to the
    next value where the share is met exactly.

    >>> tuple(sb.quartiles([1, 2, 3, 4, 5]))
    (1.5, 3, 4.5)
    """
    if not isinstance(distribution, Distributed | Mapping):
        values = _in_order(distribution)
        return Quartiles(*[_halfway(values[a], values[b]) for a, b in _places(len(values))])
    weights = weights_of("distribution", distribution)
    values = _in_order([value for value, weight in weights.items() if weight])
    if all(weights[value].denominator == 1 for value in values):
        up_to: list[Any] = list(accumulate(weights[value].numerator for value in values))
        places = _places(up_to[-1])
    else:
        up_to = list(accumulate(weights[value] for value in values))
        shares = (Fraction(quarters, 4) for quarters in (1, 2, 3))
        places = [(up_to[-1] * (at - _ROUNDING), up_to[-1] * (at + _ROUNDING)) for at in shares]
    return Quartiles(*(_halfway(*(values[bisect(up_to, at)] for at in pair)) for pair in places))


def five_numbers(data: Collection[Any]) -> list[float]:
    """What a box plot shows of a list, or of counts above 0: lowest, quartiles and highest."""
    return [min(data), *quartiles(data), max(data)]


def median(distribution: object) -> float:
    """The middle value.

    >>> sb.median([3, 4, 8, 12])
    6
    """
    return quartiles(distribution).median


def _places(size: int) -> list[tuple[Any, Any]]:
    """For each quartile of so many values in order, the two places that it lies halfway between."""
    half = size // 2 or 1
    first, second = (half - 1) // 2, half // 2
    return [(first, second), ((size - 1) // 2, size // 2), (size - 1 - second, size - 1 - first)]


def _in_order(given: object) -> list[Any]:
    # An array's own list has Python's numbers, which sort many times faster than numpy's.
    values = several("distribution", given.tolist() if hasattr(given, "tolist") else given)
    try:
        # Adding up is much the quickest way to see that all are finite numbers.
        plain = values and type(total := sum(values, 0.0)) is float and math.isfinite(total)
    except (TypeError, ValueError, OverflowError):
        plain = False
    if not plain:
        for value in weights_of("distribution", values):
            exactly("distribution", value)
    return sorted(values)


def _halfway(low: Any, high: Any) -> float:
    """An int if it is whole."""
    if type(low) in (int, float) and type(high) in (int, float):
        total = low + high
    else:
        total = exactly("distribution", low) + exactly("distribution", high)
    return float(total / 2) if total % 2 else int(total // 2)
