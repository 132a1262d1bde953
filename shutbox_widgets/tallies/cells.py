"""What one cell says, before its place in a table is known."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto


class Kind(Enum):
    BLANK = auto()
    TEXT = auto()
    NUMBER = auto()  # A whole number.
    DICE = auto()  # 3+4, or 3+4=7
    SEVERAL = auto()  # 7 8 9, or 3,4
    STROKES = auto()
    DATE = auto()  # Only a date that a spreadsheet could have made from a roll; others are text.
    FORMULA = auto()  # One without a usable result.
    OTHER_NUMBER = auto()  # 2.5, 17%, 7?


@dataclass(eq=False, slots=True)
class Cell:
    """A cell's text and meaning. Equal texts share one Cell, so large sheets stay small."""

    text: str
    kind: Kind
    number: int | None = None
    parts: tuple[int, ...] = ()
    """Faces, several totals, or the sizes of bundles of strokes."""

    is_value: bool = field(init=False)
    """Whether this is data, good or bad, rather than words or nothing."""

    def __post_init__(self) -> None:
        self.is_value = self.kind not in (Kind.BLANK, Kind.TEXT)


BLANK = Cell("", Kind.BLANK)

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: number for number, word in enumerate(_NUMBER_WORDS.split())}
_NOTHING = {"", "-", "--", "n/a", "na", "nan", "none", "null", "absent"}
_TIDY = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\x1a", "")
)
_WHOLE = re.compile(r"\+?(\d{1,15})(?:[.,]0{1,2}|\.0{4,}|\.| times?|'?s| ?\([^\d()]+\))?")
_WORDED_TOTAL = re.compile(r"(?:sum|total|score) ?(?:of|=) ?(1[0-2]|\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([, ']\d{3}){1,4}")
_EXPONENT = re.compile(r"\d(\.\d+)?e\+?0?\d")
_DICE = re.compile(r"=?\(?(\d\d?(?: ?(?:[-+&/]|and) ?\d\d?)+)\)?(?: ?= ?(\d{1,3}))?")
_BRACKETED = re.compile(r"[(\[](\d\d?(?:[,; ] ?\d\d?)+)[)\]](?: ?= ?(\d{1,3}))?")
_MONTHS = "jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_MONTH = rf"(?:{_MONTHS})[a-z]{{0,6}}\.?"
_SHORT_DATE = re.compile(
    rf"\d\d?(?:[-/]|\.? ){_MONTH}|{_MONTH}[-/]\d\d?|(?:jan|feb|mar|apr|jun) \d|\d\d?月\d\d?日"
)
_FULL_DATE = re.compile(
    r"(?:\d{4}[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.](?:\d\d|\d{4}))"
    r"(?:[ t]00:00(?::00)?)?"
    rf"|(\d\d?)[- ]{_MONTH}[- ]\d{{2,4}}"
)
_MOMENT = re.compile(r"\d\d?:\d\d")
_DAMAGED = re.compile(r"[-+~(]?[.,]?\d[\d\W]*(e[-+]?\d+)?|[lo]\d|\d[lo]")
_STROKES = re.compile(r"(?:[|/\\│✓✔•卌正𝍷𝍸\u0335-\u0338 ]+|[i/\\\u0335-\u0338 ]+|[l/\\ ]+|[x ]+)")
_STRUCK = re.compile("[\u0335-\u0338]")
_FIVES = "卌正𝍸"


class Cells(dict[str, Cell]):
    """The Cell for any text, worked out once."""

    def __init__(self, sides: int) -> None:
        self._sides = sides

    def __missing__(self, raw: str) -> Cell:
        cell = self[raw] = _understand(raw, self._sides)
        return cell

    def placeholders(self) -> list[str]:
        """The texts met so far, such as "n/a", that were taken to mean nothing."""
        return sorted({raw.strip() for raw, cell in self.items() if cell is BLANK} - {""})


def _understand(raw: str, sides: int) -> Cell:
    if raw.isdecimal() and len(raw) < 16:
        return Cell(raw, Kind.NUMBER, int(raw))
    text = " ".join(unicodedata.normalize("NFKC", raw).translate(_TIDY).split()).removeprefix("'")
    plain = text.lower()
    if plain in _NOTHING:
        return BLANK
    if (number := _whole_number(plain)) is not None:
        return Cell(text, Kind.NUMBER, number)
    if date := _FULL_DATE.fullmatch(plain):
        from_roll = all(int(part) <= sides for part in date.groups() if part)
        return Cell(text, Kind.DATE if from_roll else Kind.TEXT)
    if _SHORT_DATE.fullmatch(plain):
        return Cell(text, Kind.DATE)
    if dice := _DICE.fullmatch(plain) or _BRACKETED.fullmatch(plain):
        faces = tuple(map(int, re.findall(r"\d+", dice[1])))
        if len(faces) > 2 and max(faces) > sides and "-" in plain:  # 7-8-11
            return Cell(text, Kind.SEVERAL, parts=faces)
        return Cell(text, Kind.DICE, int(dice[2]) if dice[2] else None, faces)
    if re.match(r"=[\w(]|#(ref!|div/0!|value!|name\?|n/a|num!|#+$)", plain):
        return Cell(text, Kind.FORMULA)
    if _STROKES.fullmatch(plain):
        # A lone I or x may as well be a name or a heading; a column of counts can still use it.
        kind = Kind.TEXT if plain in ("i", "l", "x") else Kind.STROKES
        return Cell(text, kind, parts=tuple(map(_bundle, plain.split())))
    if several := _several(plain):
        return Cell(text, Kind.SEVERAL, parts=several)
    if _DAMAGED.fullmatch(plain) and not _MOMENT.search(plain):
        return Cell(text, Kind.OTHER_NUMBER)
    return Cell(text, Kind.TEXT)


def _whole_number(plain: str) -> int | None:
    if _THOUSANDS.fullmatch(plain):
        return int(re.sub(r"\D", "", plain))
    if whole := _WHOLE.fullmatch(plain) or _WORDED_TOTAL.fullmatch(plain):
        return int(whole[1])
    if _EXPONENT.fullmatch(plain) and float(plain).is_integer():
        return int(float(plain))
    return _WORDS.get(plain)


def _several(plain: str) -> tuple[int, ...]:
    if re.fullmatch(r"\d+,\d\d+", plain):  # A decimal comma.
        return ()
    parts = plain.replace(",", " ").replace(";", " ").split()
    if len(parts) > 1 and all(part.isdecimal() and len(part) < 4 for part in parts):
        return tuple(map(int, parts))
    return ()


def _bundle(marks: str) -> int:
    strokes = _STRUCK.sub("", marks)
    if len(strokes) == 4 and strokes != marks:
        return 5
    return len(strokes) + 4 * sum(map(strokes.count, _FIVES))
