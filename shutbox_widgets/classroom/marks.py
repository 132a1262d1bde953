"""Each pupil's marks for each piece of work, wherever their answers are kept."""

import json
from collections import defaultdict
from sqlite3 import Row
from typing import NamedTuple

from ..text import tr
from . import results
from .assignments import Asked, Work, given
from .store import ClassStore


class Mark(NamedTuple):
    """A first `response`. `right` is None if nothing marks it, or the teacher's word if `ruled`."""

    right: bool | None
    response: str
    topic: str
    level: int
    ruled: bool


class Result(NamedTuple):
    """`marks` has the questions that were answered. One that was left out counts as wrong."""

    marks: dict[str, Mark]
    right: int
    out_of: int
    finished: bool


class Marks:
    """All the class's marks, or only one `pupil`'s.

    `work` has what was set, after any lesson that pupils have answered without its being set.
    """

    def __init__(self, store: ClassStore, pupil: str | None = None) -> None:
        whose = "pupil = coalesce(?, pupil) AND pupil IS NOT NULL"
        query = f"SELECT assignment, pupil, finished, marks FROM attempts WHERE {whose}"
        self._attempts = {(row[0], row[1]): row for row in store.database.read(query, pupil)}
        query = f"SELECT work, pupil, question, response, correct FROM rulings WHERE {whose}"
        self._rulings = {row[:4]: bool(row[4]) for row in store.database.read(query, pupil)}
        self._answers = results.lesson_answers(store, pupil)
        self._practice = results.practice_answers(store, pupil)
        self.work = given(store)
        self.work[:0] = self._unset_lessons({work.lesson for work in self.work if work.lesson})

    def _unset_lessons(self, are_set: set[str]) -> list[Work]:
        asked = defaultdict[str, dict[str, Asked]](dict)
        for (lesson, _), rows in self._answers.items():
            for question, row in rows.items() if lesson not in are_set else ():
                marked, written = row["correct"] is not None, row["kind"] == "written"
                if question not in asked[lesson]:
                    asked[lesson][question] = lesson_question(row["prompt"], marked, written)
        return [
            Work(f"lesson:{lesson}", "lesson", lesson=lesson, questions=questions)
            for lesson, questions in asked.items()
        ]

    def result(self, work: Work, pupil: str) -> Result | None:
        """None until the pupil has begun."""
        firsts, finished = self._firsts(work, pupil)
        if not (firsts or finished):
            return None
        marks, key = {}, _ruling_key(work)
        for question, (right, response, level) in firsts.items():
            ruling = self._rulings.get((key, pupil, question, response))
            topic, ruled = work.questions[question]["topic"], ruling is not None
            marks[question] = Mark(ruling if ruled else right, response, topic, level, ruled)
        out_of = sum(
            marks[id].right is not None if id in marks else asked["marking"] == "automatic"
            for id, asked in work.questions.items()
        )
        return Result(marks, sum(mark.right is True for mark in marks.values()), out_of, finished)

    def _firsts(
        self, work: Work, pupil: str
    ) -> tuple[dict[str, tuple[bool | None, str, int]], bool]:
        """Each first try's own mark, response and level; and whether the work is finished."""
        firsts: dict[str, tuple[bool | None, str, int]]
        if attempt := self._attempts.get((work.id, pupil)):
            marks = json.loads(attempt["marks"])
            firsts = {
                id: (marks[id][0], marks[id][1], asked["level"])
                for id, asked in work.questions.items()
                if id in marks
            }
            return firsts, bool(attempt["finished"])
        if work.kind == "quiz":
            return {}, False
        rows = self.rows(work, pupil)
        firsts = {
            id: (_flag(row["correct"]), row["answer"], row["level"]) for id, row in rows.items()
        }
        return firsts, next(reversed(work.questions), None) in rows

    def rows(self, work: Work, pupil: str) -> dict[str, Row]:
        """The pupil's answers in a lesson, or their first ones in a practice set, by question."""
        if work.kind == "lesson":
            rows = self._answers.get((work.lesson, pupil), {})
            return {id: rows[id] for id in work.questions if id in rows}
        topic, level, seed, adapts = work.series
        done = self._practice.get((pupil, topic, seed), ())
        in_set = (row for row in done if adapts or row["level"] == level)
        in_time = (row for row in in_set if not 0 < work.closed <= row["entry"])
        return dict(zip(work.questions, in_time, strict=False))

    def has_practice(self, pupil: str, topic: str) -> bool:
        """Whether the pupil has a set of this topic still to do."""
        return any(
            not ((result := self.result(work, pupil)) and result.finished)
            for work in self.work
            if work.series[:1] == [topic] and work.is_for(pupil) and not work.closed
        )

    def by_topic(self, pupil: str) -> dict[str, list[tuple[int, bool]]]:
        """The level and mark of every question that the pupil has answered, set or not."""
        found, counted = defaultdict(list), set[int]()
        for work in self.work:
            if work.kind != "lesson" and (result := self.result(work, pupil)):
                for mark in result.marks.values():
                    found[mark.topic].append((mark.level, bool(mark.right)))
                if work.series:
                    counted |= {row["entry"] for row in self.rows(work, pupil).values()}
        for (whose, topic, _), rows in self._practice.items():
            for row in rows if whose == pupil else ():
                if row["entry"] not in counted:
                    found[topic].append((row["level"], bool(row["correct"])))
        return found


def _flag(stored: int | None) -> bool | None:
    return None if stored is None else bool(stored)


def lesson_question(prompt: str, marked: bool, written: bool) -> Asked:
    return {
        "topic": "",
        "level": 0,
        "prompt": prompt,
        "marking": "automatic" if marked else "teacher" if written else "none",
    }


def _ruling_key(work: Work) -> str:
    """A pupil answers a lesson once, however often it is set."""
    return f"lesson:{work.lesson}" if work.kind == "lesson" else work.id


def rule(store: ClassStore, id: str, pupil: str, question: str, right: bool | None) -> None:
    """Mark the response that the pupil has now, or with None give it back its own mark."""
    marks = Marks(store, pupil)
    work = next((work for work in marks.work if work.id == id), None)
    if not (work and (result := marks.result(work, pupil)) and question in result.marks):
        raise ValueError(tr("That answer is no longer here."))
    key = (_ruling_key(work), pupil, question, result.marks[question].response)
    with store.database.writing() as connection:
        connection.execute("REPLACE INTO rulings VALUES (?, ?, ?, ?, ?)", (*key, right))
        connection.execute("DELETE FROM rulings WHERE correct IS NULL")
