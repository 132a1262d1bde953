"""What a visitor does wherever the pages are hosted."""

from playwright.sync_api import expect

from tests.browser.support import press


def play_a_turn_with_hints(page):
    """From a full box to the result, which must be the total of the tiles left."""
    result, fits = page.locator(".sb-result"), page.locator(".sb-tray-fits")
    while not result.count():
        press(page, "Roll")
        expect(page.get_by_role("img", name="Dice showing")).to_be_visible()
        if not result.count():
            press(page, "Hint")
            expect(fits).to_be_visible()
            press(page, "Shut")
            expect(fits).to_be_hidden()
    left = sum(map(int, page.locator(".sb-tile:not(.sb-tile-down)").all_inner_texts()))
    assert left < 45  # Every roll can be played on a full box.
    expect(result).to_contain_text(f"Penalty {left} ")
    return left


def change_the_dice_sums_chart(page):
    press(page, "6 + 6 = 12")
    press(page, "Show answers")
    expect(page.locator(".sb-sums-chance")).to_contain_text("7/36")
    press(page, "Chart")
    expect(page.locator(".sb-chart")).to_have_attribute("data-status", "drawn")
    expect_chart(page)


def expect_chart(page):
    """The sums of two dice: a bar for each of eleven totals, in each series."""
    expect(page.locator(".sb-chart .bars").first.locator(".point")).to_have_count(11)


def expect_lesson(page, number):
    page.get_by_text(f"Lesson {number} of ").wait_for()


def follow(page, *links):
    for link in links:
        page.get_by_role("link", name=link, exact=True).click()
