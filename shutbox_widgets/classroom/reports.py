"""What a pupil's widget can tell the class. Reporting the same `id` again never counts twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

RollSource = Literal["real", "screen", "bulk"]


@dataclass(frozen=True)
class Rolls:
    """New rolls of two fair six-sided dice, added, as {total: how often}.

    "real" dice were thrown by hand, "screen" dice one at a time, and "bulk" many at once.
    """

    id: str
    counts: Mapping[int, int]
    source: RollSource


@dataclass(frozen=True)
class Answer:
    """A pupil's `attempt` at question `id`. The first stands; a later one may solve it.

    `prompt` and `answer` are words for the teacher, and `option` is the id under which answers
    that mean the same are counted. A prediction has no `correct`. A "written" `kind` has its text
    in `answer`, and a "sketch" its bars' heights in `heights`. `step` counts from 0 in the lesson.
    `formerly` is the id that the question had before, if it had another.
    """

    id: str
    prompt: str
    answer: str
    correct: bool | None
    option: str = ""
    kind: str = ""
    heights: Mapping[str, float] | None = None
    attempt: int = 1
    lesson: str = ""
    step: int = 0
    formerly: str = ""


@dataclass(frozen=True)
class Score:
    """A finished turn under the rule set whose id is `rules`.

    `challenge` numbers the same-dice challenge that it was played in.
    """

    id: str
    rules: str
    penalty: int
    mistakes: float | None = None
    challenge: int | None = None


@dataclass(frozen=True)
class Retraction:
    """Withdraws the pupil's own report `id`, until it is sent again.

    Undoing a slip reaches any pool. What is merely `cleared` stays in a pool that has closed.
    """

    id: str
    cleared: bool = False


@dataclass(frozen=True)
class Arrival:
    """The pupil has come to `step`, counted from 0, of the `steps` in lesson `id`."""

    id: str
    title: str
    step: int
    steps: int


Report = Rolls | Answer | Score | Retraction | Arrival
