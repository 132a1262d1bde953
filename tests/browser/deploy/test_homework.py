"""A homework on the static site: set by link, done with no network, handed in and marked."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.deploy import built_site
from tests.browser.deploy.built_site import kept_for_offline, started
from tests.browser.deploy.visitor import follow
from tests.browser.support import press, settle

pytestmark = built_site.TOGETHER


def do_homework(page, name, right):
    """Get the questions in `right` right, by counting rolls. Returns what was typed."""
    typed = []
    for number in (1, 2, 3):
        expect(page.get_by_text(f"Question {number} of 3")).to_be_visible()
        total = int(re.search(r"total is (\d+)", page.locator(".sb-prompt").inner_text())[1])
        ways = sum(red + white == total for red in range(1, 7) for white in range(1, 7))
        typed.append(f"{ways}/36" if number in right else "1/11")
        page.get_by_label("Your answer").fill(typed[-1])
        press(settle(page), "Next" if number < 3 else "Finish")
    expect(page.get_by_text(f"{len(right)} of 3 right")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("key", re.I))).to_have_count(0)
    page.get_by_label("Your full name").fill(name)
    return typed


def saved(page, button):
    with page.expect_download() as download:
        press(settle(page), button)
    return download.value.path()


def test_a_homework_is_done_offline_handed_in_and_marked(new_page, www):
    teacher, pupil, online = new_page(), new_page(), new_page(service_workers="block")
    with built_site.host(www) as host:
        teacher.goto(f"{host.origin}/maths/")
        follow(kept_for_offline(teacher), "For teachers", "Make a quiz or a homework")
        started(teacher).get_by_label("How many").select_option(label="3")
        for choice in ("Feedback at the end", "Each pupil’s own numbers"):
            press(settle(teacher), choice)
            expect(teacher.get_by_role("button", name=choice, pressed=True)).to_be_visible()
        link = teacher.locator(".sb-copyable p").inner_text()
        online.goto(link)
        bo = do_homework(started(online), "Bo Li", right={2})
        press(settle(online), "Show a code")
        code = online.locator(".sb-copyable p").inner_text()
        pupil.goto(f"{host.origin}/maths/")
        kept_for_offline(pupil)

    pupil.context.new_cdp_session(pupil).send("Network.clearBrowserCache")
    pupil.goto(link)
    ada = do_homework(started(pupil), "ada king", right={1, 3})
    file = saved(pupil, "Save a file")

    follow(teacher, "Mark hand-ins")
    started(teacher).get_by_text("Your class list").click()
    teacher.get_by_label("One name on each line").fill("Ada King\nBo Li\nCy Young")
    press(teacher, "Use this list")
    teacher.get_by_label("Choose files").set_input_files([file, file])
    expect(teacher.get_by_text("ada king’s is already here")).to_be_visible()
    teacher.get_by_label("Or paste their codes").fill(f"Here’s mine: “{code}”".replace(" ", "\n> "))
    press(teacher, "Mark these")
    marks = teacher.locator(".sb-hand-ins-marks tbody td:first-of-type")
    expect(marks).to_have_text(["2/3", "1/3", "Not handed in"])
    lines = list(csv.reader(saved(teacher, "Export CSV").read_text("utf-8-sig").splitlines()))
    assert lines[1:] == [
        ["Ada King", "2", "3", "1", "0", "1", *(f"'{each}" for each in ada)],
        ["Bo Li", "1", "3", "0", "1", "0", *(f"'{each}" for each in bo)],
        ["Cy Young"],
    ]
