"""Messages, lists and numbers in the reader's language. locale/ holds the catalogues."""

from .language import ENGLISH, TEST_LANGUAGE, current_language, speaking
from .lists import listed
from .messages import marked, tr, tr_as, tr_plural
from .numbers import decimal, number, percent

__all__ = [
    "ENGLISH",
    "TEST_LANGUAGE",
    "current_language",
    "decimal",
    "listed",
    "marked",
    "number",
    "percent",
    "speaking",
    "tr",
    "tr_as",
    "tr_plural",
]
