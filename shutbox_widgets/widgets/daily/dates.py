"""Dates as the daily game reads them."""

from datetime import date

from ...game.errors import RulesError

FIRST_DAY = date(2000, 1, 1)


def read_date(text: str, latest: date, advice: str) -> date:
    """A day from `FIRST_DAY` to `latest`; anything else is refused with `advice`."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RulesError(advice) from None
    if not FIRST_DAY <= day <= latest:
        raise RulesError(advice)
    return day
