"""A quiz at two levels, from the teacher's form to the markbook's export."""

import csv
import re
from fractions import Fraction
from itertools import product

import openpyxl
from playwright.sync_api import expect

from tests import servers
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

TESTS = {
    "at least": int.__ge__,
    "at most": int.__le__,
    "more than": int.__gt__,
    "less than": int.__lt__,
    None: int.__eq__,
}


def by_counting(prompt):
    prompt = re.sub(r"(\d+) or more", r"at least \1", prompt)
    words, total = re.search(r"total is (?:([a-z]+ [a-z]+) )?(\d+)", prompt).groups()
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    return Fraction(sum(TESTS[words](each, int(total)) for each in totals), 36)


def sit(page, title, rights):
    """Returns what was typed."""
    page.get_by_role("link", name=title).click()
    typed = []
    for number, right in enumerate(rights, 1):
        expect(wait_ready(page).get_by_text(f"Question {number} of")).to_be_visible()
        chance = by_counting(page.locator(".sb-reading").inner_text())
        typed.append(str(chance) if right else "1/11")
        page.get_by_label("Your answer").fill(typed[-1])
        press(settle(page), "Next")
    press(settle(page), "Finish")
    expect(page.get_by_text("You have finished")).to_be_visible()
    return typed


def test_a_quiz_at_two_levels_comes_back_marked(new_page, tmp_path):
    teacher, ada, ben = new_page(), new_page(viewport=PHONE), new_page()
    with servers.shutbox_class(tmp_path) as server:
        for page, name in ((ada, "Ada"), (ben, "Ben")):
            page.goto(server.pupils_link)
            alias = page.locator(".sb-site-alias").inner_text()
            Teacher(server).do("label", alias=alias, label=name)
        teacher.goto(server.teacher_link)
        open_panel(teacher, "Set work")
        teacher.get_by_label("How many").select_option(label="2")
        teacher.get_by_label("Keep marks back").check()
        teacher.get_by_label("their own numbers").check()
        teacher.get_by_label("Title").fill("Core")
        press(teacher, "Some pupils")
        teacher.get_by_label("Ada", exact=True).check()
        press(teacher, "Set it")
        expect(teacher.get_by_role("region", name="Core")).to_contain_text("Ada · Now")
        press(teacher, "Add a topic")
        teacher.get_by_label("How hard").last.select_option(label="Level 2")
        teacher.get_by_label("Title").fill("Stretch")
        teacher.get_by_label("Due date").fill("2099-01-05")
        teacher.get_by_label("Ada", exact=True).uncheck()
        teacher.get_by_label("Ben", exact=True).check()
        press(teacher, "Set it")
        expect(ben.locator(".sb-tasks li")).to_have_text([re.compile("Stretch.*5 January", re.S)])
        expect(ada.locator(".sb-tasks a")).to_have_text(["Core"])
        assert_accessible(teacher)
        assert_accessible(ada)
        assert_fits(ada)

        sit(ada, "Core", [True, False])
        typed = sit(ben, "Stretch", [True, False, True, True])
        teacher.on("dialog", lambda dialog: dialog.accept())
        press(teacher.get_by_role("region", name="Stretch"), "Close, and show marks")
        expect(ben.get_by_text("3 of 4 right first time")).to_be_visible()
        expect(ada.get_by_text("You have finished")).to_be_visible()

        open_panel(teacher, "Markbook")
        expect(teacher.locator(".sb-marks td")).to_have_text(["", "1/2", "3/4", ""])
        with teacher.expect_download() as saved:
            teacher.get_by_role("link", name="Export: CSV").click()
        rows = list(csv.reader(saved.value.path().read_text("utf-8-sig").splitlines()))
        assert [row[1:] for row in rows[1:]] == [
            ["Ada", "", "", "", "Finished", "1", "2"],
            ["Ben", "Finished", "3", "4", "", "", ""],
        ]
        press(teacher, "Stretch")
        press(settle(teacher), "✗ 1/11")
        assert_accessible(teacher)
        press(settle(teacher), "Mark it right")
        expect(teacher.get_by_role("row", name="Ben")).to_contain_text("4/4")
        with teacher.expect_download() as saved:
            teacher.get_by_role("link", name="Export: Excel").click()
        saved.value.save_as(file := tmp_path / "marks.xlsx")
        _, row = openpyxl.load_workbook(file).active.values
        assert row[1:] == ("Ben", "Finished", 4, 4, 1, 1, 1, 1, *typed)
        teacher.set_viewport_size(PHONE)
        open_panel(teacher, "Set work")
        expect(teacher.get_by_label("How many").first).to_be_in_viewport()
        for page in (teacher, ada, ben):
            page.goto("about:blank")
