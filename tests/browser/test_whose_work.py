"""In a class, work belongs to its pupil, whatever becomes of a tablet's storage."""

import json

import pytest
from playwright.sync_api import expect

from shutbox_widgets.classroom.store import ClassStore
from shutbox_widgets.ui.session import Session
from tests import servers
from tests.browser import stage
from tests.browser.support import settle, wait_ready, write_notebook
from tests.classroom.reading import hand
from tests.pupils import LAB, link_to, unwritable

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });
}"""
FULL = 'Storage.prototype.setItem = () => { throw new Error("full"); }'


@pytest.fixture
def store(tmp_path, page, monkeypatch):
    """The pages that `show` opens are those of whoever has `page.link`."""
    store = ClassStore(tmp_path / "7a.sqlite")
    page.link = link_to(store, store.join())
    monkeypatch.setattr(stage, "Session", lambda **rest: Session(classroom=page.link, **rest))
    return store


def tap(page, total):
    page.locator(".sb-real-pad button").nth(total - 2).click()


def rolls_after_refresh(page):
    page.reload()
    return settle(wait_ready(page)).stage.widgets(page)[0].rolls


def test_unsaved_taps_wait_for_their_own_pupil_while_another_class_has_the_tablet(
    page, show, store, tmp_path
):
    first, other = page.link, ClassStore(tmp_path / "7b.sqlite")
    show(LAB)
    with unwritable(first.file):
        for total in (7, 8):
            tap(page, total)
        expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
        page.link = link_to(other, other.join())
        assert rolls_after_refresh(page) == 0
    tap(page, 2)
    expect(page.get_by_text("Saved to your class")).to_be_visible()
    page.link = first
    assert [rolls_after_refresh(page) for _ in range(2)] == [2, 2]
    assert (hand(store), hand(other)) == ([{7: 1, 8: 1}], [{2: 1}])


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_work_is_saved_with_no_storage_once_the_file_can_be_written(page, show, store, storage):
    page.add_init_script(storage)
    show(LAB)
    with unwritable(page.link.file):
        tap(page, 7)
        expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_text("Saved to your class")).to_be_visible()
    assert rolls_after_refresh(page) == 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_second_tab_follows_the_first(page, show, store):
    show(LAB)
    (second := page.context.new_page()).goto(page.url)
    wait_ready(second)
    tap(page, 7)
    expect(second.get_by_role("button", name="Undo")).to_be_enabled()
    tap(second, 8)
    settle(second)
    assert rolls_after_refresh(page) == 2


def test_what_a_browser_held_from_the_last_release_opens_at_another_address(page, tmp_path):
    (lessons := tmp_path / "lessons").mkdir()
    write_notebook(lessons / "why.ipynb", 'sb.WrittenQuestion("Why?", key="why")')
    path = "/voila/render/lessons/why.ipynb"
    record = {"format": "shutbox-question", "version": 2, "id": "question/why", "shown": False}
    with servers.shutbox_class(tmp_path, "--lessons", lessons) as server:
        page.goto(server.pupils_link)
        owner = page.evaluate("JSON.parse(document.body.dataset.owner)[0]")
        for whose, words in (
            (owner, "Mine, from last term."),
            ("another", "Someone else's words, longer."),
        ):
            key = f"pupil-{whose}/shutbox-question:{path}:key:why"
            text = json.dumps({**record, "responses": [words]})
            page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        with page.expect_response("**/class/old-records*"):
            page.reload()
        page.goto("about:blank")
    with servers.shutbox_class(
        tmp_path, "--lessons", lessons, "--port", servers.free_port()
    ) as moved:
        assert moved.origin != server.origin
        page.goto(moved.origin + path)
        expect(wait_ready(page).get_by_text("Mine, from last term.")).to_be_visible()
        page.goto("about:blank")
