"""Text files, in whatever encoding people saved them."""

import re
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Each further code page makes a short Western file with one accent likelier to be mistaken for it.
_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp1252", "cp1251", "cp1256", "cp932", "gb18030"),
]


def decoded(data: bytes) -> str:
    """The text in `data`, without a byte-order mark."""
    # Not chardet: from version 6 it makes the requests that Colab pins print a warning.
    from charset_normalizer import from_bytes  # The static site fetches it on first use.

    return str(max(from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf), key=_likelihood))


def _likelihood(match: "CharsetMatch") -> tuple[bool, ...]:
    """The library ranks by language, of which a table of numbers has too little."""
    text, names = str(match).rstrip("\0"), match.could_be_from_charset
    # Read as Western, a word in another alphabet is a run of accented letters.
    western = "cp1252" in names and match.chaos <= 0.5 and not re.search("[À-ÿ]{5}", text)
    return "\0" not in text, "utf_8" in names, text.isascii(), western
