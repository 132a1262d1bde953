"""Turns the words in a typed answer into digits: "about five sixths" is "5/6"."""

import re

from ..text import marked, tr

# Each list is read in English and in the reader's language. A word's position is its value.
_UNITS = marked(
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
_TENS = marked("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety")
_PARTS = marked(
    "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, "
    "thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth"
)
_FILLERS = marked(
    "about, around, roughly, approximately, approx, exactly, i think, it is, it's, its, is, the, "
    "of the time, answer, chance, chances, probability, likely, way, ways, time, times, roll, "
    "rolls, point, points, turn, turns, outcome, outcomes, board, boards, tile, tiles, sevens"
)
_SIGNS = {
    marked("out of, in, over"): "/",
    marked("per cent, percent"): "%",
    marked("recurring, repeating"): "...",
    marked("minus, negative"): "-",
    marked("equals"): "=",
    marked("and"): "+",
    marked("impossible, none"): "0",
    marked("certain"): "1",
}
_OTHER_PARTS = {
    marked("half, halves"): 2,
    marked("quarter, quarters"): 4,
    marked("hundredth, hundredths"): 100,
}
_SCALES = {marked("hundred"): 100, marked("thousand"): 1000}
_ARTICLES = marked("a, an")
_POINT = marked("point")


def in_digits(text: str) -> str:
    """Lower-case `text` with each word that it knows replaced by a number or a sign."""
    text = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", text)
    text = _parts(_whole_numbers(text))
    text = re.sub(
        rf"(?<=\d) {_any(_POINT)} ((?:\d ?)+)", lambda m: "." + m[1].replace(" ", ""), text
    )
    for words, sign in _SIGNS.items():
        text = re.sub(_any(words), sign, text)
    text = re.sub(rf"{_any(_FILLERS)}\.?|{_any(_ARTICLES)} (?=[\d.])", " ", text)
    return " ".join(text.split())


def _whole_numbers(text: str) -> str:
    values = _numbered(_UNITS, 0) | {word: 10 * at for word, at in _numbered(_TENS, 2).items()}
    digits = "|".join(word for word, value in values.items() if 0 < value < 10)
    pair = rf"({_any(_TENS)}) ({digits})\b"
    text = re.sub(pair, lambda found: str(values[found[1]] + values[found[2]]), text)
    text = re.sub(r"[^\W\d]+", lambda word: str(values.get(word[0], word[0])), text)
    for words, scale in _SCALES.items():
        pattern = rf"(?:(\d+)|{_any(_ARTICLES)}) {_any(words)}(?:(?: and)? (\d+)\b)?"
        while found := re.search(pattern, text):
            value = int(found[1] or 1) * scale + int(found[2] or 0)
            text = f"{text[: found.start()]}{value}{text[found.end() :]}"
    return text


def _parts(text: str) -> str:
    """'5 sixths', 'a half' and '11 30 sixths', which was 'eleven thirty-sixths'."""
    bottoms = _numbered(_PARTS, 1)
    bottoms |= {word: bottom for words, bottom in _OTHER_PARTS.items() for word in _split(words)}
    names = "|".join(map(re.escape, bottoms))
    pattern = rf"(?:(?:(\d+)|{_any(_ARTICLES)}) (?:([2-9]0) )?)?\b({names})s?\b"
    return re.sub(pattern, lambda m: f"{m[1] or 1}/{int(m[2] or 0) + bottoms[m[3]]}", text)


def _split(words: str) -> list[str]:
    return [*words.split(", "), *tr(words).split(", ")]


def _numbered(words: str, first: int) -> dict[str, int]:
    lists = (words, tr(words))
    return {word: at for each in lists for at, word in enumerate(each.split(", "), first)}


def _any(words: str) -> str:
    longest_first = sorted(_split(words), key=len, reverse=True)
    return rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, longest_first))})(?![^\W\d])"
