"""The median and quartiles of any distribution."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping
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
    """The quartiles of a result, of `{value: chance or count}`, or of a list of values.

    Each is the first value at which its share is reached. Where the share is met exactly, it is
    halfway to the next value, as with the median of an even number of values.
    """
    weights = weights_of("distribution", distribution)
    pairs = sorted((exactly("distribution", value), n) for value, n in weights.items() if n)
    values, below = [value for value, _ in pairs], list(accumulate(n for _, n in pairs))

    def cut(share: Fraction) -> float:
        gaps = [weight / below[-1] - share for weight in below]
        first = next(at for at, gap in enumerate(gaps) if gap >= -_ROUNDING)
        last = next(at for at, gap in enumerate(gaps) if gap > _ROUNDING)
        middle = (values[first] + values[last]) / 2
        return int(middle) if middle.denominator == 1 else float(middle)

    return Quartiles(*(cut(Fraction(quarters, 4)) for quarters in (1, 2, 3)))


def median(distribution: object) -> float:
    """The median of a result, of `{value: chance or count}`, or of a list of values."""
    return quartiles(distribution).median
