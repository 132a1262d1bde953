"""Rolls of dice whose faces are words: lists, logs, frequency tables and tally charts."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from ..analysis.experiment import Experiment
from ..arguments import ArgumentError
from ..chance.outcomes import colour_of, label
from ..text import listed, marked, tr
from .cells import Cell, Cells, Mark, is_kind
from .counting import EMPTY, refusal
from .frequencies import checked_series, is_tally
from .headings import hint_of
from .patterns import counts_up
from .roles import role_names
from .sheet import Column, adds_up, area, give, unexplained, with_role
from .tally import AmbiguousTally, Reading, TallyError

_NO_FACE = marked("Cell {cell} says {text}, but the faces are {faces}.")
_NO_ROLL = marked("Cell {cell} says {text}, which does not make a roll of {dice}, like {example}.")
# Looking for misspellings is slow, and a file of more different words is mostly names.
_MOST_SPELT = 2000
_LONGEST_TABLE = 10_000


@dataclass(eq=False, slots=True)
class Faces(Mark):
    """A cell such as "red" or "red + blue". One that only looks like a face has no `faces`."""

    faces: tuple[Any, ...] = ()


class WordCells(Cells):
    """Knows each face in any case, by its initial or plural and, if a colour, in any language."""

    def __init__(self, experiment: Experiment) -> None:
        self._words = [
            *dict.fromkeys(f for die in experiment.dice if die.worded for f in die.faces)
        ]
        self._several = len(experiment.dice) > 1
        super().__init__(len(self._words))
        self._spellings: dict[str, set[str]] = {}
        for word in self._words:
            for name in map(_plain, {word, label(word), colour_of(word) or word}):
                self._spellings.setdefault(name, set()).add(word)
        self._full = full = dict(self._spellings)
        for name, words in full.items():
            for short in {name[:1] * name[:1].isalpha(), f"{name}s", f"{name}es"} - {"", *full}:
                self._spellings.setdefault(short, set()).update(words)

    def tidied(self, text: str) -> str:
        """Typed text with each roll in one piece, and "red 3, blue 5" on a line for each."""
        for word in sorted(self._words, key=len, reverse=True):
            if " " in word:
                text = re.sub(re.escape(word), lambda it: it[0].replace(" ", "_"), text, flags=re.I)
        text = re.sub(r"\b[A-Z]{2,}\b", self._spaced, text)
        if self._several:
            return re.sub(r"(?<=\w) ?[+&/] ?(?=\w)", "+", text)
        if len(text) > _LONGEST_TABLE:
            return text
        return "\n".join(map(self._unpacked, text.splitlines()))

    def _spaced(self, run: re.Match[str]) -> str:
        """HTTH is four tosses."""
        initials = not self._face(run[0]) and all(map(self._face, set(run[0])))
        return " ".join(run[0]) if initials else run[0]

    def _unpacked(self, line: str) -> str:
        items = re.findall(r"[^\s,;:=×]+", re.sub(r"(?i)\bx ?(?=\d)|(?<=\d) ?x\b", " ", line))
        pairs = list(zip(items[::2], items[1::2], strict=False))
        for word, count in ((0, 1), (1, 0)):
            counted = [it for it in pairs if it[count].isdecimal() and self._face(it[word])]
            if items and 2 * len(counted) == len(items) > 2:
                return "\n".join(f"{it[0]} {it[1]}" for it in counted)
        return line

    def __missing__(self, raw: str) -> Cell:
        text = raw.strip().strip('"').removeprefix("'")
        parts = re.split("[+&/,]", text) if self._several and not self._face(text) else [text]
        faces = tuple(self._face(it) or (int(it) if _is_face_number(it) else None) for it in parts)
        if any(isinstance(face, str) for face in faces):
            self[raw] = Faces(text, "faces", faces=() if None in faces else faces)
        elif len(self) < _MOST_SPELT and self._looks_like_a_face(_plain(text)):
            self[raw] = Faces(text, "faces")
        else:
            return super().__missing__(raw)
        return self[raw]

    def _face(self, text: str) -> str | None:
        if text.strip() in self._words:
            return text.strip()
        plain = _plain(text)
        words = self._spellings.get(plain) or self._spellings.get(colour_of(plain) or "", set())
        return next(iter(words)) if len(words) == 1 else None

    def _looks_like_a_face(self, plain: str) -> bool:
        """So that a slip is reported, rather than skipped as a remark."""
        if not 0 < len(plain) < 25 or not plain.isalpha() or hint_of(plain):
            return False
        alike = [name for name in self._full if name[:1] == plain[0]]  # Fred is not red.
        jumbled = sorted(plain) in map(sorted, alike)
        return bool(jumbled or colour_of(plain) or get_close_matches(plain, alike, 1, 0.75))


def _is_face_number(text: str) -> bool:
    return bool(re.fullmatch(r" ?\d\d? ?", text))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("_", " ").strip(" .\n"))
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).split())


def count_words(table: list[Column], reading: Reading) -> tuple[Counter[Any] | list[Any], str]:
    """The outcomes in order, or their counts, and what the table was taken to be."""
    _assign_roles(table, reading)
    rolled, counts = with_role(table, "rolls", "die", "totals"), with_role(table, "counts")
    if not rolled:
        return [], ""
    rows = _rows(rolled, reading)
    if not counts:
        return [outcome for row in rows for outcome in row], tr("a list of results")
    found = Counter[Any]()
    for amounts in checked_series(counts, reading).values():
        for at, (row, amount) in enumerate(zip(rows, amounts, strict=True)):
            if len(row) > 1:
                problem = tr(
                    "{column} lists rolls, beside counts. Ignore one or the other.",
                    column=area(rolled),
                )
                raise TallyError(problem)
            if amount and not row:
                raise refusal(rolled[0], at, EMPTY, reading)
            found.update(dict.fromkeys(row, amount))
    return found, tr("a table of results and how often each came up")


def _assign_roles(table: list[Column], reading: Reading) -> None:
    names = role_names()
    with_faces = [c for c in table if any(isinstance(it, Faces) and it.faces for it in c.written)]
    for column in table:
        known = column in with_faces
        # A word that hangs off the end of a row, or is nearly a face, was meant for a roll.
        ragged = not column.heading and "" in column.cells and not column.numbers
        stray = column is not table[0] and (ragged or column.share("faces") == 1)
        if reading.answers.get(column.id) in names:
            give(reading.answers[column.id], [column], tr("you chose to leave it out"))
        elif column.hint in ("derived", "index") and not known:
            give("ignore", [column], tr("it is worked out or predicted, not rolled"))
        elif not column.written or (column.hint in ("derived", "about") and with_faces != [column]):
            give("names", [column], tr("it has names or notes"))
        elif (
            known
            or (stray and not is_tally(column))
            or _is_numbered_die(column, reading)
            or column.hint == "die"
            or len(table) == 1
        ):
            give("rolls", [column])
        elif all(isinstance(it, str | Faces) for it in column.written) and not is_tally(column):
            give("names", [column], tr("it has names or notes"))
    rolled = with_role(table, "rolls", "die", "totals")
    rolls = [*zip(*([getattr(it, "faces", it) for it in c.cells] for c in rolled), strict=True)]
    each_once = len(set(rolls)) == len(rolls) and len(rolled) <= reading.dice
    figures = unexplained(table)
    for at, column in enumerate(figures):
        counted = with_role(figures[:at], "counts")
        in_turn = column.at == 0 and column.numbers[:1] == [1] and counts_up(column.numbers)
        if in_turn and (not each_once or (figures[1:] and column.hint != "count")):
            give("ignore", [column], tr("it numbers the rolls"))
        elif column.share("inexact") > 0.5 and column.hint != "count" and counted:
            give("ignore", [column], tr("it has fractions, not counts"))
        elif column.hint == "total" and counted[1:] and adds_up(counted, column):
            give("ignore", [column], tr("it adds up the others"))
        elif is_tally(column) or column.hint == "count" or (each_once and rolled and not in_turn):
            give("counts", [column])
        elif rolled:
            question = tr("What does {column} hold?", column=column.name)
            raise AmbiguousTally(question, column.id, names)
    for column in with_role(table, "names", "ignore"):
        if column.written:
            reading.skip(column.body.line_name(column.at, False), [column.heading], column.reason)


def _is_numbered_die(column: Column, reading: Reading) -> bool:
    """Whether it holds the faces of an ordinary die that is rolled beside the words."""
    dice = reading.words.dice if reading.words else ()
    faces = {face for die in dice if not die.worded for face in die.faces}
    return column.hint == "roll" and column.mostly(faces)


def _rows(columns: list[Column], reading: Reading) -> list[list[Any]]:
    """The outcomes in each row. Each different row is worked out once, where it first stands."""
    known: dict[tuple[Cell, ...], list[Any]] = {}
    rows = list(zip(*(column.cells for column in columns), strict=True))
    for at, row in enumerate(rows):
        if row not in known:
            known[row] = _outcomes([c for c in columns if c.cells[at] != ""], at, reading)
    return list(map(known.__getitem__, rows))


def _outcomes(columns: list[Column], row: int, reading: Reading) -> list[Any]:
    experiment = reading.words
    assert experiment
    example = experiment.label(experiment.results[-1])
    outcomes: list[Any] = []
    roll: tuple[Any, ...] = ()
    for column in columns:
        cell = column.cells[row]
        faces = cell.faces if isinstance(cell, Faces) else (cell,) * (not is_kind(cell, "date"))
        if not faces or not all(any(f in die.faces for die in experiment.dice) for f in faces):
            names = dict.fromkeys(die.name(face) for die in experiment.dice for face in die.faces)
            raise refusal(column, row, _NO_FACE, reading, faces=listed(names))
        roll += faces
        if len(roll) >= reading.dice or column is columns[-1]:
            try:
                outcomes.append(experiment.outcome(experiment.checked("", roll)))
            except ArgumentError:
                raise refusal(column, row, _NO_ROLL, reading, example=example) from None
            roll = ()
    return outcomes
