"""A set of questions on paper, and its key."""

from collections.abc import Iterable
from typing import TypedDict

from ...course.markup.pictures import picture
from ...course.markup.prose import html
from ...course.practice.topics import SET_SIZE, TOPICS
from ...course.questions.kinds import Choice, Question, TilePick
from ...text import tr
from .runs import Run


class PracticeItem(TypedDict):
    number: int
    html: str
    options: list[str]
    answer: str


class PracticeSheet(TypedDict):
    title: str
    about: str
    blanks: list[str]
    items: list[PracticeItem]


def practice_sheet(run: Run, *, key: bool) -> PracticeSheet:
    """The set that `run` has reached, numbered as it is on the screen."""
    topic, level, seed = run.series
    first = run.number - run.number % SET_SIZE + 1
    about = tr("Level {level}, class code {seed}", level=level, seed=seed)
    return sheet(tr(TOPICS[topic].name), about, run.questions, key=key, first=first)


def sheet(
    name: str, about: str, questions: Iterable[Question], *, key: bool, first: int = 1
) -> PracticeSheet:
    """Questions with room to answer, or else their answers."""
    item = _solved if key else _blank
    return {
        "title": tr("{topic}: answer key", topic=name) if key else name,
        "about": about,
        "blanks": [] if key else [tr("Name"), tr("Date")],
        "items": [item(number, each) for number, each in enumerate(questions, first)],
    }


def _blank(number: int, question: Question) -> PracticeItem:
    words, options = html(question.prompt), []
    if isinstance(question, Choice):
        options = list(question.options.values())
    elif isinstance(question, TilePick):
        tiles = picture("tiles", [tile for tile in question.tiles if tile not in question.shut])
        words += f'<p class="sb-drawings">{tiles}</p>'
    else:
        words += picture("lines", [1])
    return {"number": number, "html": words, "options": options, "answer": ""}


def _solved(number: int, question: Question) -> PracticeItem:
    words = html(question.why)
    return {"number": number, "html": words, "options": [], "answer": question.answer_label}
