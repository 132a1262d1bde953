"""Each explorer answers a textbook question, on a phone and on a projector."""

import re

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    double_tap,
    press,
    settle,
    wait_ready,
)

SIZES = (PROJECTOR, PHONE)


def tap(page, *names):
    for name in names:
        press(settle(page), name)
    settle(page)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def refresh(page):
    settle(page).reload()
    wait_ready(page)


def drawn(page, count=1):
    expect(page.locator(".sb-chart[data-status=drawn]")).to_have_count(count)


def bar_middle(page, index):
    """The middle of a bar of the last trace in the first chart."""
    bar = page.locator(".sb-chart").first.locator(".trace.bars").last.locator(".point").nth(index)
    settle(page).locator(".sb-chart-area").first.scroll_into_view_if_needed()
    box = bar.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def assert_usable_on_a_phone(page):
    page.set_viewport_size(PHONE)
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("name", "control", "answer"),
    [
        ("dice-sums", "6 + 6 = 12", "What is the chance of a total of 7 or 12?"),
        ("rolling-lab", "Roll 100", "Totals of 100 rolls"),
        ("combinations", "Total: one more", "8 ways to make 9"),
        ("position", "Tile 5, open", "3 of 6 rolls allow a move"),
        ("strategy-lab", "Let them play", "0 turns each"),
    ],
)
def test_each_explorer_has_a_page(visit, name, control, answer):
    page = visit(f"notebooks/{name}.ipynb")
    press(page, control)
    expect(page.get_by_text(answer).first).to_be_visible()


def test_dice_sums(show, new_page):
    page = show("sb.DiceSums()", page=new_page(has_touch=True))
    answer, lit = page.locator(".sb-sums-chance"), page.locator(".sb-outcome[aria-pressed=true]")
    for size in SIZES:  # What is the chance of 7 or 11?
        page.set_viewport_size(size)
        expect(answer).to_contain_text("6/36 = 1/6 ≈ 0.167 ≈ 16.7%")
        tap(page, "5 + 6 = 11")
        expect(answer).to_contain_text(re.compile("a total of 7 or 11.*8/36 = 2/9"))
        tap(page, "6 + 5 = 11")
        assert_fits(page)

    page.set_viewport_size(PROJECTOR)
    tap(page, "Chart")
    drawn(page)
    page.mouse.click(*bar_middle(page, 0))
    expect(answer).to_contain_text("Chance of a total of 2 or 7")
    page.wait_for_function("document.querySelector('.js-plotly-plot').data[0].y[0] === 1")
    page.touchscreen.tap(*bar_middle(page, 2))
    expect(lit).to_have_count(10)
    tap(page, "Other events", "At most")
    button(page, "1 + 1 = 2").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(answer).to_contain_text(re.compile("at most 5.*10/36"))
    tap(page, "Doubles", "Does order matter?", "Ignore order: 21")
    expect(answer.last).to_contain_text("6/21 = 2/7")

    page.set_viewport_size(PHONE)
    tap(page, "Other dice", "Die 2", "20 sides", "Not only totals", "Product", "6 × 20 = 120")
    refresh(page)
    expect(answer).to_contain_text(re.compile("product of 120.*1/120"))
    assert min(button(page, "6 × 20 = 120").bounding_box()[it] for it in ("width", "height")) >= 44
    page.get_by_role("textbox").fill("1 1 2")
    page.get_by_role("textbox").press("Enter")
    expect(page.locator(".sb-outcome")).to_have_count(18)
    tap(page, "As a table")
    expect(page.get_by_role("row", name="4 3 3 16.7%")).to_be_visible()
    assert_usable_on_a_phone(page)


def test_rolling_lab(show):
    page = show("sb.RollingLab()")
    for size in SIZES:  # About how many sevens come in 100,000 rolls?
        page.set_viewport_size(size)
        tap(page, "Clear", "Roll 100,000") if size is PHONE else tap(page, "Roll 100,000")
        table = page.get_by_role("table", name="Totals of 100,000 rolls")
        theory, _, sevens = table.get_by_role("row", name=re.compile("^7 ")).locator("td").all()
        expect(theory).to_have_text("16.67%")
        assert 15_700 < int(sevens.text_content()) < 17_700  # Eight standard deviations.
        assert_fits(page)
    double_tap(button(page, "Roll 1"))
    double_tap(button(page, "Clear"))
    tap(page, "Undo", "Watch one number")
    rolled = page.get_by_role("table", name="Totals of 100,002 rolls")
    before = rolled.text_content()
    refresh(page)
    expect(rolled).to_have_text(before)
    drawn(page, 2)

    page.set_viewport_size(PROJECTOR)
    tap(page, "Biased")
    for face in range(1, 6):
        page.get_by_label(f"Weight of face {face}").press("Home")
    expect(page.locator(".sb-face").last).to_contain_text("100%")
    tap(page, "Roll 10")
    expect(page.get_by_role("row", name="12 100% 100% 10")).to_be_attached()
    slider = page.get_by_label("Weight of face 1")
    slider.drag_to(slider, target_position={"x": 20, "y": 1})
    expect(page.locator(".sb-face").first).to_contain_text("52.6%")

    tap(page, "Mystery", "Roll 10")
    expect(page.locator(".sb-face")).to_have_count(0)
    double_tap(button(page, "Reveal"))
    expect(page.locator(".sb-face")).to_have_count(6)
    expect(page.get_by_role("table", name="Totals of 10 rolls")).to_be_attached()

    tap(page, "Fair", "Many small samples", "Draw 20 samples")
    expect(page.get_by_role("img", name="of 12 rolls")).to_have_count(20)
    expect(page.locator(".sb-samples").first).to_contain_text("32.3% of samples have 3 or more")
    assert_usable_on_a_phone(page)


def test_real_rolls_outlast_two_tabs_and_clear(show):
    page = show("sb.RollingLab()")
    tap(page, "Real dice")
    other = page.context.new_page()
    wait_ready(other.goto(page.url) and other)
    double_tap(button(other, "Rolled 7"))
    page.bring_to_front()
    tap(page, "Rolled 3")
    for tab in page, other:
        expect(tab.get_by_text("Latest: 7, 7, 3")).to_be_visible()
    double_tap(button(page, "Clear"))
    expect(page.get_by_text("Latest: 7, 7, 3")).to_be_visible()
    tap(page, "Yes, clear 3 real rolls")
    expect(other.get_by_role("table", name="Totals of 0 rolls")).to_be_attached()
    refresh(page)
    tap(page, "Bring back 3 cleared rolls")
    expect(other.get_by_text("Latest: 7, 7, 3")).to_be_visible()


def test_real_rolls_are_tapped_pasted_and_uploaded_and_survive_a_refresh(show, tmp_path):
    page = show("sb.RollingLab()")
    reading, upload = page.locator(".sb-real-reading"), page.locator("input[type=file]")
    for name in ("Real dice", "Rolled 7", "Rolled 7", "Rolled 3", "Undo", "Paste or upload"):
        tap(page, name)
    page.get_by_role("textbox").fill("Total\n7\n<i>8</i>\n9\n6")
    press(page, "Read pasted rolls")
    expect(reading).to_contain_text(re.compile("A3.*<i>8</i>"))
    upload.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": b"7" * 5_000_001})
    expect(page.get_by_role("alert")).to_contain_text("over 5 MB")

    book = openpyxl.Workbook()
    for row in [("Total", "Frequency"), (6, 5), (7, 9), (8, 4)]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    upload.set_input_files(tmp_path / "class.xlsx")
    expect(reading).to_contain_text("18 rolls")
    expect(page.get_by_role("table", name="Totals of 2 rolls")).to_be_attached()
    assert_usable_on_a_phone(page)
    tap(page, "Use these 18 rolls")
    expect(page.get_by_role("row", name="7 16.67% 55% 11")).to_be_attached()

    refresh(page)
    expect(page.get_by_role("row", name="7 16.67% 55% 11")).to_be_attached()


def test_combinations(show):
    page = show("sb.Combinations()")
    ways, progress = page.locator(".sb-way p"), page.locator(".sb-finder-progress")
    for size in SIZES:  # In how many ways can the tiles make 8? And 9?
        page.set_viewport_size(size)
        expect(ways).to_have_text(["8", "1 + 7", "2 + 6", "3 + 5", "1 + 2 + 5", "1 + 3 + 4"])
        tap(page, "Total: one more")
        expect(page.get_by_text("8 ways to make 9").first).to_be_visible()
        tap(page, "Total: one less")
        assert_fits(page)
    tap(page, "Shut some tiles", "Tile 2, open", "Chart")
    expect(ways).to_have_text(["8", "1 + 7", "3 + 5", "1 + 3 + 4"])
    drawn(page)
    page.mouse.click(*bar_middle(page, 3))
    expect(ways).to_have_text(["4", "1 + 3"])
    tap(page, "Find them all")
    for tiles, reply in [
        ((1, 3), "new way. 1 more to find."),
        ((3, 1), "3 + 1 uses the same tiles as 1 + 3"),
        ((4,), "You found them all!"),
    ]:
        tap(page, *(f"Tile {tile}, open" for tile in tiles), "Check")
        expect(progress).to_contain_text(reply)
    assert_usable_on_a_phone(page)


def test_position(show):
    page = show("sb.PositionExplorer(open={2, 3, 5})")
    rolls = page.locator(".sb-position-rolls")
    tap(page, "Tile 2, open", "Tile 5, open")
    for size in SIZES:  # With 3 and 4 open, what is the chance that two dice allow a move?
        page.set_viewport_size(size)
        tap(page, "Tile 4, shut")
        expect(rolls).to_contain_text("11/36 ≈ 0.306")
        expect(rolls.locator(".sb-outcome-alive")).to_have_count(11)
        assert_fits(page)
        tap(page, "Tile 4, open")
    tap(page, "Tile 4, shut", "How many dice?", "Which move is best?", "The final penalty")
    expect(page.get_by_role("button", name="Two dice")).to_contain_text("19.0% (41/216)")
    page.get_by_role("button", name="One die").click()
    expect(rolls).to_contain_text("2/6 = 1/3")
    tap(page, "3: shut 3")
    page.get_by_role("button", name=re.compile("^Shut 3 ")).press("Enter")
    expect(page.locator(".sb-position-ending")).to_contain_text("3.33 (10/3)")
    expect(page.get_by_role("row", name="4 83.33%")).to_be_attached()
    drawn(page)
    tap(page, "Step back", "As a table")
    expect(page.get_by_role("row", name="Roll of 5 1/6 No move: penalty 7")).to_be_visible()
    assert_usable_on_a_phone(page)


def test_strategy_lab(show):
    page = show("sb.StrategyLab()")
    exact, tiles = page.get_by_role("table", name="Exact results"), page.locator("[data-place]")
    mine = exact.get_by_role("row", name="My order")
    for size, order in zip(SIZES, ["912345678", "891234567"], strict=True):
        page.set_viewport_size(size)  # Does it pay to shut a high tile first?
        before = mine.text_content()
        tiles.last.drag_to(tiles.first)
        expect(tiles).to_have_text(list(order))
        expect(mine).not_to_have_text(before)
        expect(exact.get_by_role("row", name="Perfect")).to_contain_text("11.01")
        assert_fits(settle(page))
    tiles.nth(1).click()
    settle(page)
    tiles.first.click()
    expect(tiles).to_have_text(list("981234567"))
    tiles.last.focus()
    for place in (7, 6):
        page.keyboard.press("ArrowLeft")
        expect(tiles.nth(place)).to_have_text("7")
        expect(tiles.nth(place)).to_be_focused()
    tap(page, "Other strategies", "Worst", "Let them play", "Play 100", "Chart")
    refresh(page)
    expect(tiles).to_have_text(list("981234756"))
    expect(page.get_by_role("table", name="What happened").locator("tbody tr")).to_have_count(5)
    tap(page, "Change the rules")
    page.get_by_label("Game", exact=True).select_option(label="Twelve tiles")
    expect(exact.get_by_role("row", name="Perfect")).to_contain_text("35.08")
    drawn(page, 2)
    assert_usable_on_a_phone(page)


def test_a_copied_link_sets_up_another_device_and_keeps_its_race(visit, new_page):
    teacher = visit("notebooks/dice-race.ipynb")
    for name in ("Change the race", "Steps: one less", "As a table", "Hide answers"):
        press(settle(teacher), name)
    expect(teacher.get_by_role("button", name="Show answers")).to_be_visible()
    press(settle(teacher), "Copy link")
    link = teacher.locator(".sb-predict .sb-copyable > p").inner_text()

    pupil = visit("notebooks/dice-race.ipynb", page=new_page())
    press(pupil, "Roll")
    expect(pupil.get_by_text("1 roll")).to_be_visible()
    pupil.goto("about:blank")
    pupil.goto(link)
    expect(pupil.get_by_role("button", name="Runner 7, at 0 of 9")).to_be_visible(timeout=60_000)
    expect(pupil.get_by_role("columnheader")).to_have_text(["Total", "Steps", "Races won"])
    assert "#" not in pupil.url
    press(settle(pupil), "Back to my earlier work")
    expect(pupil.get_by_text("1 roll")).to_be_visible()
    pupil.goto(link[:-20])
    expect(pupil.get_by_text("This link is damaged or cut short.")).to_be_visible()
