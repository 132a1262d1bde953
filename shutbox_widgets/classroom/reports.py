"""What a pupil's widget can tell the class. Reporting the same `id` again never counts twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

RollSource = Literal["real", "screen", "bulk"]


@dataclass(frozen=True)
class Rolls:
    """New rolls of two fair six-sided dice, as {total: how often}.

    "real" dice were thrown by hand, "screen" dice one at a time, and "bulk" many at once.
    """

    id: str
    counts: Mapping[int, int]
    source: RollSource


@dataclass(frozen=True)
class Answer:
    """A pupil's answer to question `id`; the first one stands. A prediction has no `correct`."""

    id: str
    prompt: str
    answer: str
    correct: bool | None


@dataclass(frozen=True)
class Score:
    """A finished turn. `challenge` numbers the same-dice challenge that it was played in."""

    id: str
    rules: str
    penalty: int
    mistakes: float | None = None
    challenge: int | None = None


@dataclass(frozen=True)
class Retraction:
    """Withdraws the pupil's own report `id`, as when a mistaken tap is undone."""

    id: str


Report = Rolls | Answer | Score | Retraction
