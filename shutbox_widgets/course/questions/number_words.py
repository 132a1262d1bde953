"""Turns the words in a typed answer into digits: "about five sixths" is "5/6"."""

import re
import unicodedata
from collections.abc import Iterable

from ...text import marked, speaking, tr
from ...text.catalogues import translated_languages

# Each list is read in English and in the reader's language, with or without its accents.

# Translators: what pupils may type. List every whole number that is one word, in any order.
_WHOLE = marked(
    "zero = 0, one = 1, two = 2, three = 3, four = 4, five = 5, six = 6, seven = 7, eight = 8, "
    "nine = 9, ten = 10, eleven = 11, twelve = 12, thirteen = 13, fourteen = 14, fifteen = 15, "
    "sixteen = 16, seventeen = 17, eighteen = 18, nineteen = 19, twenty = 20, thirty = 30, "
    "forty = 40, fifty = 50, sixty = 60, seventy = 70, eighty = 80, ninety = 90"
)
# Translators: the words for the bottom of a fraction, in any order. A final s is understood.
_PARTS = marked(
    "first = 1, half = 2, halves = 2, second = 2, third = 3, quarter = 4, fourth = 4, fifth = 5, "
    "sixth = 6, seventh = 7, eighth = 8, ninth = 9, tenth = 10, eleventh = 11, twelfth = 12, "
    "thirteenth = 13, fourteenth = 14, fifteenth = 15, sixteenth = 16, seventeenth = 17, "
    "eighteenth = 18, nineteenth = 19, twentieth = 20, hundredth = 100"
)
# "5 thirty-seconds" is a fraction, but "5 seconds" is a time.
_ONLY_AFTER_TENS = {"first", "second"}
# Translators: endings that make any number the bottom of a fraction, as in "5 36ths".
_PART_ENDINGS = marked("th, ths")
# Translators: words around a typed number that change nothing. Give as many as pupils use.
_FILLERS = marked(
    "about, around, roughly, approximately, approx, exactly, i think, it is, it's, its, is, the, "
    "of the time, answer, chance, chances, probability, likely, way, ways, time, times, roll, "
    "rolls, point, points, turn, turns, outcome, outcomes, board, boards, tile, tiles, sevens"
)
_PER_CENT = marked("per cent, percent")
_AND = marked("and")
_TIMES = marked("times, multiplied by")
# Each of these is a sign only in front of a number. "|" parts two forms of one number.
_OPERATORS = {
    marked("out of, in, over, of, divided by"): "/",
    marked("minus, negative"): "-",
    marked("plus, added to"): "+",
    marked("equals"): "=",
    marked("or, in other words"): "|",
    _AND: "+",
}
_SIGNS = {
    marked("recurring, repeating"): "...",
    marked("impossible, none"): "0",
    marked("certain"): "1",
}
_HUNDRED = marked("hundred")
_SCALES = {_HUNDRED: 100, marked("thousand"): 1000}
_ARTICLES = marked("a, an")
_POINT = marked("point")
# Translators: words that change the number before them. Any other word there is taken for a noun.
_NOT_NOUNS = marked(
    "dozen, gross, grand, million, billion, trillion, bn, mn, lakh, crore, thirtieth, fortieth, "
    "fiftieth, sixtieth, seventieth, eightieth, ninetieth, thousandth, millionth, billionth, "
    "permille, mille, squared, cubed, factorial, doubled, tripled, halved, twice, power, root, pi, "
    "not, no, nor, never, wrong, than, least, most, max, maximum, minimum"
)
_WORD = r"[^\W\d]+"
_NOUNS = re.compile(r"(?<=[\d%.)])(?: [^\W\d]{2,}(?:'s)?)+(?= ?(?:$|[-+*/=|(),]))")


def in_digits(text: str) -> str:
    """Lower-case `text` with each word that it knows made a number or a sign, and no nouns."""
    if not re.search(_WORD, text):
        return text
    text = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", _unaccented(text))
    text = _parts(_whole_numbers(re.sub(_any(_PER_CENT), "%", text)))
    text = re.sub(
        rf"(?<=\d) {_any(_POINT)} (\d(?: ?\d)*)", lambda m: "." + m[1].replace(" ", ""), text
    )
    text = re.sub(rf"(?<=\d) {_any(_TIMES)} (?=\d)", "*", text)
    text = " ".join(re.sub(rf"{_any(_FILLERS)}\.?", " ", text).split())
    for words, sign in _SIGNS.items():
        text = re.sub(_any(words), sign, text)
    text = re.sub(rf"{_any(_ARTICLES)} (?=[\d.])", "", text)
    for words, sign in _OPERATORS.items():
        text = re.sub(rf"{_any(words)}(?= ?[-\d.(])", sign, text)
    text = re.sub(rf"{_any(_ARTICLES)} (?=/)", "1 ", text)
    return _NOUNS.sub(lambda found: found[0] * _changes_the_number(found[0]), text)


def _changes_the_number(words: str) -> bool:
    """Whether `words` are more than nouns in any language, since '4 mil' is never 4."""
    for language in translated_languages():
        with speaking(language):
            sizes = [*_split(_NOT_NOUNS, *_SCALES), *_numbered(_PARTS).keys() - _ONLY_AFTER_TENS]
            joins = [it for it, sign in _OPERATORS.items() if sign != "/"]
            # "40 nines" counts nines, but "40 nine" and "5 out of" are unfinished.
            if re.search(
                rf"\b(?:{_either(sizes)}(?:e?s)?|{_either([*_numbered(_WHOLE), *_split(*joins)])}"
                rf"|{_either(_split(*_OPERATORS))}$)\b",
                words,
            ):
                return True
    return False


def _whole_numbers(text: str) -> str:
    values, parts = _numbered(_WHOLE), _either(_numbered(_PARTS))
    tens = _either({word for word, value in values.items() if value in range(20, 100, 10)})
    units = _either({word for word, value in values.items() if 0 < value < 10})
    stem = rf"\b(?!{parts}s?\b)({_either(values)})({_either(_split(_PART_ENDINGS))})\b"
    text = re.sub(stem, r"\1 \2", text)
    # In "twenty and one half", the "and" is a plus.
    pair = rf"\b({tens}) (?:{_any(_AND)} (?!{units} {parts}))?({units})\b"
    text = re.sub(pair, lambda found: str(values[found[1]] + values[found[2]]), text)
    text = re.sub(_WORD, lambda word: _in_hundreds(values.get(word[0], word[0])), text)
    for words, scale in _SCALES.items():
        pattern = rf"(?:(\d+) |{_any(_ARTICLES)} )?{_any(words)}(?:(?: {_any(_AND)})? (\d+)\b)?"
        while found := re.search(pattern, text):
            value = int(found[1] or 1) * scale + int(found[2] or 0)
            text = f"{text[: found.start()]}{value}{text[found.end() :]}"
    return text


def _in_hundreds(value: int | str) -> str:
    """One word for 200, such as 'doscientos', joins what follows it as 'two hundred' does."""
    if isinstance(value, int) and value in range(100, 1000, 100):
        return f"{value // 100} {_HUNDRED}"
    return str(value)


def _parts(text: str) -> str:
    """'5 sixths', 'a half', '5 36ths' and '11 30 sixths', which was 'eleven thirty-sixths'."""
    bottoms, top = _numbered(_PARTS), rf"(?:(\d+)|{_any(_ARTICLES)})"
    text = re.sub(rf"{top}[ /](\d+) ?{_any(_PART_ENDINGS)}", lambda m: f"{m[1] or 1}/{m[2]}", text)
    pattern = rf"(?:{top} (?:([2-9]0) )?)?\b({_either(bottoms)})s?\b"

    def fraction(found: re.Match[str]) -> str:
        if found[3] in _ONLY_AFTER_TENS and not found[2]:
            return found[0]
        return f"{found[1] or 1}/{int(found[2] or 0) + bottoms[found[3]]}"

    return re.sub(pattern, fraction, text)


def _unaccented(text: str) -> str:
    """A dot over a digit stays, as it marks a recurring decimal."""
    bare = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare)


def _split(*lists: str) -> list[str]:
    both = _unaccented(", ".join([*lists, *map(tr, lists)]).lower())
    return list(filter(None, map(str.strip, re.split("[,،、，]", both))))


def _numbered(words: str) -> dict[str, int]:
    pairs = (re.fullmatch(r"(.+?) ?= ?(\d{1,9})", each) for each in _split(words))
    return {pair[1]: int(pair[2]) for pair in pairs if pair}


def _either(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda it: (-len(it), it))))})"


def _any(words: str) -> str:
    return rf"(?<![^\W\d]){_either(_split(words))}(?![^\W\d])"
