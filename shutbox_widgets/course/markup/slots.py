"""Parts a sentence's words from its figures, pictures and formulas, which no translation holds."""

import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from ...text import number, percent
from .formulas import FORMULA
from .pictures import PICTURE

SLOT = re.compile(r"\{((?:n|picture|formula|code|link)\d+)\}")
LINK = re.compile(r"(!?\[)([^\[\]]*)(\]\([^()]*\))")

_DIGITS = r"\d++(?:,\d{3}(?!\d))*+(?:\.\d+)?+%?+"
# "Two 6s" has a figure in it. The standard 7.SP.C.8 has none.
_NUMBER = rf"(?<![\w.])[−-]?{_DIGITS}(?:\^\d+\^|[⁰¹²³⁴-⁹]+)?+(?:(?=s\b)|(?!\.?[^\W\d]))"
_SUM = rf"{_NUMBER}(?: ?[+−×÷=≈/–] ?{_NUMBER})*+"
# A list is one slot up to its last item, so that its length is no part of the message.
FIGURE = rf"{_SUM}(?:(?:, {_SUM})+(?= (?:and|or) [−-]?\d)|(?:, {_SUM}){{2,}})?"
_KINDS = {
    "code": "`[^`]+`",
    "formula": FORMULA,
    "link": LINK.pattern,
    "picture": rf"{PICTURE.pattern}(?:(?: | → ){PICTURE.pattern})*",
    "n": FIGURE,
}
_ANY = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))


class Message(NamedTuple):
    """'You roll {n1}.', and what stood in each slot."""

    text: str
    slots: dict[str, str]

    @property
    def has_words(self) -> bool:
        """A lone letter is a name, as in 'P(A)', except in 'A 6'."""
        return self.text == "A {n1}" or bool(re.search(r"[^\W\d_]{2}", SLOT.sub(" ", self.text)))


def message_in(english: str) -> Message:
    """A paragraph, a heading or a table's cell, as its catalogue knows it."""
    slots: dict[str, str] = {}
    counts = Counter[str]()

    def slot(found: re.Match[str]) -> str:
        kind = str(found.lastgroup)
        counts[kind] += 1
        slots[name := f"{kind}{counts[kind]}"] = found[0]
        return f"{{{name}}}"

    return Message(_ANY.sub(slot, " ".join(english.split())), slots)


def same_slots(message: str, translated: str) -> bool:
    """Whether a translation has every slot of its message, and no other."""
    return set(SLOT.findall(message)) == set(SLOT.findall(translated))


def local_figures(english: str) -> str:
    """'4.11, 1,080 or 17%' with each number as the reader writes it, to the same places."""
    written = re.sub(_DIGITS, lambda found: _local_number(found[0]), english)
    has_decimal_comma = re.search(r"\d\.\d", english) and "," in number(0.5, 1)
    return written.replace(", ", "; ") if has_decimal_comma else written


def local_formula(latex: str) -> str:
    """LaTeX with the reader's decimal mark, as text so that no gap follows a comma."""
    return re.sub(r"(?<=\d)\.(?=\d)", lambda _: rf"\text{{{number(0.5, 1)[1]}}}", latex)


def _local_number(written: str) -> str:
    digits = written.removesuffix("%")
    if not digits.isdigit():
        digits = number(Fraction(digits.replace(",", "")), len(digits.partition(".")[2]))
    return percent(1).replace("100", digits) if written.endswith("%") else digits
