"""Messages, lists and numbers in the reader's language. locale/ holds the catalogues."""

from .catalogues import translations
from .language import (
    ENGLISH,
    MIRRORED_TEST_LANGUAGE,
    TEST_LANGUAGE,
    current_language,
    direction,
    speaking,
)
from .lists import listed
from .messages import marked, tr, tr_as, tr_plural
from .numbers import decimal, number, percent

__all__ = [
    "ENGLISH",
    "MIRRORED_TEST_LANGUAGE",
    "TEST_LANGUAGE",
    "current_language",
    "decimal",
    "direction",
    "listed",
    "marked",
    "number",
    "percent",
    "speaking",
    "tr",
    "tr_as",
    "tr_plural",
    "translations",
]
