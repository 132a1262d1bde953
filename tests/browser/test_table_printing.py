"""What the print buttons put on paper."""

import io
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import shutbox_widgets as sb
from tests.browser.support import assert_accessible, press

NAMES = ["<b>", "=1+1", "Zoë", "Wolfeschlegelsteinhausenbergerdorff Snr.", "E", "F", "G", "H"]
FULL_MATCH = f"""
match = sb.Match({NAMES}, sb.Rules(12, scoring="digits"), "golf", rounds=40)
while not match.over:
    match = match.score(123456789101112 if match.seat else 0)
sb.GameTable(match)
"""


def printed(page, label):
    """Press a print button, and return the words on its one page, the same on A4 and Letter."""
    page.evaluate("() => { window.printed = false; window.print = () => { printed = true } }")
    press(page, label)
    page.wait_for_function("printed")
    texts = set()
    for paper in ("A4", "Letter"):
        pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(pages) == 1, paper
        texts.add(squeezed(pages[0].extract_text()))
    (text,) = texts
    return text


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def blank_sheet(players, rounds):
    numbers = "".join(str(n + 1) for n in range(rounds))
    headings = f"Round {'Name' * players} {'Penalty Total' * players}"
    rules = sb.Rules().describe()
    return squeezed(f"Shut the Box Score sheet Date {headings} {numbers} Winner {rules}")


def test_the_blank_sheet_and_the_paper_box_each_fill_one_page_alone(visit):
    page = visit("notebooks/score-sheet.ipynb")
    assert_accessible(page)
    assert printed(page, "Print score sheet") == blank_sheet(3, 10)
    page.get_by_label("Players").select_option(label="8")
    page.get_by_label("Rounds").select_option(label="40")
    assert printed(page, "Print score sheet") == blank_sheet(8, 40)
    press(page, "Paper box")
    page.get_by_label("Rows").select_option(label="20")
    assert printed(page, "Print paper box").count("123456789Penalty") == 20
    page.keyboard.press("Escape")
    expect(page.locator(".sb-printing")).to_have_count(0)


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_the_fullest_sheet_prints_alone_on_one_page(run_cells, host):
    page = run_cells(FULL_MATCH, host=host)
    text = printed(page, "Print score sheet")
    assert text.startswith(squeezed(f"Shut the Box Golf, 40 rounds Date Round {''.join(NAMES)}"))
    assert text.count(str(40 * 123456789101112)) == 7
    rules = sb.Rules(12, scoring="digits").describe()
    assert text.endswith(
        squeezed(f"<b> wins! The lowest total: 0. {rules} ★ Shut the box and won the round.")
    )
