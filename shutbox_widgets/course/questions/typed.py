"""Reads an answer as a pupil types it. Patterns only: nothing typed is ever run."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from ...text import current_language, decimal, number, speaking, tr
from .number_words import in_digits
from .numerals import Typed, Unreadable, numeral
from .working import is_power, not_a_number, worked_out

LONGEST_ANSWER = 60
# Stands for the language of an author's number, or of a response stored without one.
ANY_LANGUAGE = ""

_SYMBOLS = str.maketrans("⁄∕\\÷−–—‐‒٫’‘′≈~×✕\u0304\u0305", "////-----.'''==**\u0307\u0307")
_RAISED = "[⁻⁰¹²³⁴-⁹]+"
_NAME = re.compile(r"^(?:[^\W\d]+ ?(?:\([^()]*\)|\[[^\[\]]*\])? ?)?[=:] ?")
_PLACES_NOTE = re.compile(r" \(?(?:to )?\d ?(?:d\.? ?p|s\.? ?f)\.?\)?$")
# A second form in brackets: 5/6 (83%). In 0.1(6) the bracket recurs.
_BRACKETED = re.compile(r"(?<=[\d%.])(?: \(|\((?!\d+\)))(?: ?=)?([^()]+)\)$")
_FIFTY_FIFTY = re.compile(r"^(50|fifty) ?[-/: ] ?\1$")
_DOUBTFUL = re.compile(r"(?<![\d.,'])([1-9]\d{0,2})[.,'](\d{3})(?![.,']?\d)")


class Contradiction(ValueError):
    """A response such as 6/36 = 1/5."""


class Readings(NamedTuple):
    """What a text may mean in its `own` language, likeliest first, and with a `foreign` point."""

    own: list[Typed]
    foreign: list[Typed]


def read_number(text: str) -> Typed:
    """The likeliest meaning of an author's `text`, whose marks are read as English's first."""
    return _authors_number(text, current_language())


# A class's drawn questions have the same few fractions for their answers and mistakes.
@lru_cache(maxsize=4096)
def _authors_number(text: str, _language: str) -> Typed:
    return readings(text, ANY_LANGUAGE).own[0]


def readings(text: str, language: str) -> Readings:
    """All that `text` may mean: 5,833 is thousands in London, and a decimal in Lyon.

    A spelling that only one of them can read, such as 0,17, is every language's own.
    """
    if len(text) > LONGEST_ANSWER:
        raise Unreadable(tr("That is too long. Type just the number."))
    if not text.strip():
        raise Unreadable(tr("Type your answer first."))
    with speaking(language or current_language()):
        text, commas = _tidied(text), language and "," in number(0.5, 1)
    found, problems = [], []
    for point in ",." if commas else ".,":
        try:
            found.append(_meanings(text, point, exactly=not language))
        except (Unreadable, Contradiction) as problem:
            problems.append(problem)
    if not found:
        raise problems[0]
    own, foreign = found[0], found[-1]
    return Readings(own, foreign) if language else Readings(own + foreign, [])


def ask_which(text: str) -> None:
    """Refuse a number whose mark may be a decimal point or may stand between thousands."""
    if found := _DOUBTFUL.search(_symbols(text)):
        whole = found[1] + found[2]
        raise Unreadable(
            tr(
                "Do you mean {whole} or {decimal}? Type the one that you mean.",
                whole=whole,
                decimal=decimal(Fraction(int(whole), 1000)),
            )
        )


def refuse_ambiguous(text: str) -> None:
    """An author's 4,125 is read in every language, so they must say which is meant."""
    if found := re.fullmatch(r"\s*([-−]?[1-9]\d{0,2}),(\d{3})\s*", text):
        raise ValueError(
            tr(
                "{written} could be {whole} or {decimal}. Write the one that you mean.",
                written=text.strip(),
                whole=found[1] + found[2],
                decimal=f"{found[1]}.{found[2]}",
            )
        )


def _symbols(text: str) -> str:
    """Lower case, with one sign for each meaning, and no currency or invisible marks."""
    # Normalising alone would make 5⅚ into 55/6, and 6² into 62.
    text = re.sub(f"[¼-¾⅐-⅞]|{_RAISED}(?=[⁄/][₀-₉])", r" \g<0>", text.replace("´", "'"))
    text = re.sub(rf"(?<=[0-9)]){_RAISED}", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(_SYMBOLS).replace("**", "^")
    text = "".join(each for each in text if unicodedata.category(each) not in ("Sc", "Cf"))
    return re.sub(r"(?<=[\d)!]) ?x ?(?=[-\d(.])", "*", " ".join(text.split()))


def _tidied(text: str) -> str:
    text = re.sub(r"(?<!\.)\.$|[!? ]+$|^[¡¿]", "", _PLACES_NOTE.sub("", _symbols(text)))
    text = _FIFTY_FIFTY.sub("1/2", text)
    return _BRACKETED.sub(r"|\1", _NAME.sub("", in_digits(text))).replace(", ", "|")


def _meanings(text: str, point: str, *, exactly: bool) -> list[Typed]:
    """Of equal things, such as 28/3 = 9.33, the most exact. "|" parts one form from another."""
    text = text.replace("·", "*" if point == "," else ".")
    forms: list[list[Typed]] = []
    workings: list[list[Typed]] = []
    for side in map(str.strip, re.split("[=|]", text)):
        if typed := numeral(side, point):
            forms.append(typed if exactly else [each.trusted() for each in typed])
        elif re.fullmatch(r"\d+ ?(?::|to) ?\d+", text):
            raise Unreadable(
                tr("That is a ratio. Write it as a fraction, a decimal or a percentage.")
            )
        else:
            value = worked_out(side.replace(":", "/"), point)
            (forms if is_power(side) else workings).append([Typed(value)])
    if not forms:
        raise Unreadable(tr("Type one number: work out what that comes to."))
    for finer, rougher in pairwise(sorted(workings + forms, key=_roughness)):
        if not any(rough.fits(fine.value) for fine, rough in product(finer, rougher)):
            if "|" in text:
                raise not_a_number()
            raise Contradiction(tr("The two sides of your = sign are not equal."))
    return min(forms, key=_roughness)


def _roughness(side: list[Typed]) -> float:
    return float("-inf") if side[0].places is None else -side[0].places
