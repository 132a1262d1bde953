"""Questions for a teacher's own notebook. Answers stay in the kernel until they are earned."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import traitlets

from ...course.attempts import Attempts
from ...course.content import digest
from ...course.number_questions import Number, Probability
from ...course.questions import Choice, Question, Real, TilePick
from ...course.sketch import Sketch
from ...formats.records import Json
from ...ui.intents import intent
from ...ui.records import Record
from ...ui.widget import BaseWidget
from .answering import WORDS, Answering


class QuestionWidget(BaseWidget):
    """One question. `done` turns true once a check is right or shown, or a prediction locked."""

    _script = "question"

    done = traitlets.Bool(False, read_only=True)

    def __init__(
        self, question: Question, *, young: bool = False, key: str | None = None, **kwargs: Any
    ) -> None:
        offered = [list(getattr(question, name, ())) for name in ("options", "tiles")]
        offered.append(question.labels if isinstance(question, Sketch) else [])
        id = f"question/{digest(question.prompt + repr(offered))}"
        self._attempts, self._young, self._revealed = Attempts(id, question), young, False
        self._answering = Answering(
            lambda _: self._attempts, self._report, self._say, self._changed
        )
        record = Record("shutbox-question", 1, "page", self._save, self._load)
        super().__init__(key=key, setup=id, records=[record], **kwargs)

    def reveal(self) -> None:
        """Set a prediction beside its answer, as soon as it has been locked."""
        self._revealed = True
        self._refresh()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._attempts.question.plain_prompt}>"

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._answering)

    def _view(self) -> Json:
        attempts = self._attempts
        revealed = self._revealed and attempts.question.predict and attempts.done
        return {
            "part": attempts.outcome() if revealed else attempts.view(),
            "young": self._young,
            "started": bool(attempts.responses),
            "words": WORDS,
        }

    def _save(self) -> Json:
        return {"id": self._attempts.id, **self._attempts.record()}

    def _load(self, record: Json) -> None:
        if record["id"] == self._attempts.id:
            self._attempts = Attempts(record["id"], self._attempts.question, record)
            self._changed()

    def _changed(self) -> None:
        self.set_trait("done", self._attempts.done)

    @intent()
    def _on_afresh(self) -> None:
        self._attempts = Attempts(self._attempts.id, self._attempts.question)
        self._changed()


class ChoiceQuestion(QuestionWidget):
    """Multiple choice. `wrong` maps an option to the feedback for choosing it."""

    def __init__(
        self,
        prompt: str,
        options: Iterable[object],
        answer: object = None,
        *,
        wrong: Mapping[Any, str] | None = None,
        why: str = "",
        predict: bool = False,
        **kwargs: Any,
    ) -> None:
        question = Choice(prompt, options, answer, wrong=wrong, why=why, predict=predict)
        super().__init__(question, **kwargs)


class NumberQuestion(QuestionWidget):
    """A typed number: exact if it is whole, else right to two decimal places or `within`."""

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
        super().__init__(question, **kwargs)


class ProbabilityQuestion(NumberQuestion):
    """A probability, typed as 1/6, 6/36, 0.17, 0,17, 16.7% or 1 in 6."""

    _model = Probability


class TilesQuestion(QuestionWidget):
    """Pick tiles. `answer` is one set of tiles, or several, such as `turn.legal_moves`."""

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
    """Sketch a distribution. `answer` maps each bar's label to its height, on any scale."""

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
