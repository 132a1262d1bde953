import pytest
from playwright.sync_api import expect

from shutbox_widgets.hosts.pages import manual
from shutbox_widgets.text import speaking, tr
from tests import servers
from tests.browser.deploy.visitor import follow
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    double_tap,
    press,
    settle,
    wait_ready,
)


def test_the_home_page_has_its_picture_and_knows_where_each_person_left_off(site, new_page):
    page = new_page(viewport=PHONE)
    page.goto(site.origin)
    tiles = page.locator(".sb-picture .sb-tile")
    expect(tiles).to_have_count(9)
    first, last = tiles.first.bounding_box(), tiles.last.bounding_box()
    assert first["y"] == last["y"]
    assert last["x"] - first["x"] > PHONE["width"] / 2
    assert_fits(page)
    assert_accessible(page)

    resume = page.get_by_role("link", name="Where you left off")
    expect(resume).to_have_count(0)
    # The later lesson first, so that the order of the course cannot pass for the order of work.
    for title in ("Are these dice fair?", "Which total wins?"):
        follow(page, "Chance")
        assert_fits(page)
        assert_accessible(page)
        follow(page, title)
        wait_ready(page).locator(".sb-question button").first.click()
        settle(page)
        press(page, "Lock it in")
        settle(page)
        follow(page, "Home")
        expect(resume).to_contain_text(f"{title} Step 1")

    double_tap(page.get_by_role("button", name="Switch pupil"))
    expect(page.locator(".sb-people summary")).to_contain_text("Person 2")
    expect(resume).to_have_count(0)


def test_a_teacher_starts_a_class_and_switches_off_from_the_page(page, tmp_path):
    with servers.shutbox("--port", servers.free_port(), env=servers.own_home(tmp_path)) as server:
        page.goto(server.origin)
        press(page, "Start a class")
        expect(page.get_by_role("link", name="Open the presenter view")).to_be_visible()
        assert page.url.endswith("/teacher")
        follow(page, "Switch off")
        press(page, "Switch off")
        expect(page.get_by_role("heading", name="is switched off")).to_be_visible()
        assert server.process.wait(servers.PATIENCE) == 0


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_manual_opens_from_the_home_page_whole(site, new_page, language):
    with speaking(language):
        pages, for_teachers = manual.pages(), tr("For teachers")
    page = new_page(viewport=PHONE)
    page.goto(f"{site.origin}/?language={language}")
    follow(page, for_teachers)
    assert_fits(page)
    assert_accessible(page)
    follow(page, pages[manual.INDEX]["title"])
    assert_accessible(page)
    pictures = set()
    for address, about in pages.items():
        page.goto(f"{site.origin}/manual/{address}")
        expect(page.get_by_role("heading", level=1)).to_have_text(about["title"])
        assert_fits(page)
        for link in page.locator("article a:not([href^=https])").all():
            assert link.get_attribute("href").partition("#")[0] in {"", *pages}
        for picture in page.locator("article img").all():
            assert picture.evaluate("(it) => it.naturalWidth && it.alt")
            pictures.add(picture.get_attribute("src"))
    assert pictures == {it for it in manual.pictures() if ("/es/" in it) == (language == "es")}
