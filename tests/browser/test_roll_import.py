from playwright.sync_api import expect

from tests.browser.support import settle, wait_ready


def tap(page, group, name):
    button = page.get_by_role("group", name=group, exact=True).get_by_role("button", name=name)
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def test_pasted_rolls_survive_a_refresh_and_are_used_as_previewed(show):
    page = show('sb.RollingLab(show="real")', section="explore")
    text = "Ann,Suma,Bo\n9,4,11\n8,9,10\n6,12,8"
    page.get_by_role("button", name="Paste or upload").click()
    page.get_by_role("textbox").fill(text)
    page.reload()
    expect(wait_ready(page).get_by_role("textbox")).to_have_value(text)
    page.get_by_role("button", name="Read pasted rolls").click()
    page.get_by_role("button", name="Yes, add them").click()
    expect(page.get_by_role("button", name="Use these 9 rolls")).to_be_visible()
    page.set_viewport_size({"width": 360, "height": 700})
    tap(page, "Dice in a roll", "1")
    expect(page.locator(".sb-real-reading")).to_contain_text("What does 'Ann' hold?")
    tap(page, "Dice in a roll", "2")
    page.get_by_role("button", name="Yes, add them").click()
    tap(page, "Bo", "Ignore")
    use = page.get_by_role("button", name="Use these 6 rolls")
    expect(use).to_be_visible()
    boxes = page.locator(".sb-real-reading .sb-segmented button").evaluate_all(
        "buttons => buttons.map(button => button.getBoundingClientRect().toJSON())"
    )
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert max(box["right"] for box in boxes) <= 360
    page.get_by_role("textbox").fill("7 8 9 10")
    settle(page)
    use.click()
    use = page.get_by_role("button", name="Use these 4 rolls")
    expect(use).to_be_visible()
    settle(page)
    use.click()
    expect(page.get_by_role("table", name="Totals of 4 rolls")).to_be_attached()
    page.get_by_role("textbox").fill("7 8 9 10 11")
    page.get_by_role("button", name="Read pasted rolls").click()
    page.get_by_role("button", name="Use these 5 rolls").click()
    page.get_by_role("button", name="Replace table 1 (4 rolls)").click()
    expect(page.get_by_role("table", name="Totals of 5 rolls")).to_be_attached()
