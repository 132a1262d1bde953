"""What the browser is sent to draw one screen."""

from typing import TypedDict

from ...course.questions.cards import Form
from ...ui.look.controls import Choice
from .poll import PollAnswer, PollRow


class PresentedQuestion(TypedDict):
    """There is no `answer` before Reveal."""

    id: str
    label: str
    prompt: str
    assumes: str
    form: Form
    rows: list[PollRow]
    answer: PollAnswer | None


class PresentedCover(TypedDict):
    about: str
    title: str
    text: str
    afresh: str


class PresentationView(TypedDict):
    """`activity` counts from 1 among those that have been made. `pace` is a page of a class."""

    screen: int
    screens: int
    steps: Choice[int]
    kicker: str
    title: str
    cover: PresentedCover | None
    passages: list[str]
    question: PresentedQuestion | None
    activity: int
    prepared: bool
    tallies: bool | None
    onward: str
    pace: str
    language: str
    young: bool
