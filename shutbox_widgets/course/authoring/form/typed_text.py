"""Keeps what a teacher types as text. Emphasis, lists, tables, pictures and formulas still work.

A character that would start anything else, or what cannot be drawn, is stored as its HTML
reference.
"""

import re
from contextlib import suppress

from ....text import ENGLISH, current_language
from ...markup.blocks import Block, LineError, blocks, refuse_secrets, section_named
from ...markup.formulas import FORMULA
from ...markup.pictures import PICTURE
from ...markup.prose import html

_REFERENCE = re.compile(r"&#(\d{2,4});")
_ACTIVE = "|".join(
    [
        r"\\*<(?=[a-zA-Z/!?])|&(?=#?\w+;)|\\*`|~(?=~~)|\{(?=\{)",
        r"\[(?=[a-z]+ [^\]]*\](?!\())",  # [page 12, top]
        r"(?<=[\d)])\*(?=[\w(])|(?<=[^\W_])\*(?=[\d(])",  # 2*3*4
        r"\^(?=[^\s^]*\^[\w(])",  # 2^3+3^2
        r"^[>+](?=[ =]*\d)",  # > 6
    ]
)
# A translation would take these marks for English ones.
_LOCAL_MARKS = r"(?<=\d)(?:\.(?=\d)|,(?=\d{3}))"
_WRAPPED = re.compile(r"(?m)^([^|#\n]{50,}\S)\n {0,3}(?=[^\W\d]|[“(*]+\w|\d(?!\d*[.)] ))")
_MARKUP = r"[\\`*_\[\]<>&#$^~{]|^[-+]|(?::|(?<=\d)[.)])(?=\s|$)|\((?=\d)"
_LINE_BREAK = "  \n"


def as_typed(markdown: str) -> str:
    """What the form shows for stored text."""
    return _REFERENCE.sub(lambda found: chr(int(found[1])), markdown.replace(_LINE_BREAK, "\n"))


def unwrapped(markdown: str) -> str:
    """A paragraph that was broken to fit a file's width becomes one line, as a box wraps it."""
    return _WRAPPED.sub(r"\1 ", markdown)


def as_words(typed: str, stored: str = "") -> str:
    """Markdown, with the box's line breaks. A line that is as it was `stored` stays so."""
    kept = {as_typed(line): line for line in _lines(unwrapped(stored))}
    words = "\n".join(kept.get(line) or _as_line(line) for line in _lines(typed.strip()))
    return _drawn_or_text(re.sub(r"(?<=[^\n|])\n(?!\n)", _LINE_BREAK, words))


def as_title(typed: str) -> str:
    """One line, with no markup at all."""
    return _for_pupils(_as_references(_MARKUP, " ".join(typed.split())))


def _as_line(typed: str) -> str:
    line = _inline(typed)
    # A line of "=" makes a heading of the one above, and an indent may hide it in a list.
    tried = (f"Words\n{line}", line.strip(), bare := line.strip(" \t>"))
    if bare.startswith("=") or not all(map(_is_words, tried)):
        line = _as_references("^.", line.strip())
    return _for_pupils(line)


def _inline(typed: str) -> str:
    active = _ACTIVE if current_language() == ENGLISH else f"{_ACTIVE}|{_LOCAL_MARKS}"

    def made_safe(found: re.Match[str]) -> str:
        if found["drawn"]:
            return _drawn_or_text(re.sub(r"<(?=[a-zA-Z/!?])|\{(?=\{ )", r"\g<0> ", found[0]))
        return _as_references(".", found[0])

    return re.sub(f"(?P<drawn>{FORMULA}|{PICTURE.pattern})|{active}", made_safe, typed)


def _drawn_or_text(markdown: str) -> str:
    try:
        html(markdown)
    except ValueError:
        return _as_references(r"[$\\\[]", markdown)
    return markdown


def _for_pupils(line: str) -> str:
    """Opening words such as "Teacher:" or "Right:" would be taken for a misplaced secret."""
    with suppress(LineError):
        refuse_secrets(Block("heading", f"Ask:\n{line}", 1))
        if not section_named(line):
            return line
    return re.sub(r"[A-Za-z][A-Za-z ]*", lambda it: _as_references(r"\w", it[0]), line, count=1)


def _is_words(markdown: str) -> bool:
    try:
        return all(block.kind == "words" for block in blocks(markdown, levels=6))
    except LineError:
        return False


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.splitlines()]


def _as_references(pattern: str, text: str) -> str:
    return re.sub(pattern, lambda found: f"&#{ord(found[0])};", text)
