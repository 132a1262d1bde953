"""How far a pupil has come through one seed's questions, at one topic and level."""

import operator
from typing import Any

from ...course.practice.series import Series
from ...course.practice.topics import SET_SIZE, TOPICS
from ...course.questions.attempts import Attempts
from ...course.questions.kinds import Question
from ...formats.records import Json

_MOST_QUESTIONS = 10**9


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
