"""docs/developing/jupyterhub_config.py, on a real hub."""

import os
from importlib.util import find_spec

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.deploy import hub, visitor
from tests.browser.deploy.tools import NPM_INSTALL, ROOT, require
from tests.browser.support import wait_ready

LESSON = "03-which-total-wins.ipynb"


@pytest.mark.skipif(os.name != "posix", reason="JupyterHub does not run on Windows.")
def test_two_users_each_reach_their_own_lesson(new_page, tmp_path):
    require(find_spec("jupyterhub"), 'Run: pip install ".[hub]"')
    require(hub.find_proxy(), f"The hub needs its proxy. Run: {NPM_INSTALL}")
    edited = tmp_path / "second" / "shutbox" / "lessons" / LESSON
    edited.parent.mkdir(parents=True)
    script = (ROOT / "lessons" / LESSON).read_text(encoding="utf-8")
    edited.write_text(script.replace("Which total wins?", "My own race"), encoding="utf-8")

    with hub.start(tmp_path, ["first", "second"]) as server:
        first, second = pages = [new_page(), new_page()]
        for page, user in zip(pages, ["first", "second"], strict=True):
            hub.log_in(page, server, user)
        for page, title in zip(pages, ["Which total wins?", "My own race"], strict=True):
            page.get_by_role("heading", name="Lessons").wait_for(timeout=180_000)
            visitor.follow(page, "Chance", "Which total wins?")
            expect(wait_ready(page).get_by_role("heading", level=1)).to_have_text(title)
        assert "/user/first/voila/render/lessons/" in first.url
        assert "/user/second/voila/render/lessons/" in second.url

        theirs = first.request.get(f"{server.origin}/user/second/api/contents")
        assert theirs.status == 403

        visitor.follow(first, "Home")
        visitor.follow(first, "Play")
        visitor.play_a_turn_with_hints(wait_ready(first))

        family = [psutil.Process(server.process.pid), *server.children()]
        assert _listening(family) == {"127.0.0.1"}
        for page in pages:
            page.goto("about:blank")


def _listening(processes):
    mine = {process.pid for process in processes}
    found = psutil.net_connections("tcp")
    return {each.laddr.ip for each in found if each.pid in mine and each.status == "LISTEN"}
