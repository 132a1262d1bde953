"""Two pupils, on two devices, play each other through a refresh and a restart."""

from playwright.sync_api import expect

from shutbox_widgets.classroom.table_rows import TABLES_PAGE
from tests import servers
from tests.browser.support import PHONE, assert_accessible, assert_fits, press, settle, wait_ready
from tests.tablet import Teacher

ON_TURN = ".sb-play-main.sb-primary"


def begin(game, host, other, limit=None):
    press(settle(host), game)
    if limit:
        host.get_by_label("Out at").fill(limit)
    press(settle(host), "Invite classmates")
    press(settle(other), "Join")
    expect(other.get_by_text("to start.")).to_be_visible()
    assert_accessible(other)
    press(settle(host), "Start")
    expect(host.get_by_role("status")).to_contain_text("Your turn")


def play_out(*pages):
    """Each plays when it is their turn, as the hint advises."""

    def on_turn():
        over = all(page.get_by_role("button", name="Play again").count() for page in pages)
        return over or next((page for page in pages if page.locator(ON_TURN).count()), None)

    while (page := servers.wait_until(on_turn, "somebody could play")) is not True:
        if page.locator(ON_TURN).inner_text() != "Roll":
            page.get_by_role("button", name="Hint").dispatch_event("click")
            page.locator(".sb-tray-fits").wait_for()
        page.locator(ON_TURN).dispatch_event("click")
        settle(page)
    return {page.locator(".sb-game-won h2").inner_text() for page in pages}


def test_a_knockout_and_a_1_on_1_outlast_a_refresh_and_a_restart(new_page, tmp_path):
    ada, bo = pages = new_page(), new_page(viewport=PHONE)

    def roll():
        press(settle(ada), "Roll")
        dice = settle(ada).locator(".sb-play [role=img]").first.get_attribute("aria-label")
        expect(bo.get_by_role("img", name=dice)).to_be_visible()
        return dice

    with servers.shutbox_class(tmp_path) as first:
        Teacher(first).do("give_rules", code="5")
        for page in pages:
            page.goto(first.pupils_link)
            page.get_by_role("link", name="Play together").click()
            page.wait_for_url(f"**/{TABLES_PAGE}")
            wait_ready(page)
        aliases = [page.locator(".sb-site-alias").inner_text() for page in pages]
        begin("Knockout", ada, bo, limit="5")
        expect(bo.get_by_role("status")).to_contain_text(f"{aliases[0]}’s turn")
        expect(bo.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
        dice = roll()
        for page in pages:
            expect(wait_ready(page.reload() and page).get_by_role("img", name=dice)).to_be_visible()
        assert_fits(bo)
        assert len(play_out(ada, bo)) == 1
        turns = ada.locator(".sb-sheet tbody td .sb-hidden", has_text="Penalty").count()
        for page in pages:
            press(settle(page), "New game")
        Teacher(first).do("give_rules", code="2-1d2")
        begin("1-on-1", ada, bo)
        dice = roll()
        first.process.kill()
        for page in pages:
            expect(page.get_by_text("keep trying")).to_be_attached()

    with servers.shutbox_class(tmp_path) as second:
        for page in pages:
            expect(page.get_by_text("keep trying")).to_have_count(0)
            expect(wait_ready(page).get_by_role("img", name=dice)).to_be_visible()
        assert play_out(ada, bo) in [{f"{alias} wins!"} for alias in aliases]
        league = Teacher(second).state("league", "5")["view"]["byScore"]
        assert {row["name"]: row["turns"] * 2 for row in league} == dict.fromkeys(aliases, turns)
        for page in pages:
            page.goto("about:blank")
    assert "Traceback" not in "".join(first.lines + second.lines)
    for page in pages:  # Each failed request while the server was down is logged.
        page.problems[:] = [each for each in page.problems if not each.startswith("console")]
