"""The end of a homework: a file or a code for the teacher. Quizzes and lessons share it."""

from typing import TypedDict

from ...course.assignments.attempt import Attempt
from ...course.assignments.hand_ins import LONGEST_NAME, HandIn
from ...text import tr


class HandInForm(TypedDict):
    longest: int


class HandInMade(TypedDict):
    code: str
    file: str
    fileName: str


def hand_in_form() -> HandInForm:
    return {"longest": LONGEST_NAME}


def hand_in(name: str, attempt: Attempt) -> HandInMade:
    """`attempt` under the name that its pupil has typed."""
    if not (name := " ".join(name.split())[:LONGEST_NAME]):
        raise ValueError(tr("Type your name first."))
    made = HandIn(name, attempt)
    file_name = f"{name} - {attempt.assignment.name[:40]}.txt"
    return {"code": made.code, "file": made.file.decode(), "fileName": file_name}
