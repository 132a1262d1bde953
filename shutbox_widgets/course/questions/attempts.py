"""One pupil's tries at one question, and what they have earned the right to see."""

from collections.abc import Sequence
from typing import Literal

from ...classroom.reports import Answer
from ...formats.records import Json
from ...text import ENGLISH, current_language, speaking, tr, tr_as
from ...text.catalogues import tidy_tag
from ..markup.prose import html, plain
from .cards import OutcomeCard, QuestionCard, QuestionVerdict
from .kinds import Choice, Mark, Question, TilePick, Vote, Written, numbers_in
from .number_questions import Number
from .numerals import Unreadable
from .sketch import Sketch
from .typed import ANY_LANGUAGE

TRIES_BEFORE_HELP = 2
_TRIES_KEPT = 12


class Attempts:
    """A check is done once right, or shown. Anything else is settled by its first response.

    For the `young`, a wrong sum of tiles is shown in counters too.
    """

    def __init__(
        self, id: str, question: Question, record: Json | None = None, *, young: bool = False
    ) -> None:
        self.id, self.question, self.young = id, question, young
        self.responses: list[str] = []
        self._languages: list[str] = []
        self.marks: list[Mark] = []
        self.shown = False
        self.problem = self._unread = ""
        if record:
            reworded = renamed(record.get("options", ()), self._options)
            # Marked afresh, so that a record cannot claim more than its responses earn.
            languages = iter(record.get("languages", ()))
            for response in record["responses"]:
                language = tidy_tag(str(next(languages, ""))) or ANY_LANGUAGE
                self._try(reworded.get(response, response), language)
            self.problem = ""
            if "unread" in record and not self.done:
                self._mark(record["unread"], current_language())
            # An answer that was shown stays shown, even if a try no longer counts.
            self.shown = bool(record["shown"] and self.marks and not self.done)

    @property
    def marked(self) -> bool:
        """Whether the pupil is told at once if they are right."""
        return not (self.question.predict or isinstance(self.question, Written))

    @property
    def touched(self) -> bool:
        """Whether there is anything to store."""
        return bool(self.responses or self.problem)

    @property
    def done(self) -> bool:
        """Whether the lesson may go on."""
        return bool(self.marks) and (not self.marked or self.shown or self.marks[-1].right)

    @property
    def said(self) -> str | None:
        """The latest try in words, or a number as it was typed."""
        if not self.marks:
            return None
        return self.responses[-1] if isinstance(self.question, Number) else self.marks[-1].label

    def respond(self, response: str) -> Answer | None:
        """Mark a response. If it counts as a try, it is returned as a report for the class."""
        return self._report() if self._try(response, current_language()) else None

    def show(self) -> Answer | None:
        """Give the answer to a pupil who has tried enough, and return a report of that."""
        if not self._may_show():
            return None
        self.shown, self.problem = True, ""
        return self._report()

    def _mark(self, response: str, language: str) -> Mark | None:
        self.problem = ""
        try:
            return self.question.mark_in(language, response)
        except Unreadable as problem:
            self.problem, self._unread = str(problem), response
            return None

    def _try(self, response: str, language: str) -> bool:
        if self.done or not (mark := self._mark(response, language)):
            return False
        self.responses.append(mark.id if isinstance(self.question, Choice) else response)
        self._languages.append(language)
        self.marks.append(mark)
        for each in (self.responses, self._languages, self.marks):
            del each[1:-_TRIES_KEPT]
        return True

    def _report(self) -> Answer:
        """The latest try. A number stays as it was typed, since 3/21 tells more than 1/7."""
        question, response, mark = self.question, self.responses[-1], self.marks[-1]
        prompt, stored = question.plain_prompt, mark
        if original := question.original:
            with speaking(ENGLISH):
                prompt, stored = (
                    original.plain_prompt,
                    original.mark_in(self._languages[-1], response),
                )
        heights = None
        if isinstance(question, Sketch):
            heights = dict(
                zip((question.original or question).labels, numbers_in(response), strict=True)
            )
        return Answer(
            self.id,
            prompt,
            response.strip() if isinstance(question, Number) else stored.label,
            mark.right if self.marked else None,
            option=mark.id,
            kind=question.kind,
            heights=heights,
            attempt=len(self.marks),
            mistake=plain(html(stored.feedback)),
            shown=self.shown,
        )

    def record(self) -> Json:
        """What to store."""
        record: Json = {"responses": list(self.responses), "shown": self.shown}
        if self._options:
            record["options"] = self._options
        if isinstance(self.question, Number) and any(self._languages):
            record["languages"] = list(self._languages)
        if self.problem:
            record["unread"] = self._unread
        return record

    def view(self, label: str = "", assumes: str = "") -> QuestionCard:
        """The question as it stands. The answer is in it only once a check is done."""
        question = self.question
        # A wrong pick is put back, so that the next does not start with it.
        kept = self.responses and (self.done or not isinstance(question, TilePick))
        submit = tr_as("verb", "Check") if self.marked else tr("Hand it in")
        return {
            "type": "question",
            "id": self.id,
            "label": label,
            "predict": question.predict,
            "prompt": html(question.prompt),
            "form": question.form(),
            "response": self._last_response() if kept else "",
            "tries": len(self.marks),
            "tried": [mark.id for mark in self.marks if self.marked and not mark.right],
            "done": self.done,
            "submit": tr("Lock it in") if question.predict else submit,
            "giveUp": tr("Show me") if self._may_show() else "",
            "verdict": self._verdict(),
            "truth": self._truth() if self.done and self.marked else None,
            "assumes": assumes,
        }

    def outcome(self, label: str = "", assumes: str = "") -> OutcomeCard:
        """A locked prediction beside the answer."""
        question, mark = self.question, self.marks[0]
        facts = [(tr("You said"), self.said or ""), (tr("The answer"), question.answer_label)]
        words = f"{mark.feedback}\n\n{question.why}"
        return {
            "type": "outcome",
            "id": f"{self.id}:outcome",
            "label": label,
            "prompt": html(question.prompt),
            "form": question.form(),
            "response": self.responses[0],
            "facts": [fact for fact in facts if fact[1]],
            "verdict": _verdict("good", tr("Well predicted!"), words)
            if mark.right
            else _verdict("note", "", words),
            "truth": self._truth(),
            "assumes": assumes,
        }

    @property
    def _options(self) -> list[str]:
        return list(self.question.options) if isinstance(self.question, Choice) else []

    def _last_response(self) -> str:
        if self.shown and isinstance(self.question, TilePick):
            return " ".join(map(str, self.question.answers[0]))
        if self.shown and isinstance(self.question, Choice):
            return self.question.answer or ""
        return self.responses[-1]

    def _may_show(self) -> bool:
        return not self.done and len(self.marks) >= TRIES_BEFORE_HELP

    def _truth(self) -> list[float] | None:
        return self.question.shares if isinstance(self.question, Sketch) else None

    def _verdict(self) -> QuestionVerdict | None:
        question = self.question
        if self.problem:
            return _verdict("note", self.problem)
        if not self.marks:
            return None
        if question.predict and not isinstance(question, Vote):
            return _verdict("locked", tr("Locked in. Now let’s find out."))
        if not (self.marked or question.answer_label):
            title = tr("Compare yours with this answer.") if question.why else tr("Thank you.")
            return _verdict("locked", title, question.why)
        if self.marks[-1].right:
            return _verdict("good", tr("That’s right!"), question.why)
        if self.done:
            title = tr("The answer: {answer}", answer=question.answer_label)
            mistake = "" if self.shown else self.marks[-1].feedback
            return _verdict("note", title, f"{mistake}\n\n{question.why}")
        feedback = self.marks[-1].feedback or tr("Have another go.")
        return _verdict("bad", tr("Not yet."), feedback + self._counters())

    def _counters(self) -> str:
        total = self.young and isinstance(self.question, TilePick) and self.question.total
        made = sum(numbers_in(self.responses[-1]))
        if not total or max(made, total) > 30:
            return ""
        return f"\n\n[counters {made}] ✗ [counters {total}] ✓"


def checked_tries(saved: Json) -> Json:
    """An `Attempts.record` from storage. One of the wrong shape raises."""
    texts = [*saved["responses"], *saved.get("options", ()), saved.get("unread", "")]
    texts += saved.get("languages", ())
    if not all(isinstance(each, str) for each in texts):
        raise TypeError
    return {**saved, "shown": bool(saved["shown"])}


def renamed(before: Sequence[str], after: Sequence[str]) -> dict[str, str]:
    """What each name became, where one has gone and a new one stands in its very place."""
    if len(before) != len(after):
        return {}
    pairs = zip(before, after, strict=True)
    return {old: new for old, new in pairs if old not in after and new not in before}


def _verdict(
    tone: Literal["good", "bad", "note", "locked"], title: str, words: str = ""
) -> QuestionVerdict:
    return {"tone": tone, "title": title, "html": html(words)}
