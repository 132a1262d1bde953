"""A term on shared tablets, with real files and real processes. The tablets do as sync.js does."""

import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import astuple, dataclass, field
from itertools import count
from pathlib import Path

from shutbox_widgets.classroom.link import ClassLink
from shutbox_widgets.classroom.store import ClassStore
from tests.pupils import link_to

NAMES = ("notebooks/rolling-lab.ipynb", "lessons/own.ipynb")
TROUBLES = {
    "": 800,
    "tap lost": 50,
    "answer lost": 50,
    "disk full": 90,
    "killed before saving": 2,
    "killed after saving": 2,
}


class Worker:
    def __init__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.classroom.term_worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=Path(__file__).parents[2],
        )

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline() or "null")

    def stop(self):
        self.process.kill()
        self.process.communicate()


@dataclass
class Tab:
    id: int
    link: ClassLink
    name: str
    worker: int
    # With storage full or blocked, the tab has a journal of its own.
    journal: dict


@dataclass
class Tablet:
    # Journals, by the server's address, the owner and the page.
    storage: dict = field(default_factory=lambda: defaultdict(dict))
    tab: Tab | None = None


class Term:
    def __init__(self, seed, stores):
        self.random, self.serial = random.Random(seed), count()
        self.links = [link_to(store, store.join()) for store in stores for _ in range(3)]
        self.tablets = [Tablet() for _ in range(5)]
        self.workers = [Worker(), Worker()]
        self.address = 0
        self.made_by, self.acknowledged, self.met = {}, set(), Counter()

    def step(self):
        tablet, luck = self.random.choice(self.tablets), self.random.random()
        if not tablet.tab or luck < 0.12:
            self.open(tablet)
        elif luck < 0.13:
            tablet.storage.clear()
        elif luck < 0.135:
            self.address = self.random.randrange(3)
        elif luck < 0.2:
            self.resend(tablet.tab)
        else:
            ticket = f"tap{next(self.serial)}"
            arguments = {"total": self.random.randint(2, 12)}
            self.made_by[ticket] = tablet.tab.link, tablet.tab.name
            tap = {"id": ticket, "name": "tap", "arguments": arguments}
            tablet.tab.journal[ticket] = {**tap, "owner": tablet.tab.link.owner}
            self.send(tablet.tab, tablet.tab.journal[ticket])

    def open(self, tablet):
        link, name = self.random.choice(self.links), self.random.choice(NAMES)
        journal = tablet.storage[self.address, link.owner, name]
        blocked = self.random.random() < 0.2
        left = list(tablet.tab.journal.values()) if tablet.tab else []
        tablet.tab = Tab(
            next(self.serial), link, name, self.random.randrange(2), {} if blocked else journal
        )
        # The last pupil's tab may come back to life with the new pupil's cookie.
        for tap in left:
            if tap["owner"] != link.owner:
                self.met["wrong owner"] += 1
                self.send(tablet.tab, tap)
        self.resend(tablet.tab)

    def resend(self, tab):
        for message in [{"name": "nudge"}, *tab.journal.values()]:
            self.send(tab, message)

    def send(self, tab, message, trouble=None):
        if trouble is None:
            [trouble] = self.random.choices(list(TROUBLES), list(TROUBLES.values()))
        self.met[trouble] += 1
        if trouble == "tap lost":
            return None
        place = {"id": tab.id, "link": astuple(tab.link), "name": tab.name}
        frame = self.workers[tab.worker].ask(**place, message=message, trouble=trouble)
        if trouble.startswith("killed"):
            self.workers[tab.worker].stop()
            self.workers[tab.worker] = Worker()
        elif trouble != "answer lost":
            assert {self.made_by[ticket] for ticket in frame["shown"]} <= {(tab.link, tab.name)}
            assert len(frame["shown"]) == len(set(frame["shown"]))
            for ticket in {*frame["answered"], *frame["saved"]} - {*frame["unsaved"]}:
                if tab.journal.pop(ticket, None):
                    self.acknowledged.add(ticket)
        return frame


def test_each_acknowledged_tap_is_found_once_under_its_own_pupil(tmp_path):
    stores = [ClassStore(tmp_path / f"class-{name}.sqlite") for name in ("7a", "7b")]
    term = Term(1, stores)
    try:
        for _ in range(800):
            term.step()
        shown = Counter()
        for link in term.links:
            for name in NAMES:
                tab = Tab(next(term.serial), link, name, 0, {})
                shown.update(term.send(tab, {"name": "nudge"}, trouble="")["shown"])
    finally:
        for worker in term.workers:
            worker.stop()
    pooled = [
        (str(store.database.path), pupil, name.partition(".")[0])
        for store in stores
        for pupil, name in store.database.read("SELECT pupil, name FROM entries")
    ]
    makers = {ticket: link for ticket, (link, _) in term.made_by.items()}
    assert sorted(pooled) == sorted((makers[it].file, makers[it].pupil, it) for it in shown)
    assert {shown[ticket] for ticket in term.acknowledged} == {1}
    assert len(term.acknowledged) > 450
    assert set(term.met) == {*TROUBLES, "wrong owner"}
