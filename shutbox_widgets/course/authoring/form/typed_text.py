"""Keeps what a teacher types as text. Emphasis, lists, tables, pictures and formulas still work.

A character that would start a heading, a block or a tag is stored as its HTML reference.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

from ....text import ENGLISH, current_language
from ...markup.blocks import LineError, blocks, is_for_teachers
from ...markup.formulas import FORMULA
from ...markup.pictures import PICTURE

_REFERENCE = re.compile(r"&#(\d{2,4});")
_ACTIVE = r"\\*<(?=[a-zA-Z/!?])|&(?=#?\w+;)|\\*`|~(?=~~)|\{(?=\{)"
# A translation would take these marks for English ones.
_LOCAL_MARKS = r"(?<=\d)(?:\.(?=\d)|,(?=\d{3}))"
_WRAPPED = re.compile(r"(?m)^([^|#\n]{50,}\S)\n {0,3}(?=[^\W\d]|[“(*]+\w|\d(?!\d*[.)] ))")
_MARKUP = re.compile(r"[\\`*_\[\]<>&#$^~{]|:(?=\s|$)|\((?=\d)")


def as_typed(markdown: str) -> str:
    """What the form shows for stored text."""
    return _REFERENCE.sub(lambda found: chr(int(found[1])), markdown)


def unwrapped(markdown: str) -> str:
    """A paragraph that was broken to fit a file's width becomes one line, as a box wraps it."""
    return _WRAPPED.sub(r"\1 ", markdown)


def _inline(typed: str) -> str:
    active = _ACTIVE if current_language() == ENGLISH else f"{_ACTIVE}|{_LOCAL_MARKS}"

    def made_safe(found: re.Match[str]) -> str:
        if found["drawn"]:
            return re.sub(r"<(?=[a-zA-Z/!?])|\{(?=\{ )", r"\g<0> ", found[0])
        return _references(found[0])

    return re.sub(f"(?P<drawn>{FORMULA}|{PICTURE.pattern})|{active}", made_safe, typed)


def as_words(typed: str, stored: str = "") -> str:
    """Markdown. Each line that the teacher has left as it was `stored` stays so."""
    kept = {as_typed(line): line for line in _lines(unwrapped(stored))}
    return "\n".join(kept.get(line) or _as_line(line) for line in _lines(typed.strip()))


def as_title(typed: str) -> str:
    """One line, with no markup at all."""
    return _MARKUP.sub(lambda found: _references(found[0]), " ".join(typed.split()))


def _as_line(typed: str) -> str:
    line = _inline(typed)
    with suppress(LineError):
        # A line of "=" makes a heading of the one above, and an indent may hide it in a list.
        tried = (f"Words\n{line}", line.strip(), line.strip(" \t>"))
        if not line.strip(" \t>").startswith("=") and all(map(_is_words, tried)):
            return line
    line = line.strip()
    if is_for_teachers(typed):  # As a heading's words, these would be taken for a secret.
        return _references(typed.strip())
    return _references(line[:1]) + line[1:]


def _is_words(markdown: str) -> bool:
    return all(block.kind == "words" for block in blocks(markdown, levels=6))


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def _references(characters: Iterable[str]) -> str:
    return "".join(f"&#{ord(each)};" for each in characters)
