"""The markbook: a row for each pupil, and a column for each question."""

import io
from collections import defaultdict
from typing import TYPE_CHECKING

from ..formats.spreadsheet import to_csv
from . import results
from .aliases import alias_name
from .store import ClassStore

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Rows = list[list[str | int | None]]


def markbook(store: ClassStore) -> Rows:
    """A heading, then each pupil's right answers, counted, and their first answer to each.

    Last come two columns for each topic and level of practice.
    """
    questions = list(results.questions(store).values())
    # Not for readers alone: programs find a column by its name, in any language.
    heading = ["Alias", "Label", "Right first time", "Right in the end"]
    heading += [answers[0]["prompt"] for answers in questions]
    practised: dict[str, dict[str, int]] = defaultdict(dict)
    for row in results.practice(store):
        name = f"Practice {row['topic']} {row['level']}"
        practised[f"{name}: answered"][row["alias"]] = row["answered"]
        practised[f"{name}: right first time"][row["alias"]] = row["first"]
    rows: Rows = [[*heading, *practised]]
    by_alias = [{row["alias"]: row for row in answers} for answers in questions]
    for _, alias, label in results.pupils(store):
        own = [answers.get(alias) for answers in by_alias]
        tallies = [sum(bool(row and row[mark]) for row in own) for mark in ("correct", "solved")]
        firsts = [row["answer"] if row else None for row in own]
        practice = [counts.get(alias) for counts in practised.values()]
        rows.append([alias_name(alias), label, *tallies, *firsts, *practice])
    return rows


def markbook_csv(store: ClassStore) -> str:
    return to_csv(markbook(store))


def marks(store: ClassStore) -> Rows:
    """For each question that is marked at once, 1 if a pupil was right first time, or else 0."""
    questions = [it for it in results.questions(store).values() if it[0]["correct"] is not None]
    by_alias = [{row["alias"]: row["correct"] for row in answers} for answers in questions]
    rows: Rows = [["Alias", "Label", *(answers[0]["prompt"] for answers in questions)]]
    for _, alias, label in results.pupils(store):
        rows.append([alias_name(alias), label, *(answers.get(alias) for answers in by_alias)])
    return rows


def markbook_xlsx(store: ClassStore) -> bytes:
    """A workbook in which all that a pupil or teacher typed is text, never a formula or a date."""
    from openpyxl import Workbook

    workbook, file = Workbook(), io.BytesIO()
    workbook.worksheets[0].title = "Answers"
    _fill(workbook.worksheets[0], markbook(store))
    _fill(workbook.create_sheet("Marks"), marks(store))
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: "Worksheet", rows: Rows) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    sheet.freeze_panes = "C2"
    for down, row in enumerate(rows, 1):
        for across, value in enumerate(row, 1):
            is_text = isinstance(value, str)
            cell = sheet.cell(down, across)
            cell.value = ILLEGAL_CHARACTERS_RE.sub("", str(value)) if is_text else value
            if is_text:
                cell.data_type, cell.number_format = "s", "@"
            if down == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                sheet.column_dimensions[get_column_letter(across)].width = 22
