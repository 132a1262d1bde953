"""Which language is being spoken."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENGLISH = "en"
# Longer, accented English, in which text that has escaped the catalogue stands out.
TEST_LANGUAGE = "en-XA"
# Kernels inherit this from the server that starts them.
LANGUAGE_VARIABLE = "SHUTBOX_LANGUAGE"

_spoken: ContextVar[str] = ContextVar("language")


def current_language() -> str:
    """A language tag, as `<html lang>` takes it."""
    return _spoken.get("") or os.environ.get(LANGUAGE_VARIABLE) or ENGLISH


def is_english() -> bool:
    """Whether lists and numbers are written in English, for which Babel need not be loaded."""
    return current_language() in (ENGLISH, TEST_LANGUAGE)


def babel_locale() -> str:
    """The current language as Babel names it."""
    return current_language().replace("-", "_")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside the block in `language`."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)
