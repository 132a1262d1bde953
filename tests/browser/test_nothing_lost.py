"""The browser's half of every widget: double taps, other tabs, a stopped server, other people."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from shutbox_widgets.ui.scripts import PACKAGE
from tests import servers
from tests.browser.board_player import message, roll
from tests.browser.support import (
    double_enter,
    double_tap,
    press,
    settle,
    wait_ready,
    write_notebook,
)
from tests.tablet import PLAY

SAMPLES = Path(__file__).parents[1] / "samples"
# The smallest widget, so that what is tested is what all widgets share.
SCRIPT = """
import { button } from "UI/look/controls.js";
import { REPEATS } from "UI/look/taps.js";
import { widget } from "UI/widget.js";
export default widget(({ total }, { send }) => [
  button(`Total ${total}`, () => send("add")),
  button("Quick", () => send("add"), REPEATS),
]);
"""
COUNTER = """
from pathlib import Path
from shutbox_widgets.hosts.jupyter import adapter
from shutbox_widgets.ui.intents import intent
from shutbox_widgets.ui.records.keeper import Record
from shutbox_widgets.ui.scripts import link
from shutbox_widgets.ui.widget import BaseWidget

class Counter(BaseWidget):
    _script, total = "counter", 0

    def __init__(self):
        save, load = lambda: {"n": self.total}, lambda data: setattr(self, "total", data["n"])
        super().__init__(records=[Record("count", 1, "page", save, load)], setup="old")

    def _view(self):
        return {"total": self.total}

    @intent()
    def _on_add(self) -> None:
        self.total += 1

adapter.widget_script = lambda name: link(Path(FILE))
adapter.hosted(Counter)()
"""
# Keeps back what the page sends to its kernel, as slow Wi-Fi would, until `release()`.
SLOW_LINE = """
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
    window.release = () => { WebSocket.prototype.send = send; held.forEach((go) => go()); };
"""


@pytest.fixture
def counter(tmp_path):
    ui = os.path.relpath(PACKAGE / "ui", tmp_path.resolve()).replace(os.sep, "/")
    (script := tmp_path / "counter.js").write_text(SCRIPT.replace("UI", ui))
    return COUNTER.replace("FILE", repr(str(script)))


def total(page):
    return page.get_by_role("button", name="Total").first


def test_doubles_count_once_tabs_add_up_and_each_person_has_their_own(run_cells, counter):
    page = run_cells(counter)
    double_tap(total(page))
    double_enter(page)
    expect(total(page)).to_have_text("Total 2")
    double_tap(page.get_by_role("button", name="Quick"))
    double_enter(page)
    expect(total(page)).to_have_text("Total 6")

    other = page.context.new_page()
    wait_ready(other.goto(page.url) and other)
    page.evaluate(f"() => {{ {SLOW_LINE} }}")
    press(page, "Quick")
    press(other, "Quick")
    expect(total(settle(other))).to_have_text("Total 7")
    page.evaluate("release()")
    for tab in (settle(page), other):
        expect(total(tab)).to_have_text("Total 8")

    with page.expect_event("load"):
        press(page, "Switch pupil")
    for tab in (page, other):
        expect(total(tab)).to_have_text("Total 0")
    press(wait_ready(page), "Quick")
    settle(page).get_by_text("Person 2").first.click()
    press(page, "Person 1")
    expect(total(page)).to_have_text("Total 8")


def test_taps_made_as_the_server_stops_are_sent_once_when_it_is_back(page, counter, tmp_path):
    write_notebook(tmp_path / "count.ipynb", counter, *["adapter.hosted(Counter)()"] * 2)
    with servers.shutbox("--lessons", tmp_path, cwd=tmp_path) as server:
        wait_ready(page.goto(f"{server.origin}/voila/render/lessons/count.ipynb") and page, 3)
        (quick := page.get_by_role("button", name="Quick").first).click()
        settle(page).evaluate(f"() => {{ {SLOW_LINE} }}")
        quick.click(click_count=3)
    expect(page.get_by_role("alert")).to_have_count(1)
    press(page, "Reconnect")
    expect(page.get_by_role("alert")).to_contain_text("keep trying by itself")
    port = server.origin.rpartition(":")[2]
    with servers.shutbox("--lessons", tmp_path, "--port", port, cwd=tmp_path):
        expect(total(page)).to_have_text("Total 4")
        wait_ready(settle(page).reload() and page, 3)
        expect(total(settle(page))).to_have_text("Total 4")
        page.goto("about:blank")
    page.problems[:] = [problem for problem in page.problems if problem.startswith("outside")]


def test_a_record_under_its_first_name_is_found(visit, page):
    sample = (SAMPLES / "board-v1.json").read_text("utf-8")
    (name,) = (
        line.split()[2]
        for line in (SAMPLES / "record-names.txt").read_text("utf-8").splitlines()
        if line.startswith(f"{PLAY} shutbox-board") and "Board#" not in line
    )
    key = f"shutbox-board:/voila/render/{PLAY}:{name}"
    page.add_init_script(f"sessionStorage.setItem({key!r}, {sample!r})")
    expect(visit(PLAY).get_by_role("button", name=", shut").first).to_be_visible()


def test_in_jupyterlab_someone_else_starts_clean_and_the_game_is_kept(run_cells):
    page = run_cells("sb.Board(seed=1)", host="lab")
    rolled = roll(page)
    press(page, "Switch pupil")
    expect(message(page)).to_have_text("Roll the dice.")
    page.get_by_text("Person 2").first.click()
    press(page, "Person 1")
    expect(page.get_by_role("img", name=rolled)).to_be_visible()
