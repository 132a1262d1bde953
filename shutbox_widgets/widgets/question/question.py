"""Questions for a teacher's own notebook. Answers stay in Python until they are earned."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...arguments import flag
from ...classroom.reports import Answer
from ...course.lessons.outline import digest
from ...course.questions.attempts import Attempts
from ...course.questions.cards import LessonNote, OutcomeCard, QuestionCard
from ...course.questions.given_answers import given_card, gives_way, refuse_late
from ...course.questions.kinds import Choice, Question, Real, TilePick, Written
from ...course.questions.number_questions import Number, Probability
from ...course.questions.sketch import Sketch
from ...course.questions.typed import refuse_ambiguous
from ...formats.records import Json
from ...ui.class_data.orders import class_order
from ...ui.intents import intent
from ...ui.records.keeper import Record
from ...ui.traits import Derived
from ...ui.widget import BaseWidget
from .answering import Answering, QuestionSetting


class QuestionView(QuestionSetting):
    card: QuestionCard | OutcomeCard | LessonNote
    started: bool


class QuestionWidget(BaseWidget):
    """One question.

    Args:
        prompt: The question, in Markdown.
        wrong: {a usual mistake: its feedback}.
        why: Shown once the question is finished.
        predict: Lock the response in, and hold the answer back until `reveal()`.
        young: For children who cannot read: large type, pips, and Read to me.
        key: The question's id. With one it can be reworded, or run again, and keep its answers.
    """

    _script = "question"
    _follows = ("told",)

    done = Derived[bool](
        lambda self: self._attempts.done, "Whether it is right or shown, or locked or handed in."
    )
    response = Derived[str | None](
        lambda self: self._attempts.said, "The latest response that counted, in words, or None."
    )
    correct = Derived[bool | None](
        lambda self: self._correct(),
        "Whether the response is right. None if it is written, or an unrevealed prediction.",
    )

    def __init__(
        self, question: Question, *, young: bool = False, key: str | None = None, **kwargs: Any
    ) -> None:
        self._wording = _named_by_wording(question)
        self._key, self._young, self._revealed = key, flag("young", young), False
        id = self._wording if key is None else f"question/{key}"[:80]
        self._attempts = Attempts(id, question, young=self._young)
        self._answering = Answering(
            self._open_attempts, self._answered_with, self._say, self._refresh
        )
        super().__init__(key=key, setup=self._wording, records=[self._record()], **kwargs)

    def reveal(self) -> None:
        """Set a prediction beside its answer, as soon as it has been locked."""
        self._revealed = True
        self._refresh()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._attempts.question.plain_prompt}>"

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._answering)

    def _view(self) -> QuestionView:
        return {
            "card": self._card(),
            "young": self._young,
            "started": bool(self._attempts.responses),
        }

    def _card(self) -> QuestionCard | OutcomeCard:
        attempts = self._attempts
        if self._is_given():
            return given_card(attempts)
        revealed = self._revealed and attempts.question.predict and attempts.done
        return attempts.outcome() if revealed else attempts.view()

    def _is_given(self) -> bool:
        return self._attempts.id in (class_order("told") or ()) and gives_way(self._attempts)

    def _open_attempts(self, id: str) -> Attempts:
        if self._is_given():
            raise refuse_late()
        return self._attempts

    def _answered_with(self, answer: Answer) -> None:
        self._report(replace(answer, formerly="" if self._key is None else self._wording))

    def _record(self) -> Record:
        return Record("shutbox-question", 3, "page", self._save, self._load)

    def _save(self) -> Json:
        return {"id": self._attempts.id, **self._attempts.record()}

    def _load(self, record: Json) -> None:
        # With no key, a record is found by position, so it may be another question's.
        ours = self._key is not None or record["id"] == self._attempts.id
        self._resume(record if ours else None)

    def _resume(self, tries: Json | None) -> None:
        before = self._attempts
        self._attempts = Attempts(before.id, before.question, tries, young=self._young)

    def _correct(self) -> bool | None:
        attempts = self._attempts
        judged = attempts.marked or (self._revealed and not isinstance(attempts.question, Written))
        return attempts.marks[-1].right if attempts.marks and judged else None

    @intent()
    def _on_afresh(self) -> None:
        self._resume(None)


class ChoiceQuestion(QuestionWidget):
    """Multiple choice.

    Args:
        options: What to pick from.
        answer: The right option.
        ids: A name for each option, so that answers outlast any rewording or reordering.

    >>> sb.ChoiceQuestion("Which is likelier?", [11, 12], 11, wrong={12: "Count them."}).done
    False
    """

    def __init__(
        self,
        prompt: str,
        options: Iterable[object],
        answer: object = None,
        *,
        ids: Iterable[str] | None = None,
        wrong: Mapping[Any, str] | None = None,
        why: str = "",
        predict: bool = False,
        **kwargs: Any,
    ) -> None:
        question = Choice(prompt, options, answer, ids=ids, wrong=wrong, why=why, predict=predict)
        super().__init__(question, **kwargs)


class NumberQuestion(QuestionWidget):
    """A typed number: exact if it is whole, else right to two or more places.

    Args:
        answer: A number, or text such as "6/36".
        within: How far out an estimate may be, such as 0.1 or "1%".

    >>> seven = sb.NumberQuestion("What is tile 7 alone worth?", sb.solve().exact({7}))
    """

    _model: type[Number] = Number

    def __init__(
        self,
        prompt: str,
        answer: Real | str,
        *,
        within: Real | str | None = None,
        wrong: Mapping[Any, str] | None = None,
        why: str = "",
        predict: bool = False,
        **kwargs: Any,
    ) -> None:
        question = self._model(prompt, answer, within=within, wrong=wrong, why=why, predict=predict)
        try:
            refuse_ambiguous(str(answer))
        except ValueError as doubt:
            warnings.warn(str(doubt), stacklevel=2)
        super().__init__(question, **kwargs)


class ProbabilityQuestion(NumberQuestion):
    """A probability, typed as 1/6, 6/36, 0.17, 0,17, 16.7% or 1 in 6.

    >>> seven = sb.ProbabilityQuestion("What is P(7)?", "6/36", wrong={"1/11": "Count outcomes."})
    >>> seven.observe(print, "correct")
    """

    _model = Probability


class TilesQuestion(QuestionWidget):
    """Pick tiles.

    Args:
        tiles: The tiles on view, or how many.
        answer: One set of tiles, or several, such as `turn.legal_moves`.
        shut: Tiles that cannot be picked.
        total: The sum to make, so that a wrong one is pointed out.

    >>> five = sb.TilesQuestion("You roll 5. Pick a move.", 4, [{1, 4}, {2, 3}], total=5)
    """

    def __init__(
        self,
        prompt: str,
        tiles: int | Iterable[int],
        answer: Iterable[int] | Iterable[Iterable[int]],
        *,
        shut: Iterable[int] = (),
        total: int | None = None,
        wrong: Mapping[Any, str] | None = None,
        why: str = "",
        predict: bool = False,
        **kwargs: Any,
    ) -> None:
        question = TilePick(
            prompt, tiles, answer, shut=shut, total=total, wrong=wrong, why=why, predict=predict
        )
        super().__init__(question, **kwargs)


class SketchQuestion(QuestionWidget):
    """Sketch a distribution of up to 20 bars.

    Args:
        answer: {a bar's label: its height}, on any scale.
        axis: What the labels are.
        within: The share of the area that may be misplaced.
        wrong: Feedback for a sketch that is "flat", "rising", "falling", "peak" or "uneven".

    >>> coins = sb.SketchQuestion("Sketch two coins.", {0: 1, 1: 2, 2: 1}, axis="Heads")
    """

    def __init__(
        self,
        prompt: str,
        answer: Mapping[Any, Real],
        *,
        axis: str = "",
        within: float = 0.12,
        wrong: Mapping[str, str] | None = None,
        why: str = "",
        predict: bool = False,
        **kwargs: Any,
    ) -> None:
        question = Sketch(
            prompt, answer, axis=axis, within=within, wrong=wrong, why=why, predict=predict
        )
        super().__init__(question, **kwargs)


class WrittenQuestion(QuestionWidget):
    """Explain in up to 1,000 characters, which nothing marks.

    Args:
        model: An answer to compare with, shown afterwards.

    >>> why = sb.WrittenQuestion("Why is 7 likelier than 12?", "More outcomes make it.")
    """

    def __init__(
        self, prompt: str, model: str = "", *, predict: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(Written(prompt, why=model, predict=predict), **kwargs)


def _named_by_wording(question: Question) -> str:
    offered = [
        list(question.labels.values()) if isinstance(question, Choice) else [],
        list(question.tiles) if isinstance(question, TilePick) else [],
        question.labels if isinstance(question, Sketch) else [],
    ]
    return f"question/{digest(question.prompt + repr(offered))}"
