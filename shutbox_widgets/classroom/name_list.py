"""Reads the names out of a class list, as pasted from a spreadsheet, document or email."""

import csv
import re
import unicodedata

from ..text import tr

LONGEST_NAME = 60
MOST_NAMES = 500

_NUMBERING = re.compile(r"^\s*(\(?#?\d+(\s*[.):º°-]+|\b)|[-–—•·*▪●◦])[ \xa0]*")
_EMAIL = re.compile(r"<?[^\s<>,;]+@[^\s<>,;]+>?")
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\ufeff]")
# Headings, in English and Spanish, by the place that their column takes in a name.
_HEADINGS = (
    r"(legal |preferred )?(first|given|fore|christian) ?names?|first|nombres?",
    r"((pupil|student|child|full)('?s)? ?)?names?|pupils?|students?|children"
    r"|alumn[oa]s?(/as?)?|estudiantes?|nombre (completo|y apellidos|del alumno)|apellidos y nombre",
    r"(legal |preferred )?(last|family|sur) ?names?|last|(primer |segundo )?apellidos? ?[12]?",
)
_NO_NAME = re.compile(
    r"\S*\d.*|(year|class|grade) \d.*|\W*|male|female|boy|girl|yes|true|false", re.IGNORECASE
)


def read_names(pasted: str) -> list[str]:
    """One name for each pupil, given name first where the list shows which that is."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", pasted))
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    separator = next((mark for mark in "\t;" if mark in text), ",")
    rows = [
        [_tidy(cell) for cell in next(csv.reader([line], delimiter=separator))] for line in lines
    ]
    if (heading := _heading_row(rows)) is not None:
        columns = _name_columns(rows[heading])
        parts = [[row[at] for at in columns if at < len(row)] for row in rows[heading + 1 :]]
    elif len(rows) == 1 and _is_a_run_of_names(rows[0], separator):
        parts = [[cell] for cell in rows[0]]
    else:
        parts = _without_headings(rows, separator)
    return _checked([name for part in parts if (name := _joined(part))])


def name_words(name: str) -> list[str]:
    """Without capitals, accents or punctuation, as names are put in order."""
    plain = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return re.sub(r"[,._-]", " ", plain).split()


def name_key(name: str) -> str:
    """The same for a name in any order of words, with or without capitals and accents."""
    return " ".join(sorted(name_words(name)))


def _tidy(cell: str) -> str:
    return " ".join(_NUMBERING.sub("", _EMAIL.sub("", cell)).split()).strip('",; ')


def _heading_row(rows: list[list[str]]) -> int | None:
    """Only titles, each of one cell, may come before it."""
    for at, row in enumerate(rows[:4]):
        if _name_columns(row):
            return at
        if any(row[1:]):
            break
    return None


def _name_columns(row: list[str]) -> list[int]:
    """The columns of a name, in the order that it is said; none if `row` is not of headings."""
    titles = [cell.replace("_", " ").strip(": ") for cell in row]
    given, whole, family = (
        [at for at, title in enumerate(titles) if re.fullmatch(form, title, re.IGNORECASE)]
        for form in _HEADINGS
    )
    return (given or whole)[:1] + family if family or not whole else whole[:1]


def _is_a_run_of_names(row: list[str], separator: str) -> bool:
    """Two cells are one pupil's, as in "Lovelace, Ada", unless each is plainly a whole name."""
    names = list(filter(None, row))
    if separator == "\t" or any(map(_NO_NAME.fullmatch, names)):
        return False
    return separator == ";" or len(names) > 2 or all(" " in name for name in names)


def _without_headings(rows: list[list[str]], separator: str) -> list[list[str]]:
    """Leaves out columns of numbers, dates and sexes, and one that names the class."""
    width = max(map(len, rows), default=0)
    columns = [[row[at] if at < len(row) else "" for row in rows] for at in range(width)]
    named = [each for each in columns if not all(map(_NO_NAME.fullmatch, each))]
    kept = named[:1]
    for column in named[1:]:
        follows_whole_names = len(kept) > 1 or all(" " in cell for cell in kept[0])
        is_a_group = follows_whole_names and len(column) > 2 and len(set(column)) == 1
        if not is_a_group and not set(column) <= {"M", "F", ""}:
            kept.append(column)
    if len(kept) > 2:
        raise ValueError(
            tr("It is not clear which columns hold the names. Paste only those, or add headings.")
        )
    # With commas and no headings, the surname comes first.
    return [list(row[::-1] if separator == "," else row) for row in zip(*kept, strict=True)]


def _joined(cells: list[str]) -> str:
    words = [part for cell in cells for part in reversed(cell.split(",", 1))]
    return " ".join(" ".join(words).split())


def _checked(names: list[str]) -> list[str]:
    if not names:
        raise ValueError(tr("There are no names in that. Put one pupil on each line."))
    if len(names) > MOST_NAMES:
        raise ValueError(tr("A list may have up to {most} names.", most=MOST_NAMES))
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise ValueError(
            tr("“{start}…” is too long for a name. Put one pupil on each line.", start=longest[:30])
        )
    return names
