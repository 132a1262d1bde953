"""How far a pupil has come through one seed's questions, at one topic and level."""

import operator
from typing import Any, NamedTuple

from ...course.practice.series import Series
from ...course.practice.topics import LEVELS, SET_SIZE, TOPICS
from ...course.questions.attempts import Attempts
from ...course.questions.kinds import Question
from ...formats.records import Json

_MOST_QUESTIONS = 10**9
_UP_AFTER, _DOWN_AFTER = 3, 2


class ClassSet(NamedTuple):
    """Practice that a teacher has set. If it `adapts`, its level is only where it starts."""

    topic: str
    level: int
    seed: str
    adapts: bool

    def has(self, series: Series) -> bool:
        level = series.level if self.adapts else self.level
        return series == (self.topic, level, self.seed)


def next_level(level: int, streak: int) -> int:
    """`streak` counts right answers in a row, or below 0 wrong ones."""
    moved = level + (streak >= _UP_AFTER) - (streak <= -_DOWN_AFTER)
    return moved if moved in LEVELS else level


class Run:
    """`number` counts questions from 0. `earlier` says which of its set were right first time."""

    def __init__(self, series: Series, saved: Any = None) -> None:
        self.series = series
        self.number = 0 if saved is None else abs(operator.index(saved["number"]))
        self.earlier = [] if saved is None else [each is True for each in saved["earlier"]]
        if len(self.earlier) != self.number % SET_SIZE or self.number > _MOST_QUESTIONS:
            raise ValueError(saved)
        self.attempts = self._asked(saved and saved["attempts"])

    @property
    def questions(self) -> list[Question]:
        """The set that the pupil is working through."""
        return self.series.questions(self.number // SET_SIZE)

    @property
    def results(self) -> list[bool]:
        """For each finished question of the set, whether it was right first time."""
        latest = self.attempts.marks[:1] if self.attempts.done else []
        return self.earlier + [mark.right for mark in latest]

    def go_on(self) -> None:
        """Ask the next question."""
        self.earlier = self.results if (self.number + 1) % SET_SIZE else []
        self.number += 1
        self.attempts = self._asked(None)

    def save(self) -> Json:
        return {
            "series": self.series,
            "number": self.number,
            "earlier": self.earlier,
            "attempts": self.attempts.record(),
        }

    def _asked(self, record: Json | None) -> Attempts:
        id = "/".join(map(str, [*self.series, self.number]))
        question = self.questions[self.number % SET_SIZE]
        return Attempts(id, question, record, young=TOPICS[self.series.topic].young)
