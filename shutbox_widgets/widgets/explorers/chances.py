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
    return f"{_written(decimal(chance).scaleb(2), Fraction(chance) * 100)}%"


def _written(rounded: Decimal, exact: Fraction) -> str:
    """Trailing zeros stay where they show how far a number was rounded."""
    return f"{rounded.normalize() if rounded == exact else rounded:f}"


def chance_forms(count: int, out_of: int) -> list[Json]:
    """6/36 = 1/6 ≈ 0.167 ≈ 16.7%, as terms for `chance` to draw."""
    exact = Fraction(count, out_of)
    terms: list[Json] = [{"top": f"{count:,}", "bottom": f"{out_of:,}"}]
    if 1 < exact.denominator < out_of:
        terms.append(
            {"sign": "=", "top": f"{exact.numerator:,}", "bottom": f"{exact.denominator:,}"}
        )
    sign = "=" if Fraction(decimal(exact)) == exact else "≈"
    terms.append({"sign": sign, "text": _written(decimal(exact), exact)})
    return [*terms, {"sign": sign, "text": percent(exact)}]


def simple_fraction(value: Fraction) -> str:
    """'37/324', or nothing if it is whole or too long to help."""
    return str(value) if 1 < value.denominator < 10_000 and value < 1000 else ""
