"""Reads a gettext .po file as it is, so that there is nothing to compile or to go stale.

Every kernel and worker does this, and Babel's reader would keep it waiting many times as long.
"""

import gettext
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
_STRINGS = rf"(?:{_STRING}\s*)+"
_COMMENTS = r"\s*(?:#.*\s*)*+"
_ENTRY = re.compile(
    rf"({_COMMENTS})(?:msgctxt\s+({_STRINGS}))?msgid\s+({_STRINGS})"
    rf"(?:msgid_plural\s+({_STRINGS}))?((?:msgstr(?:\[\d+\])?\s+{_STRINGS})+)"
)
_FORM = re.compile(_STRINGS)
_PIECE = re.compile(_STRING)
# The comments of entries that were put aside (#~) run on into those of the next.
_FUZZY = re.compile(r"^#,.*\bfuzzy\b(?![\s\S]*^#~)", re.MULTILINE)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class Entry(NamedTuple):
    """`forms` is the translation, or one for each plural form."""

    sense: str
    message: str
    plural: str
    forms: tuple[str, ...]
    fuzzy: bool


class BadLine(ValueError):
    """Its argument is the line at which the first unreadable entry starts."""


def entries(text: str) -> Iterator[Entry]:
    """Every entry in turn. The header is the one whose message is empty."""
    at = 0
    while found := _ENTRY.match(text, at):
        comments, sense, message, plural, forms = found.groups("")
        translated = tuple(map(_joined, _FORM.findall(forms)))
        fuzzy = "fuzzy" in comments and bool(_FUZZY.search(comments))
        yield Entry(_joined(sense), _joined(message), _joined(plural), translated, fuzzy)
        at = found.end()
    if rest := re.sub(rf"\A{_COMMENTS}", "", text[at:]):
        raise BadLine(text.count("\n", 0, len(text) - len(rest)) + 1)


def plural_rule(header: str) -> Callable[[int], int]:
    """Which form a count takes. A header that does not say gets the English rule."""
    found = re.search(r"\bplural=(?!EXPRESSION)([^;\n]+)", header)
    return gettext.c2py(found[1] if found else "n != 1")


def _joined(strings: str) -> str:
    text = "".join([piece[1:-1] for piece in _PIECE.findall(strings)])
    return re.sub(r"\\(.)", lambda it: _ESCAPES.get(it[1], it[1]), text) if "\\" in text else text
