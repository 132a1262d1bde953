"""How much longer a page takes to open for a pupil with a year's work than for one with none.

The year is played through the widgets themselves: 300 turns, 3,000 real rolls, a million on screen,
190 daily boxes and every lesson finished. Thirty pupils in the class have it. Each figure is the
median of seven openings in Chromium, from asking for the page until its first widget has answered.
"""

import json
import random
import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

from shutbox_widgets.classroom import roster
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.old_records import take_in
from shutbox_widgets.game.daily import DAILY_RULES, Attempt, attempt_to_json, daily_faces
from shutbox_widgets.game.turn import Turn
from tests import servers
from tests.browser.support import launch, wait_ready
from tests.pupils import PupilPage, link_to
from tests.widgets.player import SAMPLES

PLAY, LAB = "notebooks/play.ipynb", "notebooks/rolling-lab.ipynb"
PAGES = (PLAY, LAB, "notebooks/daily.ipynb", "lessons/03-which-total-wins.ipynb")


def play_turns(link):
    page = PupilPage(link, "sb.Board()", PLAY)
    for _ in range(300):
        while not page.widget.turn.over:
            page.send("roll")
            for move in page.widget.turn.legal_moves[:1]:
                for tile in move:
                    page.send("pick", tile=tile)
                page.send("shut")
        page.send("new_game")


def roll_dice(link):
    page, dice = PupilPage(link, "sb.RollingLab()", LAB), random.Random(1)
    with page.session.entered():
        page.widget.roll(1_000_000)
        page.widget.source = "real"
    for _ in range(3000):
        page.send("tap", total=dice.randint(1, 6) + dice.randint(1, 6))
    assert page.widget.rolls == 3000


def daily_attempt(day):
    turn = Turn(DAILY_RULES)
    while not turn.over:
        turn = turn.roll(*daily_faces(day, turn))
        turn = turn.shut(*turn.legal_moves[0]) if turn.legal_moves else turn
    return attempt_to_json(Attempt(day, turn))


def diary_and_lessons():
    days = [date(2027, 1, 4) + timedelta(number) for number in range(190)]
    diary = {"format": "shutbox-daily", "version": 2, "attempts": list(map(daily_attempt, days))}
    held = {"shutbox-daily": json.dumps(diary)}
    for name, record in json.loads((SAMPLES / "lessons-finished-v1.json").read_bytes()).items():
        held[f"shutbox-lesson:/voila/render/lessons/{name}.ipynb:key:{name}"] = json.dumps(record)
    return held


def fill_class(store):
    """Returns one of the pupils with a year's work."""
    link = link_to(store, pupil := store.join())
    play_turns(link)
    roll_dice(link)
    take_in(store, pupil, diary_and_lessons(), "")
    columns = {"records": "page, slot, format, revision, source, changed, size, text"}
    for other in [store.join() for _ in range(29)]:
        with store.database.writing() as connection:
            for table, rest in {**columns, "taps": "ticket"}.items():
                copy = f"INSERT INTO {table} SELECT ?, {rest} FROM {table} WHERE pupil = ?"
                connection.execute(copy, (other, pupil))
    [(size,)] = store.database.read("SELECT sum(size) FROM records WHERE pupil = ?", pupil)
    [(taps,)] = store.database.read("SELECT count(*) FROM taps WHERE pupil = ?", pupil)
    print(f"One pupil's year: {size:,} characters and {taps:,} taps")
    return pupil


def seconds_to_open(page, address):
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    wait_ready(page)
    return time.perf_counter() - start


def main(folder):
    store = open_class("main", folder)
    pupils = store.join(), fill_class(store)
    cards = {pupil["token"]: pupil["card"] for pupil in roster.everyone(store)}
    with sync_playwright() as playwright, servers.shutbox_class(folder) as server:
        browser = launch(playwright)
        pages = [browser.new_page() for _ in pupils]
        for page, pupil in zip(pages, pupils, strict=True):
            page.goto(f"{server.origin}/join/{cards[pupil]}")
        for name in PAGES:
            address = f"{server.origin}/voila/render/{name}"
            runs = [[seconds_to_open(page, address) for page in pages] for _ in range(7)]
            none, year = map(statistics.median, zip(*runs, strict=True))
            print(f"{name}: {none:.2f} s with none, {year:.2f} s with a year, x{year / none:.2f}")
        browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
