"""Marking 30 hand-ins at once: `python -m benchmarks.hand_ins`.

Each figure is the processor time from dropping the files in to having the view of their marks.
Every run has a new seed, so nothing is marked from a cache, and the slowest of five is shown.
"""

import time
from random import Random

import shutbox_widgets as sb
from shutbox_widgets.course.assignments.assignment import Assignment
from shutbox_widgets.course.assignments.attempt import Attempt
from shutbox_widgets.course.assignments.hand_ins import HandIn
from shutbox_widgets.course.lessons.reading import content_of

PUPILS = 30
TOPICS = ("totals", "draws", "events", "means", "survival")


def quiz(levels, size, own_numbers):
    sections = [(topic, level, size) for topic in TOPICS for level in levels]
    return lambda seed: Assignment.quiz(sections, seed, "end", own_numbers)


WORK = {
    "10 questions, the same for all": quiz([2], 2, False),
    "10 questions, own numbers": quiz([2], 2, True),
    "50 questions, own numbers": quiz([1, 2], 5, True),
    "Lesson 5": lambda seed: Assignment.of_lesson("05-survive-this-roll", seed),
}


def seconds(work):
    luck, ids = Random(work.id), list(map(str, range(1, 51)))
    if work.lesson:
        ids = [part.name for part in content_of(work.lesson_file()).outline.questions]
    files = []
    for pupil in map(str, range(PUPILS)):
        tries = {id: {"responses": [f"{luck.randint(1, 35)}/36"], "shown": False} for id in ids}
        files.append(HandIn(f"Pupil {pupil}", Attempt(work, pupil, tries, True)).file.decode())
    page, start = sb.HandIns(), time.process_time()
    page._act("take", names=["file"] * PUPILS, texts=files)
    took = time.process_time() - start
    assert len(page.marks) == PUPILS
    return took


if __name__ == "__main__":
    for name, make in WORK.items():
        print(f"{name:32} {max(seconds(make(seed)) for seed in range(5)):5.2f} s")
