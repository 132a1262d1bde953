"""Reads a number as a pupil types it. Patterns only: nothing typed is ever run."""

import re
import unicodedata
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise, product

from ...text import ENGLISH, speaking, tr
from .number_words import in_digits

LONGEST_ANSWER = 60

_SYMBOLS = str.maketrans("⁄∕\\÷−–·٫’≈~\u0304\u0305", "////--..'==\u0307\u0307")
_NAME = re.compile(r"^(?:[^\W\d]+ ?(?:\([^()]*\)|\[[^\[\]]*\])? ?)?[=:] ?")
_PLACES_NOTE = re.compile(r" \(?(?:to )?\d ?(?:d\.? ?p|s\.? ?f)\.?\)?$")
_DECIMAL = re.compile(r"(\d*)(?:[.,](\d*))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_QUOTIENT = re.compile(r"(?:(\d+)(?: ?\+ ?| ))?([\d.,]+) ?/ ?(\d[\d,. ]*?)(?:(?:th|rd|nd|st)s?)?")
_ENDLESS = re.compile(r"(\d*)[.,](\d+) ?(?:\.{2,}|r)")
_RECURRING = re.compile(r"(\d*)[.,](\d*?)(?:\((\d+)\)|(\d\u0307(?:\d*\d\u0307)*))")


class Unreadable(ValueError):
    """A response that cannot be marked, so it does not count as a try."""


class Contradiction(ValueError):
    """A response such as 6/36 = 1/5."""


@dataclass(frozen=True)
class Typed:
    """A number. A decimal or percentage has `places`; one that ends in dots may be `cut` short."""

    value: Fraction
    places: int | None = None
    cut: bool = False

    def fits(self, exact: Fraction) -> bool:
        """Whether this is `exact`, as far as its digits go."""
        if self.places is None:
            return self.value == exact
        last_digit = Fraction(1, 10**self.places)
        lost = (exact - self.value) * (-1 if self.value < 0 else 1)
        return abs(lost) <= last_digit / 2 or (self.cut and 0 < lost < last_digit)


def read_number(text: str) -> Typed:
    """The likeliest meaning of `text`."""
    return readings(text)[0]


def readings(text: str) -> list[Typed]:
    """All that `text` may mean, likeliest first: 5,833 is thousands in London, a decimal in Lyon.

    Of equal things, such as 28/3 = 9.33, the most exact is taken.
    """
    if len(text) > LONGEST_ANSWER:
        raise Unreadable(tr("That is too long. Type just the number."))
    if not text.strip():
        raise Unreadable(tr("Type your answer first."))
    sides = sorted((_signed(side.strip()) for side in _tidied(text).split("=")), key=_roughness)
    for finer, rougher in pairwise(sides):
        if not any(rough.fits(fine.value) for fine, rough in product(finer, rougher)):
            raise Contradiction(tr("The two sides of your = sign are not equal."))
    return sides[0]


def portable(text: str) -> str:
    """`text` as every language reads it, for storing: 'un sexto' is '1/6', and '0,17' stays."""
    own = _tidied(text)
    with speaking(ENGLISH):
        return text if _tidied(text) == own else own.replace(" / ", "/")


def refuse_ambiguous(text: str) -> None:
    """A pupil's 4,125 is read both ways, but an author must say which is meant."""
    if found := re.fullmatch(r"\s*([-−]?[1-9]\d{0,2}),(\d{3})\s*", text):
        raise ValueError(
            tr(
                "{written} could be {whole} or {decimal}. Write the one that you mean.",
                written=text.strip(),
                whole=found[1] + found[2],
                decimal=f"{found[1]}.{found[2]}",
            )
        )


def _roughness(side: list[Typed]) -> int:
    return -LONGEST_ANSWER if side[0].places is None else -side[0].places


def _tidied(text: str) -> str:
    # Normalising alone would make 5⅚ into 55/6, and 6² into 62.
    text = re.sub("([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+)", r" \1", text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SYMBOLS).split())
    text = re.sub(r"(?<!\.)\.$|[!? ]+$|^[¡¿]", "", _PLACES_NOTE.sub("", text))
    return _NAME.sub("", in_digits(text))


def _signed(text: str) -> list[Typed]:
    if inner := re.fullmatch(r"\( ?(.*?) ?\)|\+ ?(.*)", text):
        return _signed(inner[1] or inner[2] or "")
    if text.startswith("-"):
        return [replace(each, value=-each.value) for each in _signed(text[1:].strip())]
    if text.endswith("%"):
        return [_hundredths(each) for each in _unsigned(text[:-1].strip())]
    return _unsigned(text)


def _hundredths(typed: Typed) -> Typed:
    exact = typed.places is None and typed.value.denominator > 1
    return Typed(typed.value / 100, None if exact else (typed.places or 0) + 2, typed.cut)


def _unsigned(text: str) -> list[Typed]:
    if plain := _plain(text):
        return plain
    if found := _RECURRING.fullmatch(text):
        return [_recurring(found[1], found[2], found[3] or found[4].replace("\u0307", ""))]
    if found := _ENDLESS.fullmatch(text):
        whole, digits = found.groups()
        repeats = [_recurring(whole, digits[:at], digits[at:]) for at in range(len(digits))]
        return [replace(_decimal(whole, digits), cut=True), *repeats]
    found = _QUOTIENT.fullmatch(text)
    if found and (pairs := list(product(_plain(found[2]), _plain(found[3])))):
        if not all(bottom.value for _, bottom in pairs):
            raise Unreadable(tr("The bottom of a fraction cannot be 0."))
        return [Typed(int(found[1] or 0) + top.value / bottom.value) for top, bottom in pairs]
    if re.fullmatch(r"\d+ ?(?::|to) ?\d+", text):
        raise Unreadable(tr("That is a ratio. Write it as a fraction, a decimal or a percentage."))
    raise Unreadable(tr("Type one number, such as 4, 2.5 or 3/10."))


def _plain(text: str) -> list[Typed]:
    """Digits, with a decimal mark or marks between the thousands."""
    meanings = []
    if grouped := _GROUPED.fullmatch(text):
        meanings.append(_decimal(grouped[1].replace(grouped[2], ""), grouped[3]))
    if (found := _DECIMAL.fullmatch(text)) and any(found.groups()):
        meanings.insert(0 if "." in text else 1, _decimal(found[1], found[2]))
    return meanings


def _decimal(whole: str, digits: str | None) -> Typed:
    places = len(digits or "")
    return Typed(Fraction(int(whole + (digits or "")), 10**places), places or None)


def _recurring(whole: str, fixed: str, repeated: str) -> Typed:
    tail = Fraction(int(repeated), (10 ** len(repeated) - 1) * 10 ** len(fixed))
    return Typed(_decimal(whole or "0", fixed).value + tail)
