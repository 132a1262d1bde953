"""The pieces of a lesson's page: sections of words and questions, with activities between."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, NotRequired, TypedDict

from ...arguments import shown
from ...classroom.reports import Answer
from ...course.assignments.assignment import Assignment
from ...course.assignments.attempt import Attempt
from ...course.lessons.content import Content
from ...course.lessons.outline import Part
from ...course.lessons.outputs import Html, is_figure
from ...course.lessons.progress import Progress
from ...course.questions.cards import Card
from ...text import tr
from ...ui.hosting import Stack
from ...ui.intents import intent
from ...ui.records.names import named, on_a_served_page
from ...ui.widget import BaseWidget
from ..question.answering import Answering, QuestionSetting
from ..question.handing_in import HandInForm, HandInMade, hand_in

_log = logging.getLogger("shutbox_widgets")


class LessonJump(TypedDict):
    """The teacher has turned the pupil to a `question`, or else to a `step`."""

    serial: int
    step: int
    question: str


class LessonHeader(TypedDict):
    jump: LessonJump
    about: str
    title: str
    assumes: str
    resume: str
    started: bool
    presentable: bool


class LessonLink(TypedDict):
    file: str
    label: str


class LessonEnding(TypedDict):
    title: str
    text: str
    next: LessonLink | None
    handIn: HandInForm | None


class SectionParts(TypedDict):
    cards: list[Card]
    header: NotRequired[LessonHeader]
    next: NotRequired[int]
    wait: NotRequired[str]
    end: NotRequired[LessonEnding]


class SectionView(SectionParts, QuestionSetting):
    language: str


class Section(BaseWidget):
    """The part of a lesson that lies between two activities, as far as it has unfolded."""

    _script = "lesson"

    def __init__(
        self,
        progress: Callable[[], Progress],
        changed: Callable[[], None],
        parts: SectionParts,
        **kwargs: Any,
    ) -> None:
        self._progress, self._changed, self._parts = progress, changed, parts
        self._answering = Answering(
            lambda id: progress().attempts(id), self._answered_with, self._say, changed
        )
        super().__init__(**kwargs)

    def _show(self, parts: SectionParts) -> None:
        if parts != self._parts:
            self._parts = parts
            self._refresh()

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._answering)

    def _view(self) -> SectionView:
        outline = self._progress().outline
        return {**self._parts, "young": outline.young, "language": outline.language}

    def _answered_with(self, answer: Answer) -> None:
        if not self._progress().preview:
            self._report(self._progress().placed(answer))

    @intent()
    def _on_next(self, step: int) -> None:
        self._progress().go_on(step)
        self._changed()

    @intent(reply=True)
    def _on_hand_in(self, name: str, link: str) -> HandInMade:
        """`link` is the code of the homework that the page's address names."""
        pupil, homework = self._progress(), Assignment.from_code(link)
        if homework.lesson != pupil.outline.path.stem:
            raise ValueError(tr("This link is for other work. Ask your teacher for the right one."))
        return hand_in(name, Attempt(homework, "", pupil.record()["answers"], finished=True))


NewSection = Callable[[str, SectionParts], Section]


class Activity(Stack):
    """What a cell shows, and the section below it. It costs nothing until the lesson reaches it."""

    _css_class = "sb-activity"
    _part: Part
    _content: Content
    _name: str
    _section: Section | None = None
    _made: Sequence[object] = ()
    _answers_after = ""

    def __repr__(self) -> str:
        return f"<Activity: {self._part.name}>"

    def _set_up(self, part: Part, content: Content, prefix: str = "") -> "Activity":
        self._part, self._content, self._name = part, content, prefix + part.name
        return self

    def _show(self, parts: SectionParts, pupil: Progress, new_section: NewSection) -> None:
        if self._section:
            self._section._show(parts)
        else:
            self._made = self._widgets_or_apology(new_section)
            self._section = new_section(self._part.name, parts)
        self._give_answers(pupil.is_done)
        if self._section not in self._held:
            self._hold(*self._made, self._section)

    def _show_alone(self, new_section: NewSection) -> "Activity":
        self._made = self._widgets_or_apology(new_section)
        self._hold(*self._made)
        return self

    def _give_answers(self, is_done: Callable[[str], bool]) -> None:
        if self._answers_after:
            show_answers(self._made[-1], is_done(self._answers_after))

    def _widgets(self, new_section: NewSection) -> list[object]:
        # This runs the cell. Only what its last line makes is named after the activity.
        answers_after, widgets = self._content.answers_after(self._part), list[object]()
        with named(self._name):
            for output in self._content.outputs(self._part):
                if isinstance(output, Html):
                    name = f"{self._part.name}/{len(widgets)}"
                    words: Card = {"type": "words", "id": name, "html": str(output)}
                    widgets.append(new_section(name, {"cards": [words]}))
                elif is_figure(output):
                    from ..chart.chart import Chart

                    widgets.append(self._hosted(Chart)(output))
                elif self._can_show(output):
                    widgets.append(output)
                else:
                    problem = tr(
                        "The activity {name} gave {value}, not a widget.",
                        name=self._part.name,
                        value=shown(output),
                    )
                    raise ValueError(problem)
        self._answers_after = answers_after if widgets else ""
        return widgets

    def _widgets_or_apology(self, new_section: NewSection) -> list[object]:
        try:
            return self._widgets(new_section)
        except Exception as error:
            # One broken activity must not shut a class out of the rest of the lesson.
            _log.exception("The activity %s failed", self._part.name)
            if on_a_served_page():
                return [tr("This activity could not be opened. Tell your teacher.")]
            reason = f"{type(error).__name__}: {error}"
            return [tr("This activity could not be opened. {reason}", reason=reason)]


def show_answers(explorer: Any, earned: bool) -> None:
    """Let an explorer show its exact figures, or have it hold them back."""
    explorer.answers = earned
