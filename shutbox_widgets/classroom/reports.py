"""What a pupil's widget can tell the class. Reporting the same `id` again never counts twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

RollSource = Literal["real", "screen", "bulk"]

TWO_DICE_ID = "2d6"


@dataclass(frozen=True)
class Rolls:
    """New rolls, as {result: how often}, of the fair `dice` that `dice_ids.py` names.

    "real" dice were thrown by hand, "screen" dice one at a time, and "bulk" many at once.
    """

    id: str
    counts: Mapping[int, int]
    source: RollSource
    dice: str = TWO_DICE_ID


@dataclass(frozen=True)
class Answer:
    """A pupil's `attempt` at question `id`. The first stands; a later one may solve it.

    `prompt` and `answer` are words for the teacher, and `option` is the id under which answers
    that mean the same are counted. A prediction has no `correct`. A "written" `kind` has its text
    in `answer`, and a "sketch" its bars' heights in `heights`. `step` counts from 0 in the lesson.
    `formerly` is the id that the question had before, if it had another. `mistake` is the
    author's word on this wrong answer. `shown` says that the pupil then asked for the answer.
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
    mistake: str = ""
    shown: bool = False


@dataclass(frozen=True)
class Score:
    """A finished turn under the rule set whose id is `rules`.

    `mistakes` is what its choices added to the mean penalty, if they were judged. `challenge`
    numbers the same-dice challenge that it was played in. At a table, a `guest`, from 1, is
    someone else who played on the pupil's device.
    """

    id: str
    rules: str
    penalty: int
    mistakes: float | None = None
    challenge: int | None = None
    guest: int = 0


@dataclass(frozen=True)
class Practised:
    """An `attempt` at question `number`, from 0, of a practice series. The first stands."""

    id: str
    topic: str
    level: int
    seed: str
    number: int
    correct: bool
    attempt: int = 1
    answer: str = ""
    mistake: str = ""


@dataclass(frozen=True)
class Attempted:
    """The whole `record` of an attempt at the work `id`, in place of any before it.

    `marks` has the mark and first response of each question that was answered. They are stored
    because marking a year's attempts again would keep the markbook waiting.
    """

    id: str
    record: Mapping[str, object]
    marks: Mapping[str, tuple[bool | None, str]]
    finished: bool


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


Report = Rolls | Answer | Score | Practised | Attempted | Retraction | Arrival
