"""`QuizBuilder`: choose a quiz's questions, see them, keep them, print them and link to them."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any, Literal, TypedDict

from ...course.assignments.assignment import LONGEST_TITLE, MOST_OF_A_KIND, Assignment, Section
from ...course.lessons.outline import ScriptError, digest
from ...course.lessons.reading import read_lesson
from ...course.our_content import lesson_files
from ...course.practice.editions import fresh_seed, newest
from ...course.practice.topics import LEVELS, TOPICS
from ...formats.records import Json
from ...text import tr
from ...ui.class_data.orders import is_pupil
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, Option, choice
from ...ui.records.keeper import Record
from ...ui.traits import Derived
from ...ui.widget import BaseWidget
from ..practice.sheet import PracticeSheet, sheet

MOST_KEPT = 200
_FIRST = Section("totals", 1, 5)
_VERSIONS = "AB"


class BuilderSection(TypedDict):
    topic: Choice[str]
    level: Choice[int]
    size: Choice[int]


class BuilderQuiz(TypedDict):
    sections: list[BuilderSection]
    feedback: Choice[str]
    numbers: Choice[bool]
    preview: PracticeSheet


class BuilderView(TypedDict):
    """`quiz` is None for a lesson. The link is to `page`, on the teacher's `site` if any."""

    refusal: str
    what: Choice[str]
    title: str
    longest: int
    quiz: BuilderQuiz | None
    page: str
    code: str
    site: str
    isKept: bool
    kept: list[tuple[str, str]]


class QuizBuilder(BaseWidget):
    """A teacher's page for making a `Quiz`, or a link that sets a lesson as homework.

    Args:
        seed: That of the first quiz. By default it is random.

    >>> sb.QuizBuilder(seed="9b").sections
    [('totals', 1, 5)]
    """

    _script = "quiz_builder"

    sections = Derived[list[tuple[Any, ...]]](
        lambda self: list(map(tuple, self._draft.sections)), "Each topic, its level and how many."
    )
    code = Derived[str](lambda self: self._draft.code, "What follows `set=` in the link.")

    def __init__(
        self, *, seed: int | str | None = None, key: str | None = None, **traits: Any
    ) -> None:
        self._draft = Assignment.quiz([_FIRST], fresh_seed(8) if seed is None else seed)
        self._site, self._lessons = "", _lessons()
        self._kept: list[Assignment] = []
        records = [
            Record("shutbox-quiz-draft", 1, "page", self._save_draft, self._load_draft),
            Record("shutbox-kept-quizzes", 1, "device", self._save_kept, self._load_kept),
        ]
        super().__init__(key=key, records=records, **traits)

    def __repr__(self) -> str:
        return "QuizBuilder()"

    def _save_draft(self) -> Json:
        return {"set": self._draft.fields}

    def _load_draft(self, data: Json) -> None:
        self._draft = Assignment.from_fields(data["set"])

    def _save_kept(self) -> Json:
        return {"kept": [each.fields for each in self._kept], "site": self._site}

    def _load_kept(self, data: Json) -> None:
        self._kept, self._site = list(map(Assignment.from_fields, data["kept"])), str(data["site"])

    def _view(self) -> BuilderView:
        work = self._draft
        what = choice(tr("What to set"), work.lesson, {"": tr("A quiz")})
        what["options"] += self._lessons
        return {
            "refusal": tr("This page is for teachers.") * is_pupil(),
            "what": what,
            "title": work.title,
            "longest": LONGEST_TITLE,
            "quiz": None if work.lesson else self._quiz_view(),
            "page": f"lessons/{work.lesson}.ipynb" if work.lesson else "notebooks/quiz.ipynb",
            "code": work.code,
            "site": self._site,
            "isKept": work in self._kept,
            "kept": [(each.id, each.name) for each in self._kept],
        }

    def _quiz_view(self) -> BuilderQuiz:
        work = self._draft
        topics = {id: tr(topic.name) for id, topic in TOPICS.items()}
        levels = {level: tr("Level {level}", level=level) for level in LEVELS}
        sizes = {size: str(size) for size in range(1, MOST_OF_A_KIND + 1)}
        feedback = {"now": tr("Feedback at once"), "end": tr("Feedback at the end")}
        numbers = {False: tr("The same questions for all"), True: tr("Each pupil’s own numbers")}
        return {
            "sections": [
                {
                    "topic": choice(tr("Topic"), topic, topics),
                    "level": choice(tr("How hard"), level, levels),
                    "size": choice(tr("How many"), size, sizes),
                }
                for topic, level, size in work.sections
            ],
            "feedback": choice(tr("Feedback"), str(work.feedback), feedback),
            "numbers": choice(tr("Questions"), work.own_numbers, numbers),
            "preview": self._sheet(0, key=False),
        }

    def _sheet(self, version: int, *, key: bool) -> PracticeSheet:
        work = self._draft
        about = tr("Version {letter} · {id}", letter=_VERSIONS[version], id=work.number)
        return sheet(work.name, about, [it.question for it in work.items("", version)], key=key)

    def _change(self, **fields: Any) -> None:
        self._draft = Assignment.checked(**(asdict(self._draft) | fields))

    def _with_section(self, at: int, *sections: object) -> None:
        if at not in range(len(self._draft.sections)):
            raise BadIntent
        before = self._draft.sections
        self._change(sections=[*before[:at], *sections, *before[at + 1 :]])

    @intent()
    def _on_what(self, lesson: str) -> None:
        titles = {"": ""} | {each["value"]: each["label"] for each in self._lessons}
        if lesson not in titles:
            raise BadIntent
        if lesson != self._draft.lesson:
            with self._discarding(tr("You have started another."), self._draft not in self._kept):
                title = titles[lesson][:LONGEST_TITLE]
                self._change(lesson=lesson, sections=[_FIRST], title=title, seed=self._new_seed())

    @intent()
    def _on_section(
        self, at: int, name: Literal["topic", "level", "size"], value: str | int
    ) -> None:
        for section in self._draft.sections[at : at + 1]:
            self._with_section(at, [*(section._asdict() | {name: value}).values()])

    @intent()
    def _on_add(self) -> None:
        """The next level up, or the next topic."""
        kinds = [(topic, level) for topic in TOPICS for level in LEVELS]
        for topic, level, _ in self._draft.sections[-1:]:
            following = kinds[(kinds.index((topic, level)) + 1) % len(kinds)]
            self._change(sections=[*self._draft.sections, (*following, 3)])

    @intent(once=True)
    def _on_remove(self, at: int) -> None:
        self._with_section(at)

    @intent()
    def _on_set(self, name: Literal["title", "feedback", "own_numbers"], value: str | bool) -> None:
        self._change(**{name: value})

    @intent()
    def _on_renew(self) -> None:
        with self._undoable(tr("These are new questions, with a new link.")):
            self._change(seed=self._new_seed())

    def _new_seed(self) -> str:
        return newest(digest(self._fresh_id()))

    @intent(limit=400)
    def _on_site(self, address: str) -> None:
        self._site = address.strip()

    @intent()
    def _on_keep(self) -> None:
        if self._draft not in self._kept:
            if len(self._kept) >= MOST_KEPT:
                raise ValueError(tr("You can keep {most}. Remove one first.", most=MOST_KEPT))
            self._kept.insert(0, self._draft)

    @intent()
    def _on_open(self, id: str) -> None:
        with self._discarding(tr("You have started another."), self._draft not in self._kept):
            self._draft = next((each for each in self._kept if each.id == id), self._draft)

    @intent()
    def _on_forget(self, id: str) -> None:
        with self._undoable(tr("It is no longer kept.")):
            self._kept = [each for each in self._kept if each.id != id]

    @intent(reply=True)
    def _on_sheets(self, key: bool) -> list[PracticeSheet]:
        if is_pupil():
            raise BadIntent
        return [self._sheet(version, key=key) for version in range(len(_VERSIONS))]


def _lessons() -> list[Option[str]]:
    options: list[Option[str]] = []
    for file in lesson_files().values():
        with suppress(ScriptError):
            lesson = read_lesson(file)
            options.append({"value": file.stem, "label": lesson.title, "lang": lesson.language})
    return options
