"""One pupil at one quiz: what they may do, and what they may see."""

from ...course.assignments.assignment import Item
from ...course.assignments.attempt import Attempt, Row, marked
from ...course.markup.prose import html
from ...course.practice.topics import TOPICS
from ...course.questions.attempts import Attempts
from ...course.questions.cards import OutcomeCard, QuestionCard
from ...course.questions.numerals import Unreadable
from ...text import current_language, tr
from ...ui.class_data.orders import class_order, is_pupil


class Sitting:
    """A card's id starts with the `link` that opened the quiz, so a tap always names its quiz."""

    def __init__(self, link: str, attempt: Attempt) -> None:
        self.link, self.attempt = link, attempt
        self.items = {f"{link}/{it.id}": it for it in attempt.assignment.items(attempt.pupil)}
        self.at_end = attempt.assignment.feedback == "end"
        self._tries: dict[str, Attempts] = {}
        self._problem = ("", "")

    @property
    def released(self) -> bool:
        """Whether the teacher has ended the quiz by showing its marks."""
        shown = class_order("marks_shown") if is_pupil() else None
        return self.attempt.assignment.id in (shown or ())

    @property
    def closed(self) -> bool:
        return self.attempt.finished or self.released

    @property
    def shows_marks(self) -> bool:
        return not self.at_end or (self.released if is_pupil() else self.attempt.finished)

    def rows(self) -> list[Row]:
        """The marks, if they may be seen."""
        items = self.items.values() if self.shows_marks else ()
        return [marked(item, self.attempt.answers.get(item.id)) for item in items]

    def is_answered(self, item: Item) -> bool:
        return bool(self.attempt.answers.get(item.id, {}).get("responses"))

    def tries(self, id: str) -> Attempts:
        """A question that is marked as it is answered. With feedback at the end, it stays blank."""
        if id not in self._tries:
            item = self.items[id]
            record = None if self.at_end else self.attempt.answers.get(item.id)
            self._tries[id] = Attempts(id, item.question, record, young=TOPICS[item.topic].young)
        return self._tries[id]

    def keep_tries(self) -> None:
        """Copy what has been marked into the attempt."""
        for id, tries in self._tries.items():
            if tries.touched:
                self.attempt.answers[self.items[id].id] = tries.record()

    def put(self, id: str, response: str) -> None:
        """Take a response, unmarked, in place of any before it."""
        item, self._problem = self.items[id], ("", "")
        try:
            item.question.require_readable(response)
        except Unreadable as problem:
            self._problem = id, str(problem)
        else:
            record = {"responses": [response], "languages": [current_language()], "shown": False}
            self.attempt.answers[item.id] = record

    def card(self, id: str) -> QuestionCard:
        """A question to answer."""
        item = self.items[id]
        card = self.tries(id).view(self._label(item))
        if self.at_end:
            card["submit"] = tr("Next")
            if self.is_answered(item):
                card["response"] = self.attempt.answers[item.id]["responses"][0]
            if self._problem[0] == id:
                card["verdict"] = {"tone": "note", "title": self._problem[1], "html": ""}
        return card

    def outcome(self, id: str, row: Row) -> OutcomeCard:
        """A first try beside the answer. Leaving a question out does not earn its answer."""
        item = self.items[id]
        told = bool(row.typed or self.released)
        facts = [(tr("You said"), row.typed), (tr("The answer"), row.answer * told)]
        wrong = tr("Not right.") if row.typed else tr("You left this one out.")
        return {
            "type": "outcome",
            "id": id,
            "label": self._label(item),
            "prompt": html(item.question.prompt),
            "form": item.question.form(),
            "response": "",
            "facts": [fact for fact in facts if fact[1]],
            "verdict": {
                "tone": "good" if row.right else "note",
                "title": tr("That’s right!") if row.right else wrong,
                "html": html(f"{row.mistake}\n\n{item.question.why}" * told),
            },
            "truth": None,
            "assumes": "",
        }

    def _label(self, item: Item) -> str:
        return tr("Question {number} of {count}", number=int(item.id), count=len(self.items))
