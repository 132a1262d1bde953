"""Whole sentences with named slots, looked up in gettext catalogues.

Babel finds the calls below in the source, so a message must be written in the call as a literal.
"""

import gettext
import io
import re
from functools import cache
from pathlib import Path

from .language import ENGLISH, TEST_LANGUAGE, current_language
from .numbers import number

CATALOGUES = Path(__file__).with_name("locale")


def tr(message: str, /, **slots: object) -> str:
    """`tr("Pick tiles that make {total}.", total=7)`, translated and filled in."""
    return _catalogue(current_language()).gettext(message).format(**slots)


def tr_plural(one: str, many: str, count: int, /, **slots: object) -> str:
    """`tr_plural("{count} tile is open.", "{count} tiles are open.", 3)`."""
    message = _catalogue(current_language()).ngettext(one, many, count)
    return message.format(count=number(count), **slots)


def tr_as(sense: str, message: str, /, **slots: object) -> str:
    """`tr` for a word whose senses other languages tell apart: `tr_as("verb", "Open")`."""
    return _catalogue(current_language()).pgettext(sense, message).format(**slots)


def marked(message: str) -> str:
    """Put a constant into the catalogue. It stays English until it is passed to `tr`."""
    return message


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Read from the .po file itself, so that there is nothing to compile or to go stale."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    if language == TEST_LANGUAGE:
        return _Stretched()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


class _Stretched(gettext.NullTranslations):
    """The test language: no plain letter is left outside the slots, and each vowel is doubled."""

    _LETTERS = str.maketrans(
        {
            plain: accented * (2 if plain in "aeiou" else 1)
            for plain, accented in zip(
                "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                "áƀçđéƒĝĥíĵķłɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓÞɊŔŠŢÚṼŴẊÝŽ",
                strict=True,
            )
        }
    )

    def gettext(self, message: str) -> str:
        pieces = re.split(r"(\{\w+\})", message)
        pieces[::2] = [words.translate(self._LETTERS) for words in pieces[::2]]
        return f"[{''.join(pieces)}]"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(super().ngettext(msgid1, msgid2, n))

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)
