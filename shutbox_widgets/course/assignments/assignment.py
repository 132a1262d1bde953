"""A piece of work that a teacher sets: a quiz, or a lesson. A practice set is a quiz of one topic.

Its `code` is the whole of it, for links and storage, and its `id` names it without giving it away.
In a class, two orders from `classroom/assignments.py` govern it:

- `given_work` is {id: code}. Pupils open `notebooks/quiz.ipynb?work=ID`. They are never sent the
  code, since its seed would open the same questions, with their answers, as practice.
- `marks_shown` lists ids. With feedback at the end, no answer, mark or reason is sent to a pupil
  until it lists theirs. From then on the quiz is closed.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ...arguments import ArgumentError, flag, of_kind, one_of, several, shown, within
from ...formats.records import NewerRecordError, RecordError
from ...text import tr
from ..our_content import lesson_files
from ..practice.editions import newest
from ..practice.series import Series, checked_level, checked_seed, checked_topic
from ..practice.topics import TOPICS, what_it_asks
from ..questions.kinds import Question
from .packing import packed, unpacked

VERSION = 1
MOST_QUESTIONS = 50
MOST_OF_A_KIND = 20
LONGEST_TITLE = 60
_MOST_SETS = 20

Feedback = Literal["now", "end"]


class Section(NamedTuple):
    """So many questions of one topic and level."""

    topic: str
    level: int
    size: int


class Item(NamedTuple):
    """One question of a piece of work. A quiz's `id` is its number; a lesson's has no topic."""

    id: str
    question: Question
    topic: str = ""
    level: int = 0


@dataclass(frozen=True)
class Assignment:
    """The `seed` carries its edition, so the questions can never change."""

    sections: tuple[Section, ...]
    seed: str
    feedback: Feedback = "now"
    own_numbers: bool = False
    title: str = ""
    lesson: str = ""

    @classmethod
    def checked(
        cls,
        sections: object,
        seed: object,
        feedback: str,
        own_numbers: bool,
        title: str,
        lesson: str,
    ) -> "Assignment":
        """One with these fields, or an `ArgumentError`."""
        if len(title := " ".join(of_kind("title", title, str).split())) > LONGEST_TITLE:
            raise ArgumentError(tr("A title has at most {most} letters.", most=LONGEST_TITLE))
        modes: tuple[Feedback, ...] = ("now", "end")
        return cls(
            () if of_kind("lesson", lesson, str) else checked_sections(sections),
            checked_seed(seed),
            one_of("feedback", feedback, modes),
            flag("own_numbers", own_numbers),
            title,
            lesson,
        )

    @classmethod
    def quiz(
        cls,
        sections: Iterable[Iterable[object]],
        seed: object,
        feedback: str = "now",
        own_numbers: bool = False,
        title: str = "",
    ) -> "Assignment":
        """A quiz of the newest edition's questions."""
        return cls.checked(sections, newest(checked_seed(seed)), feedback, own_numbers, title, "")

    @classmethod
    def of_lesson(cls, lesson: str, seed: object, title: str = "") -> "Assignment":
        """The lesson whose notebook has this stem. `seed` tells this setting of it from others."""
        return cls.checked((), seed, "now", False, title, lesson)

    @classmethod
    def from_code(cls, code: str) -> "Assignment":
        """The assignment whose `code` this is, or a `RecordError`."""
        return cls.from_fields(unpacked(code))

    @classmethod
    def from_fields(cls, fields: Any) -> "Assignment":
        """The assignment with these `fields`, or their JSON; or a `RecordError`."""
        try:
            version, *rest = json.loads(fields) if isinstance(fields, bytes) else fields
            if version <= VERSION:
                return cls.checked(*rest)
        except (ValueError, TypeError, RecursionError) as error:
            raise RecordError(tr("This is not the code of a quiz or a lesson.")) from error
        raise NewerRecordError(tr("This was saved by a newer shutbox-widgets. Update to open it."))

    @property
    def fields(self) -> list[object]:
        """What to store."""
        return [VERSION, *astuple(self)]

    @cached_property
    def code(self) -> str:
        """The whole assignment in capitals and digits. Compare ids, not codes."""
        return packed(self.fields)

    @cached_property
    def id(self) -> str:
        """A short, lasting name."""
        return hashlib.sha256(json.dumps(astuple(self)).encode()).hexdigest()[:10]

    @property
    def number(self) -> str:
        """Four digits, by which people tell it from another of the same name."""
        return f"{int(self.id, 16) % 10_000:04}"

    @property
    def name(self) -> str:
        """Its title, or else what it is about."""
        topics = dict.fromkeys(tr(TOPICS[each.topic].name) for each in self.sections)
        return self.title or self.lesson or " · ".join(topics)

    @property
    def label(self) -> str:
        """Two pieces of work may have one name."""
        return f"{self.name} ({self.number})"

    def lesson_file(self) -> Path:
        """Its lesson's notebook, among ours and the teacher's own."""
        if file := lesson_files().get(self.lesson):
            return file
        raise RecordError(tr("The lesson {name} is not here.", name=self.lesson))

    def items(self, pupil: str = "", version: int = 0) -> list[Item]:
        """A quiz's questions for `pupil`, who matters only if each has their own numbers.

        Version 0, or A, starts as Practice does with this seed. Version 1, or B, follows on.
        """
        seed = f"{pupil}/{self.seed}" if self.own_numbers and pupil else self.seed
        pools = {
            kind: iter(_first(Series(*kind, seed), size * (version + 1))[size * version :])
            for kind, size in _sizes(self.sections).items()
        }
        kinds = [(topic, level) for topic, level, size in self.sections for _ in range(size)]
        return [Item(str(at), next(pools[kind]), *kind) for at, kind in enumerate(kinds, 1)]


def checked_sections(sections: object) -> tuple[Section, ...]:
    """A quiz's topics, each with its level and how many questions."""
    checked = tuple(map(_section, several("sections", sections)))
    sizes = _sizes(checked)
    if not 0 < sizes.total() <= MOST_QUESTIONS or max(sizes.values()) > MOST_OF_A_KIND:
        raise ArgumentError(
            tr(
                "A quiz has 1 to {most} questions, and at most {alike} of one topic and level.",
                most=MOST_QUESTIONS,
                alike=MOST_OF_A_KIND,
            )
        )
    return checked


def _section(section: object) -> Section:
    match section:
        case [topic, level, size]:
            size = within("how many", size, range(1, MOST_OF_A_KIND + 1))
            return Section(checked_topic(topic), checked_level(level), size)
    raise ArgumentError(
        tr(
            "Give a topic, a level and how many, as in {example}, not {value}.",
            example='[("totals", 1, 3)]',
            value=shown(section),
        )
    )


def _sizes(sections: Iterable[Section]) -> Counter[tuple[str, int]]:
    return Counter((topic, level) for topic, level, size in sections for _ in range(size))


def _first(series: Series, count: int) -> list[Question]:
    """A series' first questions, with no repeat unless it has too few."""
    found: dict[object, Question] = {}
    for number in range(_MOST_SETS):
        if len(found) < count:
            found |= {what_it_asks(each): each for each in series.questions(number)}
    return list(islice(cycle(found.values()), count))
