"""Two teachers on a real hub over HTTPS, each with a pupil who does a homework."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.deploy import hub, visitor
from tests.browser.support import PHONE, open_panel, press, wait_ready, write_notebook
from tests.browser.test_set_work import sit
from tests.school import School

TEACHERS = ["ana.ruiz@school.example", "Bo Li"]


@pytest.mark.skipif(os.name != "posix", reason="JupyterHub does not run on Windows.")
def test_two_teachers_each_set_a_homework_and_see_only_their_own(new_page, tmp_path):
    (own := tmp_path / "own").mkdir()
    write_notebook(own / "kernel.ipynb", "import ipywidgets", "sb.Board()")
    with School(tmp_path, TEACHERS, flags=[f"--lessons={own}"]) as school:
        teachers = [new_page(ignore_https_errors=True) for _ in TEACHERS]
        # Siblings, who share a phone.
        phone, aliases = new_page(ignore_https_errors=True, viewport=PHONE), []
        for teacher, name in zip(teachers, TEACHERS, strict=True):
            hub.log_in(teacher, school, name)
        for teacher, name, rights in zip(teachers, TEACHERS, (2, 1), strict=True):
            typed = teacher.locator(".sb-join-address").inner_text()
            assert typed == f"{school.address(name)}/join"
            code = teacher.locator(".sb-join-code").inner_text()
            open_panel(teacher, "Set work")
            teacher.get_by_label("How many").select_option(label="2")
            teacher.get_by_label("Title").fill(f"Homework from {name}")
            teacher.get_by_label("Keep marks back").check()
            teacher.get_by_label("Due date").fill("2099-01-05")
            press(teacher, "Set it")

            phone.goto(typed)
            phone.get_by_role("textbox").fill(code)
            phone.keyboard.press("Enter")
            aliases.append(phone.locator(".sb-site-alias").inner_text())
            expect(phone.locator(".sb-tasks a")).to_have_text([f"Homework from {name}"])
            sit(phone, "Homework", [True, rights == 2])

        for teacher, alias, mark in zip(teachers, aliases, ("2/2", "1/2"), strict=True):
            open_panel(teacher, "Markbook")
            expect(teacher.locator(".sb-marks td")).to_have_text([mark])
            expect(teacher.locator(".sb-marks")).to_contain_text(alias)
            with teacher.expect_download() as saved:
                teacher.get_by_role("link", name="Export: CSV").click()
            assert alias in saved.value.path().read_text("utf-8-sig")

        first, second = addresses = [school.address(name) for name in TEACHERS]
        for teacher, theirs in zip(teachers, (second, first), strict=True):
            for path in ("teacher", "teacher/state?tab=markbook", "teacher/backup"):
                assert teacher.request.get(f"{theirs}/{path}").status == 403
                refused = phone.request.get(f"{theirs}/{path}")
                assert refused.status == 403 or "/hub/login" in refused.url

        phone.goto(f"{first}/voila/render/lessons/kernel.ipynb")
        visitor.play_a_turn_with_hints(wait_ready(phone))
        phone.goto(f"{first}/manual/")
        expect(phone.get_by_role("heading", level=1)).to_be_visible()
        prefixes = tuple(f"{each.removeprefix(school.origin)}/" for each in addresses)
        stored = phone.evaluate("Object.keys({ ...localStorage, ...sessionStorage })")
        assert stored
        assert all(key.startswith(prefixes) for key in stored)
        for page in (*teachers, phone):
            page.goto("about:blank")
