"""A table under real fingers: double taps, a second tab, a phone's keypad, and long scores."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.board_player import enter, tile
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    double_enter,
    double_tap,
    press,
    settle,
    wait_ready,
)

# Each figure on the sheet or the banner that is cut off, spills, or is broken across lines.
SPOILT = """() => Array.from(
    document.querySelectorAll(".sb-sheet :is(td, h3), .sb-game-banner :is(h2, p), .sb-paper td"),
    ).flatMap((holder) => {
        const room = holder.getBoundingClientRect(), found = [];
        const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
            if (text.parentElement.closest(".sb-hidden")) continue;
            for (const { 0: figure, index } of text.data.matchAll(/\\d+/g)) {
                const range = new Range();
                range.setStart(text, index);
                range.setEnd(text, index + figure.length);
                const [box, ...more] = range.getClientRects();
                const right = Math.min(room.right, innerWidth);
                if (!box) continue;
                if (more.length || box.left < room.left || box.right > right) found.push(figure);
            }
        }
        return found;
    })"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def totals(page):
    return page.locator(".sb-sheet tfoot td")


def test_double_taps_a_refresh_and_a_second_tab_lose_nothing_on_the_pad(show, new_page):
    table = "sb.GameTable(offer=['golf'], rules=sb.presets.missionary, wooden_box=True)"
    page = show(table, page=new_page(viewport=PHONE))
    names, banner = page.get_by_label("Name of player"), page.locator(".sb-game-banner")
    press(page, "Add a player")
    press(settle(page), "Add a player")
    for seat, name in enumerate(["Zed", "Ada", "Bo", "Cy"]):
        names.nth(seat).fill(name)
    page.get_by_label("Rounds").fill("1")
    double_tap(button(page, "Remove player 1"))
    expect(names).to_have_count(3)
    expect(page.get_by_text("Zed has left the table.").first).to_be_visible()
    wait_ready(settle(page).reload() and page)
    expect(names.first).to_have_value("Ada")
    press(page, "Start")

    double_tap(button(page, "Shut the box"))
    expect(banner).to_contain_text("Bo’s turn")
    other = page.context.new_page()
    wait_ready(other.goto(page.url) and other)
    for number in (3, 4, 5, 5):  # Quick taps on tiles all count.
        tile(other, number).click()
    wait_ready(other.reload() and other)
    expect(other.get_by_label("Bo’s open tiles")).to_have_value("3 4")
    assert_accessible(other)
    press(other, "Enter")

    page.bring_to_front()
    page.get_by_label("Cy’s open tiles").fill("7")
    double_enter(page)
    for tab in (page, other):
        expect(tab.locator(".sb-sheet td b")).to_have_text(["0★", "2", "1"])
    press(settle(page), "Play again")
    expect(banner).to_contain_text("Ada’s turn")
    press(settle(page), "Undo")
    expect(banner).to_contain_text("Ada wins!")


def test_a_mistapped_die_is_changed_and_the_winning_shut_is_one_tap(show, new_page):
    rules = "sb.Rules([7], 'never')"
    page = show(f"sb.GameTable(rules={rules})", page=new_page(viewport=PHONE))
    banner = page.locator(".sb-game-banner")
    page.get_by_text("Rules and options").click()
    page.get_by_label("We have real dice").check()
    press(page, "Start")
    enter(settle(page), 3, 3)
    expect(banner).to_contain_text("Player 1 scored 7")
    press(settle(page), "Change dice")
    enter(settle(page), 3, 4)
    tile(settle(page), 7).click()
    wait_ready(settle(page).reload() and page)
    double_tap(button(page, "Shut"))
    expect(banner).to_contain_text("Player 1 wins!")


def test_names_that_start_alike_are_shown_whole_on_a_phone(show, new_page):
    cell = 'sb.GameTable(sb.Match(["Alexander", "Alexandra", "Alexandria", "Alexandros"]))'
    page = wait_ready(show(cell, page=new_page(viewport=PHONE)))
    names = page.locator(".sb-sheet thead bdi")
    expect(names).to_have_count(4)
    assert names.evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")


def test_eight_players_and_long_scores_lose_no_digit_on_a_phone_or_paper(show, new_page):
    cell = """
def table(tiles, scoring):
    match = sb.Match(list("ABCDEFGH"), sb.Rules(tiles, scoring=scoring), "golf", rounds=14)
    for _ in range(8 * 13):
        match = match.score(match.rules.tiles)
    return sb.GameTable(match, wooden_box=True)
table(12, "sum")"""
    cells = [cell, "table(12, 'digits')", "table(20, 'digits')"]
    page = wait_ready(show(*cells, page=new_page(viewport=PHONE)), 3)
    wanted = [str(13 * n) for n in (78, 123456789101112, int("".join(map(str, range(1, 21)))))]
    for size in (PHONE, {"width": 1280, "height": 800}):
        page.set_viewport_size(size)
        expect(totals(page)).to_have_text([total for total in wanted for _ in range(8)])
        page.wait_for_function(f"!({SPOILT})().length")
        assert_fits(page)

    sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    printed = "".join(word for sheet in sheets for word in sheet.extract_text().split())
    assert "Enter" not in printed
    assert "New" not in printed
    for total in wanted:  # In the last round, and at the foot.
        assert printed.count(total) >= 16

    page.evaluate("() => { window.print = () => {} }")
    for sheet in button(page, "Print score sheet").all():
        page.emulate_media(media="screen")
        settle(page)
        sheet.click()
        page.locator(".sb-printing").wait_for(state="attached")
        page.emulate_media(media="print")
        assert page.evaluate(SPOILT) == []
