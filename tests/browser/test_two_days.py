"""A class with a list, on two days: another port, and the tablets handed out in another order."""

import io
from contextlib import closing

from playwright.sync_api import expect
from pypdf import PdfReader

from shutbox_widgets.classroom import roster
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.store import BREAK_SECONDS
from tests import servers
from tests.browser.board_player import roll
from tests.browser.support import (
    PHONE,
    assert_accessible,
    assert_fits,
    open_panel,
    press,
    settle,
    wait_ready,
)
from tests.tablet import Teacher

NAMES = ["Lovelace, Ada", "Lee, Sam", "Lee, Sam", *(f"Jones, {letter}" for letter in "ABCDEF")]


def open_board(tablet, pupil):
    expect(tablet.locator(".sb-site-alias")).to_have_text(pupil["alias"])
    tablet.get_by_role("link", name="Play", exact=True).click()
    return wait_ready(tablet)


def type_pass(tablet, code):
    tablet.get_by_label("Your pass").fill(code.lower())
    press(settle(tablet), "Join")


def test_a_class_carries_on_next_day_with_its_tablets_reshuffled(new_page, tmp_path):
    teacher, tablets = new_page(), [new_page(viewport=PHONE) for _ in range(3)]
    with servers.shutbox_class(tmp_path) as monday:
        teacher.goto(monday.teacher_link)
        open_panel(teacher, "Names and cards")
        teacher.get_by_label("Paste a list of names").fill("\n".join(NAMES))
        press(teacher, "Add pupils")
        expect(teacher.get_by_role("alert")).to_contain_text("9 pupils added")
        assert_accessible(teacher)
        with closing((store := open_class("main", tmp_path)).database):
            pupils = roster.everyone(store)[:3]
        teacher.get_by_role("link", name="Print cards").click()
        expect(teacher.get_by_role("heading", name="Sam Lee")).to_have_count(2)
        for paper in ("A4", "Letter"):
            sheets = PdfReader(io.BytesIO(teacher.pdf(format=paper))).pages
            assert [sheet.extract_text().count("/join") for sheet in sheets] == [8, 1]
        teacher.goto("about:blank")

        rolled = []
        for tablet, pupil in zip(tablets, pupils, strict=True):
            tablet.goto(f"{monday.origin}/join/{pupil['card']}")
            rolled.append(roll(open_board(tablet, pupil)))
            assert_fits(settle(tablet))
            tablet.goto("about:blank")

    with servers.shutbox_class(tmp_path, "--port", servers.free_port()) as tuesday:
        assert tuesday.origin != monday.origin
        first, second, third = tablets
        first.clock.install()
        first.goto(tuesday.pupils_link)
        assert_accessible(first)
        type_pass(first, pupils[1]["pass"][:-1] + "A")
        expect(first.get_by_role("alert")).to_contain_text("That is not a pass")
        first.problems[:] = [each for each in first.problems if "403" not in each]
        type_pass(first, pupils[1]["pass"])
        second.goto(f"{tuesday.origin}/join/{pupils[2]['card']}")
        third.context.clear_cookies()
        third.goto(tuesday.pupils_link)
        type_pass(third, pupils[0]["pass"])
        for tablet, at in zip(tablets, (1, 2, 0), strict=True):
            expect(
                open_board(tablet, pupils[at]).get_by_role("img", name=rolled[at])
            ).to_be_visible()

        press(settle(second), "Switch pupil")
        expect(second.get_by_label("Your pass")).to_be_visible()
        second.go_back()
        expect(second.get_by_label("Your pass")).to_be_visible()

        first.clock.fast_forward(BREAK_SECONDS * 1000)
        type_pass(first, pupils[0]["pass"])
        expect(wait_ready(first).get_by_role("img", name=rolled[0])).to_be_visible()
        expect(first.locator(".sb-site-alias")).to_have_text(pupils[0]["alias"])
        assert Teacher(tuesday).pooled() == {pupil["alias"]: 1 for pupil in pupils}
        assert len(Teacher(tuesday).state()["pupils"]) == len(NAMES)
        for tablet in tablets:
            tablet.goto("about:blank")
