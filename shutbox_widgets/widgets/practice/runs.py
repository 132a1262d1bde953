"""How far a pupil has come through one seed's questions, at one topic and level."""

import operator
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

from ...arguments import ArgumentError, one_of, shown, whole, within
from ...course.practice.editions import NEWEST
from ...course.practice.topics import LEVELS, SET_SIZE, TOPICS, question_set
from ...course.questions.attempts import Attempts
from ...course.questions.kinds import Question
from ...formats.records import Json
from ...text import current_language, tr

LONGEST_SEED = 24
_MOST_QUESTIONS = 10**9


class Series(NamedTuple):
    """Names an endless series of questions."""

    topic: str
    level: int
    seed: str

    @classmethod
    def checked(cls, topic: object, level: object, seed: object) -> "Series":
        return cls(checked_topic(topic), checked_level(level), checked_seed(seed))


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
        return _worded_set(self.series, self.number // SET_SIZE, current_language())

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


def checked_topic(topic: object) -> str:
    return one_of("topic", topic, tuple(TOPICS))


def checked_level(level: object) -> int:
    return within("level", level, LEVELS)


def checked_seed(seed: object) -> str:
    """A seed as text. Capitals and spaces make no difference, since a class copies it by hand."""
    given = seed if isinstance(seed, str) else "" if whole(seed) is None else str(seed)
    text = "".join(unicodedata.normalize("NFKC", given).casefold().split())
    if not text or len(text.removesuffix(NEWEST)) > LONGEST_SEED or not text.isprintable():
        raise ArgumentError(
            tr(
                "A seed is a whole number, or a word of up to {most} letters, not {value}.",
                most=LONGEST_SEED,
                value=shown(seed),
            )
        )
    return text


@lru_cache(maxsize=8)
def _worded_set(series: Series, number: int, language: str) -> list[Question]:
    return question_set(*series, number)
