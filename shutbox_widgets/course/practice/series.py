"""A topic, a level and a seed, as people give them."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ...arguments import ArgumentError, one_of, shown, whole, within
from ...text import current_language, tr
from ..questions.kinds import Question
from .editions import NEWEST
from .topics import LEVELS, TOPICS, question_set

LONGEST_SEED = 24


class Series(NamedTuple):
    """Names an endless series of questions."""

    topic: str
    level: int
    seed: str

    @classmethod
    def checked(cls, topic: object, level: object, seed: object) -> "Series":
        return cls(checked_topic(topic), checked_level(level), checked_seed(seed))

    def questions(self, number: int) -> list[Question]:
        """Set `number`, from 0. It is shared, so must not be changed."""
        return _worded_set(self, number, current_language())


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


@lru_cache(maxsize=32)
def _worded_set(series: Series, number: int, language: str) -> list[Question]:
    return question_set(*series, number)
