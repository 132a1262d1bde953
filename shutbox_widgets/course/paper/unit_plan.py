"""A unit day by day, from what its lessons say, with work that is drawn from Practice."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple

from ...text import tr, tr_plural
from ..assignments.assignment import Assignment, Item
from ..lessons.outline import Outline, digest
from ..lessons.units import Homework, Unit
from ..markup.prose import html
from ..practice.topics import LEVELS, TOPICS
from .overview import guide_section, standards_of
from .questions import answer_space, handout, name_and_date, numbered_task, solution

_HOMEWORK_QUESTIONS = 6
# With this one, no test repeats earlier work. Another changes sheets that teachers have printed.
_SALT = 0


class Work(NamedTuple):
    """A day's homework, the revision or the test. `paper` is the one that prints it."""

    paper: str
    quiz: Assignment

    @property
    def topics(self) -> list[str]:
        """Each topic that it asks about, with its levels."""
        levels: dict[str, list[str]] = {}
        for topic, level, _ in self.quiz.sections:
            levels.setdefault(tr(TOPICS[topic].name), []).append(str(level))
        return [f"{name} ({', '.join(its)})" for name, its in levels.items()]

    @property
    def size(self) -> str:
        """'6 questions'."""
        count = sum(each.size for each in self.quiz.sections)
        return tr_plural("{count} question", "{count} questions", count)


class Day(NamedTuple):
    """`notebook` is empty on a day of revision or the test. `aims` is HTML."""

    number: int
    notebook: str
    aims: str
    standards: list[str]
    work: list[Work]


def days(unit: Unit, lessons: Mapping[str, Outline]) -> list[Day]:
    """A day for each notebook, then revision and the test, which share a day to fill a week."""
    found = []
    for number, (name, homework) in enumerate(unit.holds.items(), 1):
        title = tr("{unit}: homework for day {day}", unit=tr(unit.title), day=number)
        work = [_work(unit, "homework", homework, title, name)] if homework else []
        lesson = lessons.get(name)
        standards = [standard for standard, _ in standards_of(lesson)] if lesson else []
        found.append(Day(number, name, _aims(lesson) if lesson else "", standards, work))
    kinds = {kind for homework in unit.holds.values() for kind in homework}
    taught = tuple((topic, at) for topic in TOPICS for at in LEVELS if (topic, at) in kinds)
    revision = _work(unit, "revision", taught, tr("{unit}: revision", unit=tr(unit.title)))
    test = _work(unit, "test", taught, tr("{unit}: test", unit=tr(unit.title)))
    closing = [[revision, test]] if len(found) % 5 == 4 else [[revision], [test]]
    return found + [Day(at, "", "", [], work) for at, work in enumerate(closing, len(found) + 1)]


def sheets(unit: Unit, paper: str) -> str:
    """The "homework", "revision" or "test" for pupils, or the "answers" to them all."""
    key, made = paper == "answers", []
    for work in (work for day in days(unit, {}) for work in day.work):
        if key or work.paper == paper:
            # The second version is for a neighbour, or for whoever was away.
            letters = "AB" if work.paper == "test" else "A"
            made += [_sheet(work, version, letters, key=key) for version in range(len(letters))]
    return "".join(made)


def _work(unit: Unit, paper: str, kinds: Homework, title: str, after: str = "") -> Work:
    size = _HOMEWORK_QUESTIONS // len(kinds) if paper == "homework" else 1
    # With a plain word for a seed, a pupil could guess it and meet the test in Practice.
    seed = digest(f"{unit.id}/{paper}/{after}/{_SALT}")
    feedback = "end" if paper == "test" else "now"
    sections = [(topic, level, size) for topic, level in kinds]
    return Work(paper, Assignment.quiz(sections, seed, feedback, title=title))


def _aims(lesson: Outline) -> str:
    goals = (it.content for it in guide_section(lesson, "goals") if it.type == "inline")
    return html(lesson.translation.markdown(next(goals, "")))


def _sheet(work: Work, version: int, letters: str, *, key: bool) -> str:
    items, about = work.quiz.items(version=version), [work.size]
    if len(letters) > 1:
        about += [tr("Version {letter}", letter=letters[version]), tr("One mark each")]
    tasks = f'<div class="sb-columns">{_answers(items) if key else _questions(items)}</div>'
    style, kicker = ("key", tr("Answer key")) if key else ("worksheet", tr("Worksheet"))
    body = tasks if key else name_and_date() + tasks
    young = " sb-young" * (TOPICS[items[0].topic].young and not key)
    return handout(style + young, kicker, work.quiz.title, " · ".join(about), body)


def _questions(items: Iterable[Item]) -> str:
    return "".join(
        numbered_task(id, html(question.prompt) + answer_space(question, pips=False))
        for id, question, *_ in items
    )


def _answers(items: Iterable[Item]) -> str:
    """Each names its topic and level, so that the teacher knows what practice to set."""
    tasks = []
    for id, question, topic, level in items:
        source = escape(f"{tr(TOPICS[topic].name)} · {tr('Level {level}', level=level)}")
        tasks.append(numbered_task(id, f'{solution(question)}<p class="sb-about">{source}</p>'))
    return "".join(tasks)
