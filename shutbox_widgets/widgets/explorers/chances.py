"""A probability in each of the forms that pupils meet."""

from decimal import Decimal
from fractions import Fraction

from ...game.records import Json


def decimal(chance: Fraction | float) -> Decimal:
    """Three decimal places, or more where that would lose a tiny chance or a near certainty."""
    exact, places = Fraction(chance), 3
    while 0 < exact * 10**places < 10 or 0 < (1 - exact) * 10**places < 1:
        places += 1
    return Decimal(int(exact * 10**places + Fraction(1, 2))).scaleb(-places)


def percent(chance: Fraction | float) -> str:
    """'16.7%'."""
    return f"{(decimal(chance) * 100).normalize():f}%"


def chance_forms(count: int, out_of: int) -> list[Json]:
    """6/36 = 1/6 ≈ 0.167 ≈ 16.7%, as terms for `chance` to draw."""
    exact = Fraction(count, out_of)
    terms: list[Json] = [{"top": f"{count:,}", "bottom": f"{out_of:,}"}]
    if 1 < exact.denominator < out_of:
        terms.append(
            {"sign": "=", "top": f"{exact.numerator:,}", "bottom": f"{exact.denominator:,}"}
        )
    sign = "=" if Fraction(decimal(exact)) == exact else "≈"
    terms.append({"sign": sign, "text": f"{decimal(exact).normalize():f}"})
    return [*terms, {"sign": sign, "text": percent(exact)}]


def mean_text(mean: Fraction | float) -> str:
    """'4.11', or a whole number where digit scoring makes it huge."""
    return f"{float(mean):,.2f}" if float(mean) < 10_000 else f"{round(mean):,}"


def simple_fraction(value: Fraction) -> str:
    """'37/324', or nothing if it is whole or too long to help."""
    return str(value) if 1 < value.denominator < 10_000 and value < 1000 else ""
