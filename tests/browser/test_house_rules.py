import re

from playwright.sync_api import expect

import shutbox_widgets as sb
from tests.browser.board_player import play_with_hints
from tests.browser.support import PHONE, assert_accessible, assert_fits, press, settle, wait_ready

NAME = "Zoë's <b>box</b> & co"


def step(page, *buttons):
    assert_fits(page)
    for name in buttons:
        press(settle(page), name)


def test_a_game_is_invented_played_with_hints_shared_and_its_odds_read(site, visit, new_page):
    rules = sb.Rules(10, dice=(sb.Die(6), sb.Die(8)), combine=("add", "subtract"))
    page = new_page(viewport=PHONE, reduced_motion="reduce")
    page.goto(site.url)
    page.get_by_role("link", name="House rules").click()
    assert_accessible(wait_ready(page))
    step(page, "Die 2", "8 sides", "Next")
    step(page, "Tiles: one more", "Next")
    page.get_by_role("checkbox", name="Subtract").click()
    expect(page.get_by_text(rules.describe())).to_be_visible()
    step(page, "Next")
    expect(page.get_by_role("button", name="Odds")).to_be_disabled()
    step(page, "Harder", "Next")

    expect(page.locator(".sb-tray .sb-die-d8")).to_be_visible()
    play_with_hints(page)
    expect(page.get_by_text("Your best penalty")).to_be_visible()
    step(page, "Next")
    chances = [f"{sb.solve(each, 'shut').value():.1%}" for each in (rules, sb.Rules())]
    expect(page.locator(".sb-house-chance > b")).to_have_text(chances)
    expect(page.locator(".sb-house-verdict")).to_contain_text("easier to shut. You predicted hard")
    expect(page.get_by_role("row", name="Mean")).to_contain_text(f"{sb.solve(rules).value():.1f}")
    assert_accessible(page)

    step(page, "Next")
    page.get_by_label("Name your game").fill(NAME)
    step(page, "Keep it")
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    expect(page.get_by_text("10-d6-d8-add-sub", exact=True)).to_be_visible()
    link = page.get_by_text(re.compile("#rules=")).inner_text()
    assert_accessible(page)
    page.evaluate("window.print = () => {}")
    step(page, "Print the rule card")
    page.emulate_media(media="print")
    expect(page.get_by_role("listitem").filter(has_text="add or subtract")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    page.emulate_media(media="screen")

    press(visit("notebooks/play.ipynb", page), "Rules and dice")
    page.get_by_label("Game", exact=True).select_option(label=NAME)
    expect(page.get_by_text(rules.describe())).to_be_visible()

    friend = new_page()
    friend.goto(link)
    expect(friend.get_by_text(NAME + rules.describe())).to_be_visible()
    step(friend, "Tiles", "Tiles: one more")
    settle(friend).reload()
    expect(friend.get_by_text("With tiles 1 to 11")).to_be_visible()


def test_a_spinner_is_made_of_the_chosen_die_alone(show):
    page = show("sb.HouseRules()")
    step(page, "Die 2", "4 sides")
    page.get_by_text("Make a spinner").click()
    expect(page.get_by_role("img", name="Spinner 2")).to_be_visible()
    step(page, "Add a 9")
    rules = sb.Rules(dice=(sb.Die(6), sb.Die([1, 2, 3, 4, 9])))
    expect(page.get_by_text(rules.describe())).to_be_visible()
