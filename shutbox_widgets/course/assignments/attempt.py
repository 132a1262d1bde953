"""A pupil's attempt is the assignment and their responses, so it can always be marked again."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...formats.records import Json, RecordError
from ...text import tr
from ..markup.prose import html, plain
from ..questions.attempts import Attempts, checked_tries
from ..questions.number_questions import Number
from .assignment import Assignment, Item


class Row(NamedTuple):
    """One question, marked. The first try stands, and a later one may have `solved` it.

    `right` is None where nothing marks it: a prediction, or writing. A question that was left out
    has nothing `typed`, and is not right. `mistake` is what is said of a usual wrong answer.
    """

    id: str
    topic: str
    level: int
    prompt: str
    typed: str
    right: bool | None
    solved: bool
    mistake: str
    answer: str


@dataclass
class Attempt:
    """`pupil` tells it from others, and gives its own numbers. `answers` are `Attempts.record`s."""

    assignment: Assignment
    pupil: str = ""
    answers: dict[str, Json] = field(default_factory=dict)
    finished: bool = False

    @classmethod
    def opened(cls, record: Any) -> "Attempt":
        """The attempt that was stored as `record`, or a `RecordError`."""
        try:
            answers = {id: checked_tries(tries) for id, tries in record["answers"].items()}
            assignment = Assignment.from_fields(record["set"])
            return cls(assignment, str(record["pupil"]), answers, record["finished"] is True)
        except (LookupError, TypeError, AttributeError) as error:
            raise RecordError(tr("This record is damaged.")) from error

    def record(self) -> Json:
        """What to store."""
        stored = {"pupil": self.pupil, "answers": self.answers, "finished": self.finished}
        return {"set": self.assignment.fields, **stored}

    def marked(self, lesson: Sequence[Item] = ()) -> list[Row]:
        """Mark every question afresh. A lesson's come from `Content.items`."""
        items = lesson if self.assignment.lesson else self.assignment.items(self.pupil)
        return [marked(item, self.answers.get(item.id)) for item in items]

    def marks(self, lesson: Sequence[Item] = ()) -> dict[str, tuple[bool | None, str]]:
        """The mark and first response of each question that has been answered."""
        firsts = {id: it["responses"][0] for id, it in self.answers.items() if it["responses"]}
        return {it.id: (it.right, firsts[it.id]) for it in self.marked(lesson) if it.id in firsts}


def marked(item: Item, tries: Json | None) -> Row:
    """One question's row, from the record of a pupil's tries."""
    question = item.question
    attempts = Attempts(item.id, question, tries)
    marks = attempts.marks
    # With feedback at the end, a response such as a rough decimal is kept but earns no mark.
    typed = next(iter(tries["responses"] if tries else ()), "")
    if marks and not isinstance(question, Number):
        typed = marks[0].label
    return Row(
        item.id,
        item.topic,
        item.level,
        question.plain_prompt,
        typed.strip(),
        bool(marks and marks[0].right) if attempts.marked else None,
        any(mark.right for mark in marks),
        plain(html(marks[0].feedback)) if marks and not marks[0].right else "",
        question.answer_label,
    )


def score(rows: Sequence[Row]) -> tuple[int, int]:
    """How many were right first time, and how many could have been."""
    return sum(row.right is True for row in rows), sum(row.right is not None for row in rows)


def kind_of_mistake(mistake: str) -> str:
    """Mistakes that differ only in their figures count as one."""
    return re.sub(r"\d+", "", mistake)


def commonest_mistakes(rows: Iterable[Row]) -> list[tuple[str, int]]:
    """Each mistake and how often it was made."""
    alike: dict[str, list[str]] = {}
    for row in rows:
        if row.mistake:
            alike.setdefault(kind_of_mistake(row.mistake), []).append(row.mistake)
    return [(each[0], len(each)) for each in sorted(alike.values(), key=len, reverse=True)]
