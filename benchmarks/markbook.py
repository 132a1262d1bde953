"""Opening a markbook of 40 pupils by 100 assignments: `python -m benchmarks.markbook`.

Every pupil has finished every piece of work: 70 quizzes of ten with their own numbers, and 30
practice sets. The server is new, so nothing is cached, and the time is that until Chromium has
drawn the last cell. Last, 30 hand-ins are dropped in.
"""

import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from shutbox_widgets.classroom import assignments, roster
from shutbox_widgets.classroom.class_folder import open_class
from shutbox_widgets.classroom.reports import Attempted, Practised
from shutbox_widgets.course.assignments.assignment import Assignment
from shutbox_widgets.course.assignments.attempt import Attempt
from shutbox_widgets.course.assignments.hand_ins import HandIn
from tests import servers
from tests.browser.support import launch
from tests.tablet import Teacher

PUPILS, QUIZZES, SETS = 40, 70, 30
TOPICS = ("totals", "draws", "events", "means", "survival")
SECTIONS = [(topic, 2, 2) for topic in TOPICS]
NAMES = [f"Pupil {number}" for number in range(PUPILS)]


def attempt_at(quiz, pupil, luck):
    tries = ({"responses": [f"{luck.randint(1, 35)}/36"], "shown": False} for _ in range(10))
    return Attempt(quiz, pupil, {str(at): each for at, each in enumerate(tries, 1)}, True)


def reports(work, pupil, luck):
    """Marks are drawn at random, as only reading them is timed."""
    if work.series:
        series = work.series[:3]
        return [Practised(f"{work.id}/{at}", *series, at, luck.random() < 0.7) for at in range(10)]
    attempt = attempt_at(Assignment.from_code(work.code), pupil, luck)
    marks = {id: (luck.random() < 0.7, it["responses"][0]) for id, it in attempt.answers.items()}
    return [Attempted(work.id, attempt.record(), marks, True)]


def fill(folder):
    store, luck = open_class("main", folder), Random(1)
    roster.add_names(store, NAMES)
    with servers.shutbox_class(folder) as server:
        teacher = Teacher(server)
        for seed in range(QUIZZES + SETS):
            named = {"seed": str(seed), "title": f"Week {seed}"}
            if seed < SETS:
                teacher.do("set_practice", topic=TOPICS[seed % 5], level=2, adapts=True, **named)
            else:
                teacher.do("set_quiz", sections=SECTIONS, feedback="end", own_numbers=True, **named)
    given = assignments.given(store)
    for pupil in roster.everyone(store):
        made = [report for work in given for report in reports(work, pupil["alias"], luck)]
        store.save_all(pupil["token"], [(0, report) for report in made])
    store.database.close()


def timed(name, work):
    began = time.perf_counter()
    work()
    print(f"{name:24} {time.perf_counter() - began:5.2f} s")


def measure(server, page):
    def show(script, cells):
        page.evaluate(script)
        page.wait_for_function(f"document.querySelectorAll('.sb-marks td').length == {cells}")
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    page.goto(server.teacher_link)
    page.locator(".sb-join").wait_for()
    timed("The markbook", lambda: show("location.hash = 'markbook'", PUPILS * (QUIZZES + SETS)))
    first = "document.querySelector('.sb-marks th button').click()"
    timed("One quiz, by question", lambda: show(first, PUPILS * 11))
    timed("Topics", lambda: show("location.hash = 'topics'", PUPILS * (len(TOPICS) + 1)))
    page.close()

    teacher, homework = Teacher(server), Assignment.quiz(SECTIONS, "home", "end", True)
    teacher.do("set_link", link=homework.code)
    codes = [HandIn(name, attempt_at(homework, name, Random(name))).code for name in NAMES[:30]]
    timed("30 hand-ins", lambda: teacher.do("hand_in", id="", names=NAMES[:30], texts=codes))
    assert teacher.state()["notice"] == "30 hand-ins were marked."


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        fill(Path(folder))
        with servers.shutbox_class(folder) as server:
            measure(server, launch(playwright).new_page())
