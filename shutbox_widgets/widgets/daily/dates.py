"""Dates as the daily game reads and words them."""

from datetime import date

from ...game.errors import RulesError
from ...text import marked, tr

FIRST_DAY = date(2000, 1, 1)

_WEEKDAYS = (
    (marked("Monday"), marked("Mon")),
    (marked("Tuesday"), marked("Tue")),
    (marked("Wednesday"), marked("Wed")),
    (marked("Thursday"), marked("Thu")),
    (marked("Friday"), marked("Fri")),
    (marked("Saturday"), marked("Sat")),
    (marked("Sunday"), marked("Sun")),
)
_MONTHS = (
    marked("January"),
    marked("February"),
    marked("March"),
    marked("April"),
    marked("May"),
    marked("June"),
    marked("July"),
    marked("August"),
    marked("September"),
    marked("October"),
    marked("November"),
    marked("December"),
)


def read_date(text: str, latest: date, advice: str) -> date:
    """A day from `FIRST_DAY` to `latest`; anything else is refused with `advice`."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise RulesError(advice) from None
    if not FIRST_DAY <= day <= latest:
        raise RulesError(advice)
    return day


def long_date(day: date) -> str:
    """'Monday 4 January 2027'."""
    names = {"weekday": tr(_WEEKDAYS[day.weekday()][0]), "month": tr(_MONTHS[day.month - 1])}
    return tr("{weekday} {day} {month} {year}", day=day.day, year=day.year, **names)


def short_weekday(day: date) -> str:
    """'Mon'."""
    return tr(_WEEKDAYS[day.weekday()][1])
