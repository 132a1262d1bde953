"""Pasted or uploaded rolls, shown as they were understood before they are used."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypedDict

from ...analysis.experiment import Experiment
from ...arguments import within
from ...chance.outcomes import label
from ...tallies import MAX_BYTES, AmbiguousTally, Tally, TallyError
from ...tallies.reader import DICE, SIDES, preview
from ...tallies.roles import role_names
from ...tallies.sheet import Column
from ...tallies.tally import OtherDice, Reading
from ...text import number, tr, tr_plural
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, Option, choice
from .real_rolls import RealRolls

_MOST_COLUMNS = 40
_CELLS_SHOWN = 4


class ImportColumnView(TypedDict):
    id: str
    cells: list[str]
    role: Choice[str]


class ImportReadingView(TypedDict):
    text: str
    problem: bool
    choices: list[Option[str]]
    columns: list[ImportColumnView]
    dice: tuple[Choice[int], Choice[int]] | None
    notes: list[str]
    counts: list[list[str]]
    use: str
    again: Choice[str] | None


class RollImportView(TypedDict):
    reading: ImportReadingView | None
    most_bytes: int
    example: str


@dataclass
class RollImport:
    """`dice` gives the lab's (how many, sides). Drawn by roll_import.js."""

    rolls: RealRolls
    dice: Callable[[], tuple[int, int] | None]
    choose_dice: Callable[[int, int], None]
    say: Callable[[str], None]
    _source: str | bytes = ""
    _name: str = ""
    _dice: tuple[int, int] = (2, 6)
    _words: Experiment | None = None
    _answers: dict[str, str] = field(default_factory=dict)
    _result: Tally | TallyError | None = None
    _columns: list[ImportColumnView] = field(default_factory=list)
    _again: Choice[str] | None = None

    def view(self) -> RollImportView:
        """How the waiting data was understood."""
        words = self._worded()
        return {
            "reading": self._reading_view(self._result) if self._result else None,
            "most_bytes": MAX_BYTES,
            "example": ", ".join(map(words.label, words.results[:3]))
            if words
            else "7, 4, 11, 3+4, 8",
        }

    def _worded(self) -> Experiment | None:
        experiment = self.rolls.experiment()
        return experiment if experiment.worded else None

    def _reading_view(self, result: Tally | TallyError) -> ImportReadingView:
        view: ImportReadingView = {
            "text": _verdict(result),
            "problem": isinstance(result, TallyError) and not isinstance(result, AmbiguousTally),
            "choices": [],
            "columns": self._columns,
            "dice": None
            if self._words
            else (
                choice(tr("Dice in a roll"), self._dice[0], {n: number(n) for n in DICE}),
                choice(tr("Sides on a die"), self._dice[1], {n: number(n) for n in SIDES}),
            ),
            "notes": [],
            "counts": [],
            "use": "",
            "again": self._again,
        }
        if isinstance(result, AmbiguousTally):
            view["choices"] = choice("", "", result.choices)["options"]
        elif isinstance(result, Tally):
            view["notes"] = list(result.notes)
            view["counts"] = [[label(total), number(n)] for total, n in result.counts.items()]
            view["use"] = tr_plural("Use this roll", "Use these {count} rolls", result.size)
        return view

    def _read(self) -> None:
        self._result, tables = preview(
            self._source, self._name, Reading(*self._dice, self._answers, words=self._words)
        )
        columns = [column for table in tables for column in table if column.written]
        self._columns = [_column_view(column) for column in columns[:_MOST_COLUMNS]]
        self._again = None
        self.say(_verdict(self._result))

    def _open(self, source: str | bytes, name: str) -> None:
        if self._result is None or self._words != self._worded():
            self._words = self._worded()
            self._dice = (len(self._words.dice), 6) if self._words else self.dice() or self._dice
        given = [
            (column["role"]["label"], self._answers.get(column["id"])) for column in self._columns
        ]
        self._source, self._name, self._answers = source, name, {}
        self._read()
        # A mended table has the same columns, which keep the roles that they were given.
        if [label for label, _ in given] == [column["role"]["label"] for column in self._columns]:
            pairs = zip(self._columns, given, strict=True)
            self._answers = {column["id"]: role for column, (_, role) in pairs if role}
            if self._answers:
                self._read()

    @intent(limit=MAX_BYTES + 1000)
    def _on_read(self, name: str | None, data: bytes = b"") -> None:
        """Pasted text comes as UTF-8 bytes too, with no file name."""
        self._open(data.decode(errors="replace") if name is None else data, name or "")

    @intent(once=True)
    def _on_answer(self, value: str) -> None:
        if not isinstance(self._result, AmbiguousTally):
            raise BadIntent
        self._answers[self._result.key] = value
        self._read()

    @intent()
    def _on_role(self, column: str, value: str) -> None:
        roles = {each["id"]: each["role"]["value"] for each in self._columns}
        if column not in roles or value not in role_names():
            raise BadIntent
        # The other columns keep the roles on view, so that one tap changes one thing.
        self._answers |= roles | {column: value}
        self._read()

    @intent()
    def _on_import_dice(self, dice: int, sides: int) -> None:
        if self._result is None or self._words:
            raise BadIntent
        self._dice, self._answers = (within("dice", dice, DICE), within("sides", sides, SIDES)), {}
        self._read()

    @intent(once=True, limit=MAX_BYTES + 1000)
    def _on_use(self, replacing: str | None = None, data: bytes = b"") -> None:
        """Chart the preview, in place of the file named by `replacing`, or as well if that is "".

        `data` is the pasted text as it stands. If it has been edited, it is only previewed.
        """
        if data and (text := data.decode(errors="replace")) != self._source:
            self._open(text, "")
            return
        if self._result and self._words != self._worded():  # The dice have changed since.
            self._open(self._source, self._name)
            return
        if not isinstance(tally := self._result, Tally):
            raise BadIntent
        content = self._source.strip().encode() if isinstance(self._source, str) else self._source
        # The counts tell apart two sheets of one workbook.
        digest = hashlib.sha256(content + repr(sorted(tally.counts.items())).encode())
        file = f"file-{digest.hexdigest()[:16]}"
        if not self._words and self._dice != self.dice():
            self.choose_dice(*self._dice)
        earlier = self.rolls.earlier_files(file)
        if earlier and replacing not in ("", *earlier):
            self._again = _replace_or_add(earlier)
            self.say(self._again["label"])
        else:
            self.rolls.add_file(file, tally, replacing or "")
            self._on_cancel()

    @intent()
    def _on_cancel(self) -> None:
        self._source, self._result, self._columns, self._again = "", None, [], None


def _replace_or_add(earlier: dict[str, int]) -> Choice[str]:
    ways = {"": tr("Add: these are more rolls")}
    for place, (file, size) in reversed(list(enumerate(earlier.items(), 1))):
        ways[file] = tr_plural(
            "Replace table {place} ({count} roll)",
            "Replace table {place} ({count} rolls)",
            size,
            place=place,
        )
    return choice(tr("Do these rolls replace a table that you have used, or add to it?"), "", ways)


def _verdict(result: Tally | TallyError) -> str:
    """Without the advice that is meant for Python."""
    if isinstance(result, AmbiguousTally):
        return result.question
    if isinstance(result, OtherDice):
        return result.problem
    return result.summary if isinstance(result, Tally) else str(result)


def _column_view(column: Column) -> ImportColumnView:
    name = column.heading[:30] or column.body.line_name(column.at, is_row=False)
    more = ["…"] * (len(column.cells) > _CELLS_SHOWN)
    return {
        "id": column.id,
        "cells": [str(cell)[:20] for cell in column.cells[:_CELLS_SHOWN]] + more,
        "role": choice(name, column.role or "", role_names()),
    }
