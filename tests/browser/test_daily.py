from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.board_player import play_with_hints
from tests.browser.support import PHONE, assert_accessible, assert_fits, press, settle
from tests.servers import wait_until


def test_the_daily_follows_the_players_own_calendar(visit, new_page):
    page = new_page(viewport=PHONE, reduced_motion="reduce", timezone_id="Pacific/Auckland")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_system_time(datetime(2027, 1, 3, 20, tzinfo=UTC))  # 9 am on the 4th there.
    visit("notebooks/daily.ipynb", page)
    expect(page.get_by_role("heading", name="Monday 4 January 2027")).to_be_visible()
    press(page, "Roll")
    expect(page.get_by_role("img", name="Dice showing 5 and 4")).to_be_visible()
    page.clock.set_system_time(datetime(2027, 1, 4, 11, 5, tzinfo=UTC))  # Five past midnight.
    press(page, "Tile 9")
    press(page, "Shut")
    expect(page.get_by_role("button", name="Tile 9, shut")).to_be_visible()
    expect(page.get_by_text("it keeps its date")).to_be_visible()
    play_with_hints(page)
    expect(page.get_by_text("You matched it.")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)

    line = page.locator(".sb-daily-share p").inner_text()
    assert line.startswith("Shut the Box daily 2027-01-04")
    assert line.endswith(" hints · no take-backs · streak 1")
    page.evaluate("window.board = navigator.clipboard")
    for as_on_plain_http in ("", "Object.defineProperty(navigator, 'clipboard', {})"):
        page.evaluate(f"() => {{ {as_on_plain_http}; return board.writeText('') }}")
        press(settle(page), "Copy result")
        expect(page.get_by_text("Copied")).to_be_visible()
        wait_until(lambda: page.evaluate("board.readText()") == line, "the line was copied")

    page.reload()
    expect(page.get_by_role("heading", name="Tuesday 5 January 2027")).to_be_visible()
    page.get_by_role("button", name="Monday 4 January 2027").click()
    expect(page.locator(".sb-daily-share p")).to_have_text(line)
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
