"""Which language is being spoken."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
# Longer, accented English, in which text that has escaped the catalogue stands out.
TEST_LANGUAGE = "en-XA"
# English in Arabic letters, which runs from right to left.
MIRRORED_TEST_LANGUAGE = "ar-XB"
TEST_LANGUAGES = (TEST_LANGUAGE, MIRRORED_TEST_LANGUAGE)
# It is read on every use, so a kernel that was started ahead can be given any language.
LANGUAGE_VARIABLE = "SHUTBOX_LANGUAGE"

Direction = Literal["ltr", "rtl"]

_spoken: ContextVar[str] = ContextVar("language")


def current_language() -> str:
    """A language tag, as `<html lang>` takes it."""
    return _spoken.get("") or usual_language()


def usual_language() -> str:
    """The language of a reader who has not chosen one."""
    return os.environ.get(LANGUAGE_VARIABLE) or ENGLISH


def is_english() -> bool:
    """Whether lists and numbers are written in English, for which Babel need not be loaded."""
    return current_language() in (ENGLISH, *TEST_LANGUAGES)


def direction() -> Direction:
    """Which way the current language runs, as `<html dir>` takes it."""
    if is_english():
        return "rtl" if current_language() == MIRRORED_TEST_LANGUAGE else "ltr"
    return "rtl" if babel_locale().text_direction == "rtl" else "ltr"


def own_name(language: str) -> str:
    """What a language's speakers call it: 'Español'."""
    locale = _known_to_babel(language)
    name = (locale and locale.display_name) or language
    return name[0].upper() + name[1:]


def babel_locale() -> "Locale":
    """How the current language writes numbers, dates and lists; as English does, if unknown."""
    from babel import Locale

    return _known_to_babel(current_language()) or Locale(ENGLISH)


def speak(language: str) -> None:
    """Word the rest of this asyncio task in `language`."""
    _spoken.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside the block in `language`."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


@cache
def _known_to_babel(language: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return None if language in TEST_LANGUAGES else Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return None
