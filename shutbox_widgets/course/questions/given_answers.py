"""An answer that the teacher has put on every screen. The pupil's own tries stay as they were."""

from ...text import tr
from ..markup.prose import html
from .attempts import Attempts
from .cards import OutcomeCard
from .kinds import Written
from .sketch import Sketch


def gives_way(attempts: Attempts) -> bool:
    """Whether the teacher's answer takes the question's place.

    A finished check shows its answer already, and nobody's writing is cut short.
    """
    return not isinstance(attempts.question, Written) and not (attempts.marked and attempts.done)


def refuse_late() -> ValueError:
    """For a response that comes after the answer."""
    return ValueError(tr("Your teacher has shown the answer, so this question is closed."))


def given_card(attempts: Attempts, assumes: str = "") -> OutcomeCard:
    """The answer, beside the pupil's first try if they made one."""
    question, label = attempts.question, tr("From your teacher")
    if attempts.marks:
        return {**attempts.outcome(label, assumes), "id": attempts.id}
    return {
        "type": "outcome",
        "id": attempts.id,
        "label": label,
        "prompt": html(question.prompt),
        "form": question.form(),
        "response": "",
        "facts": [(tr("The answer"), question.answer_label)] if question.answer_label else [],
        "verdict": {"tone": "note", "title": "", "html": html(question.why)},
        "truth": question.shares if isinstance(question, Sketch) else None,
        "assumes": assumes,
    }
