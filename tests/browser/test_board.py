import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.board_player import enter, message, play_with_hints, roll, shut, tile
from tests.browser.support import (
    PHONE,
    PROJECTOR,
    TABLET,
    assert_accessible,
    assert_fits,
    double_tap,
    press,
    settle,
    wait_ready,
)


def test_from_the_home_page_through_a_whole_turn_with_hints(site, page):
    page.goto(site.url)
    assert_accessible(page)
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".sb-picture .sb-box")).to_have_count(4)
    assert_accessible(page)
    page.get_by_role("link", name="Play", exact=True).click()
    wait_ready(page)
    play_with_hints(page)
    left = sum(map(int, page.locator(".sb-tile:not(.sb-tile-down)").all_inner_texts()))
    expect(page.locator(".sb-result")).to_contain_text(f"Penalty {left} ")
    expect(page.get_by_text(f"Your best penalty: {left} in 1 game")).to_be_visible()


def test_real_dice_by_touch_to_a_shut_box(show, new_page):
    page = show(
        "sb.Board(real_dice=True)",
        page=new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce"),
    )
    assert_fits(page)
    for button in page.locator(".sb-board").get_by_role("button").all():
        size = button.bounding_box()
        assert min(size["width"], size["height"]) >= 44, button.inner_text()
    enter(page, 4, 3)
    press(page, "Change dice")
    press(page, "White die 4")
    press(page, "Use these dice")
    for number in (5, 2):
        tile(page, number).tap()
    expect(page.locator(".sb-tray-sum")).to_have_text("2 + 5 = 7 · 1 more")
    press(page, "Shut")
    expect(message(page)).to_have_text("5 and 2 make 7, but you rolled 8.")
    shut(page, 1)
    press(page, "Take back")
    expect(message(page)).to_have_text("Pick tiles that make 8.")
    shut(page, 8)
    for faces, move in [((6, 6), (9, 3)), ((6, 6), (7, 5)), ((5, 5), (6, 4))]:
        enter(page, *faces)
        shut(page, *move)
    press(page, "One die")
    enter(page, 3)
    shut(page, 1, 2)
    expect(message(page)).to_have_text("Shut the box!")
    expect(page.locator(".sb > [role=status]")).to_contain_text(
        "Shut the box! Penalty 0. Total shut 45."
    )
    assert_accessible(page)


def test_a_loss_is_explained_and_coached(show, new_page):
    page = show("sb.Board(real_dice=True)", page=new_page(color_scheme="dark"))
    enter(page, 4, 5)
    shut(page, 1, 2, 6)
    enter(page, 1, 1)
    expect(message(page)).to_have_text("No open tiles add up to 2.")
    expect(page.locator(".sb-result")).to_contain_text("Left open: 3, 4, 5, 7, 8 and 9")
    press(page, "Luck or skill?")
    expect(page.locator(".sb-coach-parts")).to_contain_text("Expected 11.01")
    assert_accessible(page)
    press(page, "Try that move again")
    press(page, "Hint")
    press(page, "Why?")
    expect(page.locator(".sb-coach-ranking tbody th")).to_have_count(8)
    expect(tile(page, 9)).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    press(page, "Rules and dice")
    page.get_by_label("Game", exact=True).select_option(label="Twelve tiles")
    expect(page.locator(".sb-tile")).to_have_count(12)
    page.get_by_text("Mix your own rules").click()
    page.get_by_label("A seven").select_option(label="Ends the turn")
    expect(page.get_by_text(re.compile("With tiles 1 to 12.*a 7 ends your turn"))).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize("host", ["voila", "lab", "notebook"])
def test_keyboard_play_inside_an_ipywidgets_layout(run_cells, host):
    page = run_cells(
        "import ipywidgets as w\nboard, label = sb.Board(sb.Rules(12), seed=1), w.Label()\n"
        "w.dlink((board, 'turn'), (label, 'value'), lambda t: f'{len(t.steps)} rolls, {t.open}')\n"
        "w.HBox([board, label])",
        host=host,
    )
    page.get_by_role("button", name="Roll", exact=True).press("Enter")
    expect(message(page)).to_contain_text("Pick tiles")
    page.keyboard.press("1")
    expect(tile(page, 1)).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(tile(page, 12)).to_have_attribute("aria-pressed", "true")
    page.keyboard.type("hs")
    expect(message(page)).to_have_text("Roll the dice.")
    settle(page).keyboard.press("r")
    expect(page.get_by_text(re.compile(r"^2 rolls, \("))).to_be_visible()


def test_shortcuts_still_work_after_the_focused_control_goes(show):
    page = show("sb.Board(open={1, 2, 3, 4, 5, 6})")
    page.get_by_role("button", name="One die").press("r")
    expect(page.locator(".sb-tray")).to_be_focused()
    page.keyboard.press("h")
    expect(page.locator(".sb-tray-fits")).to_be_visible()


def assert_playable(page):
    """Every tile and button of the board is on the screen, and as large as a finger."""
    assert_fits(page)
    misfits = page.locator(".sb-play button").evaluate_all(
        """(buttons) => buttons.filter((button) => {
            const { width, height, bottom } = button.getBoundingClientRect();
            return Math.min(width, height) < 43.5 || bottom + scrollY > innerHeight;
        }).map((button) => button.textContent)"""
    )
    assert not misfits, page.viewport_size


COVERED = """(bar) => [...document.querySelectorAll("button, select, input")].filter((it) => {
    const [a, b] = [bar, it].map((each) => each.getBoundingClientRect());
    return !bar.contains(it) && a.top < b.bottom && b.top < a.bottom;
}).map((it) => it.outerHTML)"""


def test_the_board_fills_any_screen_and_keeps_its_controls_on_it(visit, page):
    visit("notebooks/play.ipynb")
    for tiles in ("9", "20"):
        press(page, "Rules and dice")
        page.get_by_text("Mix your own rules").click()
        page.get_by_label("Tiles", exact=True).select_option(label=tiles)
        press(settle(page), "Rules and dice")
        roll(page)
        for size in (PHONE, {"width": 740, "height": 360}, TABLET, PROJECTOR):
            page.set_viewport_size(size)
            assert_playable(page)
            assert page.locator(".sb-play").bounding_box()["height"] > 0.75 * size["height"]


def test_on_a_phone_panels_open_in_view_and_no_tap_loses_work(show, new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    show("sb.Board(sb.Rules(finish_with=9), real_dice=True)", page=page)
    enter(page, 1, 1)
    press(page, "Hint")
    press(page, "Why?")
    expect(page.locator(".sb-coach-ranking")).to_be_in_viewport(ratio=0.9)
    double_tap(page.get_by_role("button", name="New game"))
    press(page, "Undo")
    expect(tile(page, 2)).to_have_attribute("aria-pressed", "true")
    press(page, "Shut")
    enter(page, 1, 1)
    press(page, "Luck or skill?")
    expect(page.locator(".sb-coach-parts")).to_be_in_viewport(ratio=0.9)
    press(settle(page), "Rules and dice")
    page.get_by_text("Mix your own rules").click()
    tiles = page.get_by_label("Tiles", exact=True)
    tiles.select_option(label="6")
    expect(page.get_by_role("alert")).to_contain_text("You cannot finish with 9")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    assert page.get_by_role("alert").evaluate(COVERED) == []
    expect(tiles.locator("option:checked")).to_have_text("9")


def test_switches_and_bests_belong_to_the_device_and_not_to_a_tab(show, page):
    page.context.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.stop = () => { notes += 1 }"
    )
    show("sb.Board(sb.Rules([20]))")
    other = page.context.new_page()
    wait_ready(other.goto(page.url) and other)
    roll(page)
    expect(other.get_by_text("Your best penalty: 20 in 1 game")).to_be_visible()
    assert page.evaluate("notes") == 0
    small = tile(other, 20).locator(".sb-tile-number").bounding_box()["height"]
    press(page, "Look and sound")
    page.get_by_label("Large print").click()
    expect(other.locator(".sb-play-large")).to_be_visible()
    assert tile(other, 20).locator(".sb-tile-number").bounding_box()["height"] > small
    for switch in ("Pips on tiles", "Sound"):
        settle(page).get_by_label(switch, exact=True).click()
    expect(other.locator(".sb-tile-pips circle")).to_have_count(20)
    roll(other)
    other.wait_for_function("notes > 0")
    expect(page.get_by_text("Your best penalty: 20 in 2 games")).to_be_visible()


def test_a_second_tab_cannot_preview_the_challenge(show, page):
    show("sb.Challenge(1)")
    other = page.context.new_page()
    wait_ready(other.goto(page.url) and other)
    dice = roll(other)
    expect(page.get_by_role("img", name=dice)).to_be_visible()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_disabled()


def test_a_teachers_page_can_use_latex_offline(site, own_folder, page):
    cells = [nbformat.v4.new_markdown_cell(r"A seven: $\frac{6}{36}$")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), own_folder / "latex.ipynb")
    page.goto(f"{site.origin}/voila/render/lessons/latex.ipynb")
    expect(page.locator("mfrac")).to_be_visible()
