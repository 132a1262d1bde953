"""A class arriving, and then sent to another page. Run `python -m benchmarks.class_load`.

Pupils arrive evenly over 10 s at an idle server on loopback. Later the teacher sends them all to
another page at the same instant. Two are real Chromium pages; the rest fetch the same page and
speak the same websocket messages, but load no scripts. A wait runs from a pupil's request, or from
the teacher's order, until the page's widget has answered an intent, so a blank page is a failure.
Each pupil taps about once a second from then until 6 s after the last is in: on the board to play,
and in a lesson to start it afresh. The teacher's page is open, and the time from a tap on Roll to
that roll on its chart is taken. Memory is the PSS of the server and all its processes, at the end.

With no scenario named, 60 pupils start on the board and in a lesson. In "solvers", three more each
ask for a hint on one box of 20 tiles after another. "baseline" is stock Voilà with 30 preheated
kernels. "tables" is described in class_tables.py.
"""

import argparse
import json
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.board_speed import stock_voila
from benchmarks.class_tables import thirty_tables
from benchmarks.measuring import family, pss_mib, wait_until_idle
from tests import servers
from tests.browser.support import launch, open_panel, press, wait_ready, write_notebook
from tests.tablet import PLAY, Tablet, Teacher, tab_of

ARRIVAL_SECONDS, PLAY_SECONDS, LONGEST_WAIT = 10, 6, 60
LESSON, EXPLORER = "lessons/03-which-total-wins.ipynb", "notebooks/strategy-lab.ipynb"
IN_BROWSERS = (0, 10)
SOLVER, BOXES = "sb.Board(sb.Rules(tiles=20, dice=3, finish_with={}))", range(1, 21)
NOTE_WHEN_READY = """new MutationObserver(() => { window.readyAt ??= Date.now() / 1000; })
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""


@dataclass
class Stay:
    """What happened while the class was on one page."""

    page: str
    began: float = 0
    waits: list = field(default_factory=list)
    browser_waits: list = field(default_factory=list)
    refusals: list = field(default_factory=list)
    blanks: list = field(default_factory=list)
    dropped: list = field(default_factory=list)
    taps: list = field(default_factory=list)

    def counted(self):
        return sum(map(len, (self.waits, self.browser_waits, self.refusals, self.blanks)))

    def figures(self):
        return {
            "live": len(self.waits + self.browser_waits),
            "blank": len(self.blanks),
            "dropped": len(self.dropped),
            "refused": len(self.refusals),
            "slowest refusal s": max(self.refusals, default=0),
            "median wait s": median(self.waits + self.browser_waits),
            "worst scripted wait s": max(self.waits),
            "worst browser wait s": max(self.browser_waits, default=0),
            "tap p95 ms": quantiles(self.taps, n=20)[-1] * 1000,
        }


class Crowd:
    """A class that stays on each of `pages` in turn."""

    def __init__(self, browser, server, size, *pages):
        self.browser, self.server, self.size = browser, server, size
        self.stays, self.rolls, self.finished = list(map(Stay, pages)), [], threading.Event()
        self.link = getattr(server, "pupils_link", None)

    def run(self, before=lambda: None):
        """Yield the figures of each stay."""
        with ExitStack() as stack:
            contexts = [self.browser.new_context() for _ in range(len(IN_BROWSERS) + 1)]
            *pupils, projector = (stack.enter_context(each).new_page() for each in contexts)
            for pupil in pupils:
                pupil.set_default_timeout(LONGEST_WAIT * 1000)
                pupil.add_init_script(NOTE_WHEN_READY)
                pupil.goto(self.link or "about:blank")
            if self.link:
                teacher = Teacher(self.server)
                projector.goto(self.server.teacher_link)
                open_panel(projector, "Rolls")
            wait_until_idle(self.server)
            before()
            threads = stack.enter_context(ThreadPoolExecutor(self.size))
            stack.callback(self.finished.set)
            for stay in self.stays:
                used, stay.began = self._processor_seconds(), time.time()
                if arriving := stay is self.stays[0]:
                    for number in set(range(self.size)) - set(IN_BROWSERS):
                        threads.submit(self._scripted_pupil, number)
                    moments = list(map(self._arrive_in_browser, pupils, IN_BROWSERS))
                else:
                    teacher.do("send", page=stay.page)
                    moments = [stay.began] * len(pupils)
                self._wait_for_all(stay, pupils, moments)
                more = {"server CPU s": self._processor_seconds() - used}
                for error in (stay.blanks + stay.dropped)[:3]:
                    print(f"Failed: {error!r:.300}", flush=True)
                if self.link and arriving and stay.page == PLAY and not stay.blanks:
                    more["roll to chart s"] = max(self._to_chart(p, projector) for p in pupils)
                time.sleep(PLAY_SECONDS)
                figures = {**stay.figures(), **more}
                figures["PSS MiB"] = pss_mib(family(self.server))
                yield f"{self.size} {'arrive at' if arriving else 'sent to'} {stay.page}", figures
        if self.link and self.rolls:
            yield "Rolls", {"lost or doubled": sum(teacher.pooled().values()) - sum(self.rolls)}

    def _processor_seconds(self):
        """Of the server's own process, which all the pupils wait on."""
        return sum(family(self.server)[0].cpu_times()[:2])

    def _address(self, stay):
        """Stock Voilà serves its one notebook at the root."""
        return f"/voila/render/{stay.page}" if self.link else "/"

    def _wait_to_arrive(self, number):
        moment = self.stays[0].began + number * ARRIVAL_SECONDS / self.size
        time.sleep(max(0, moment - time.time()))
        return time.time()

    def _arrive_in_browser(self, page, number):
        moment = self._wait_to_arrive(number)
        page.goto(self.server.origin + self._address(self.stays[0]), wait_until="commit")
        return moment

    def _wait_for_all(self, stay, pages, moments):
        for page, moment in zip(pages, moments, strict=True):
            try:
                page.wait_for_url(f"**{self._address(stay)}*", wait_until="commit")
                stay.browser_waits.append(wait_ready(page).evaluate("readyAt") - moment)
            except Exception as error:
                stay.blanks.append(error)
        while stay.counted() < self.size and time.time() < stay.began + LONGEST_WAIT:
            time.sleep(0.1)

    def _scripted_pupil(self, number):
        tablet, pace = Tablet(self.server.origin), random.Random(number)
        arrived = self._wait_to_arrive(number)
        for stay in self.stays:
            began, tab = max(arrived, stay.began), None
            try:
                if self.link and stay is self.stays[0]:
                    tablet.join(self.link)
                reply = tablet.get(self._address(stay))
                if reply.status == 503:
                    return stay.refusals.append(time.time() - began)
                tab = tab_of(tablet, reply)
                stay.waits.append(time.time() - began)
                while not self._is_called_away(stay, tab, pace.uniform(0.5, 1.5)):
                    self._tap(stay, tab)
                tab.close()
            except Exception as error:
                return (stay.dropped if tab else stay.blanks).append(error)
        return None

    def _is_called_away(self, stay, tab, seconds):
        if stay is self.stays[-1]:
            return self.finished.wait(seconds)
        until = time.time() + seconds
        with suppress(TimeoutError):
            while not tab.news["summons"]:
                tab.news |= json.loads(tab.socket.recv(max(0, until - time.time())))
            return True
        return self.finished.is_set()

    def _tap(self, stay, tab):
        intent = tab.next_tap() if stay.page == PLAY else {LESSON: "afresh"}.get(stay.page)
        began = time.time()
        view = tab.act(intent or "dismiss")
        stay.taps.append(time.time() - began)
        if intent == "roll":
            self.rolls.append(len(view["area"]["faces"]) == 2)

    def _to_chart(self, pupil, projector):
        """Seconds from a tap on Roll until the teacher's page has drawn the pool that has it."""
        alias = pupil.locator(".sb-site-alias").inner_text()
        began = time.time()
        press(pupil, "Roll")
        self.rolls.append(True)
        projector.locator(".sb-small-charts li", has_text=alias).wait_for()
        projector.evaluate("new Promise(requestAnimationFrame)")
        return time.time() - began


def refreshes(_, server):
    """Sixty pupils each open the board eight times. A leak would show between the readings."""
    tablets, memory = [Tablet(server.origin) for _ in range(60)], []
    for tablet in tablets:
        tablet.join(server.pupils_link)
    for _ in range(2):
        for tablet in tablets * 4:
            tablet.open().close()
        wait_until_idle(server)
        memory.append(pss_mib(family(server)))
    yield "Refreshes", {"MiB after 240": memory[0], "MiB after 480": memory[1]}


def beside_solvers(browser, server):
    """A class on the board, beside pupils who never rest from solving."""
    finished, solved, boxes = threading.Event(), [], cycle(BOXES)

    def solve():
        while not finished.is_set():
            tablet = Tablet(server.origin)
            tablet.join(server.pupils_link)
            tab = tablet.open(f"lessons/solver-{next(boxes)}.ipynb")
            tab.act("roll")
            tab.act("hint")
            while tab.frame["work"]:
                tab.act("work")
                solved.append(not tab.frame["work"])
            tab.close()

    with ThreadPoolExecutor(3) as threads, ExitStack() as stack:
        stack.callback(finished.set)
        class_ = Crowd(browser, server, 60, PLAY)
        solvers = []
        for label, figures in class_.run(
            lambda: solvers.extend(threads.submit(solve) for _ in range(3))
        ):
            if label != "Rolls":
                yield label, figures | {"boxes solved": sum(solved)}
    for solver in solvers:
        solver.result()


def crowd(size, *pages):
    return lambda browser, server: Crowd(browser, server, size, *pages).run()


# {name: (the pupils that the server expects, what happens)}
SCENARIOS = {
    "sixty": (60, crowd(60, PLAY, LESSON)),
    "sixty-lesson": (60, crowd(60, LESSON, PLAY)),
    "thirty": (30, crowd(30, PLAY, LESSON)),
    "explorer": (30, crowd(30, EXPLORER)),
    "solvers": (60, beside_solvers),
    "tables": (60, thirty_tables),
    "three-hundred": (300, crowd(300, PLAY)),
    "refreshes": (30, refreshes),
    "baseline": (30, crowd(30, PLAY)),
}


def ours(folder, pupils):
    for box in BOXES:
        write_notebook(Path(folder, f"solver-{box}.ipynb"), SOLVER.format(box))
    return servers.shutbox_class(folder, "--lessons", folder, pupils=pupils)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in options.names or list(SCENARIOS)[:2]:
            pupils, scenario = SCENARIOS[name]
            with (
                tempfile.TemporaryDirectory() as folder,
                stock_voila(pupils) if name == "baseline" else ours(folder, pupils) as server,
            ):
                for label, figures in scenario(browser, server):
                    rounded = {key: round(value, 2) for key, value in figures.items()}
                    print(f"{name}: {label}", json.dumps(rounded), flush=True)


if __name__ == "__main__":
    main()
