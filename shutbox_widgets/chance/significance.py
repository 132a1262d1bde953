"""Could chance alone have given these counts? The chi-squared and binomial tests."""

import math
import warnings
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, get_args

from ..arguments import ArgumentError, one_of, shown, within
from ..formats.frames import frame
from ..text import decimal, number, tr
from .binomial import binomial_weights
from .quartiles import exactly, weights_of

if TYPE_CHECKING:
    from pandas import DataFrame

Alternative = Literal["two-sided", "greater", "less"]

MOST_TRIALS = 1_000_000
_LEAST_EXPECTED = 5


class SmallCountsWarning(UserWarning):
    """So little is expected of some value that a chi-squared p-value is only rough.

    >>> import warnings
    >>> warnings.simplefilter("ignore", sb.SmallCountsWarning)
    """


@dataclass(frozen=True, repr=False)
class ChiSquaredTest:
    """How far counts are from a model, and how often chance would stray at least as far."""

    observed: dict[Any, int]
    expected: dict[Any, float]
    statistic: float
    degrees_of_freedom: int
    p_value: float
    warning: str
    """Why the p-value is only rough, or "" if it can be trusted."""

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each value, and what it adds to the statistic."""
        rows = [(value, self.observed[value], mean) for value, mean in self.expected.items()]
        columns = ("value", "observed", "expected", "contribution")
        return frame(columns, [(value, n, mean, (n - mean) ** 2 / mean) for value, n, mean in rows])

    def __repr__(self) -> str:
        figures = f"χ²({self.degrees_of_freedom}) = {number(self.statistic, 2)}"
        return f"<ChiSquaredTest: {figures}, {_p(self.p_value)}>"


@dataclass(frozen=True, repr=False)
class BinomialTest:
    """How often chance would give a number of successes at least as extreme as this."""

    successes: int
    trials: int
    chance: float
    alternative: Alternative
    p_value: float

    @property
    def expected(self) -> float:
        """The mean number of successes, if `chance` is right."""
        return self.trials * self.chance

    def to_frame(self) -> "DataFrame":
        """A pandas table of one row."""
        columns = ("successes", "trials", "chance", "expected", "alternative", "p_value")
        return frame(columns, [[getattr(self, name) for name in columns]])

    def __repr__(self) -> str:
        return f"<BinomialTest: {self.successes}/{self.trials}, {_p(self.p_value)}>"


def chi_squared_test(observed: object, model: object) -> ChiSquaredTest:
    """Test what was `observed` against the chances of a `model`.

    Each is a list of values, `{value: count or chance}`, exact odds, a simulation or a tally.

    >>> fit = sb.chi_squared_test({"heads": 60, "tails": 40}, {"heads": 1, "tails": 1})
    >>> round(fit.p_value, 3)
    0.046
    """
    seen, weights = weights_of("observed", observed), weights_of("model", model)
    for value, count in seen.items():
        if count.denominator > 1:
            problem = tr("observed needs whole counts, not {value}.", value=shown(float(count)))
            raise ArgumentError(problem)
        if count and not weights.get(value):
            problem = tr("{value} was observed, but the model rules it out.", value=shown(value))
            raise ArgumentError(problem)
    scale = sum(seen.values()) / sum(weights.values(), Fraction())
    expected = {value: weight * scale for value, weight in weights.items() if weight}
    if len(expected) < 2:
        raise ArgumentError(tr("The model needs at least two possible values."))
    counts = {value: int(seen.get(value, 0)) for value in expected}
    statistic = math.fsum((counts[value] - mean) ** 2 / mean for value, mean in expected.items())
    warning, least = "", min(expected.values())
    if round(least, 9) < _LEAST_EXPECTED:
        warning = tr(
            "Some expected counts are below 5, so the p-value is only rough. "
            "Pool the rare values, or collect at least {enough} results.",
            enough=number(math.ceil(round(sum(seen.values()) * _LEAST_EXPECTED / least, 6))),
        )
        warnings.warn(warning, SmallCountsWarning, stacklevel=2)
    means, degrees = {value: float(mean) for value, mean in expected.items()}, len(expected) - 1
    return ChiSquaredTest(counts, means, statistic, degrees, _beyond(statistic, degrees), warning)


def binomial_test(
    successes: int, trials: int, chance: float | Fraction, alternative: Alternative = "two-sided"
) -> BinomialTest:
    """Test `successes` in `trials` against a `chance` of success, with no approximation.

    The `alternative` is "greater" (so many or more), "less" (so many or fewer) or "two-sided" (any
    number that is no likelier).

    >>> round(sb.binomial_test(3, 12, 1 / 6, "greater").p_value, 2)
    0.32
    """
    trials = within("trials", trials, range(1, MOST_TRIALS + 1))
    successes = within("successes", successes, range(trials + 1))
    alternative = one_of("alternative", alternative, get_args(Alternative))
    if not 0 <= (p := float(exactly("chance", chance))) <= 1:
        raise ArgumentError(tr("chance must be from 0 to 1, not {value}.", value=shown(chance)))
    weights = binomial_weights(trials, p)
    # The margin keeps rounding from parting two equally likely numbers.
    as_unlikely = weights.get(successes, 0) * (1 + 1e-7)
    tails = {
        "greater": (weight for hits, weight in weights.items() if hits >= successes),
        "less": (weight for hits, weight in weights.items() if hits <= successes),
        "two-sided": (weight for weight in weights.values() if weight <= as_unlikely),
    }
    p_value = math.fsum(tails[alternative]) / math.fsum(weights.values())
    return BinomialTest(successes, trials, p, alternative, p_value)


def _beyond(statistic: float, degrees: int) -> float:
    """The upper tail of chi-squared, which for whole degrees of freedom is a finite sum."""
    if statistic == 0:
        return 1.0
    half, odd = statistic / 2, degrees % 2
    powers = (at + odd / 2 for at in range(degrees // 2))
    terms = (math.exp(k * math.log(half) - half - math.lgamma(k + 1)) for k in powers)
    return min(1.0, math.fsum(terms) + odd * math.erfc(math.sqrt(half)))


def _p(value: float) -> str:
    return f"p < {decimal(Fraction(1, 10**6))}" if value < 1e-6 else f"p = {decimal(value)}"
