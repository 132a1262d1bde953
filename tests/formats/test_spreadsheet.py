import csv
import io
from decimal import Decimal
from fractions import Fraction

import numpy as np
import openpyxl
import pytest

from shutbox_widgets.formats.spreadsheet import spreadsheet, to_csv


def opened(text, delimiter=","):
    decoded = text.encode("utf-8").decode("utf-8-sig")
    return list(csv.reader(io.StringIO(decoded, newline=""), delimiter=delimiter))


@pytest.mark.parametrize("text", ["=1+1", "+x", "-x", "@x", "  =1+1", "＝1+1", "\tx", "-2+3"])
def test_a_formula_stays_text(text):
    assert opened(to_csv([[text]])) == [[f"'{text}"]]


@pytest.mark.parametrize("text", ["1/6", "1 1/6", "3-4", "5:1", "1.2.3", "May 5", "007", "1e5"])
def test_text_is_not_turned_into_a_date_or_number(text):
    assert opened(to_csv([[text]])) == [[f"'{text}"]]


@pytest.mark.parametrize("name", ["Ann;=1+1", "Ann\n=1+1", 'Ann;"=1+1'])
def test_no_formula_appears_where_excel_splits_at_semicolons(name):
    cells = [cell for row in opened(to_csv([[1, name]]), ";") for cell in row]
    assert len(cells) == 2
    assert not any(cell.startswith("=") for cell in cells)


def test_numbers_stay_numbers():
    row = [-3, -0.25, np.int64(-7), np.float64(0.5), Decimal("-1.5"), Fraction(-4, 2), None]
    assert opened(to_csv([row])) == [["-3", "-0.25", "-7", "0.5", "-1.5", "-2", ""]]


def test_a_fraction_stays_exact():
    assert opened(to_csv([[Fraction(6, 36), Fraction(-1, 2)]])) == [["'1/6", "'-1/2"]]


def test_ordinary_text_is_unchanged():
    row = [
        "Zoë",
        "李明",
        "مريم",
        'Jo "JJ", Jr',
        "a\nb",
        "Mary-Ann",
        "Mark 2",
        "2026-03-04",
        "16.7%",
    ]
    assert opened(to_csv(iter([row, row]))) == [row, row]


def test_excel_is_told_the_encoding():
    assert to_csv([["a", 1]]).encode() == b"\xef\xbb\xbfa,1\r\n"


def in_a_workbook(*values):
    content = spreadsheet([["Heading"], values], "xlsx")
    return openpyxl.load_workbook(io.BytesIO(content)).active[2]


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    texts, numbers = ["=1+1", "#N/A", "1/6", "007", " <a&b> ", "a\nb", "🎲"], [-3, 0.25, 10**15 - 1]
    cells = in_a_workbook(*texts, *numbers)
    assert [cell.value for cell in cells] == [*texts, *numbers]
    assert [cell.data_type for cell in cells] == ["s"] * len(texts) + ["n"] * len(numbers)


def test_what_a_workbook_would_change_is_written_as_text():
    cells = in_a_workbook(10**15 + 1, Fraction(1, 6), float("inf"), "_x0041_")
    assert [cell.value for cell in cells] == ["1000000000000001", "1/6", "inf", "_x005F_x0041_"]


def test_no_character_spoils_a_file():
    every = "".join(map(chr, range(0x10100)))
    pieces = [every[start : start + 20_000] for start in range(0, len(every), 20_000)]
    kept = "".join(cell.value for cell in in_a_workbook(*pieces))
    assert len(every) - len(kept) == 29 + 2048 + 2  # Controls, surrogates, U+FFFE and U+FFFF
    assert opened(spreadsheet([["\ud83c\uffff=1"]], "csv").decode()) == [["'=1"]]
