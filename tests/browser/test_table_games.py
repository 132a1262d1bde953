"""Matches, 1-on-1 and Lucky Number 7, played to the end in a real page."""

import io
import json
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

import shutbox_widgets as sb
from tests.browser.support import PHONE, assert_accessible, assert_fits, press, settle, wait_ready


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def banner(page):
    return page.locator(".sb-game-banner")


def totals(page):
    return page.locator(".sb-sheet tfoot td")


def play_turn(page, flip="Shut"):
    """Follow the hint until the turn is over, by keyboard shortcut."""
    ready = page.locator(".sb-play-main.sb-primary")
    while True:
        rolled = page.locator(".sb-tray-rolled")
        expect(ready.filter(has_text="Roll")).to_be_visible()
        settle(page)
        ready.press("r")
        expect(rolled).to_be_visible()
        if not ready.count():
            return
        ready.press("h")
        expect(page.locator(".sb-tray-hint")).to_contain_text(flip)
        ready.press("s")
        expect(ready.filter(has_text=flip)).to_have_count(0)
        if not ready.count():
            return


def saved(page, name="Save game"):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path()).read_bytes()


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved game")
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})


def test_a_knockout_against_the_computer_survives_a_refresh(show):
    page = show("sb.GameTable(seed=90)")
    press(page, "Knockout")
    page.get_by_label("Out at").fill("20")
    page.get_by_label("Name of player 1").press_sequentially("<b>Ada")
    page.get_by_label("Who is player 2").select_option(label="Perfect computer")
    assert_accessible(page)
    press(page, "Start")
    expect(banner(page)).to_contain_text("<b>Ada’s turn")
    press(page, "Quick")
    play_turn(page)
    first = banner(page).inner_text()
    page.reload()
    wait_ready(page)
    expect(banner(page)).to_have_text(first, use_inner_text=True)
    assert_accessible(page)
    press(page, "Next: Computer")
    expect(banner(page)).to_contain_text("<b>Ada’s turnRound 2")
    play_turn(page)
    press(page, "Next: Computer")
    expect(button(page, "Play again")).to_be_visible()

    match = sb.open_game(saved(page))
    assert (match.over, match.round, match.limit) == (True, 2, 20)
    expect(banner(page)).to_contain_text(f"{match.winners[0]} wins!")
    expect(totals(page)).to_have_text([str(total) for total in match.totals.values()])
    expect(page.locator(".sb-sheet thead")).to_contain_text("Out")


def test_a_real_box_on_a_phone_with_a_slip_and_bad_files(visit, new_page):
    page = visit("notebooks/keep-score.ipynb", new_page(viewport=PHONE, color_scheme="dark"))
    press(page, "Knockout")
    page.get_by_label("Name of player 1").fill("=1+1")
    page.get_by_label("Name of player 2").fill("李明")
    assert_fits(page)
    press(page, "Start")
    for name, entry in (("=1+1", "45"), ("李明", "3 4")):
        expect(page.get_by_label(f"{name}’s penalty")).to_be_focused()
        page.keyboard.type(f"{entry}\n")
    expect(banner(page)).to_contain_text("李明 wins!")
    page.get_by_role("button", name="Correct =1+1’s round 1").click()
    expect(page.locator(".sb-pad input")).to_be_focused()
    page.keyboard.type("99\n")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 45")
    assert_accessible(page)
    page.locator(".sb-pad input").fill("5")
    press(page, "Save")
    expect(totals(page)).to_have_text(["5", "7"])
    assert_fits(page)
    assert "1,'=1+1,5,5,no" in saved(page, "Export CSV").decode()
    workbook = openpyxl.load_workbook(io.BytesIO(saved(page, "Export for Excel")))
    assert (1, "=1+1", 5, 5, "no") in [row[:5] for row in workbook.active.values]

    good = saved(page)
    newer = json.dumps(json.loads(good) | {"version": 4}).encode()
    press(page, "Shut the box")
    expect(banner(page)).to_contain_text("李明’s turn")
    for content, why in (
        (good[:-9], "damaged"),
        (good.ljust(12_000_000), "over 2 MB"),
        (b"", "not a saved game"),
        (newer, "newer"),
    ):
        upload(page, content)
        expect(page.get_by_role("alert")).to_contain_text(why)
        expect(banner(page)).to_contain_text("李明’s turn")
    upload(page, good)
    expect(banner(page)).to_contain_text("=1+1’s turn")


def test_a_duel_is_won_by_reopening(show, new_page):
    page = show("sb.GameTable(offer=['duel'], seed=71)", page=new_page(viewport=PHONE))
    press(page, "Start")
    expect(page.locator(".sb-story")).to_contain_text(f"{sb.solve_duel().value():.1%}")
    play_turn(page)
    expect(banner(page)).to_contain_text("Player 1 is stuck")
    page.keyboard.press("n")
    expect(button(page, "Open")).to_be_visible()
    assert_accessible(page)
    play_turn(page, "Open")
    expect(banner(page)).to_contain_text("Player 2 wins!Every tile is open.")
    assert sb.open_game(saved(page)).winners == ("Player 2",)


def test_lucky_seven_with_real_dice_passes_the_turn_by_itself(show):
    page = show("sb.GameTable(offer=['lucky7'])")
    page.get_by_text("Options").click()
    page.get_by_label("We have real dice").check()
    press(page, "Start")
    press(page, "Quick")
    for player, white in ((1, 1), (2, 4)):
        expect(banner(page)).to_contain_text(f"Player {player}’s turn")
        for name in ("Red die 3", f"White die {white}", "Use these dice"):
            press(page, name)
    press(page, "Tile 7")
    press(page, "Shut")
    expect(banner(page)).to_contain_text("Player 2 wins!")
    expect(page.locator(".sb-story")).to_contain_text("6/11")
