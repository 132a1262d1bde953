"""`Quiz`: a fixed set of Practice's questions, to be marked at once or at the end."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, Literal, TypedDict

from ...classroom.reports import Attempted
from ...course.assignments.assignment import Assignment
from ...course.assignments.attempt import Attempt, score
from ...course.practice.topics import TOPICS
from ...course.questions.cards import OutcomeCard, QuestionCard
from ...formats.records import Json, NewerRecordError, RecordError
from ...text import marked, tr, tr_plural
from ...ui.class_data.orders import class_order, is_pupil
from ...ui.intents import BadIntent, intent
from ...ui.records.keeper import Record
from ...ui.session import current_session
from ...ui.traits import Derived
from ...ui.widget import BaseWidget
from ..question.answering import Answering
from ..question.handing_in import HandInForm, HandInMade, hand_in, hand_in_form
from .sitting import Sitting

State = Literal["open", "answered", "right", "wrong"]


class QuizQuestion(TypedDict):
    """`name` is for its numbered button."""

    card: QuestionCard | OutcomeCard
    state: State
    name: str
    young: bool


class QuizView(TypedDict):
    """`link` is what the page's address last named, or None for a quiz that follows no link.

    `finishing` is None once it is finished. Until then it is what Finish asks first, if anything.
    """

    link: str | None
    title: str
    note: str
    score: str
    atEnd: bool
    questions: list[QuizQuestion]
    finishing: str | None
    handIn: HandInForm | None


class Quiz(BaseWidget):
    """Questions from `Practice`'s topics, which a pupil finishes and hands in.

    Args:
        sections: Each is a topic, a level and how many. With none, the page's address names a quiz.
        seed: The same seed gives the same questions in every release.
        feedback: "now" marks each answer as it is given. "end" lets a pupil change their answers,
            and marks them when they finish or, in a class, when the teacher says.
        own_numbers: Give each pupil different numbers.
        title: By default, its topics.

    >>> sb.Quiz([("totals", 1, 3), ("draws", 2, 2)], seed="9b").score
    0
    """

    _script = "quiz"
    _follows = ("given_work", "marks_shown")

    score = Derived[int](
        lambda self: score(self._sitting.rows())[0] if self._sitting else 0,
        "How many were right first time. It is 0 until the pupil may see their marks.",
    )
    finished = Derived[bool](
        lambda self: bool(self._sitting and self._sitting.closed), "Whether it takes no more."
    )

    def __init__(
        self,
        sections: Iterable[Iterable[object]] | None = None,
        *,
        seed: int | str = 1,
        feedback: str = "now",
        own_numbers: bool = False,
        title: str = "",
        key: str | None = None,
        **traits: Any,
    ) -> None:
        self._own = None
        if sections is not None:
            self._own = Assignment.quiz(sections, seed, feedback, own_numbers, title)
        self._stored: dict[str, Json] = {}
        self._sitting: Sitting | None = None
        self._open("")
        record = Record("shutbox-quiz", 1, "page", self._save, self._load)
        super().__init__(key=key, records=[record], **traits)

    def __repr__(self) -> str:
        """With no seed, since a pupil's browser may be sent this."""
        return f"Quiz({list(map(tuple, self._own.sections)) if self._own else ''})"

    def _open(self, link: str) -> None:
        """Take up the quiz that `link` names where the pupil left it, or else note why not."""
        self._stored = self._save()["attempts"]
        self._link, self._sitting, self._trouble = link, None, ""
        try:
            quiz = self._own or _linked(link)
            room, record = current_session().classroom, self._stored.get(quiz.id)
            # The markbook's may be a hand-in, or from an alias that has been merged into this one.
            counted = room and room.attempt(quiz.id)
            if counted and (not record or record["pupil"] != counted["pupil"]):
                record = counted
            fresh = Attempt(quiz, (room and room.owner) or self._fresh_id())
            attempt = Attempt.opened(record) if record else fresh
            self._sitting = Sitting(link, attempt)
        except RecordError as error:
            self._trouble = str(error)

    def _taking(self, link: str) -> Sitting:
        """The quiz that a tap names. The page may have been made again since it was opened."""
        if link != self._link:
            self._open(link)
        if not self._sitting:
            raise BadIntent(self._trouble)
        return self._sitting

    def _asking(self, id: str) -> tuple[Sitting, Answering]:
        sitting = self._taking(id.rpartition("/")[0])
        if id not in sitting.items:
            raise BadIntent
        if sitting.closed:
            raise BadIntent(tr("This quiz is over, so that answer was not taken."))
        return sitting, Answering(sitting.tries, lambda _: None, self._say, sitting.keep_tries)

    def _tell_class(self, attempt: Attempt) -> None:
        if is_pupil():
            record = deepcopy(attempt.record())
            self._report(
                Attempted(attempt.assignment.id, record, attempt.marks(), attempt.finished)
            )

    def _class_changed(self) -> None:
        self._open(self._link)

    def _save(self) -> Json:
        attempt = self._sitting and self._sitting.attempt
        if not attempt:
            return {"attempts": self._stored}
        return {"attempts": self._stored | {attempt.assignment.id: attempt.record()}}

    def _load(self, data: Json) -> None:
        for record in data["attempts"].values():
            Attempt.opened(record)
        self._stored, self._sitting = data["attempts"], None
        self._open(self._link)

    def _view(self) -> QuizView:
        view: QuizView = {
            "link": None if self._own else self._link,
            "title": tr("Quiz"),
            "note": self._trouble,
            "score": "",
            "atEnd": False,
            "questions": [],
            "finishing": None,
            "handIn": None,
        }
        if not (sitting := self._sitting):
            return view
        view["title"], view["atEnd"] = sitting.attempt.assignment.name, sitting.at_end
        if not sitting.closed:
            view["questions"], view["finishing"] = _questions(sitting), _finishing(sitting)
            view["note"] = tr("You can change your answers until you finish.") * sitting.at_end
        elif sitting.shows_marks:
            right, asked = score(sitting.rows())
            view["score"] = tr("{right} of {asked} right first time", right=right, asked=asked)
            view["questions"] = _questions(sitting)
            view["handIn"] = None if is_pupil() else hand_in_form()
        else:
            view["note"] = tr("You have finished. Your teacher will show you your marks.")
        return view

    @intent(limit=4000)
    def _on_open(self, link: str) -> None:
        self._open(link)

    @intent(limit=8000)
    def _on_answer(self, id: str, response: str, tries: int | None = None) -> None:
        sitting, answering = self._asking(id)
        if sitting.at_end:
            sitting.put(id, response)
        else:
            answering._on_answer(id, response, tries)
        self._tell_class(sitting.attempt)

    @intent()
    def _on_show(self, id: str) -> None:
        self._asking(id)[1]._on_show(id)

    @intent()
    def _on_finish(self, link: str = "") -> None:
        attempt = self._taking(link).attempt
        attempt.finished = True
        self._tell_class(attempt)

    @intent(reply=True)
    def _on_hand_in(self, name: str, link: str = "") -> HandInMade:
        if is_pupil() or not (attempt := self._taking(link).attempt).finished:
            raise BadIntent
        return hand_in(name, attempt)


def _linked(link: str) -> Assignment:
    if not link:
        raise RecordError(tr("Open the link that your teacher gave you."))
    code = (class_order("given_work") or {}).get(link, link)
    try:
        quiz = Assignment.from_code(code)
    except NewerRecordError:
        raise
    except RecordError:
        quiz = None
    if not quiz or quiz.lesson:
        raise RecordError(tr("This link opens no quiz. Ask your teacher for the whole link."))
    return quiz


def _questions(sitting: Sitting) -> list[QuizQuestion]:
    names: dict[State, str] = {
        "open": marked("Question {number}, not answered"),
        "answered": marked("Question {number}, answered"),
        "right": marked("Question {number}, right"),
        "wrong": marked("Question {number}, not right"),
    }
    rows, closed = {row.id: row for row in sitting.rows()}, sitting.closed
    questions: list[QuizQuestion] = []
    for id, item in sitting.items.items():
        state: State = "answered" if sitting.is_answered(item) else "open"
        if rows and state == "answered":
            state = "right" if rows[item.id].right else "wrong"
        questions.append(
            {
                "card": sitting.outcome(id, rows[item.id]) if closed else sitting.card(id),
                "state": state,
                "name": tr(names[state], number=int(item.id)),
                "young": TOPICS[item.topic].young,
            }
        )
    return questions


def _finishing(sitting: Sitting) -> str:
    """What to ask first, if anything."""
    left = sum(not sitting.is_answered(item) for item in sitting.items.values())
    sure = tr_plural(
        "{count} question has no answer. Finish anyway?",
        "{count} questions have no answer. Finish anyway?",
        left,
    )
    return sure if left else ""
