"""The Progress tab: who is where in a lesson. It says who has answered, but never what."""

from collections import defaultdict
from sqlite3 import Row
from typing import Literal, TypedDict

from .....classroom import results
from .....classroom.aliases import alias_name
from .....course.translation import translation_of_lesson
from .....text import tr_plural
from ...running_class import Classroom
from .parts import TeacherOption

Standing = Literal["unstarted", "working", "done", "answered", "first", "later", "stuck", "shown"]

_TRIES_UNTIL_STUCK = 2


class PupilProgress(TypedDict):
    """`step` is where they are now, from 0, if they have begun."""

    alias: str
    step: int | None
    steps: list[Standing]


class ProgressTab(TypedDict):
    lesson: str
    lessons: list[TeacherOption]
    steps: int
    summary: str
    pupils: list[PupilProgress]


def progress_view(room: Classroom, choice: str) -> ProgressTab:
    """The lesson `choice`, or else the one in which most pupils were last seen."""
    arrivals = results.arrivals(room.desk)
    latest = {row["lesson"]: row for row in arrivals}
    if not latest:
        return {"lesson": "", "lessons": [], "steps": 0, "summary": "", "pupils": []}
    last_seen = list({row["alias"]: row["lesson"] for row in arrivals}.values())
    lesson = choice if choice in latest else max(last_seen, key=last_seen.count)
    arrived = {row["alias"]: row for row in arrivals if row["lesson"] == lesson}
    answers = defaultdict(list)
    for rows in results.questions(room.desk).values():
        for row in rows if rows[0]["lesson"] == lesson else ():
            answers[row["alias"], row["step"]].append(row)
    steps = range(latest[lesson]["steps"])
    pupils: list[PupilProgress] = [
        {
            "alias": alias,
            "step": arrived[alias]["step"] if alias in arrived else None,
            "steps": [_standing(step, arrived.get(alias), answers[alias, step]) for step in steps],
        }
        for alias in sorted((each["alias"] for each in results.pupils(room.desk)), key=alias_name)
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
        "pupils": pupils,
    }


def _standing(step: int, arrival: Row | None, answers: list[Row]) -> Standing:
    furthest = arrival["furthest"] if arrival else -1
    marked = [row for row in answers if row["correct"] is not None]
    if unsolved := [row for row in marked if not row["solved"]]:
        if step < furthest:
            return "shown"  # They were shown the answer, or the teacher brought them on.
        return "stuck" if any(row["tries"] >= _TRIES_UNTIL_STUCK for row in unsolved) else "working"
    if marked:
        return "first" if all(row["correct"] for row in marked) else "later"
    if answers:
        return "answered"
    return "done" if step < furthest else "working" if step == furthest else "unstarted"
