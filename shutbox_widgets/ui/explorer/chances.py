"""A probability in each of the forms that pupils meet."""

from fractions import Fraction
from typing import NotRequired, TypedDict

from ...text import decimal, number, percent
from ...text.numbers import places_for


class ChanceForm(TypedDict):
    """A fraction or a `text`, after the sign that joins it to the form before."""

    sign: NotRequired[str]
    top: NotRequired[str]
    bottom: NotRequired[str]
    text: NotRequired[str]


class WorkedChance(TypedDict):
    """A chance and how it is worked out. With no `forms`, the `title` says what to do."""

    title: str
    forms: list[ChanceForm]
    working: list[str]


def chance_forms(count: int, out_of: int) -> list[ChanceForm]:
    """6/36 = 1/6 ≈ 0.167 ≈ 16.7%, as terms for `chance` to draw."""
    exact = Fraction(count, out_of)
    terms: list[ChanceForm] = [{"top": number(count), "bottom": number(out_of)}]
    if 1 < exact.denominator < out_of:
        terms.append(
            {"sign": "=", "top": number(exact.numerator), "bottom": number(exact.denominator)}
        )
    sign = "=" if (exact * 10 ** places_for(exact)).denominator == 1 else "≈"
    terms.append({"sign": sign, "text": decimal(exact)})
    return [*terms, {"sign": sign, "text": percent(exact)}]


def simple_fraction(value: Fraction) -> str:
    """'37/324', or nothing if it is whole or too long to help."""
    return str(value) if 1 < value.denominator < 10_000 and value < 1000 else ""
