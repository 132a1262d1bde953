"""Each explorer, driven on its own page under `shutbox`."""

import re

import openpyxl
from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, assert_fits, press, wait_ready


def drawn(page, count=1):
    expect(page.locator(".sb-chart[data-status=drawn]")).to_have_count(count)


def bar_middle(page, index):
    """The middle of a bar of the last trace in the first chart."""
    bar = page.locator(".sb-chart").first.locator(".trace.bars").last.locator(".point").nth(index)
    page.locator(".sb-chart-area").first.scroll_into_view_if_needed()
    box = bar.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def assert_usable_on_a_phone(page):
    page.set_viewport_size(PHONE)
    assert_fits(page)
    assert_accessible(page)


def test_dice_sums(visit, new_page):
    page = visit("notebooks/dice-sums.ipynb", new_page(has_touch=True))
    answer, lit = page.locator(".sb-sums-chance"), page.locator(".sb-outcome[aria-pressed=true]")
    expect(answer).to_contain_text("6/36 = 1/6 ≈ 0.167 ≈ 16.7%")
    drawn(page)
    press(page, "5 + 6 = 11")
    expect(answer).to_contain_text("8/36 = 2/9")
    page.wait_for_function("document.querySelector('.js-plotly-plot').data[0].y[9] === 2")
    page.mouse.click(*bar_middle(page, 0))
    expect(answer).to_contain_text("Chance of a total of 2, 7 or 11")
    press(page, "1 + 1 = 2")
    expect(lit).to_have_count(8)
    page.touchscreen.tap(*bar_middle(page, 2))
    expect(answer).to_contain_text("Chance of a total of 4, 7 or 11")
    expect(lit).to_have_count(11)
    press(page, "At most")
    expect(answer).to_contain_text(re.compile("at most 4.*6/36"))
    page.get_by_role("button", name="1 + 1 = 2").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(answer).to_contain_text(re.compile("at most 5.*10/36"))
    press(page, "Doubles")
    press(page, "Ignore order: 21")
    expect(answer.last).to_contain_text("6/21 = 2/7")
    assert_usable_on_a_phone(page)
    page.get_by_label("Sides").select_option(label="20")
    expect(lit).to_have_count(20)
    assert_fits(page)
    page.get_by_label("Dice", exact=True).select_option(label="6")
    expect(answer.first).to_contain_text("20/64,000,000 = 1/3,200,000")
    assert_fits(page)


def test_rolling_lab(visit):
    page = visit("notebooks/rolling-lab.ipynb")
    for times in ("1", "10", "100,000"):
        press(page, f"Roll {times}")
    table = page.get_by_role("table", name="Totals of 100,011 rolls")
    expect(table).to_be_attached()
    theory, _, sevens = table.get_by_role("row", name=re.compile("^7 ")).locator("td").all()
    expect(theory).to_have_text("16.67%")
    assert 15_700 < int(sevens.text_content()) < 17_700  # Eight standard deviations.
    drawn(page, 2)

    press(page, "Biased")
    for face in range(1, 6):
        page.get_by_label(f"Weight of face {face}").press("Home")
    expect(page.locator(".sb-face").last).to_contain_text("100%")
    press(page, "Roll 10")
    expect(page.get_by_role("row", name="12 100% 100% 10")).to_be_attached()
    slider = page.get_by_label("Weight of face 1")
    slider.drag_to(slider, target_position={"x": 20, "y": 1})
    expect(page.locator(".sb-face").first).to_contain_text("52.6%")
    assert_accessible(page)

    press(page, "Mystery")
    expect(page.locator(".sb-face")).to_have_count(0)
    press(page, "Reveal")
    expect(page.locator(".sb-face")).to_have_count(6)

    press(page, "Fair")
    press(page, "Many small samples")
    press(page, "Draw 20 samples")
    expect(page.get_by_role("img", name="of 12 rolls")).to_have_count(20)
    expect(page.locator(".sb-samples").first).to_contain_text("32.3% of samples have 3 or more")
    assert_usable_on_a_phone(page)


def test_real_rolls_are_tapped_pasted_and_uploaded_and_survive_a_refresh(visit, tmp_path):
    page = visit("notebooks/rolling-lab.ipynb")
    reading, upload = page.locator(".sb-real-reading"), page.locator("input[type=file]")
    for name in ("Real dice", "Rolled 7", "Rolled 7", "Rolled 3", "Undo", "Paste or upload"):
        press(page, name)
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
    press(page, "Use these 18 rolls")
    expect(page.get_by_role("row", name="7 16.67% 55% 11")).to_be_attached()

    page.reload()
    expect(wait_ready(page).get_by_role("row", name="7 16.67% 55% 11")).to_be_attached()
    press(page, "Clear")
    press(page, "Yes, clear 20 real rolls")
    expect(page.get_by_role("table", name="Totals of 0 rolls")).to_be_attached()


def test_combinations(visit):
    page = visit("notebooks/combinations.ipynb")
    ways, progress = page.locator(".sb-way p"), page.locator(".sb-finder-progress")
    expect(ways).to_have_text(["8", "1 + 7", "2 + 6", "3 + 5", "1 + 2 + 5", "1 + 3 + 4"])
    press(page, "Tile 2, open")
    expect(ways).to_have_text(["8", "1 + 7", "3 + 5", "1 + 3 + 4"])
    drawn(page)
    page.mouse.click(*bar_middle(page, 3))
    expect(ways).to_have_text(["4", "1 + 3"])
    assert_accessible(page)
    press(page, "Find them all")
    for tiles, reply in [
        ((1, 3), "new way. 1 more to find."),
        ((3, 1), "3 + 1 uses the same tiles as 1 + 3"),
        ((4,), "You found them all!"),
    ]:
        expect(progress).to_be_visible()
        for tile in tiles:
            press(page, f"Tile {tile}, open")
        press(page, "Check")
        expect(progress).to_contain_text(reply)
    assert_usable_on_a_phone(page)


def test_position(visit):
    page = visit("notebooks/position.ipynb")
    rolls = page.locator(".sb-position-rolls")
    for name in ("Tile 2, open", "Tile 5, open", "Tile 4, shut"):
        press(page, name)
    expect(rolls).to_contain_text("11/36 ≈ 0.306")
    expect(rolls.locator(".sb-outcome-alive")).to_have_count(11)
    expect(page.get_by_role("button", name="Two dice")).to_contain_text("19.0% (41/216)")
    page.get_by_role("button", name="One die").click()
    expect(rolls).to_contain_text("2/6 = 1/3")
    press(page, "3: shut 3")
    page.get_by_role("button", name=re.compile("^Shut 3 ")).click()
    expect(page.locator(".sb-position-ending")).to_contain_text("3.33 (10/3)")
    expect(page.get_by_role("row", name="4 83.33%")).to_be_attached()
    drawn(page)
    assert_usable_on_a_phone(page)
    press(page, "Step back")
    press(page, "Both goals, roll by roll")
    expect(page.get_by_role("row", name="Roll of 5 1/6 No move: penalty 7")).to_be_visible()
    assert_usable_on_a_phone(page)


def test_strategy_lab(visit):
    page = visit("notebooks/strategy-lab.ipynb")
    exact, tiles = page.get_by_role("table", name="Exact results"), page.locator("[data-place]")
    expect(exact.get_by_role("row", name="Perfect")).to_contain_text("11.01")
    tiles.last.drag_to(tiles.first)
    expect(tiles).to_have_text(list("912345678"))
    tiles.last.click()
    tiles.nth(1).click()
    expect(tiles).to_have_text(list("981234567"))
    tiles.last.focus()
    for place in (7, 6):
        page.keyboard.press("ArrowLeft")
        expect(tiles.nth(place)).to_have_text("7")
        expect(tiles.nth(place)).to_be_focused()
    page.get_by_text("Choose strategies to compare").click()
    press(page, "Worst")
    press(page, "Play 100")
    expect(page.get_by_role("table", name="What happened").locator("tbody tr")).to_have_count(5)
    page.get_by_text("Change the rules").click()
    page.get_by_label("Game").select_option(label="Twelve tiles")
    expect(exact.get_by_role("row", name="Perfect")).to_contain_text("35.08")
    drawn(page, 2)
    assert_usable_on_a_phone(page)
