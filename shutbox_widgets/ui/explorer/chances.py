"""A probability in each of the forms that pupils meet."""

from fractions import Fraction

from ...formats.records import Json
from ...text import decimal, percent
from ...text.numbers import places_for


def chance_forms(count: int, out_of: int) -> list[Json]:
    """6/36 = 1/6 ≈ 0.167 ≈ 16.7%, as terms for `chance` to draw."""
    exact = Fraction(count, out_of)
    terms: list[Json] = [{"top": f"{count:,}", "bottom": f"{out_of:,}"}]
    if 1 < exact.denominator < out_of:
        terms.append(
            {"sign": "=", "top": f"{exact.numerator:,}", "bottom": f"{exact.denominator:,}"}
        )
    sign = "=" if (exact * 10 ** places_for(exact)).denominator == 1 else "≈"
    terms.append({"sign": sign, "text": decimal(exact)})
    return [*terms, {"sign": sign, "text": percent(exact)}]


def simple_fraction(value: Fraction) -> str:
    """'37/324', or nothing if it is whole or too long to help."""
    return str(value) if 1 < value.denominator < 10_000 and value < 1000 else ""
