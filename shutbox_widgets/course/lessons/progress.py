"""How far one pupil has come through a lesson, and so which parts they may see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...classroom.reports import Answer, Arrival
from ...formats.records import Json
from ...text import marked, tr
from ..questions.attempts import Attempts
from ..questions.cards import Card, LessonStep
from ..questions.given_answers import given_card, gives_way, refuse_late
from .content import Content
from .outline import Part, ScriptError
from .saved import Saved, former_id

_SEEN = ("step", "words", "question", "activity", "reveal")
_STAGES = {
    "hook": marked("Start here"),
    "predict": marked("Predict"),
    "experiment": marked("Experiment"),
    "explain": marked("Explain"),
    "check": marked("Check"),
    "extension": marked("Go further"),
}


class Progress:
    """A lesson unfolds to the first unfinished question of the step reached, or that step's end."""

    def __init__(
        self, content: Content, record: Json | None = None, *, preview: bool = False
    ) -> None:
        self.content, self.outline, self.preview = content, content.outline, preview
        asked = [part.name for part in self.outline.questions]
        self._saved = Saved.opened(record, self.outline.id, asked) if record else Saved()
        steps = len(self.outline.steps)
        self._furthest = steps if preview else min(self._saved.step, steps)
        self._last_open = steps
        self._given: list[Part] = []
        self._attempts: dict[Part, Attempts] = {}

    @property
    def step(self) -> int:
        """The last step on view, from 1. Work beyond the teacher's limit is kept, but hidden."""
        return min(self._furthest, self._last_open)

    @property
    def held(self) -> bool:
        """Whether the next step waits for the teacher."""
        return self.step == self._last_open < len(self.outline.steps)

    def keep_pace(self, first: int = 1, last: int | None = None) -> None:
        """Come up to step `first`, for good, and go no further than `last` for now."""
        steps = len(self.outline.steps)
        self._furthest = max(self._furthest, min(first, steps))
        self._last_open = min(last or steps, steps)

    def give_answers(self, ids: Sequence[str]) -> None:
        """The teacher has given the answers to these questions, in this order."""
        asked = {self._id(part): part for part in self.outline.of_kind("question")}
        self._given = [asked[id] for id in ids if id in asked]

    @property
    def given(self) -> list[str]:
        """The ids of this lesson's questions whose answers have been given."""
        return [self._id(part) for part in self._given]

    def given_ahead(self) -> Part | None:
        """The question whose answer was given last, if the pupil has not come to it."""
        latest = (part for part in self._given[-1:] if self._is_done(part))
        return next((part for part in latest if part not in self.reached()), None)

    def reached(self) -> Iterator[Part]:
        """The parts that are on view, in order."""
        step = 0
        for part in self.outline.parts:
            step += part.kind == "step"
            if step > self.step:
                return
            if part.kind in _SEEN:
                yield part
                if step == self._furthest and self._waits(part):
                    return

    def attempts(self, id: str) -> Attempts:
        """The tries at a question that is on view."""
        if self._is_given(part := self._question(id)):
            raise refuse_late()
        return self._tries(part)

    def is_done(self, name: str) -> bool:
        """Whether the question of this name has been reached and finished."""
        return any(part.name == name and self._is_done(part) for part in self.reached())

    @property
    def step_done(self) -> bool:
        """Whether nothing in this step waits for an answer."""
        *_, last = self.reached()
        return self.step < self._furthest or not self._waits(last)

    def go_on(self, step: int) -> None:
        """Open `step` if it is next and has been earned. A double tap asks for the same one."""
        if step == self.step + 1 <= self._last_open and self.step_done:
            self._furthest = step

    def record(self) -> Json:
        """What to store."""
        answers = {part.name: it.record() for part, it in self._attempts.items() if it.touched}
        answers = self._saved.answers | answers
        return replace(self._saved, step=self._furthest, answers=answers).record()

    def arrival(self) -> Arrival:
        """Where the pupil is, for the class."""
        outline = self.outline
        return Arrival(outline.id, outline.written_title, self.step - 1, len(outline.steps))

    def placed(self, answer: Answer) -> Answer:
        """An answer with its place in the lesson, for the class."""
        lesson, part = self.outline.id, self._question(answer.id)
        step, formerly = self.outline.step_of(part) - 1, former_id(lesson, part.name)
        return replace(answer, lesson=lesson, step=step, formerly=formerly)

    def view(self, part: Part) -> Card:
        """One part, as the browser draws it."""
        id = _card_id(part)
        try:
            return self._view(part, id)
        except ScriptError:
            # The error itself might quote an answer; `shutbox check` gives it to the author.
            text = tr(
                "This part cannot be shown. Tell your teacher: {place} of the lesson.",
                place=part.where,
            )
            return {"type": "note", "id": id, "text": text}

    def tally(self) -> tuple[int, int]:
        """How many checks were right first time, and how many were tried."""
        firsts = [it.marks[0].right for it in self._attempts.values() if it.marks and it.marked]
        return sum(firsts), len(firsts)

    def step_card(self, part: Part) -> LessonStep:
        """A step's heading."""
        number, count = self.outline.steps.index(part) + 1, len(self.outline.steps)
        known = _STAGES.get(part.stage.lower())
        stage = tr(known) if known else self.outline.translation.words(part.stage)
        place = tr("Step {number} of {count}", number=number, count=count)
        return {
            "type": "step",
            "id": _card_id(part),
            "number": number,
            "count": count,
            "label": " · ".join(filter(None, [place, stage])),
            "title": self.outline.title_of(part),
        }

    def _view(self, part: Part, id: str) -> Card:
        if part.kind == "step":
            return self.step_card(part)
        if part.kind == "reveal":
            prediction = self.outline.revealed_by(part)
            if not (attempts := self._tries(prediction)).done:
                if self._is_given(prediction):
                    return {**given_card(attempts, self.assumes(prediction)), "id": id}
                return {"type": "note", "id": id, "text": awaited_prediction()}
            return attempts.outcome(
                outcome_label(self.number(prediction)), self.assumes(prediction)
            )
        if self._is_given(part):
            return given_card(self._tries(part), self.assumes(part))
        if part.kind == "question":
            label = question_label(self.number(part), part.predicts, part.exit)
            return self._tries(part).view(label, self.assumes(part))
        return {"type": "words", "id": id, "html": self.content.html(part)}

    def assumes(self, part: Part) -> str:
        """What to say that a question takes for granted."""
        return "" if self.outline.young or part.aside else self.content.assumes(part)

    def number(self, part: Part) -> int:
        """A question's number, or 0 for a passing one."""
        return 0 if part.aside else self.outline.questions.index(part) + 1

    def _id(self, part: Part) -> str:
        return f"{self.outline.id}/{part.name}"

    def _question(self, id: str) -> Part:
        for part in self.reached():
            if part.kind == "question" and self._id(part) == id:
                return part
        raise ValueError(tr("That question is not open yet."))

    def _tries(self, part: Part) -> Attempts:
        if part not in self._attempts:
            question, saved = self.content.question(part), self._saved.answers.get(part.name)
            self._attempts[part] = Attempts(
                self._id(part), question, saved, young=self.outline.young
            )
        return self._attempts[part]

    def _is_given(self, part: Part) -> bool:
        return part in self._given and gives_way(self._tries(part))

    def _is_done(self, part: Part) -> bool:
        """A question with a mistake in it holds nobody up."""
        try:
            return part.kind == "question" and (self._tries(part).done or self._is_given(part))
        except ScriptError:
            return True

    def _waits(self, part: Part) -> bool:
        asks = part.kind == "question" and not (part.aside or part.exit or self.preview)
        return asks and not self._is_done(part)


def _card_id(part: Part) -> str:
    return f"part-{part.cell}-{part.line}"


def question_label(number: int, predicts: bool, exit: bool = False) -> str:
    """What stands above a question. A passing one has no `number`."""
    if not number:
        return tr("What do you think?")
    if exit:
        return tr("Exit ticket · Question {number}", number=number)
    if predicts:
        return tr("Question {number} · Prediction", number=number)
    return tr("Question {number}", number=number)


def outcome_label(number: int) -> str:
    """What stands above a prediction when it comes back."""
    return tr("Back to your prediction · Question {number}", number=number)


def awaited_prediction() -> str:
    """What stands in for a prediction that has not been made."""
    return tr("The prediction and its answer will appear here.")
