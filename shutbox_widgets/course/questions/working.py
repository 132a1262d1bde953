"""The value of a pupil's arithmetic, such as 3*4*5 or 1 - (5/6)^2."""

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction

from ...text import tr
from .numerals import Unreadable, divided, numeral

_MOST_BITS = 1000
_LARGEST_FACTORIAL = 60
# A sign is an operator only after a number or a bracket.
_AFTER_A_NUMBER = r"(?<=[\d)%!.\u0307]) ?"


def worked_out(text: str, point: str) -> Fraction:
    """The operator that binds least splits `text`, and each part is worked out in turn."""
    text = text.strip()
    if typed := numeral(text, point):
        return typed[0].value
    for signs in ("+-", "*", "/", "^"):
        found = re.finditer(rf"{_AFTER_A_NUMBER}([{re.escape(signs)}])", text)
        outside = [at for at in found if _is_balanced(text[: at.start()])]
        if outside and not (signs == "^" and text.startswith("-")):
            at = outside[0 if signs == "^" else -1]
            left, right = text[: at.start()], text[at.end() :]
            return _OPERATORS[at[1]](worked_out(left, point), worked_out(right, point))
    if text.startswith("-"):
        return -worked_out(text[1:], point)
    if text.startswith("(") and text.endswith(")"):
        return worked_out(text[1:-1], point)
    if re.fullmatch(r"\d+!", text) and int(text[:-1]) <= _LARGEST_FACTORIAL:
        return Fraction(math.factorial(int(text[:-1])))
    raise not_a_number()


def is_power(text: str) -> bool:
    """Whether `text` is a way to write a number, as 2^9 is, and leaves no sum to be done."""
    return "^" in text and not re.search(f"{_AFTER_A_NUMBER}[-+*!]", text)


def not_a_number() -> Unreadable:
    return Unreadable(tr("Type one number, such as 4, 2.5 or 3/10."))


def _is_balanced(text: str) -> bool:
    return text.count("(") == text.count(")")


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length()) * abs(exponent)
    if exponent.denominator > 1 or bits > _MOST_BITS:
        raise not_a_number()
    power = base ** abs(exponent.numerator)
    return power if exponent >= 0 else divided(Fraction(1), power)


_OPERATORS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divided,
    "^": _power,
}
