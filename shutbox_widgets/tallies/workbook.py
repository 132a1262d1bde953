"""The visible sheets of an .xlsx workbook."""

import datetime
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import compress, count, repeat
from operator import is_not
from typing import Any

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL

from ..arguments import shown
from .cells import BLANK, Cell, Cells
from .errors import TallyError
from .files import SAVE_AGAIN
from .limits import MAX_UNPACKED_BYTES, MAX_WORKBOOK_CELLS, check_area, check_tables
from .sheet import Sheet

# openpyxl yields every row up to the last, padded to its last formatted cell.
_MAX_PADDING = 20_000_000
_LAST_ROW = 1_048_576
_FORMULA_TAG = re.compile(rb"[<:]f[ >]")

Found = dict[int, dict[int, Cell]]


def workbook_sheets(data: bytes, subject: str, cells: Cells, notes: list[str]) -> list[Sheet]:
    """Formulas give their saved results; one without a result is kept as a formula."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which are not read.
            passes = (True, False) if _inspect(data) else (True,)
            found: dict[str, Found] = {}
            for results in passes:
                _collect(data, results, found, cells, notes)
    except TallyError:
        raise
    except Exception as error:  # A damaged workbook can fail in zipfile, zlib, XML or openpyxl.
        raise TallyError(f"{subject} is damaged or not an .xlsx workbook. {SAVE_AGAIN}") from error
    return [_sheet(rows, name if len(found) > 1 else "") for name, rows in found.items()]


def _inspect(data: bytes) -> bool:
    """Apply the limits before any XML is parsed, and say whether there are formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise TallyError("The workbook unpacks to more than 50 MB, the most that can be read.")
        filled, formulas = 0, False
        for member in members:
            if "worksheets/" in member.filename:
                with archive.open(member) as part:
                    xml = part.read(member.file_size)
                filled += xml.count(b"</v>") + xml.count(b"</is>")
                formulas = formulas or bool(_FORMULA_TAG.search(xml))
    if filled > MAX_WORKBOOK_CELLS:
        raise TallyError("The workbook has more than a million cells, the most that can be read.")
    return formulas


def _collect(
    data: bytes, results: bool, found: dict[str, Found], cells: Cells, notes: list[str]
) -> None:
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=results, keep_links=False
    )
    with closing(book):
        check_tables(len(book.worksheets))
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                rows = found.setdefault(sheet.title, defaultdict(dict))
                for row, column, value in _values(sheet):
                    rows[row].setdefault(column, cells[_as_text(value)])
            elif results:
                notes.append(f"Skipped the sheet {shown(sheet.title)}: it is hidden.")


def _values(sheet: Any) -> Iterator[tuple[int, int, object]]:
    sheet.reset_dimensions()  # The stated size may be vast, or too small.
    padding = 0
    # Cells, not bare values: only the type tells a formula whose result is "" from one with none.
    for number, row in enumerate(sheet.iter_rows(), 1):
        padding += len(row)
        check_area(padding, _MAX_PADDING)
        check_area(number, _LAST_ROW)
        for column in compress(count(), map(is_not, row, repeat(EMPTY_CELL))):
            cell = row[column]
            if cell.value is not None or cell.data_type == "str":
                yield number, column + 1, cell.value


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime.time | datetime.timedelta):
        return f"time {value}"
    return "" if value is None else str(getattr(value, "text", value))  # Array formulas have text.


def _sheet(found: Found, name: str) -> Sheet:
    rows = sorted(found)
    columns = sorted(set().union(*found.values()))
    check_area(len(rows) * len(columns))
    lines = [tuple(map(found[row].get, columns, repeat(BLANK))) for row in rows]
    return Sheet(lines, rows, columns, name).trimmed()
