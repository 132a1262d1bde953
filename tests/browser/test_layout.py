"""Longer words clip nowhere, and a right-to-left page mirrors all but its mathematics."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from shutbox_widgets.text import MIRRORED_TEST_LANGUAGE
from shutbox_widgets.text.language import LANGUAGE_VARIABLE
from shutbox_widgets.ui.scripts import PACKAGE
from tests.browser.support import PHONE, TABLET, assert_accessible, assert_fits, settle, wait_ready
from tests.widgets.listed import LISTED

WIDGETS = [
    *LISTED.values(),
    "sb.GameTable()",
    "sb.Combinations(total=8)",
    "sb.PositionExplorer(open={2, 3, 5})",
    r"sb.NumberQuestion('Dados | Marcados | Aprobados\n-|-|-\nEquilibrados | 72 | 908', 7)",
    "sb.NumberQuestion('سؤال 6 − 2 = 4', 7)",
]
MEASURES = Path(__file__).with_name("layout.js")
ONE_SIDED = re.compile(
    r"^\s*((margin|padding|border)-)?(left|right)\b.*|(text-align|float): (left|right)", re.M
)


@pytest.fixture
def unfolded(show, page, monkeypatch):
    """Every widget on one page, with all of its parts open."""

    def open_all(language, size):
        monkeypatch.setenv(LANGUAGE_VARIABLE, language)
        page.set_viewport_size(size)
        page.emulate_media(reduced_motion="reduce")
        wait_ready(show(*WIDGETS), len(WIDGETS))
        page.add_script_tag(path=MEASURES)
        page.evaluate("layout.unfold()")
        expect(settle(page).locator(".sb-chart[data-status=loading]")).to_have_count(0)
        return page

    return open_all


@pytest.mark.parametrize("size", [PHONE, {"width": 768, "height": 1024}], ids=["phone", "tablet"])
def test_no_spanish_word_is_clipped_or_broken(unfolded, size):
    page = unfolded("es", size)
    assert page.evaluate("layout.clipped()") == []
    assert_fits(page)
    page.add_style_tag(content=".sb-play-main { max-width: 1em; min-width: 0 !important }")
    assert any("Tirar sticks out" in each for each in page.evaluate("layout.clipped()"))


def test_a_page_mirrors_but_its_sums_tiles_and_charts_do_not(unfolded):
    page = unfolded(MIRRORED_TEST_LANGUAGE, TABLET)
    roll, shut = (page.locator(".sb-play-main").nth(at).bounding_box()["x"] for at in (0, 1))
    assert roll > shut
    assert page.evaluate("[...layout.reversedSums(), ...layout.reversedRows()]") == []
    expect(page.locator(".sb-chart-area").first).to_have_css("direction", "ltr")
    flipped = page.add_style_tag(content=".sb svg:has(.sb-die-sector) { scale: -1 1 }")
    assert page.evaluate("layout.reversedRows()")
    flipped.evaluate("(style) => style.remove()")
    page.add_style_tag(content=".sb-maths { direction: rtl !important }")
    assert page.evaluate("layout.reversedSums()")
    assert page.evaluate("layout.reversedRows()")


def test_a_formula_wider_than_a_phone_scrolls_by_keyboard(show, page):
    page.set_viewport_size(PHONE)
    show(f"sb.NumberQuestion('$${' + '.join(map(str, range(30)))}$$', 435)")
    assert_fits(page)
    assert_accessible(page)
    page.locator("math").press("ArrowRight")
    page.wait_for_function("document.querySelector('math').scrollLeft > 0")


def test_a_progress_bar_covers_no_control(show, page):
    page.set_viewport_size(PHONE)
    show("from itertools import repeat", "(it := sb.Board())._work('Busy', repeat(0.5))", "it")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    page.add_script_tag(path=MEASURES)
    assert page.evaluate("layout.covered('.sb-notice')") == []
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_the_dice_hide_no_runner(show, page):
    page.set_viewport_size({"width": 360, "height": 560})
    show("sb.DiceRace()").add_script_tag(path=MEASURES)
    expect(page.get_by_role("button", name="Run the race")).to_be_in_viewport()
    assert page.evaluate("layout.covered('.sb-race-tray')") == []


def test_no_style_names_the_left_or_the_right():
    styles = {file.name: file.read_text("utf-8") for file in PACKAGE.rglob("*.css")}
    assert [(name, it[0]) for name, css in styles.items() for it in ONE_SIDED.finditer(css)] == []
