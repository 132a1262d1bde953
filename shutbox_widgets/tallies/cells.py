"""What one cell says, before its place in a table is known."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Literal

from ..text import tr
from .tally import TallyError

Kind = Literal["dice", "several", "strokes", "date", "formula", "inexact", "faces"]


@dataclass(eq=False, slots=True)
class Mark:
    """Data that is not a whole number: 3+4, 7 8 9, |||, 04-Mar, =B2 or 2.5."""

    text: str
    kind: Kind
    parts: tuple[int, ...] = ()
    """Faces, several totals, or the sizes of bundles of strokes."""
    total: int | None = None

    def __str__(self) -> str:
        return self.text


# Words are a str, and an empty cell is "".
Cell = int | str | Mark
Line = tuple[Cell, ...]

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
_NOTHING = {"", "-", "--", "n/a", "na", "nan", "none", "null", "absent"}
_TIDY = str.maketrans("‐‑‒–—−", "------", "\u200b\u200e\u200f\u2060\ufeff\x1a")
_WHOLE = re.compile(
    r"\+?(\d{1,15})(?:[.,]0{1,2}|\.0{4,}|\.| times?|'?s| ?\([^\d()]+\))?"
    r"|(?:sum|total|score) ?(?:of|=) ?(1[0-2]|\d)|([1-9]\d{0,2}(?:[, ']\d{3}){1,4})"
)
_DICE = re.compile(
    r"(?:=?\(?(\d\d?(?: ?(?:[-+&/]|and) ?\d\d?)+)\)?|[(\[](\d\d?(?:[,; ] ?\d\d?)+)[)\]])"
    r"(?: ?= ?(\d{1,3}))?"
)
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    r"(?:\d{4}[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.](?:\d\d|\d{4}))"
    rf"(?:[ t]00:00(?::00)?)?|(\d\d?)[- ]{_MONTH}[- ]\d{{2,4}}"
    rf"|\d\d?(?:[-/]|\.? ){_MONTH}|{_MONTH}[-/]\d\d?|(?:jan|feb|mar|apr|jun) \d|\d\d?月\d\d?日"
)
_FORMULA = re.compile(r"=[\w(]|#(ref!|div/0!|value!|name\?|n/a|num!|#+$)")
_STROKES = re.compile(r"[|/\\│✓✔•卌正𝍷𝍸\u0335-\u0338 ]+|[i/\\\u0335-\u0338 ]+|[l/\\ ]+|[x ]+")
_TIMES = re.compile(r"× ?\d{1,7}|\d{1,7} ?[×x]")
_SEVERAL = re.compile(r"(?!\d+,\d\d+$)\d{1,3}(?:[,; ]++\d{1,3})++[,;]?")
_INEXACT = re.compile(r"[-+~(]?[.,]?\d[\d\W]*(e[-+]?\d+)?|[lo]\d|\d[lo]")
_CLOCK = re.compile(r"\d:\d\d(?<!00:00)")


class Cells(dict[str, Cell]):
    """The cell for any text, worked out once."""

    most = inf
    """How many different texts are worth working out."""

    def __init__(self, sides: int) -> None:
        self._sides = sides

    def tidied(self, text: str) -> str:
        """Typed text, ready to be split into these cells."""
        return text

    def __missing__(self, raw: str) -> Cell:
        if raw.isdecimal() and 3 < len(raw) < 16:
            return int(raw)  # Row numbers never repeat.
        if len(self) > self.most:
            raise TallyError(tr("Over 100,000 cells differ. Delete all columns but the rolls."))
        cell = self[raw] = _understand(raw, self._sides)
        return cell


def _understand(raw: str, sides: int) -> Cell:
    text = raw if raw.isascii() else unicodedata.normalize("NFKC", raw).translate(_TIDY)
    text = " ".join(text.strip("\x1a").split()).removeprefix("'")
    plain = text.lower()
    if plain in _NOTHING:
        return ""
    if _CLOCK.search(plain) and not _DATE.fullmatch(plain):
        return text
    if whole := _WHOLE.fullmatch(plain):
        return int(re.sub(r"\D", "", whole[whole.lastindex or 0]))
    if date := _DATE.fullmatch(plain):
        from_roll = all(int(part) <= sides for part in date.groups() if part)
        return Mark(text, "date") if from_roll else text
    if dice := _DICE.fullmatch(plain):
        faces = digits_in(dice[1] or dice[2])
        listing = len(faces) > 2 and max(faces) > sides and "-" in plain  # 7-8-11
        stated = int(dice[3]) if dice[3] else None
        return Mark(text, "several" if listing else "dice", faces, stated)
    if _FORMULA.match(plain):
        return Mark(text, "formula")
    # A lone I or x may as well be a name or a heading; `bundles` still counts it.
    if _STROKES.fullmatch(plain) and plain not in ("i", "l", "x"):
        return Mark(text, "strokes", tuple(map(_bundle, plain.split())))
    if _TIMES.fullmatch(plain):
        return Mark(text, "strokes", digits_in(plain))
    if _SEVERAL.fullmatch(plain):
        return Mark(text, "several", digits_in(plain))
    if re.fullmatch(r"\d(\.\d+)?e\+?0?\d", plain) and float(plain).is_integer():
        return int(float(plain))
    return Mark(text, "inexact") if _INEXACT.fullmatch(plain) else _WORDS.get(plain, text)


def _bundle(marks: str) -> int:
    strokes = re.sub("[\u0335-\u0338]", "", marks)
    struck_through = len(strokes) == 4 and strokes != marks
    return len(strokes) + struck_through + 4 * sum(map(strokes.count, "卌正𝍸"))


def bundles(cell: Cell) -> tuple[int, ...]:
    """The bundles of tally strokes in the cell, if that is what it holds."""
    if isinstance(cell, Mark):
        return cell.parts if cell.kind == "strokes" else ()
    return (1,) * (cell in ("i", "I", "l", "L", "x", "X"))


def digits_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


def is_kind(cell: Cell, *kinds: Kind) -> bool:
    return isinstance(cell, Mark) and cell.kind in kinds


def numbers_in(line: Iterable[Cell]) -> list[int]:
    return [cell for cell in line if isinstance(cell, int)]


def values_in(line: Iterable[Cell]) -> list[Cell]:
    """The data, good or bad, as opposed to words and empty cells."""
    return [cell for cell in line if not isinstance(cell, str)]


def has_values(line: Line) -> bool:
    return any(not isinstance(cell, str) for cell in line)


def words_in(line: Iterable[Cell]) -> list[str]:
    return [cell for cell in line if isinstance(cell, str) and cell]


def label_of(line: Line) -> str:
    """The words that start the line, if it starts with words."""
    first = next((cell for cell in line if cell != ""), "")
    return first if isinstance(first, str) else ""
