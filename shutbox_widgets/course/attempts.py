"""One pupil's tries at one question, and what they have earned the right to see."""

from ..classroom.reports import Answer
from ..formats.records import Json
from .number_questions import Number
from .prose import html
from .questions import Mark, Question
from .sketch import Sketch
from .typed import Unreadable

TRIES_BEFORE_HELP = 2
_TRIES_KEPT = 12


class Attempts:
    """A prediction is locked by its first response; a check is done once right, or shown."""

    def __init__(self, id: str, question: Question, record: Json | None = None) -> None:
        self.id, self.question = id, question
        self.responses: list[str] = []
        self.marks: list[Mark] = []
        self.shown = False
        self.problem = ""
        if record:
            # Marked afresh, so that a record cannot claim more than its responses earn.
            for response in record["responses"]:
                self.respond(response)
            self.problem = ""
            if record["shown"]:
                self.show()

    @property
    def done(self) -> bool:
        """Whether the lesson may go on."""
        return bool(self.marks) and (self.question.predict or self.shown or self.marks[-1].right)

    def respond(self, response: str) -> Answer | None:
        """Mark a response. The first one is returned as a report for the class."""
        if self.done:
            return None
        try:
            mark = self.question.mark(response)
        except Unreadable as problem:
            self.problem = str(problem)
            return None
        self.problem = ""
        self.responses.append(response)
        self.marks.append(mark)
        del self.responses[1:-_TRIES_KEPT], self.marks[1:-_TRIES_KEPT]
        if len(self.marks) > 1:
            return None
        correct = None if self.question.predict else mark.right
        return Answer(self.id, self.question.plain_prompt, mark.label, correct)

    def show(self) -> None:
        """Give the answer to a pupil who has tried enough."""
        if self._may_show():
            self.shown, self.problem = True, ""

    def record(self) -> Json:
        """What to store."""
        return {"responses": self.responses, "shown": self.shown}

    def view(self) -> Json:
        """The question as it stands. The answer is in it only once a check is done."""
        question = self.question
        settled = self.done and not question.predict
        return {
            "type": "question",
            "id": self.id,
            "kind": question.kind,
            "predict": question.predict,
            "prompt": html(question.prompt),
            **question.form(),
            "response": self.responses[-1] if self.responses else "",
            "tried": [mark.label for mark in self.marks if not (mark.right or question.predict)],
            "done": self.done,
            "submit": "Lock it in" if question.predict else "Check",
            "field": "Your answer",
            "giveUp": "Show me" if self._may_show() else None,
            "verdict": self._verdict(),
            "truth": self._truth() if settled else None,
        }

    def outcome(self) -> Json:
        """A locked prediction beside the answer."""
        question, mark = self.question, self.marks[0]
        return {
            "type": "outcome",
            "id": f"{self.id}:outcome",
            "kind": question.kind,
            "prompt": html(question.prompt),
            **question.form(),
            "response": self.responses[0],
            "said": ["You said", self.responses[0] if isinstance(question, Number) else mark.label],
            "answer": question.answer_label and ["The answer", question.answer_label],
            "verdict": {
                "tone": "good" if mark.right else "note",
                "title": "Well predicted!" if mark.right else "",
                "html": html(f"{mark.feedback}\n\n{question.why}"),
            },
            "truth": self._truth(),
        }

    def _may_show(self) -> bool:
        return not self.done and len(self.marks) >= TRIES_BEFORE_HELP

    def _truth(self) -> list[float] | None:
        return self.question.shares if isinstance(self.question, Sketch) else None

    def _verdict(self) -> Json | None:
        question = self.question
        if self.problem:
            tone, title, words = "note", self.problem, ""
        elif not self.marks:
            return None
        elif question.predict:
            tone, title, words = "locked", "Locked in. Now let’s find out.", ""
        elif self.shown:
            tone, title, words = "note", f"The answer: {question.answer_label}", question.why
        elif self.marks[-1].right:
            tone, title, words = "good", "That’s right!", question.why
        else:
            tone, title, words = "bad", "Not yet.", self.marks[-1].feedback or "Have another go."
        return {"tone": tone, "title": title, "html": html(words)}
