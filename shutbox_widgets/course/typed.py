"""Reads a number as a pupil types it. Patterns only: nothing typed is ever run."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

LONGEST_ANSWER = 60

_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: str(value) for value, word in enumerate(_WORDS.split())}
_DECIMAL = r"(?:\d+[.,]?\d*|[.,]\d+)"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?")
_PADDING = re.compile(r"^(?:(?:p ?(?:\(.*\))? ?)?[=≈~]|about|roughly|approx\.?) ?|[.! ]+$")
_QUOTIENT = re.compile(rf"(?:(\d+) )?({_DECIMAL}) ?(?:/|÷|over|in|out of) ?(\d[\d,.]*)")
_PERCENT = re.compile(r"(.+?) ?(?:%|per ?cent)")


class Unreadable(ValueError):
    """A response that cannot be marked, so it does not count as a try."""


@dataclass(frozen=True)
class Typed:
    """A number, and whether it was written as a decimal or percentage and so may be rounded."""

    value: Fraction
    rounded: bool


def read_number(text: str, *, thousands: bool = True) -> Typed:
    """1/6, 6/36, 1 in 6, 5 5/6, 0.17, 0,17 or 16.7%. With `thousands`, 1,080 is a whole number."""
    if len(text) > LONGEST_ANSWER:
        raise Unreadable("That is too long. Type just the number.")
    plain = _tidied(text)
    if not plain:
        raise Unreadable("Type your answer first.")
    sign = -1 if plain.startswith("-") else 1
    plain = re.sub(r"^[-+] ?", "", plain)
    if percent := _PERCENT.fullmatch(plain):
        return Typed(sign * _unsigned(percent[1], thousands=False).value / 100, rounded=True)
    number = _unsigned(plain, thousands=thousands)
    return Typed(sign * number.value, number.rounded)


def _tidied(text: str) -> str:
    # The space keeps 5⅚ from becoming 55/6.
    text = unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", text)).lower()
    text = " ".join(text.translate(str.maketrans("⁄∕−–·٫", "//--..")).split())
    text = re.sub(r"[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), text)
    return _PADDING.sub("", text)


def _unsigned(text: str, *, thousands: bool) -> Typed:
    if thousands and _THOUSANDS.fullmatch(text):
        return Typed(Fraction(re.sub("[, ]", "", text)), rounded="." in text)
    if re.fullmatch(_DECIMAL, text):
        return Typed(Fraction(text.replace(",", ".")), rounded=not text.isdigit())
    if quotient := _QUOTIENT.fullmatch(text):
        top, bottom = (_unsigned(part, thousands=True) for part in quotient.group(2, 3))
        if not bottom.value:
            raise Unreadable("The bottom of a fraction cannot be 0.")
        value = int(quotient[1] or 0) + top.value / bottom.value
        return Typed(value, top.rounded or bottom.rounded)
    if re.fullmatch(r"\d+ ?(?::|to) ?\d+", text):
        raise Unreadable("That is a ratio. Write it as a fraction, a decimal or a percentage.")
    raise Unreadable("Type one number, such as 4, 2.5 or 3/10.")
