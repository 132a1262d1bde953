from playwright.sync_api import expect

from tests.browser.support import settle, wait_ready


def test_pasted_rolls_survive_a_refresh_and_are_used_as_they_stand(show):
    page = show('sb.RollingLab(show="real")', section="explore")
    text = "Ann,Soma,Bo\n9,4,11\n8,9,10\n6,12,8"
    page.get_by_role("button", name="Paste or upload").click()
    page.get_by_role("textbox").fill(text)
    page.reload()
    expect(wait_ready(page).get_by_role("textbox")).to_have_value(text)
    page.get_by_role("button", name="Read pasted rolls").click()
    page.get_by_role("button", name="Yes, add them").click()
    expect(page.get_by_role("button", name="Use these 9 rolls")).to_be_visible()
    page.get_by_role("combobox", name="Bo").select_option(label="Ignore")
    use = page.get_by_role("button", name="Use these 6 rolls")
    expect(use).to_be_visible()
    page.get_by_role("textbox").fill("7 8 9 10")
    settle(page)
    use.click()
    expect(page.get_by_role("table", name="Totals of 4 rolls")).to_be_attached()
