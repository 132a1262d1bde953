"""What a widget sends to the browser: its view, and all that ui/widget.js needs around it."""

from typing import TypedDict

from ..text import tr
from ..text.language import Direction
from .records.class_keeper import ClassStatus
from .records.keeper import Keeping
from .work import WorkView


class PeopleWords(TypedDict):
    switchPupil: str
    who: str
    person: str


class FrameWords(TypedDict):
    """The browser needs most of these just when it cannot ask for them."""

    lost: str
    lostInNotebook: str
    reconnect: str
    reconnecting: str
    blocked: str
    dismiss: str
    undo: str
    stop: str
    people: PeopleWords


class Frame(Keeping):
    view: object
    language: str
    direction: Direction
    model: str
    revision: int
    ack: str
    answered: list[str]
    held: list[str]
    speech: tuple[int, str]
    error: str
    notice: str
    undo: str
    work: WorkView | None
    classroom: ClassStatus | None
    assets: str | None
    words: FrameWords


def people_words() -> PeopleWords:
    """For `peopleSwitch` in people.js."""
    return {
        "switchPupil": tr("Switch pupil"),
        "who": tr("Who is using this?"),
        "person": tr("Person {number}", number="{number}"),
    }


def frame_words() -> FrameWords:
    return {
        "lost": tr("The connection has been lost. Reconnect to carry on."),
        "lostInNotebook": tr("The kernel is not answering. Run this cell again to reconnect."),
        "reconnect": tr("Reconnect"),
        "reconnecting": tr("The connection has been lost. This page will keep trying by itself."),
        "blocked": tr("This browser is not saving your progress, so a refresh will start afresh."),
        "dismiss": tr("Dismiss"),
        "undo": tr("Undo"),
        "stop": tr("Stop"),
        "people": people_words(),
    }
