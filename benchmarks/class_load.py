"""A class arriving at once, on loopback. Run `python -m benchmarks.class_load [SCENARIO ...]`.

Clients arrive evenly over 10 s, once the server is idle. Two are real Chromium pages; the rest
fetch the same page and speak the same websocket messages, but load no scripts. A client's wait
runs from its request until its widget has answered an intent, so a blank page counts as a failure.
On the board, each then taps about once a second until 10 s after the last arrival, and its rolls
are pooled. Meanwhile the teacher's page is open, and the time from a pupil's tap on Roll to that
roll on the teacher's chart is taken. Memory is the PSS of the server and every kernel, at the end.
The baseline is stock Voilà with the same notebook and clients, and 30 preheated kernels.
In "solvers", three more pupils each solve a box of 20 tiles again and again meanwhile.
"""

import json
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.board_speed import stock_voila
from benchmarks.measuring import family, pss_mib, wait_until_idle
from shutbox_widgets.hosts.server.catalogue import Catalogue
from tests import servers
from tests.browser.support import launch, press, wait_ready, write_notebook
from tests.tablet import PLAY, Tab, Tablet, Teacher

ARRIVAL_SECONDS = PLAY_SECONDS = 10
BROWSERS = 2
LONGEST_RUN = 180
SOLVER = """import asyncio, itertools
def solve_for_ever():
    for last in itertools.cycle(range(1, 21)):
        sb.solve(sb.Rules(tiles=20, dice=3, finish_with=last)).value()
asyncio.get_event_loop().call_later(3, solve_for_ever)
sb.Board()"""
NOTE_WHEN_READY = """new MutationObserver(() => { window.readyAt ??= performance.now(); })
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""


@dataclass
class Run:
    server: servers.Server
    page: str
    clients: int
    leaving: list
    start: float = 0
    waits: list = field(default_factory=list)
    browser_waits: list = field(default_factory=list)
    refusals: list = field(default_factory=list)
    taps: list = field(default_factory=list)
    blanks: list = field(default_factory=list)
    rolls: list = field(default_factory=list)
    finished: threading.Event = field(default_factory=threading.Event)

    @property
    def link(self):
        return getattr(self.server, "pupils_link", None)

    @property
    def address(self):
        """Stock Voilà serves its one notebook at the root."""
        return f"/voila/render/{self.page}" if self.link else "/"

    def arrive(self, number):
        """Wait for this client's moment, and return it."""
        moment = self.start + number * ARRIVAL_SECONDS / self.clients
        time.sleep(max(0, moment - time.monotonic()))
        if self.leaving:
            self.leaving[number].close()
        return time.monotonic()

    def all_arrived(self):
        counted = (self.waits, self.browser_waits, self.refusals, self.blanks)
        return sum(map(len, counted)) == self.clients


def scripted_client(run, number):
    tablet, pace, began = Tablet(run.server.origin), random.Random(number), run.arrive(number)
    try:
        if run.link:
            tablet.join(run.link)
        reply = tablet.get(run.address)
        if reply.status == 503:
            run.refusals.append(time.monotonic() - began)
            return
        tab = Tab(tablet, reply)
    except Exception as error:
        run.blanks.append(error)
        return
    run.waits.append(time.monotonic() - began)
    with tab.socket:
        while not run.finished.wait(pace.uniform(0.5, 1.5)):
            intent, began = tab.next_tap() if run.page == PLAY else "dismiss", time.monotonic()
            view = tab.act(intent)
            run.taps.append(time.monotonic() - began)
            if intent == "roll":
                run.rolls.append(len(view["area"]["faces"]) == 2)


def visit_in_browsers(run, pages, numbers):
    for page, number in zip(pages, numbers, strict=True):
        page.add_init_script(NOTE_WHEN_READY)
        run.arrive(number)
        page.goto(run.server.origin + run.address, wait_until="commit")
    for page in pages:
        try:
            run.browser_waits.append(wait_ready(page).evaluate("readyAt") / 1000)
        except Exception as error:
            run.blanks.append(error)


def roll_to_chart(run, pupil, projector):
    """Seconds from a tap on Roll until the teacher's page has drawn the pool that includes it."""
    alias = pupil.locator(".sb-site-alias").inner_text()
    began = time.monotonic()
    press(pupil, "Roll")
    run.rolls.append(True)
    projector.locator(".sb-small-charts li", has_text=alias).wait_for()
    projector.evaluate("new Promise(requestAnimationFrame)")
    return time.monotonic() - began


def crowd(browser, server, clients, page=PLAY, leaving=(), before=lambda: None):
    run, figures = Run(server, page, clients, leaving), {}
    tabs = [browser.new_context().new_page() for _ in range(BROWSERS + 1)]
    *pupils, projector = tabs
    for pupil in pupils:
        pupil.set_default_timeout(60_000)
        pupil.goto(run.link or "about:blank")
    if run.link:
        projector.goto(server.teacher_link)
        press(projector, "Rolls")
    wait_until_idle(server)
    before()
    in_browsers = [10 * n for n in range(BROWSERS)]
    run.start = time.monotonic()
    with ThreadPoolExecutor(clients) as pool:
        scripted = [n for n in range(clients) if n not in in_browsers]
        jobs = [pool.submit(scripted_client, run, number) for number in scripted]
        try:
            visit_in_browsers(run, pupils, in_browsers)
            while not run.all_arrived() and time.monotonic() < run.start + LONGEST_RUN:
                time.sleep(0.1)
            if run.link and page == PLAY:
                figures["roll to chart s"] = max(roll_to_chart(run, p, projector) for p in pupils)
            time.sleep(PLAY_SECONDS)
            figures["PSS GiB"] = pss_mib(family(server)) / 1024
        finally:
            run.finished.set()
    if run.link and page == PLAY:
        figures["rolls lost or doubled"] = sum(Teacher(server).pooled().values()) - sum(run.rolls)
    for tab in tabs:
        tab.context.close()
    waits = run.waits + run.browser_waits
    return {
        "live": len(waits),
        "blank": len(run.blanks),
        "dropped": sum(bool(job.exception()) for job in jobs),
        "refused": len(run.refusals),
        "slowest refusal s": max(run.refusals, default=0),
        "median wait s": median(waits),
        "worst wait s": max(waits),
        "worst browser wait s": max(run.browser_waits, default=0),
        "tap p95 ms": quantiles(run.taps, n=20)[-1] * 1000,
        **figures,
    }


def move_on(browser, server, page):
    """A class that is already on the board leaves it for `page`, each as it arrives."""
    wait_until_idle(server)
    tablets = [Tablet(server.origin) for _ in range(30)]
    leaving = [tablet.open() for tablet in tablets if tablet.join(server.pupils_link)]
    return crowd(browser, server, 30, page, leaving)


def refreshes(server):
    """300 refreshes by one pupil; every third, like an old iPad, says no goodbye."""
    tablet, counts = Tablet(server.origin), []
    tablet.join(server.pupils_link)
    for batch in (12, 288):
        for number in range(batch):
            tab = tablet.open()
            tab.close() if number % 3 else tab.socket.close()
        wait_until_idle(server)
        counts.append(len(server.children()))
    return {"kernels after 12": counts[0], "kernels after 300": counts[1]}


def ours(folder, pupils):
    write_notebook(Path(folder, "solver.ipynb"), SOLVER)
    return servers.shutbox_class(folder, "--lessons", folder, pupils=pupils)


def beside_solvers(browser, server):
    """A class on the board, beside pupils whose kernels never rest."""
    tabs = []

    def begin():
        for tablet in (Tablet(server.origin) for _ in range(3)):
            tablet.join(server.pupils_link)
            tabs.append(tablet.open("lessons/solver.ipynb"))

    figures = crowd(browser, server, 30, before=begin)
    for tab in tabs:
        tab.close()
    return figures


def main():
    pages = Catalogue().pages()
    lesson = next(name for name in pages if name.startswith("lessons/03"))
    scenarios = {
        "board": lambda browser, server: crowd(browser, server, 30),
        "lesson": lambda browser, server: crowd(browser, server, 30, lesson),
        "explorer": lambda browser, server: crowd(
            browser, server, 30, "notebooks/strategy-lab.ipynb"
        ),
        "move-on": lambda browser, server: move_on(browser, server, lesson),
        "solvers": beside_solvers,
        "sixty": lambda browser, server: crowd(browser, server, 60),
        "three-hundred": lambda browser, server: crowd(browser, server, 300),
        "refreshes": lambda browser, server: refreshes(server),
        "baseline": lambda browser, server: crowd(browser, server, 30),
    }
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in sys.argv[1:] or scenarios:
            with tempfile.TemporaryDirectory() as folder:
                stock = name == "baseline"
                with (
                    stock_voila(30)
                    if stock
                    else ours(folder, 60 if name == "sixty" else 30) as server
                ):
                    figures = scenarios[name](browser, server)
            print(
                name,
                json.dumps({key: round(value, 2) for key, value in figures.items()}),
                flush=True,
            )


if __name__ == "__main__":
    main()
