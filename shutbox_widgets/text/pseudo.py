"""The test languages, which leave no plain letter outside a message's slots."""

import re
from string import ascii_letters

from .language import MIRRORED_TEST_LANGUAGE, TEST_LANGUAGE

_ACCENTED = "áƀçđéƒĝĥíĵķłɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
_ARABIC = "ابصدعفغهيجكلمنوثقرستضذشخظز" * 2
_LETTERS = {
    TEST_LANGUAGE: {
        ord(plain): accented * (2 if plain in "aeiou" else 1)
        for plain, accented in zip(ascii_letters, _ACCENTED, strict=True)
    },
    MIRRORED_TEST_LANGUAGE: dict(zip(map(ord, ascii_letters), _ARABIC, strict=True)),
}


def disguised(message: str, language: str) -> str:
    """`message` in one of the test languages."""
    pieces = re.split(r"(\{\w+\})", message)
    pieces[::2] = [words.translate(_LETTERS[language]) for words in pieces[::2]]
    return f"[{''.join(pieces)}]" if language == TEST_LANGUAGE else "".join(pieces)
