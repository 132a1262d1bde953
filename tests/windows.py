"""Pupils on Linux, served by Windows Python. `.ci/windows` runs this."""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests import servers
from tests.browser.deploy import visitor
from tests.browser.deploy.tools import ROOT
from tests.browser.lesson_pupil import take_lesson
from tests.browser.support import launch, wait_ready, watch
from tests.tablet import Tablet, Teacher

LESSON = "lessons/03-which-total-wins.ipynb"


@contextmanager
def windows_class(pupils):
    """`shutbox class`, which must stop from its page and have printed only its four lines."""
    with tempfile.TemporaryDirectory() as folder:
        command = [ROOT / ".ci/windows", "python", "-m", "shutbox_widgets", "class", "--no-browser"]
        command += ["--host=127.0.0.1", "--port=0", f"--pupils={pupils}", f"--data-dir=Z:{folder}"]
        with servers.Server(command, r"(http\S+/join/[\w-]+)") as server:
            server.teacher_link = server.wait_for(r"(http\S+key=[\w-]+)")
            teacher = Teacher(server)
            try:
                yield server, teacher
            finally:
                teacher.post("/stop")
                status = server.process.wait(servers.PATIENCE)
        said = [line for line in server.lines if not line.startswith("wine: ")]
        assert (status, said[4:]) == (0, []), "".join(said)


def pages():
    with windows_class(1) as (server, _), sync_playwright() as playwright:
        context = launch(playwright).new_context()
        problems, page = watch(context), context.new_page()
        page.goto(server.url)
        visitor.follow(page, "Play")
        print("A turn ended with a penalty of", visitor.play_a_turn_with_hints(wait_ready(page)))
        page.goto(f"{server.origin}/voila/render/{LESSON}")
        take_lesson(wait_ready(page), ROOT / LESSON)
        print(LESSON, "was taken to its end")
        assert not problems, problems


def whole_class(size):
    """Every pupil has the board open at once, every roll is pooled, and all turn to a lesson."""
    size = int(size)
    with windows_class(size) as (server, teacher), ThreadPoolExecutor(size) as pool:

        def together(what, action, each):
            began, results = time.monotonic(), list(pool.map(action, each))
            print(f"{len(results)} pupils {what} in {time.monotonic() - began:.1f} s")
            return results

        tablets = [Tablet(server.origin) for _ in range(size)]
        aliases = [tablet.join(server.url) for tablet in tablets]
        tabs = together("opened the board", Tablet.open, tablets)
        together("rolled", lambda tab: tab.act("roll"), tabs)
        assert teacher.pooled() == dict.fromkeys(aliases, 1)
        tabs += together("turned to a lesson", lambda tablet: tablet.open(LESSON), tablets)
        for tab in tabs:
            tab.close()


if __name__ == "__main__":
    {"pages": pages, "class": whole_class}[sys.argv[1]](*sys.argv[2:])
