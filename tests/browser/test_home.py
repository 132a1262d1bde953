from playwright.sync_api import expect

from tests.browser.support import PHONE, assert_accessible, assert_fits, double_tap


def test_the_home_page_has_its_picture_three_ways_in_and_a_way_to_change_person(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(site.origin)
    tiles = page.locator(".sb-picture .sb-tile")
    expect(tiles).to_have_count(9)
    first, last = tiles.first.bounding_box(), tiles.last.bounding_box()
    assert first["y"] == last["y"]
    assert last["x"] - first["x"] > PHONE["width"] / 2
    assert_fits(page)
    assert_accessible(page)

    young, *others = page.get_by_role("navigation", name="Ways in").get_by_role("link").all()
    assert "/lessons/01-" in young.get_attribute("href")
    for door, heading in zip(others, ("Lessons", "From age 14"), strict=True):
        door.click()
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_in_viewport()

    double_tap(page.get_by_role("button", name="Someone else is using this"))
    expect(page.locator(".sb-people summary")).to_contain_text("Person 2")
