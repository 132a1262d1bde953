"""A school on a real JupyterHub, from 60 pupils to 600: python -m benchmarks.school [TEACHERS ...]

Needs what tests/school.py does. The hub has the settings in docs/developing/school/, and every
request passes through Caddy's HTTPS and the hub's proxy, on loopback. The school grows to each
number of TEACHERS in turn (default 1 2 5 10). Each logs in, and watches the rolls of 60 pupils, who
play the board with a browser's messages but load no scripts. A pupil taps every 3 s, and a tap is
timed from when it was due until its answer, which follows the write to disk. Memory is the PSS of
every process but this one, whose processor time is given apart.

Then one teacher's server is killed, just as all its pupils tap, and later the hub. Each is started
again. Pupils reconnect once a second and send their unanswered tap, as a browser does. At the end,
each class's file must hold just the rolls that its pupils saw, and one change for each tap.
"""

import json
import logging
import random
import signal
import sqlite3
import sys
import tempfile
import threading
import time
import uuid
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil
from websockets.exceptions import WebSocketException

from benchmarks.measuring import pss_mib
from tests import servers, tablet
from tests.school import School
from tests.tablet import PLAY, Tablet, tab_of

PUPILS_EACH, TAP_SECONDS, PLAY_SECONDS = 60, 3, 15
# As in teacher.js and class_socket.js.
POLL_SECONDS, RETRY_SECONDS, SILENCE_SECONDS = 0.5, 1, 12
CUT_OFF = (OSError, WebSocketException)
# {words in a process's command: its part}. Any other is the hub, or a service of the hub's.
PARTS = {
    "sessions.worker": "workers",
    "shutbox class": "servers",
    "configurable-http-proxy": "proxy",
    "caddy run": "Caddy",
}
# By default the hub would take up to 30 s to notice that a server has gone.
SETTINGS = "c.Spawner.poll_interval = 2\n"


class Pupil:
    """`waits` has when each tap was due, and the seconds until it was answered."""

    def __init__(self, device, link):
        self._tablet, self.alias = device, device.join(link)
        self._page = device.get(f"/voila/render/{PLAY}")
        self.tab = tab_of(device, self._page)
        self.waits, self.rolls, self.resent = [], Counter(), 0
        self.hurry = threading.Event()

    def play(self, finished):
        due = time.monotonic() + random.uniform(0, TAP_SECONDS)
        while not finished.is_set():
            hurried = self.hurry.wait(due - time.monotonic())
            self.hurry.clear()
            began = time.monotonic() if hurried else due
            self._tap()
            self.waits.append((began, time.monotonic() - began))
            while due < time.monotonic():
                due += TAP_SECONDS
        self.tab.close()

    def _tap(self):
        message = {"id": uuid.uuid4().hex, "name": self.tab.next_tap(), "arguments": {}}
        while True:
            try:
                self.tab._deliver(message)
                break
            except CUT_OFF:
                self.resent += 1
                self._reconnect()
        assert not self.tab.frame["error"], self.tab.frame["error"]
        if message["name"] == "roll":
            self.rolls[sum(self.tab.frame["view"]["area"]["faces"])] += 1

    def _reconnect(self):
        self.tab.close()
        for _ in range(servers.PATIENCE):
            time.sleep(RETRY_SECONDS)
            with suppress(*CUT_OFF):
                self.tab = tab_of(self._tablet, self._page)
                return
        raise TimeoutError("A pupil could not get back in.")


class Lesson:
    """One teacher and their pupils, who carry on in `threads` until it is `finished`."""

    def __init__(self, school, name, threads, finished):
        self.name, self._teacher = name, school.log_in(name)
        link, address = self._teacher.pupils_link, self._teacher.origin
        self.pupils = [Pupil(Tablet(address, school.tls), link) for _ in range(PUPILS_EACH)]
        self.tasks = [threads.submit(each.play, finished) for each in self.pupils]
        self.tasks.append(threads.submit(self._watch, finished))
        (self._file,) = school.folder.rglob(f"user-{name}/*.sqlite")

    def _watch(self, finished):
        while not finished.wait(POLL_SECONDS):
            with suppress(OSError):
                self._teacher.get("/teacher/state?tab=rolls&choice=hand")

    def miscounted(self):
        """How many pupils' rolls or taps are not in the class's file exactly once."""
        rolls = defaultdict(Counter)
        with closing(sqlite3.connect(self._file)) as file:
            for alias, total, times in file.execute(
                """SELECT alias, total, count FROM rolls
                JOIN entries ON id = entry JOIN pupils ON token = pupil"""
            ):
                rolls[alias][total] += times
            # The board's first revision is from opening it.
            changes = dict(
                file.execute(
                    """SELECT alias, revision - 1 FROM records JOIN pupils ON token = pupil
                    WHERE format = 'shutbox-board'"""
                )
            )
        return sum(
            (rolls[each.alias], changes[each.alias]) != (each.rolls, len(each.waits))
            for each in self.pupils
        )


def parts_of(school):
    parts = defaultdict(list)
    for process in [*school.processes(), psutil.Process(school.caddy.process.pid)]:
        command = " ".join(process.cmdline())
        parts[next((PARTS[it] for it in PARTS if it in command), "hub")].append(process)
    return parts


def processor_seconds(parts):
    return {part: sum(sum(it.cpu_times()[:2]) for it in each) for part, each in parts.items()}


def waits_since(moment, pupils):
    return [wait for pupil in pupils for due, wait in pupil.waits if due >= moment]


def steady_play(school, pupils):
    parts = parts_of(school)
    timed = {**parts, "clients": [psutil.Process()]}
    began, before = time.monotonic(), processor_seconds(timed)
    time.sleep(PLAY_SECONDS)
    after, seconds = processor_seconds(timed), time.monotonic() - began
    waits = waits_since(began, pupils)
    cores = {part: (after[part] - before[part]) / seconds for part in timed}
    memory = {part: pss_mib(processes) for part, processes in parts.items()}
    return {
        "taps a second": len(waits) / seconds,
        "tap median ms": 1000 * median(waits),
        "tap p95 ms": 1000 * quantiles(waits, n=20)[-1],
        "MiB": sum(memory.values()),
        "cores": sum(cores[part] for part in parts),
        **{f"{part} MiB": size for part, size in memory.items()},
        **{f"{part} cores": used for part, used in cores.items()},
    }


def kill_server(school, lesson):
    """Once half of its pupils' taps are answered, so that others are under way."""
    process, began = school.process_of(lesson.name), time.monotonic()
    for pupil in lesson.pupils:
        pupil.hurry.set()
    while len(waits_since(began, lesson.pupils)) < PUPILS_EACH / 2:
        time.sleep(0.001)
    process.kill()
    servers.wait_until(lambda: not school.server_of(lesson.name), "the hub noticed")
    school.start_servers(lesson.name)


def kill_hub(school):
    """The new hub replaces the old one's proxy, which cuts every connection."""
    school.processes()
    school.hub.process.kill()
    time.sleep(2 * TAP_SECONDS)
    school.start_hub()


def recovery(pupils, harm):
    began, resent = time.monotonic(), sum(each.resent for each in pupils)
    harm()
    mended = time.monotonic()
    servers.wait_until(lambda: all(waits_since(mended, [it]) for it in pupils), "all played on")
    return {
        "taps sent again": sum(each.resent for each in pupils) - resent,
        "longest wait s": max(waits_since(began, pupils)),
    }


def report(label, figures):
    print(label, json.dumps({name: round(it, 2) for name, it in figures.items()}), flush=True)


def main():
    sizes = sorted(map(int, sys.argv[1:])) or [1, 2, 5, 10]
    names, finished = [f"teacher{number}" for number in range(sizes[-1])], threading.Event()
    lessons, pupils, tablet.PATIENCE = [], [], SILENCE_SECONDS
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # It reports broken connections.
    # The teachers' servers would outlive this process, so it must always tidy up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        tempfile.TemporaryDirectory() as folder,
        School(Path(folder), names, settings=SETTINGS) as school,
    ):
        with ThreadPoolExecutor(len(names) * (PUPILS_EACH + 1)) as threads, ExitStack() as stack:
            stack.callback(finished.set)
            for size in sizes:
                school.start_servers(*(arriving := names[len(lessons) : size]))
                lessons += threads.map(lambda it: Lesson(school, it, threads, finished), arriving)
                pupils = [pupil for lesson in lessons for pupil in lesson.pupils]
                report(f"{len(pupils)} pupils", steady_play(school, pupils))
            report("A server killed", recovery(pupils, lambda: kill_server(school, lessons[0])))
            report("The hub killed", recovery(pupils, lambda: kill_hub(school)))
        for task in (task for lesson in lessons for task in lesson.tasks):
            task.result()
        miscounted = sum(lesson.miscounted() for lesson in lessons)
    report("In the files", {"taps": len(waits_since(0, pupils)), "pupils miscounted": miscounted})
    sys.exit(bool(miscounted))


if __name__ == "__main__":
    main()
