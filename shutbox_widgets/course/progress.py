"""How far one pupil has come through a lesson, and so which parts they may see."""

from collections.abc import Iterator
from contextlib import suppress

from ..formats.records import Json
from .attempts import Attempts
from .content import Content
from .script import QUESTION_KINDS, Part, ScriptError

_UNSEEN = ("teacher", "paper", "key", "rules")
_STAGE_NAMES = {"hook": "Start here", "extension": "Go further"}


class Progress:
    """A lesson unfolds up to its first unfinished question, or the end of the current step."""

    def __init__(self, content: Content, *, preview: bool = False) -> None:
        self.content, self.script, self.preview = content, content.script, preview
        self.step = len(self.script.steps) if preview else 1
        self._attempts: dict[Part, Attempts] = {}

    def reached(self) -> Iterator[Part]:
        """The parts that are on view, in order."""
        closed = self.script.steps[self.step :]
        for part in self.script.parts:
            if part in closed:
                return
            if part.kind not in _UNSEEN:
                yield part
                if self._waits(part) and not self.preview:
                    return

    def attempts(self, id: str) -> Attempts:
        """The tries at a question that is on view."""
        for attempts in self._attempts.values():
            if attempts.id == id:
                return attempts
        raise ValueError("That question is not open yet.")

    @property
    def step_done(self) -> bool:
        """Whether nothing on view waits for an answer."""
        return not any(map(self._waits, self.reached()))

    def go_on(self, step: int) -> None:
        """Open `step` if it is next and has been earned. A double tap asks for the same one."""
        if step == self.step + 1 <= len(self.script.steps) and self.step_done:
            self.step = step

    def record(self) -> Json:
        """What to store."""
        answers = {each.id: each.record() for each in self._attempts.values() if each.responses}
        return {"step": self.step, "answers": answers}

    def restored(self, record: Json) -> "Progress":
        """The progress that a record earns under today's script."""
        fresh = Progress(self.content)
        for part in self.script.questions:
            if saved := record["answers"].get(id := self.content.id(part)):
                with suppress(ScriptError):
                    fresh._attempts[part] = Attempts(id, self.content.question(part), saved)
        for step in range(2, min(record["step"], len(self.script.steps)) + 1):
            fresh.go_on(step)
        return fresh

    def view(self, part: Part) -> Json:
        """One part, as the browser draws it."""
        try:
            return {"id": f"line-{part.line}", **self._view(part)}
        except ScriptError:
            # The error itself might quote an answer; `Lesson.check` gives it to the author.
            text = f"This part cannot be shown. Tell your teacher: line {part.line} of the lesson."
            return {"id": f"line-{part.line}", "type": "note", "text": text}

    def tally(self) -> tuple[int, int]:
        """How many checks were right first time, and how many were tried."""
        tried = [each for each in self._attempts.values() if each.marks]
        firsts = [each.marks[0].right for each in tried if not each.question.predict]
        return sum(firsts), len(firsts)

    def _view(self, part: Part) -> Json:
        if part.kind == "step":
            number, count = self.script.steps.index(part) + 1, len(self.script.steps)
            stage = _STAGE_NAMES.get(part.stage.lower(), part.stage)
            return {
                "type": "step",
                "number": number,
                "count": count,
                "label": " · ".join(filter(None, [f"Step {number} of {count}", stage])),
                "title": part.text,
            }
        if part.kind == "reveal":
            prediction = self.script.revealed_by(part)
            if not (attempts := self._tries(prediction)).done:
                return {"type": "note", "text": "The prediction and its answer will appear here."}
            label = f"Back to your prediction · Question {self._number(prediction)}"
            return {**attempts.outcome(), "label": label, "assumes": self._assumes(prediction)}
        if part.kind in QUESTION_KINDS:
            label = f"Question {self._number(part)}" + " · Prediction" * part.predicts
            return {**self._tries(part).view(), "label": label, "assumes": self._assumes(part)}
        if part.kind == "activity":
            text = f"The activity “{part.text}” needs its cell in the notebook to be run."
            return {"type": "note", "text": text}
        return {"type": "words", "html": self.content.html(part)}

    def _assumes(self, part: Part) -> str:
        return "" if self.script.young else self.content.assumes(part)

    def _number(self, part: Part) -> int:
        return self.script.questions.index(part) + 1

    def _tries(self, part: Part) -> Attempts:
        if part not in self._attempts:
            self._attempts[part] = Attempts(self.content.id(part), self.content.question(part))
        return self._attempts[part]

    def _waits(self, part: Part) -> bool:
        try:
            return part.kind in QUESTION_KINDS and not self._tries(part).done
        except ScriptError:
            return False
