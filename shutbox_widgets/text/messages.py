"""Whole sentences with named slots, looked up in gettext catalogues.

The calls below are found by reading the source, so a message must be written in one as a literal.
"""

import re
from functools import cache, lru_cache

from . import catalogues, po
from .language import ENGLISH, TEST_LANGUAGES, current_language, speaking
from .numbers import number
from .pseudo import disguised


def tr(message: str, /, **slots: object) -> str:
    """`tr("Pick tiles that make {total}.", total=7)`, translated and filled in."""
    return _worded("", message, message, 1).format(**slots)


def tr_plural(one: str, many: str, count: int, /, **slots: object) -> str:
    """`tr_plural("{count} tile is open.", "{count} tiles are open.", 3)`."""
    return _worded("", one, many, count).format(count=number(count), **slots)


def tr_as(sense: str, message: str, /, **slots: object) -> str:
    """`tr` for a word whose senses other languages tell apart: `tr_as("verb", "Open")`."""
    return _worded(sense, message, message, 1).format(**slots)


def unfilled(message: str, sense: str = "") -> str:
    """The translation with its slots still empty, for a script to fill."""
    return _worded(sense, message, message, 1)


def marked(message: str) -> str:
    """Put a constant into the catalogue. It stays English until it is passed to `tr`."""
    return message


def notice_edits() -> None:
    """Look at the catalogues' files again, which is too slow to do for every message."""
    _interface.cache_clear()


@lru_cache(maxsize=4096)
def slots_fit(entry: po.Entry) -> bool:
    """Whether each form has the message's slots and no others. A plural may spell its count out."""
    one, many = _slots(entry.message), _slots(entry.plural or entry.message)
    free = {"{count}"} if entry.plural else set()
    return all((one & many) - free <= _slots(form) <= one | many | free for form in entry.forms)


def _slots(text: str) -> set[str]:
    """A brace that is neither doubled nor part of a slot counts as one, so that it never fits."""
    return set(re.findall(r"\{\{|\}\}|\{\w+\}|[{}]", text)) - {"{{", "}}"}


def _worded(sense: str, one: str, many: str, count: int) -> str:
    language, english = current_language(), one if count == 1 else many
    if language == ENGLISH:
        return english
    if language in TEST_LANGUAGES:
        return disguised(english, language)
    for entry, catalogue in _interface(language).candidates(one, sense):
        form = catalogue.plural_form(count) if entry.plural else 0
        if form < len(entry.forms) and slots_fit(entry):
            return entry.forms[form]
    return english


@cache
def _interface(language: str) -> catalogues.Translations:
    with speaking(language):
        return catalogues.translations("", catalogues.CATALOGUES)
