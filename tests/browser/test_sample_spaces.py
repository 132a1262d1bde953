"""Each explorer answers a textbook question: begun on a phone, finished on a dark projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    settle,
    wait_ready,
)

# The steppers reach each cell of Pascal's triangle, whose rows must fit a phone.
SMALL_TARGETS = """[...document.querySelectorAll(".sb-content :is(button, select, .sb-input)")]
    .filter((it) => !it.closest(".sb-pascal"))
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 43.5).map((it) => it.outerHTML)"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=PHONE, reduced_motion="reduce")


def control(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def tap(page, *names):
    for name in names:
        control(settle(page), name).first.click()


def assert_usable(page):
    assert_fits(settle(page))
    assert not page.evaluate(SMALL_TARGETS)
    assert_accessible(page, ".sb-explorer")


def move_to_projector(page):
    assert_usable(page)
    page.set_viewport_size(PROJECTOR)
    page.emulate_media(color_scheme="dark")


def test_how_often_does_seven_win_the_race(show, page):
    show("sb.DiceRace(seed=1)")
    tap(page, "Runner 7, at 0 of 10", "Use real dice", "Rolled 4", "Rolled 7", "Take back")
    expect(page.locator(".sb-race-prompt")).to_have_text("4 leads.")
    expect(control(page, "Runner 4, at 1 of 10")).to_be_visible()
    tap(page, "Many races")
    expect(page.get_by_text("The chance that 7 wins is 41.5%.")).to_be_visible()

    move_to_projector(page)
    tap(page, "Run the race", "As a table")
    expect(control(page, re.compile("at 10 of 10"))).to_have_count(1)
    tap(page, "Race again", "Change the race")
    for _ in range(8):
        control(page, "Steps: one less").click()
    page.emulate_media(reduced_motion="no-preference")
    tap(page, "Run the race")
    expect(control(page, re.compile("at 2 of 2"))).to_have_count(1)
    assert_usable(page)


def test_a_double_or_a_total_of_eight(show, page):
    show("sb.Events()")
    answer = page.locator(".sb-events-answer")
    tap(page, "Grid", "Two-way table", "4 and 4: A and B")
    expect(page.get_by_role("button", name="A and B: 1 outcome", pressed=True)).to_have_count(2)
    control(settle(page), "A and not B: 5 outcomes").first.press("Enter")
    control(page, "B and not A: 4 outcomes").last.click()
    expect(answer).to_contain_text("P(A or B)10/36")
    expect(page.locator(".sb-outcome[aria-pressed=true]")).to_have_count(10)
    tap(page, "And, or, not, given", "Choose or paint", "Independent?")

    move_to_projector(page)
    tap(page, "B")
    control(settle(page), "A").last.click()
    expect(answer).to_contain_text("P(B given A)1/6")
    assert_usable(page)
    page.get_by_label("Value for B").select_option(label="7")
    expect(page.get_by_text("they are mutually exclusive")).to_be_visible()
    tap(page, "Paint B", "2 and 2: A and not B", "Paint B")
    expect(answer).to_contain_text("P(B given A)1/6")


def test_two_even_tiles_from_a_bag(show, page):
    show("sb.Tree()")
    tap(page, re.compile("^even, even"))
    expect(page.locator(".sb-tree-answer")).to_contain_text("12/72 = 1/6")
    tap(page, "Fill it in", "Run trials")
    blanks = page.locator(".sb-tree-blank input")
    for place, text in enumerate(["4/9", "5/9", "4/9"]):
        blanks.nth(place).fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".sb-tree-checking")).to_contain_text("Nothing is put back")

    move_to_projector(page)
    blanks.nth(2).fill("3/")
    wait_ready(page.reload() and page)
    expect(blanks.nth(2)).to_have_value("3/")
    expect(blanks.nth(1)).to_have_value("5/9")
    blanks.nth(2).focus()
    for text in ["3/8", "5/8", "0.5", "50%", "1/6", "20/72", "5/18", "0.28"]:
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(text)
        page.keyboard.press("Tab")
    tap(page, "Check", "Run 1,000", "As a table")
    expect(page.locator(".sb-tree-checking")).to_contain_text("The whole tree is right!")
    expect(page.locator(".sb-tree-trials")).to_contain_text("of 1,000 trials took a picked path")
    expect(page.get_by_role("row", name="even, even")).to_contain_text("4/9 × 3/81/6")
    assert_usable(page)


def test_boards_with_three_of_nine_tiles_open(show, page):
    show("sb.Counting()")
    count = page.locator(".sb-counting-count")
    expect(page.locator(".sb-counting-board")).to_have_count(8)
    for _ in range(6):
        control(page, "Tiles: one more").click()
    expect(count).to_contain_text("= 512")
    assert_usable(page)
    tap(page, "Does order matter?", "Open tiles: one more")
    expect(count).to_contain_text("504 ÷ 6 = 84")
    tap(page, "Pascal’s triangle", "As a table")
    expect(count).to_contain_text("28 + 56 = 84")

    move_to_projector(page)
    control(page, "3 open of 9: 84").focus()
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(count).to_contain_text("35 + 35 = 70")
    assert_usable(page)


@pytest.mark.parametrize(
    ("name", "first_tap", "answer"),
    [
        ("dice-race", "Runner 6, at 0 of 10", "You back 6."),
        ("events", "A and B: 1 outcome", "P(A and B)"),
        ("tree", re.compile("^odd, odd"), "5/9 × 4/8"),
        ("counting", "Tiles: one more", "2 × 2 × 2 × 2 = 16"),
    ],
    ids=["dice-race", "events", "tree", "counting"],
)
def test_each_page_is_served(visit, page, name, first_tap, answer):
    visit(f"notebooks/{name}.ipynb")
    tap(page, *["Show answers"] * (name in ("events", "tree")), first_tap)
    expect(page.locator(".sb-explorer")).to_contain_text(answer)
