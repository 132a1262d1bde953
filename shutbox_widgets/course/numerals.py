"""Writes numbers as lessons print them."""

import math
from fractions import Fraction

Real = int | float | Fraction


def decimal(value: Real, places: int = 2) -> str:
    """Rounded as schools teach it, with a half going up: 0.125 is '0.13'."""
    units = math.floor(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    whole, part = divmod(units, 10**places)
    sign = "−" if value < 0 and units else ""
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"


def trimmed(value: Real, places: int) -> str:
    """At most `places` decimal places, with no zeros left on the end."""
    return decimal(value, places).rstrip("0").rstrip(".")


def percent(chance: Real, places: int = 0) -> str:
    """'17%' or '16.7%'."""
    return decimal(Fraction(chance) * 100, places) + "%"


def over(chance: Fraction, bottom: int = 36) -> str:
    """The fraction left uncancelled: '6/36'."""
    if (top := Fraction(chance) * bottom).denominator != 1:
        raise ValueError(f"{chance} cannot be written over {bottom}.")
    return f"{top}/{bottom}"
