"""Thirty tables at once. Run `python -m benchmarks.class_load tables`.

Sixty scripted pupils invite and join each other in pairs, and play golf for 40 s. Whoever is on
turn taps about twice a second. A roll or move is seen when the other seat's socket has brought a
view that shows it, counting from when the tap was sent.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

from benchmarks.measuring import family, pss_mib, wait_until_idle
from shutbox_widgets.classroom.table_rows import TABLES_PAGE
from tests.tablet import Tablet, table_taps

TABLES, PLAY_SECONDS = 30, 40


def thirty_tables(_, server):
    wait_until_idle(server)
    pairs, taps, sightings = [seat_a_pair(server) for _ in range(TABLES)], [], []
    until = time.time() + PLAY_SECONDS

    def play(number):
        pace, (tab, other) = random.Random(number), pairs[number]
        while time.time() < until:
            if not (steps := table_taps(tab.frame)):
                tab, other = other, tab
                steps = table_taps(tab.frame)
            for name, arguments in steps:
                time.sleep(pace.uniform(0.25, 0.75))
                other.socket.send("")  # Its page is in view.
                began = time.time()
                tab.act(name, **arguments)
                taps.append(time.time() - began)
                while on_show(other) != on_show(tab):
                    other.hear()
                if name in ("roll", "shut"):
                    sightings.append(time.time() - began)

    with ThreadPoolExecutor(TABLES) as threads:
        list(threads.map(play, range(TABLES)))
    figures = {"taps": len(taps), "tap p95 ms": quantiles(taps, n=20)[-1] * 1000}
    figures["seen p95 ms"] = quantiles(sightings, n=20)[-1] * 1000
    figures |= {"seen worst ms": max(sightings) * 1000, "PSS MiB": pss_mib(family(server))}
    yield f"{TABLES} tables", figures
    for pair in pairs:
        for tab in pair:
            tab.close()


def seat_a_pair(server):
    tablets = Tablet(server.origin), Tablet(server.origin)
    for tablet in tablets:
        tablet.join(server.pupils_link)
    host, other = (tablet.open(TABLES_PAGE) for tablet in tablets)
    host.act("kind", kind="golf")
    other.act("join", table=host.act("invite")["shared"]["waiting"]["id"])
    host.act("begin")
    other.act("dismiss")
    return host, other


def on_show(tab):
    playing = tab.frame["view"]["playing"]
    tiles = [(tile["standing"], tile["picked"]) for tile in playing["area"]["tiles"]]
    return playing["headline"]["seat"], playing["area"]["faces"], tiles
