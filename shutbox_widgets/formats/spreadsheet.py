"""The one CSV writer: what it writes means the same after a spreadsheet has opened it."""

import csv
import io
import math
import re
from collections.abc import Iterable
from decimal import Decimal
from numbers import Rational, Real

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


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """`rows` as CSV text; save it as UTF-8 with `newline=""`.

    Numbers stay numbers and None is an empty cell. Text that a spreadsheet would run or convert
    (`=1+1`, `1/6`, `007`) gets an apostrophe in front, and so does a `Fraction` that is not whole.
    """
    out = io.StringIO()
    csv.writer(out).writerows([_cell(value) for value in row] for row in rows)
    return _BYTE_ORDER_MARK + out.getvalue()


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, Rational):
        return str(value) if value.denominator == 1 else f"'{value}"
    if isinstance(value, Real | Decimal) and math.isfinite(value):
        return str(value)
    text = str(value)
    if _WOULD_BE_CONVERTED.fullmatch(text.strip()):
        return f"'{text}"
    return _FORMULA_START.sub(lambda start: f"{start[0]}'", text)
