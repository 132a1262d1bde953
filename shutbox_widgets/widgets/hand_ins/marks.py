"""One assignment's marks, as a table for the page and for a spreadsheet."""

from functools import lru_cache
from typing import TypedDict

from ...course.assignments.assignment import Assignment, Item
from ...course.assignments.attempt import Row, commonest_mistakes, score
from ...course.assignments.hand_ins import HandIn, read_hand_ins
from ...course.assignments.inbox import Inbox
from ...course.lessons.reading import content_of
from ...formats.records import RecordError
from ...text import current_language, tr

_MISTAKES_SHOWN = 5


class MarksLine(TypedDict):
    """Each of `answers` is what was typed, and whether it is right. None is for no mark."""

    name: str
    score: str
    answers: list[tuple[str, bool | None]]


class MarksView(TypedDict):
    head: list[str]
    lines: list[MarksLine]
    mistakes: list[str]


@lru_cache(maxsize=4096)
def opened(code: str) -> HandIn:
    """A hand-in that has been stored as its code."""
    if isinstance(found := read_hand_ins(code)[0], RecordError):
        raise found
    return found


def marks_of(inbox: Inbox, pupils: list[str]) -> dict[str, list[Row]]:
    """Every pupil's rows, in the order of the list. One who has not handed in has none."""
    names = dict.fromkeys([*pupils, *sorted(inbox.taken, key=str.casefold)])
    state = current_language(), _edition(inbox.assignment)
    return {it: _rows(inbox.taken[it].code, *state) if it in inbox.taken else [] for it in names}


def marks_view(marks: dict[str, list[Row]]) -> MarksView:
    count = max(map(len, marks.values()), default=0)
    mistakes = commonest_mistakes(row for rows in marks.values() for row in rows)
    return {
        "head": [tr("Pupil"), tr("Mark"), *map(str, range(1, count + 1))],
        "lines": [
            {
                "name": name,
                "score": "{}/{}".format(*score(rows)) if rows else tr("Not handed in"),
                "answers": [(row.typed, row.right) for row in rows],
            }
            for name, rows in marks.items()
        ],
        "mistakes": [f"{times} × {words}" for words, times in mistakes[:_MISTAKES_SHOWN]],
    }


def marks_sheet(marks: dict[str, list[Row]]) -> list[list[object]]:
    """A line for each pupil: their total, then 1 or 0 for each question, then what they typed."""
    numbers = range(1, max(map(len, marks.values()), default=0) + 1)
    head: list[object] = [tr("Pupil"), tr("Mark"), tr("Out of")]
    head += [tr("Question {number}", number=number) for number in numbers]
    head += [tr("Answer {number}", number=number) for number in numbers]
    lines = [head]
    for name, rows in marks.items():
        points = [None if row.right is None else int(row.right) for row in rows]
        lines.append(
            [name, *score(rows), *points, *(row.typed for row in rows)] if rows else [name]
        )
    return lines


def _edition(assignment: Assignment) -> int:
    """Changes when the teacher edits its lesson."""
    return assignment.lesson_file().stat().st_mtime_ns if assignment.lesson else 0


@lru_cache(maxsize=256)
def _rows(code: str, language: str, edition: int) -> list[Row]:
    attempt = opened(code).attempt
    return attempt.marked(_lesson_items(attempt.assignment, language, edition))


def lesson_items(assignment: Assignment, language: str) -> list[Item]:
    """Its lesson's questions, or a `ValueError` if that cannot be opened. A quiz has none."""
    return _lesson_items(assignment, language, _edition(assignment))


@lru_cache(maxsize=4)
def _lesson_items(assignment: Assignment, *_keyed_by: object) -> list[Item]:
    return content_of(assignment.lesson_file(), in_place=True).items() if assignment.lesson else []
