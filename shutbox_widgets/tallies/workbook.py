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

from ..text import tr
from .cells import Cell, Cells, is_kind
from .sheet import Sheet, check_area
from .tally import MAX_ROLLS, Reading, TallyError, check_tables

_WITHOUT_VALUE = re.compile(rb"</(?:\w+:)?f>(?!<[\w:]+>[^<])")
_SHORT_NUMBER = re.compile(rb"v>\d\d?</")
_MOST_UNCALCULATED = 10_000
_PATIENCE = 10_000


def workbook_sheets(data: bytes, cells: Cells, reading: Reading) -> list[Sheet]:
    """Formulas give their saved results; one without a result is kept as a formula."""
    found: dict[str, dict[int, dict[int, Cell]]] = {}
    with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
        for results in (True, False) if _inspect(data) else (True,):
            file = io.BytesIO(data)
            book = openpyxl.load_workbook(file, read_only=True, data_only=results, keep_links=False)
            with closing(book):
                check_tables(len(book.worksheets))
                for sheet in book.worksheets:
                    if sheet.sheet_state != "visible":
                        reading.skip_sheet(sheet.title, tr("it is hidden"))
                        continue
                    rows = found.setdefault(sheet.title, defaultdict(dict))
                    for row, column, cell in _filled(sheet, cells, reading):
                        rows[row].setdefault(column, cell)
    return [_sheet(rows, name if len(found) > 1 else "") for name, rows in found.items()]


def _inspect(data: bytes) -> bool:
    """Apply the limits before any XML is parsed, and say whether any formula lacks its result."""
    filled = short = texts = worded = uncalculated = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > 50_000_000:
            raise TallyError(tr("The workbook unpacks to more than 50 MB, too much to read."))
        for xml in map(archive.read, archive.infolist()):
            filled += xml.count(b"</v>") + xml.count(b"</is>")
            short += sum(1 for _ in _SHORT_NUMBER.finditer(xml))
            texts += xml.count(b"</si>")
            # A formula that is marked as giving text may rightly have given none.
            uncalculated += len(_WITHOUT_VALUE.findall(xml))
            worded += xml.count(b't="str"')
    # Whatever may be a roll earns room for the formulas and texts beside it.
    if uncalculated - worded > _MOST_UNCALCULATED + 5 * short:
        raise TallyError(tr("The formulas have no results. Open the workbook and save it again."))
    if filled > MAX_ROLLS + 1000 or texts > 50_000 + 3 * short:
        raise TallyError(tr("The workbook has over a million cells or 50,000 different texts."))
    return uncalculated > 0


def _filled(sheet: Any, cells: Cells, reading: Reading) -> Iterator[tuple[int, int, Cell]]:
    """The sheet's cells, until so many in a row are no rolls that the rest is not worth reading."""
    sheet.reset_dimensions()  # The stated size may be vast, or too small.
    padding = barren = 0
    only_words = True
    # Cells, not bare values: only the type tells a formula whose result is "" from one with none.
    for number, row in enumerate(sheet.iter_rows(), 1):
        padding += len(row)  # openpyxl pads each row up to its last formatted cell.
        check_area(max(padding // 20, number), 1_048_576)
        for at in compress(count(), map(is_not, row, repeat(EMPTY_CELL))):
            if row[at].value is not None or row[at].data_type == "str":
                cell = cells[_as_text(row[at].value)]
                usable = cell in reading.totals or cell == "" or is_kind(cell, "dice", "several")
                barren = max(0, barren - 50) if usable else barren + 1
                only_words = only_words and isinstance(cell, str)
                if barren > _PATIENCE and only_words:
                    reading.skip_sheet(sheet.title, tr("it starts with over 10,000 cells of words"))
                    return
                if barren > _PATIENCE:
                    raise TallyError(
                        tr("Hardly any cells hold rolls. Copy those to a new workbook.")
                    )
                yield number, at + 1, cell


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime.time | datetime.timedelta):
        return f"T{value}"
    return "" if value is None else str(getattr(value, "text", value))  # Array formulas have text.


def _sheet(found: dict[int, dict[int, Cell]], name: str) -> Sheet:
    down, across = sorted(found), sorted(set().union(*found.values()))
    check_area(len(down) * len(across))
    rows = [tuple(map(found[row].get, across, repeat(""))) for row in down]
    return Sheet(rows, down, across, name).trimmed()
