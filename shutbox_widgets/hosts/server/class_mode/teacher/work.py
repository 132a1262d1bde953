"""The Set work panel: giving a quiz, practice or a lesson, and closing it."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TypedDict

from .....classroom import assignments
from .....classroom.assignments import Asked, Work
from .....classroom.marks import Marks, lesson_question
from .....course.assignments.assignment import LONGEST_TITLE, MOST_OF_A_KIND, Assignment, Feedback
from .....course.lessons.reading import content_of
from .....course.practice.editions import fresh_seed
from .....course.practice.topics import LEVELS, SET_SIZE, TOPICS
from .....course.questions.attempts import Attempts
from .....course.questions.kinds import Written
from .....text import listed, tr
from .....ui.intents import BadIntent, intent
from ....pages.catalogue import Catalogue, Page
from ....pages.home import PRACTICE
from ...running_class import Classroom
from ..work_list import due_text, name_of
from .parts import Pupil, TeacherOption, class_list, token_of


class WorkLine(TypedDict):
    """`pupils` are aliases, or None for everyone."""

    id: str
    name: str
    about: str
    due: str
    pupils: list[str] | None
    closed: bool


class WorkTab(TypedDict):
    topics: list[TeacherOption]
    levels: list[str]
    most: int
    longest: int
    lessons: list[TeacherOption]
    pupils: list[TeacherOption]
    work: list[WorkLine]


def work_view(room: Classroom, choice: str, pages: list[Page]) -> WorkTab:
    """What is open comes first, and the newest first."""
    marks, pupils = Marks(room.background_store), class_list(room)
    given = sorted((it for it in reversed(marks.work) if it.is_set), key=lambda it: it.closed > 0)
    return {
        "topics": [{"value": id, "label": tr(topic.name)} for id, topic in TOPICS.items()],
        "levels": [tr("Level {level}", level=level) for level in LEVELS],
        "most": MOST_OF_A_KIND,
        "longest": LONGEST_TITLE,
        "lessons": [{"value": it.name, "label": it.title} for it in pages if it.holds_lesson],
        "pupils": [{"value": pupil.alias, "label": pupil.name} for pupil in pupils],
        "work": [_line(work, marks, pupils, pages) for work in given],
    }


def _line(work: Work, marks: Marks, everyone: list[Pupil], pages: list[Page]) -> WorkLine:
    pupils = [pupil for pupil in everyone if work.is_for(pupil.token)]
    finished = sum(
        bool((it := marks.result(work, pupil.token)) and it.finished) for pupil in pupils
    )
    about = [
        {"quiz": tr("Quiz"), "practice": tr("Practice"), "lesson": tr("Lesson")}[work.kind],
        tr("Everyone") if work.pupils is None else listed([pupil.name for pupil in pupils]),
        tr("Closed") if work.closed else due_text(work),
        tr("Finished: {count} of {pupils}", count=finished, pupils=len(pupils)),
    ]
    return {
        "id": work.id,
        "name": name_of(work, pages),
        "about": " · ".join(filter(None, about)),
        "due": work.due,
        "pupils": None if work.pupils is None else [pupil.alias for pupil in pupils],
        "closed": bool(work.closed),
    }


@dataclass
class Setting:
    """`pupils` are aliases, or none for everyone.

    The page draws each `seed`, so that a request which is sent twice sets one piece of work.
    """

    room: Classroom
    catalogue: Catalogue

    @intent(limit=30_000)
    def _on_set_quiz(
        self,
        sections: list[list[str | int]],
        feedback: Feedback,
        own_numbers: bool,
        seed: str,
        title: str = "",
        due: str = "",
        pupils: list[str] | None = None,
    ) -> None:
        quiz = Assignment.quiz(sections, seed, feedback, own_numbers, title)
        self._give(_quiz(quiz), due, pupils)

    @intent(limit=30_000)
    def _on_set_practice(
        self,
        topic: str,
        level: int,
        adapts: bool,
        seed: str,
        title: str = "",
        due: str = "",
        pupils: list[str] | None = None,
    ) -> None:
        like = Assignment.quiz([(topic, level, SET_SIZE)], seed, title=title)
        work = replace(_quiz(like), kind="practice", code="")
        self._give(replace(work, series=[topic, level, like.seed, adapts]), due, pupils)
        if pupils is None and not due:
            self.room.background_store.change(featured=PRACTICE, sent="")

    @intent(limit=200)
    def _on_set_weakest(self, alias: str, topic: str, level: int) -> None:
        pupil = token_of(self.room, alias)
        if not Marks(self.room.background_store, pupil).has_practice(pupil, topic):
            self._on_set_practice(topic, level, True, fresh_seed(8), pupils=[alias])

    @intent(limit=30_000)
    def _on_set_lesson(
        self, page: str, seed: str, title: str = "", due: str = "", pupils: list[str] | None = None
    ) -> None:
        self._give(self._lesson(Assignment.of_lesson(Path(page).stem, seed, title)), due, pupils)

    @intent(limit=30_000)
    def _on_set_link(self, link: str, due: str = "", pupils: list[str] | None = None) -> None:
        """A homework link from the quiz builder, or its code."""
        linked = Assignment.from_code(link.rpartition("set=")[2])
        self._give(self._lesson(linked) if linked.lesson else _quiz(linked), due, pupils)

    @intent(limit=30_000)
    def _on_change_work(self, id: str, due: str, pupils: list[str] | None) -> None:
        for work in assignments.given(self.room.background_store):
            if work.id == id:
                self._give(work, due, pupils)

    @intent(limit=200)
    def _on_close_work(self, id: str, closed: bool) -> None:
        assignments.close(self.room.background_store, id, closed)

    @intent(limit=200)
    def _on_delete_work(self, id: str) -> None:
        assignments.delete(self.room.background_store, id)

    def _give(self, work: Work, due: str, aliases: list[str] | None) -> None:
        if aliases == []:
            raise BadIntent(tr("Tick at least one pupil."))
        try:
            due = due and date.fromisoformat(due).isoformat()
        except ValueError:
            raise BadIntent(tr("That is not a date.")) from None
        pupils = aliases and [token_of(self.room, alias) for alias in aliases]
        assignments.give(self.room.background_store, replace(work, due=due, pupils=pupils))

    def _lesson(self, lesson: Assignment) -> Work:
        page = self.catalogue.page(f"lessons/{lesson.lesson}.ipynb")
        if not page or not page.holds_lesson:
            raise BadIntent(tr("The lesson {name} is not here.", name=lesson.lesson))
        content = content_of(page.file, in_place=True)
        work = Work(lesson.id, "lesson", lesson.title, code=lesson.code, lesson=page.lesson_id)
        work.questions = {
            work.question_id(id): lesson_question(
                question.plain_prompt, Attempts(id, question).marked, isinstance(question, Written)
            )
            for id, question, *_ in content.items()
        }
        return work


def _quiz(quiz: Assignment) -> Work:
    questions: dict[str, Asked] = {
        item.id: {"topic": item.topic, "level": item.level, "prompt": "", "marking": "automatic"}
        for item in quiz.items()
    }
    return Work(quiz.id, "quiz", quiz.title, code=quiz.code, questions=questions)
