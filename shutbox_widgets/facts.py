"""Figures for lessons, and ways to write them.

>>> from shutbox_widgets.facts import chance, over
>>> over(chance(7))
'6/36'
"""

from .course.lessons.facts import (
    at_least,
    chance,
    decimal,
    drawn,
    either,
    over,
    pairs,
    percent,
    tallest,
    usual,
    worded,
)

__all__ = [
    "at_least",
    "chance",
    "decimal",
    "drawn",
    "either",
    "over",
    "pairs",
    "percent",
    "tallest",
    "usual",
    "worded",
]
