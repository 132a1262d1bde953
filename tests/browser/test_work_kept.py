"""Work that a tap, or the closing of a tab, must not throw away."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_player import tile
from tests.browser.support import double_enter, double_tap, press, settle, wait_ready
from tests.course.pupil import SAMPLES
from tests.widgets.player import samples

DRAFTS = json.loads((SAMPLES / "drafts-v1.json").read_bytes())


def tap(page, *names):
    for name in names:
        press(settle(page), name)


def test_a_correction_takes_only_the_tapped_tiles_and_keeps_a_half_entered_score(show):
    page = show("sb.GameTable(sb.Match(['Ada', 'Bo'], game='golf').score(7), wooden_box=True)")
    score, field = page.locator(".sb-sheet td button").first, page.locator(".sb-pad input")
    tile(page, 9).click()
    score.click()
    expect(field).to_have_value("7")
    for number in (3, 5):
        tile(settle(page), number).click()
    tap(page, "Save")
    expect(score.locator("b")).to_have_text("8")
    expect(page.get_by_label("Bo’s penalty")).to_have_value("9")

    settle(page)
    score.click()
    tap(page, "Rub out", "Shut the box")
    expect(field).to_have_value("9")
    tap(page, "New game", "Start", "Shut the box")
    expect(settle(page).locator(".sb-pad input")).to_have_value("")


def test_a_link_has_the_typed_name_and_leaves_the_friends_own_game_within_reach(show):
    page = show("sb.HouseRules(sb.Rules(5))")
    tap(page, "Share")
    page.get_by_label("Name your game").press_sequentially("Zoë & co")
    link = page.get_by_text(re.compile("#rules=")).inner_text()
    assert link.endswith("#rules=5&name=Zo%C3%AB+%26+co")
    tap(page, "Tiles", "Tiles: one more")
    settle(page).goto(link)
    expect(page.get_by_text("Zoë & co")).to_be_visible()
    wait_ready(settle(page).reload() and page)
    tap(page, "Earlier game")
    expect(page.get_by_text("With tiles 1 to 6")).to_be_visible()


def test_a_second_press_of_print_leaves_the_sheet_for_the_printer(show):
    page = show("sb.Printables()")
    page.evaluate("() => { window.print = () => {} }")
    sheet = page.locator(".sb-printing")
    double_tap(page.get_by_role("button", name="Print score sheet"))
    assert sheet.count() == 1
    double_enter(page)
    assert sheet.count() == 1
    tap(page, "Paper box")
    assert sheet.count() == 0


def test_found_ways_outlast_the_tab_even_those_that_version_1_kept_in_it(show):
    page = show("sb.Combinations()")
    tap(page, "Find them all")
    settle(page).evaluate(
        """(text) => {
            const key = `shutbox-combinations:${location.pathname}:Combinations#1`;
            localStorage.removeItem(key);
            sessionStorage.setItem(key, text);
            sessionStorage.removeItem(`${key}:by`);
        }""",
        *samples(1, "combinations").values(),
    )
    expect(wait_ready(page.reload() and page).get_by_text("found 2 ways")).to_be_visible()
    later = page.context.new_page()
    later.goto(page.url)
    expect(later.get_by_text("found 2 ways")).to_be_visible()


@pytest.mark.parametrize(
    ("cell", "field", "typed"),
    [
        ("sb.GameTable(offer=['golf'], wooden_box=True)", ".sb-pad input", "3 4"),
        ("sb.Tree()", ".sb-tree-blank input", "4/"),
        ("sb.HouseRules()", ".sb-house-share input", "Big bo"),
    ],
)
def test_what_was_half_typed_under_the_second_release_is_still_there(show, cell, field, typed):
    page = settle(show(cell))
    page.evaluate(
        """(stores) => Object.entries(stores).forEach(([name, texts]) => {
            window[name].clear();
            Object.assign(window[name], texts);
        })""",
        DRAFTS[cell],
    )
    for _ in range(2):
        expect(wait_ready(page.reload() and page).locator(field).first).to_have_value(typed)
