"""A lesson notebook run top to bottom, as in JupyterLab: each cell shows its own widget."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...arguments import ArgumentError, suggestion
from ...course.lessons import saved
from ...course.lessons.cells import Asked, Cells, Drawn, Picture
from ...course.lessons.progress import awaited_prediction, outcome_label, question_label
from ...course.markup.translation import translation_of
from ...course.questions.cards import LessonNote, OutcomeCard, QuestionCard
from ...formats.records import Json
from ...game.rules import Rules
from ...text import tr
from ...text.docstrings import share_arguments
from ...ui.hosting import Stack
from ...ui.records.keeper import Record
from ...ui.widget import BaseWidget
from ..question import question as alone
from ..question.question import QuestionView, QuestionWidget
from .section import show_answers


class LessonQuestion(QuestionWidget):
    """It keeps its tries in the record of its whole lesson, which the other questions share."""

    def __init__(
        self, asked: Asked, number: int, assumes: str, young: bool, lesson: str, exit: bool
    ) -> None:
        self._name, self._number, self._assumes = asked.id, number, assumes
        self._label = question_label(number, asked.question.predict and not asked.aside, exit)
        self._saved = saved.Saved()
        self._lesson = lesson
        super().__init__(asked.question, young=young, key=self._lesson or None)

    def __repr__(self) -> str:
        return f"<{self._label}: {self._attempts.question.plain_prompt}>"

    def _card(self) -> QuestionCard:
        card = self._attempts.view(self._label, self._assumes)
        return {**card, "id": self._name}

    def _record(self) -> Record:
        return Record(saved.FORMAT, saved.VERSION, "page", self._save, self._load)

    def _save(self) -> Json:
        if self._attempts.touched:
            self._saved.answers[self._name] = self._attempts.record()
        return self._saved.record()

    def _load(self, record: Json) -> None:
        self._saved = saved.Saved.opened(record, self._lesson[:40], [self._name])
        self._resume(self._saved.answers.get(self._name))

    def _resume(self, tries: Json | None) -> None:
        if not tries:
            self._saved.answers.pop(self._name, None)
        super()._resume(tries)


class Reveal(BaseWidget):
    """A prediction beside its answer, once it has been locked."""

    _script = "question"

    def __init__(self, prediction: LessonQuestion) -> None:
        self._prediction = prediction
        super().__init__()
        prediction.observe(lambda _: self._refresh(), "done")

    def __repr__(self) -> str:
        return f"<{outcome_label(self._prediction._number)}>"

    def _view(self) -> QuestionView:
        asked = self._prediction
        card: OutcomeCard | LessonNote = {"type": "note", "id": "", "text": awaited_prediction()}
        if asked.done:
            card = asked._attempts.outcome(outcome_label(asked._number), asked._assumes)
        return {"card": card, "young": asked._young, "started": False}


class ExitTicket(Stack):
    """The questions that it draws from Practice."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self._held)) or f"<{tr('Exit ticket')}>"


class LessonNotebook(Cells, Stack):
    """Makes a notebook a lesson: see docs/notebooks/writing-a-lesson.md.

    Each call that shows something ends a cell of its own.

    Args:
        rules: The game that questions and figures are about; by default the classic one.
        assumes: Shown with each question in place of the rules' label.
        young: For children who cannot read: large type, pips, a pointing hand and Read to me.
        id: What pupils' work is stored under; by default the notebook's name.

    >>> lesson = sb.LessonNotebook(sb.Rules(tiles=12))
    >>> lesson.survive({11})
    Fraction(1, 18)
    """

    def __init__(
        self, rules: Rules | None = None, *, assumes: str = "", young: bool = False, id: str = ""
    ) -> None:
        super().__init__(rules, assumes=assumes, young=young, id=id)
        self._numbers: dict[str, int] = {}
        self._asked: dict[str, LessonQuestion] = {}
        self._held_back: dict[str, object] = {}
        self._in_ticket = False

    def reveal(self, id: str) -> Reveal:
        """Set the prediction `id` beside its answer.

        >>> asked = lesson.number("guess", "How many rolls make 7?", 6, predict=True)
        >>> shown = lesson.reveal("guess")
        """
        predictions = [name for name, it in self._asked.items() if it._attempts.question.predict]
        if id not in predictions:
            problem = tr("There is no prediction left for this reveal to show.")
            raise ArgumentError(problem + suggestion(id, predictions))
        return self._hosted(Reveal)(self._asked[id])

    def exit_ticket(
        self, sections: Iterable[Iterable[object]] = (), *, seed: int | str = "exit"
    ) -> Stack:
        self._in_ticket, ticket = True, self._hosted(ExitTicket)()
        ticket._hold(*map(self._ask, super().exit_ticket(sections, seed=seed).values()))
        return ticket

    def activity(self, id: str, make: Callable[[], object], *, answers_after: str = "") -> Any:
        widget = super().activity(id, make, answers_after=answers_after).make()
        if answers_after:
            self._held_back[answers_after] = widget
            self._show_answers()
        return widget

    def picture(self, drawing: Any) -> Picture:
        if isinstance(drawing, str):
            drawing = translation_of(_this_notebook()).markdown(drawing)
        return super().picture(drawing)

    def __repr__(self) -> str:
        return f"<{self._assumed()}>"

    def _assumed(self) -> str:
        return translation_of(_this_notebook()).words(self.assumes) or self.rules.label

    def _ask(self, asked: Asked) -> LessonQuestion:
        number = 0 if asked.aside else self._numbers.setdefault(asked.id, len(self._numbers) + 1)
        says_its_own = self._in_ticket or isinstance(asked, Drawn)
        translation, inherited = translation_of(_this_notebook()), self._assumed()
        assumes = translation.words(asked.assumes) or ("" if says_its_own else inherited)
        asked = replace(asked, question=asked.worded(translation))
        lesson = self._own_id or _this_notebook().stem
        widget = self._hosted(LessonQuestion)(
            asked,
            number,
            "" if self.young or asked.aside else assumes,
            self.young,
            lesson,
            self._in_ticket,
        )
        widget.observe(lambda _: self._show_answers(), "done")
        self._asked[asked.id] = widget
        return widget

    def _show_answers(self) -> None:
        for name, explorer in self._held_back.items():
            show_answers(explorer, name in self._asked and self._asked[name].done)


share_arguments(Cells.choice, Cells, *alone.ChoiceQuestion.__mro__)
share_arguments(Cells.number, Cells, *alone.NumberQuestion.__mro__)
share_arguments(Cells.probability, Cells, *alone.NumberQuestion.__mro__)
share_arguments(Cells.tiles, Cells, *alone.TilesQuestion.__mro__)
share_arguments(Cells.sketch, Cells, *alone.SketchQuestion.__mro__)
share_arguments(Cells.written, Cells, *alone.WrittenQuestion.__mro__)
share_arguments(Cells.ponder, Cells, *alone.ChoiceQuestion.__mro__)


def _this_notebook() -> Path:
    """Jupyter Server tells a kernel which notebook it is for, and starts it in the same folder."""
    return Path(Path(os.environ.get("JPY_SESSION_NAME", "")).name)
