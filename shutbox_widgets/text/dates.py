"""Dates as the reader writes them."""

from datetime import date

from .language import ENGLISH, babel_locale, current_language, is_english
from .pseudo import disguised


def long_date(day: date) -> str:
    """'Monday 4 January 2027'."""
    english = f"{day:%A} {day.day} {day:%B %Y}"
    return _in_english(english) if is_english() else _by_babel(day, "full")


def short_weekday(day: date) -> str:
    """'Mon'."""
    return _in_english(f"{day:%a}") if is_english() else _by_babel(day, "ccc")


def _in_english(text: str) -> str:
    return text if current_language() == ENGLISH else disguised(text, current_language())


def _by_babel(day: date, pattern: str) -> str:
    """With a capital, as each stands alone."""
    from babel.dates import format_date

    text = format_date(day, pattern, babel_locale())
    return text[0].upper() + text[1:]
