"""How long a pupil waits while the teacher reads a class of 200,000 entries.

Run `python -m benchmarks.large_class`. One pupil taps on the board without pause: first alone, as
the baseline, and then while the teacher asks for each tab and export in turn, and last while
the server keeps adding up a shared pool.
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Rolls
from tests import servers
from tests.tablet import Tablet, Teacher

PUPILS, TAPS_EACH = 100, 2000


def fill(folder):
    store = open_class("main", folder)
    taps = [(0, Rolls(str(tap), {2 + tap % 11: 1}, "real")) for tap in range(TAPS_EACH)]
    for _ in range(PUPILS):
        store.save_all(store.join(), taps)
    store.database.close()


def read_everything(teacher):
    for tab in ("rolls", "answers", "scores", "progress", "league", "markbook"):
        teacher.state(tab)
    for export in ("rolls.csv", "markbook.xlsx"):
        teacher.get(f"/teacher/{export}")


def keep_rolling(folder):
    store = open_class("main", folder)
    pupil = store.join()
    for tap in range(40):
        store.save(pupil, Rolls(str(tap), {7: 1}, "real"))
        time.sleep(0.25)
    store.database.close()


def report(name, tab, meanwhile):
    began, waits = time.perf_counter(), []
    with ThreadPoolExecutor(1) as thread:
        work = thread.submit(meanwhile)
        while not work.done():
            tapped = time.perf_counter()
            tab.act("dismiss")
            waits.append((time.perf_counter() - tapped) * 1000)
        work.result()
    seconds = time.perf_counter() - began
    print(f"{name}, {seconds:.1f} s: median tap {median(waits):.0f} ms, worst {max(waits):.0f} ms")


def main():
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder))
        with servers.shutbox_class(folder) as server:
            teacher, tablet = Teacher(server), Tablet(server.origin)
            tablet.join(server.pupils_link)
            tab = tablet.open()
            report("Teacher idle", tab, lambda: time.sleep(5))
            report("Teacher reading", tab, lambda: read_everything(teacher))
            teacher.do("share", what="pooled_rolls", on=True)
            report("Pool shared, and growing", tab, lambda: keep_rolling(Path(folder)))
            tab.close()


if __name__ == "__main__":
    main()
