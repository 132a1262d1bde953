"""One number in digits: a decimal, a fraction, a percentage, or standard form."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from ...text import tr

# A calculator's or a program's digits beyond these are noise, as in 0.5833333333333334.
_TRUSTED_DIGITS = 14

_DECIMAL = re.compile(r"(\d*)(?:[.,']((?:\d{3} )*\d*))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,'](\d+))?")
_QUOTIENT = re.compile(r"(?:(\d+)(?: ?\+ ?| ))?([\d.,']+) ?/ ?(\d[\d,.' ]*?)(?:(?:th|rd|nd|st)s?)?")
_STANDARD_FORM = re.compile(r"([\d.,']+) ?(?:e|\* ?10 ?\^ ?)\(?([-+]?\d{1,2})\)?")
_ENDLESS = re.compile(r"(\d*)[.,'](\d+) ?(?:\.{2,}|r)")
_RECURRING = re.compile(r"(\d*)[.,'](\d*?)(?:\((\d+)\)|(\d\u0307(?:\d*\d\u0307)*))")


class Unreadable(ValueError):
    """A response that cannot be marked, so it does not count as a try."""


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

    def trusted(self) -> "Typed":
        """The same, held only to the digits that floating point gets right."""
        if self.places is None:
            return self
        noise = len(str(int(abs(self.value) * 10**self.places))) - _TRUSTED_DIGITS
        return replace(self, places=self.places - noise) if 0 < noise < self.places else self


def numeral(text: str, point: str) -> list[Typed]:
    """What `text` may mean, if it is one number. Where in doubt, `point` is the decimal mark."""
    if inner := re.fullmatch(r"\( ?(.*?) ?\)|\+ ?(.*)", text):
        return numeral(inner[1] or inner[2] or "", point)
    if text.startswith("-"):
        return [replace(each, value=-each.value) for each in numeral(text[1:].strip(), point)]
    if text.endswith("%"):
        return [_scaled(each, -2) for each in _unsigned(text[:-1].strip(), point)]
    return _unsigned(text, point)


def divided(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise Unreadable(tr("The bottom of a fraction cannot be 0."))
    return top / bottom


def _unsigned(text: str, point: str) -> list[Typed]:
    if plain := _plain(text, point):
        return [plain]
    if found := _RECURRING.fullmatch(text):
        return [_recurring(found[1], found[2], found[3] or found[4].replace("\u0307", ""))]
    if found := _ENDLESS.fullmatch(text):
        whole, digits = found.groups()
        repeats = [_recurring(whole, digits[:at], digits[at:]) for at in range(len(digits))]
        return [replace(_decimal(whole, digits), cut=True), *repeats]
    if (found := _STANDARD_FORM.fullmatch(text)) and (plain := _plain(found[1], point)):
        return [_scaled(plain, int(found[2]))]
    found = _QUOTIENT.fullmatch(text)
    if found and (top := _plain(found[2], point)) and (bottom := _plain(found[3], point)):
        return [Typed(int(found[1] or 0) + divided(top.value, bottom.value))]
    return []


def _scaled(typed: Typed, power: int) -> Typed:
    """`typed` times ten to a `power`."""
    places = (typed.places or 0) - power
    exact = places <= 0 or (typed.places is None and typed.value.denominator > 1)
    return Typed(typed.value * Fraction(10) ** power, None if exact else places, typed.cut)


def _plain(text: str, point: str) -> Typed | None:
    """Digits, with a decimal mark or marks between the thousands."""
    grouped, found = _GROUPED.fullmatch(text), _DECIMAL.fullmatch(text)
    # Those who write a decimal comma may also raise it: 16'7.
    if grouped and not (found and grouped[2].replace("'", ",") == point):
        return _decimal(grouped[1].replace(grouped[2], ""), grouped[3] or "")
    if found and any(found.groups()):
        return _decimal(found[1], (found[2] or "").replace(" ", ""))
    return None


def _decimal(whole: str, digits: str) -> Typed:
    return Typed(Fraction(int(whole + digits), 10 ** len(digits)), len(digits) or None)


def _recurring(whole: str, fixed: str, repeated: str) -> Typed:
    tail = Fraction(int(repeated), (10 ** len(repeated) - 1) * 10 ** len(fixed))
    return Typed(_decimal(whole or "0", fixed).value + tail)
