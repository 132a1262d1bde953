"""What the browser is sent to draw one screen."""

from typing import TypedDict

from ...course.questions.cards import Form
from ...text import tr
from ...ui.look.controls import Choice, Switch
from ..question.answering import QuestionWords, question_words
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


class PresentationWords(TypedDict):
    question: QuestionWords
    back: str
    notes: str
    noNotes: str
    noGuides: str
    blocked: str
    fullScreen: str
    pace: str
    paceFailed: str
    hands: str
    oneMore: str
    add: str
    said: str
    answer: str
    mistakes: str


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
    tallies: Switch | None
    onward: str
    pace: str
    language: str
    young: bool
    words: PresentationWords


def presentation_words() -> PresentationWords:
    return {
        "question": {**question_words(), "yours": tr("The class’s sketch")},
        "back": tr("Back"),
        "notes": tr("Notes"),
        "noNotes": tr("The guide has no notes for this step."),
        "noGuides": tr(
            "This site has no guides. For notes, build it with --teachers (on GitHub, set the "
            "variable SITE_TEACHERS to yes), or present from Shut the Box on your own computer."
        ),
        "blocked": tr("Allow this page to open a second window, then try again."),
        "fullScreen": tr("Full screen"),
        "pace": tr("Pupils follow"),
        "paceFailed": tr("The pupils’ pace could not be set. Check your class’s page."),
        "hands": tr("Hands for {answer}", answer="{answer}"),
        "oneMore": tr("One more hand for {answer}", answer="{answer}"),
        "add": tr("Add this answer"),
        "said": tr("The class said"),
        "answer": tr("The answer"),
        "mistakes": tr("Usual mistakes"),
    }
