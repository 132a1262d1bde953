"""Writes CSV and .xlsx that mean the same after a spreadsheet has opened them."""

import csv
import io
import math
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Rational, Real
from typing import Any, Literal

Ending = Literal["xlsx", "csv"]
Rows = Iterable[Iterable[object]]

# XML has no way to write these, and one of them spoils a whole workbook.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# In a workbook, _x0041_ stands for "A" unless its first underscore is written in that way too.
_ESCAPE_START = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
# A spreadsheet keeps 15 digits of a number.
LARGEST_EXACT = 10**15 - 1

# Without this mark Excel reads UTF-8 in the computer's local encoding.
_BYTE_ORDER_MARK = "\ufeff"

# Where decimals have commas, Excel splits at semicolons and line ends in spite of our quotes,
# so a formula could start after any of those as well.
_FORMULA_START = re.compile(r'(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])|^(?=[\t\r\n])')

_MONTH = (
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|t?ember|ober)?"
)
_WOULD_BE_CONVERTED = re.compile(
    rf"""(\d+\ )?\d+\ ?[-/:]\ ?\d+ | \d+[/.]\d+[/.]\d+ | \d\d?-\d+-\d+  # 1/6, 3-4, 5:1, 1.2.3
    | \d+[-/\ ]?{_MONTH} | {_MONTH}[-/\ ]?\d+                          # May 5
    | 0\d+ | \d{{12,}} | \d+e[-+]?\d+ | \(\d+\)                        # 007, 1e5, (3)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def spreadsheet(rows: Rows, ending: Ending) -> bytes:
    """A heading and the rows below it, as a file of either kind."""
    return to_csv(rows).encode() if ending == "csv" else to_xlsx({"Data": rows})


def to_csv(rows: Rows) -> str:
    """`rows` as CSV text; save it as UTF-8 with `newline=""`.

    Numbers stay numbers and None is an empty cell. Text that a spreadsheet would run or convert
    (`=1+1`, `1/6`, `007`) gets an apostrophe in front, and so does a `Fraction` that is not whole.
    """
    out = io.StringIO()
    csv.writer(out).writerows([_csv_cell(value) for value in row] for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()


def _csv_cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, Rational):
        return str(value) if value.denominator == 1 else f"'{value}"
    if isinstance(value, Real | Decimal) and math.isfinite(value):
        return str(value)
    text = _UNWRITABLE.sub("", str(value))
    if _WOULD_BE_CONVERTED.fullmatch(text.strip()):
        return f"'{text}"
    return _FORMULA_START.sub(lambda start: f"{start[0]}'", text)


def to_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A workbook of these sheets, by name. Text stays text, and is never a formula or a date."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    def cell(value: object) -> object:
        if value is None or _is_kept_as_a_number(value):
            return value
        text = _ESCAPE_START.sub("_x005F_", _UNWRITABLE.sub("", str(value)))
        made = WriteOnlyCell(sheet, text)
        made.data_type, made.quotePrefix = "s", True  # It stays text when it is edited, too.
        return made

    workbook, file = Workbook(write_only=True), io.BytesIO()
    for name, table in sheets.items():
        rows = iter(table)
        sheet = workbook.create_sheet(name)
        sheet.freeze_panes = "C2"
        titles: list[Any] = [cell(str(title)) for title in next(rows, ())]
        for column, title in enumerate(titles, 1):
            title.font, title.alignment = Font(bold=True), Alignment(wrap_text=True)
            sheet.column_dimensions[get_column_letter(column)].width = 22
        sheet.append(titles)
        for row in rows:
            sheet.append([cell(value) for value in row])
    workbook.save(file)
    return file.getvalue()


def _is_kept_as_a_number(value: object) -> bool:
    if isinstance(value, int):
        return abs(value) <= LARGEST_EXACT
    return isinstance(value, float) and math.isfinite(value)
