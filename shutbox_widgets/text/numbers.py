"""Numbers and chances as the reader writes them."""

from decimal import Decimal
from fractions import Fraction

from .language import babel_locale, is_english


def number(value: float | Decimal | Fraction, places: int = 0) -> str:
    """'1,080' or, to two places, '11.16'."""
    digits = _rounded(Fraction(value), places)
    if is_english():
        return f"{digits:,f}"
    from babel.numbers import format_decimal

    return format_decimal(digits, f"#,##0.{'0' * places}".rstrip("."), babel_locale())


def decimal(chance: Fraction | float, places: int = 3) -> str:
    """'0.167', with more places where fewer would lose a tiny chance or a near certainty."""
    exact = Fraction(chance)
    return number(exact, _shortest(exact, places_for(exact, places)))


def percent(chance: Fraction | float, places: int = 1) -> str:
    """'16.7%'. Only what is impossible is 0%, and only what is certain 100%."""
    exact = Fraction(chance)
    places = _shortest(exact * 100, places_for(exact, places + 2) - 2)
    if is_english():
        return f"{number(exact * 100, places)}%"
    from babel.numbers import format_percent

    pattern = format_percent(1, locale=babel_locale())
    return pattern.replace("100", number(exact * 100, places))


def places_for(chance: Fraction, least: int = 3) -> int:
    """The decimal places that keep two digits of a tiny chance, and a near certainty below 1."""
    places = least
    while 0 < chance * 10**places < (10 if chance * 100 < 1 else 1) or (
        0 < (1 - chance) * 10**places < 1
    ):
        places += 1
    return places


def _shortest(value: Fraction, places: int) -> int:
    """Trailing zeros stay only where they show how far a number was rounded."""
    return next((fewer for fewer in range(places) if (value * 10**fewer).denominator == 1), places)


def _rounded(value: Fraction, places: int) -> Decimal:
    """Halves round away from zero, as at school."""
    digits = int(abs(value) * 10**places + Fraction(1, 2))
    return Decimal(f"{-digits if value < 0 else digits}e-{places}")
