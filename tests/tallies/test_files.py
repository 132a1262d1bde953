"""Paths, uploads, encodings and workbooks."""

import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from shutbox_widgets import TallyError, read_rolls
from shutbox_widgets.formats.spreadsheet import to_csv
from shutbox_widgets.tallies import AmbiguousTally

LOG = [["Name", "Die 1", "Die 2"], ["Zoë", 3, 4], ["Renée", 6, 6], ["Jo", 1, 2.0]]
ROLLS = (7, 12, 3)
SHEET = "xl/worksheets/sheet1.xml"


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rewritten(data, old, new):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(SHEET)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "mac-roman", "utf-16", "utf-16-le", "utf-16-be"]
)
def test_encodings(tmp_path, encoding, line_end):
    path = tmp_path / "class.csv"
    lines = ["sep=;", *(";".join(map(str, row)) for row in LOG)]
    path.write_bytes(line_end.join(lines).encode(encoding))
    assert read_rolls(path).rolls == read_rolls(str(path)).rolls == ROLLS


def test_our_own_export_reads_back():
    assert read_rolls(data=to_csv(LOG).encode()).rolls == ROLLS


def test_pasted_text_and_upload_names_are_never_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rolls.txt").write_text("7 8 9")
    for source in ({"text": "rolls.txt"}, {"data": b"", "name": "rolls.txt"}):
        with pytest.raises(TallyError, match="No rolls"):
            read_rolls(**source)


def test_a_missing_file(tmp_path):
    with pytest.raises(TallyError, match=r"'lost\.csv' cannot be opened"):
        read_rolls(tmp_path / "lost.csv")


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7", b"\xd0\xcf\x11\xe0", b"PK\x03\x04junk", bytes(range(256))]
)
def test_other_formats_say_what_to_do(data):
    with pytest.raises(TallyError, match=r"^'class\.xlsx' is .* Save it as"):
        read_rolls(data=data, name="class.xlsx")


def test_text_needs_neither_openpyxl_nor_numpy():
    script = (
        "import sys, shutbox_widgets; shutbox_widgets.read_rolls(text='7');"
        "sys.exit('openpyxl' in sys.modules or 'numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_workbook_is_known_by_its_content():
    assert read_rolls(data=memoryview(workbook(Log=LOG)), name="class.csv").rolls == ROLLS


def test_notes_and_hidden_sheets_are_skipped():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    notes = [["Roll two dice 30 times"], ["Year", 7]]
    tally = read_rolls(data=workbook(hide, Notes=notes, Log=LOG, Old=[[7, 7]], Empty=[]))
    assert (tally.rolls, tally.cells) == (ROLLS, "Log!B2:C4")
    assert "Skipped the sheet 'Old': it is hidden." in tally.notes


def test_several_sheets_are_a_question():
    data = workbook(Red=LOG, Blue=[["Sum"], [5], [9]])
    with pytest.raises(AmbiguousTally) as raised:
        read_rolls(data=data)
    assert list(raised.value.choices) == ["*", "Red", "Blue"]
    assert read_rolls(data=data, answers={"sheet": "Blue"}).rolls == (5, 9)
    assert read_rolls(data=data, answers={"sheet": "*"}).rolls == (*ROLLS, 5, 9)


def test_a_sheet_that_sums_the_others_counts_once():
    summary = [["Sum", "Count"], [3, 1], [5, 2], [7, 1], [9, 1], [12, 1]]
    data = workbook(Class=summary, Red=LOG, Blue=[["Sum"], [5], [9], [5]])
    assert read_rolls(data=data).rolls == (*ROLLS, 5, 9, 5)


def test_a_roll_turned_into_a_date_names_its_sheet_and_cell():
    rows = [["Dice"], ["6+6"], [datetime.datetime(2026, 3, 4)]]
    with pytest.raises(TallyError, match="date") as raised:
        read_rolls(data=workbook(Notes=[["Hello"]], Monday=rows))
    assert raised.value.cell == "Monday!A3"


def test_real_dates_are_not_mistakes():
    day = datetime.datetime(2026, 3, 4)
    rows = [["Dice lesson", day], [], ["Date", "Sum"], [day, 7], [day, 12], [day, 3]]
    assert read_rolls(data=workbook(Log=rows)).rolls == ROLLS


def test_formulas_without_results_are_not_needed_for_sums():
    log = [["Die 1", "Die 2", "Sum"], [3, 4, "=A2+B2"], [None, None, "=A3+B3"]]
    log += [[None] * 3] * 9
    counts = [["Sum", "Count"], *([n, f"=COUNTIF(C:C,E{n})"] for n in range(2, 13))]
    beside = [[*row, None, *more] for row, more in zip(log, counts, strict=True)]
    assert read_rolls(data=workbook(Log=beside)).rolls == (7,)
    groups = [
        ["Sum", "Red", "Blue", "Total"],
        [6, 1, 2, "=B2+C2"],
        [7, 3, 4, "=B3+C3"],
        [8, 0, 0, "=B4+C4"],
        [9, 0, 0, "=B5+C5"],
        ["Total", "=SUM(B2:B5)"],
    ]
    assert read_rolls(data=workbook(Groups=groups)).size == 10


def test_a_count_from_a_formula_needs_its_saved_result():
    data = workbook(Counts=[["Sum", "Count"], [6, 2], [7, "=B2*2"]])
    with pytest.raises(TallyError, match=r"Cell B3 .* formula"):
        read_rolls(data=data)
    assert read_rolls(data=rewritten(data, b"</f><v />", b"</f><v>4</v>")).counts[7] == 4


def test_a_formula_that_shows_nothing_is_empty():
    data = workbook(Log=[["Sum"], [7], ['=IF(B3="","",B3)']])
    assert read_rolls(data=rewritten(data, b'r="A3"', b'r="A3" t="str"')).rolls == (7,)


def test_a_note_in_the_far_corner_of_the_sheet():
    def annotate(book):
        book["Log"]["XFD1048576"] = "end"

    assert read_rolls(data=workbook(annotate, Log=LOG)).rolls == ROLLS


def test_cells_strewn_over_a_vast_sheet_are_refused():
    def strew(book):
        for n in range(1, 3000):
            book["Log"].cell(n, n, 7)

    with pytest.raises(TallyError, match="too many rows and columns"):
        read_rolls(data=workbook(strew, Log=[]))


def test_a_workbook_that_unpacks_too_far_is_refused():
    data = rewritten(workbook(Log=LOG), b"<sheetData>", b"<sheetData>" + b" " * 50_000_000)
    with pytest.raises(TallyError, match="more than 50 MB"):
        read_rolls(data=data)


@pytest.mark.parametrize(("value", "reason"), [("", "have no results"), ("99", "Hardly any")])
def test_a_workbook_of_formulas_is_refused_early(value, reason):
    rows = f"<row><c><f>1+98</f><v>{value}</v></c></row>".encode() * 20_000
    with pytest.raises(TallyError, match=reason):
        read_rolls(data=rewritten(workbook(Log=[]), b"<sheetData>", b"<sheetData>" + rows))


def test_rolls_are_read_beside_thousands_of_formulas_without_results():
    rows = [[2 + n % 11, *(f"=A{n + 2}*{k}" for k in range(4))] for n in range(2750)]
    tally = read_rolls(data=workbook(Log=[["Sum", *["Check"] * 4], *rows]))
    assert set(tally.counts.values()) == {250}


def test_a_long_sheet_of_words_is_skipped_with_a_note():
    tally = read_rolls(data=workbook(Register=[["present"] * 20] * 600, Log=LOG))
    assert tally.rolls == ROLLS
    assert "'Register': it starts with over 10,000 cells of words" in tally.notes[0]
