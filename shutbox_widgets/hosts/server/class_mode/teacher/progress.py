"""The Progress panel: who is where in a lesson. It says who has answered, but never what."""

from collections import defaultdict
from sqlite3 import Row
from typing import Literal, TypedDict

from .....classroom import results
from .....classroom.aliases import alias_name
from .....classroom.name_list import name_words
from .....course.markup.translation import translation_of_lesson
from .....text import tr_plural
from ....pages.catalogue import Page
from ...running_class import Classroom
from .lessons import Slot, lesson_called, slots
from .parts import TeacherOption

Standing = Literal["unstarted", "working", "done", "answered", "first", "later", "stuck", "shown"]

_TRIES_UNTIL_STUCK = 2
_LABELS = "labels:"


class PupilProgress(TypedDict):
    """`step` is where they are now, from 0, if they have begun."""

    alias: str
    label: str
    step: int | None
    steps: list[Standing]


class ProgressTab(TypedDict):
    lesson: str
    lessons: list[TeacherOption]
    steps: int
    summary: str
    labelled: bool
    pupils: list[PupilProgress]


def progress_view(room: Classroom, choice: str, pages: list[Page]) -> ProgressTab:
    """The lesson `choice`, or else the one in which most pupils were last seen.

    The teacher's labels are sent only on request, as a laptop may be mirrored.
    """
    labelled, choice = choice.startswith(_LABELS), choice.removeprefix(_LABELS)
    arrivals = results.arrivals(room.background_store)
    latest = {row["lesson"]: row for row in arrivals}
    if not latest:
        return {
            "lesson": "",
            "lessons": [],
            "steps": 0,
            "summary": "",
            "labelled": False,
            "pupils": [],
        }
    last_seen = list({row["alias"]: row["lesson"] for row in arrivals}.values())
    lesson = choice if choice in latest else max(last_seen, key=last_seen.count)
    arrived = {row["alias"]: row for row in arrivals if row["lesson"] == lesson}
    answers, asked = defaultdict(list), defaultdict(set)
    for rows in results.questions(room.background_store).values():
        for row in rows if rows[0]["lesson"] == lesson else ():
            answers[row["alias"], row["step"]].append(row)
            asked[row["step"]].add(row["question"])
    # A lesson whose file has gone is known only by what pupils have answered.
    asked |= _expected(slots(lesson_called(lesson, pages)))
    told = set(room.order("told") or ())
    labels = {pupil["alias"]: pupil["label"] for pupil in results.pupils(room.background_store)}
    steps = range(latest[lesson]["steps"])
    pupils: list[PupilProgress] = [
        {
            "alias": alias,
            "label": labels[alias] if labelled else "",
            "step": arrived[alias]["step"] if alias in arrived else None,
            "steps": [
                _standing(step, arrived.get(alias), answers[alias, step], asked[step], told)
                for step in steps
            ],
        }
        for alias in sorted(labels, key=lambda alias: name_words(alias_name(alias)))
    ]
    stuck = sum("stuck" in pupil["steps"] for pupil in pupils)
    return {
        "lesson": lesson,
        "lessons": [
            {"value": id, "label": translation_of_lesson(id).words(row["title"])}
            for id, row in sorted(latest.items())
        ],
        "steps": len(steps),
        "summary": tr_plural(
            "{begun} of {all} begun, and {count} is stuck",
            "{begun} of {all} begun, and {count} are stuck",
            stuck,
            begun=len(arrived),
            all=len(pupils),
        ),
        "labelled": labelled,
        "pupils": pupils,
    }


def _expected(questions: dict[str, Slot]) -> dict[int, set[str]]:
    """What finishes each step: its numbered questions, or its passing ones if it has no others."""
    numbered, passing = defaultdict[int, set[str]](set), defaultdict[int, set[str]](set)
    for id, slot in questions.items():
        (numbered if slot.number else passing)[slot.step].add(id)
    return passing | numbered


def _standing(
    step: int, arrival: Row | None, answers: list[Row], asked: set[str], told: set[str]
) -> Standing:
    furthest = arrival["furthest"] if arrival else -1
    marked = [row for row in answers if row["correct"] is not None]
    unsolved = [row for row in marked if not row["solved"]]
    # Only a question that finishes the step can hold a pupil up, and only until they are told.
    waiting = asked - told
    holding = [row for row in unsolved if row["question"] in waiting and not row["shown"]]
    unanswered = waiting.difference(row["question"] for row in answers)
    if holding and step >= furthest:
        return "stuck" if any(row["tries"] >= _TRIES_UNTIL_STUCK for row in holding) else "working"
    if unanswered and step == furthest:
        return "working"
    if unsolved or (unanswered and marked):
        return "shown"  # They were shown the answer, or the teacher brought them on.
    if marked:
        return "first" if all(row["correct"] for row in marked) else "later"
    if answers:
        return "answered"
    return "done" if step < furthest else "working" if step == furthest else "unstarted"
