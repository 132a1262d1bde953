"""The intents of a question, shared by lessons and questions that stand alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from ...classroom.reports import Answer
from ...course.markup.prose import plain
from ...course.questions.attempts import Attempts
from ...ui.intents import intent


class QuestionSetting(TypedDict):
    """What card.js needs besides the card."""

    young: bool


@dataclass
class Answering:
    """Marks responses to whichever questions `find` can name."""

    find: Callable[[str], Attempts]
    report: Callable[[Answer], None]
    say: Callable[[str], None]
    changed: Callable[[], None]

    @intent(limit=4000)
    def _on_answer(self, id: str, response: str, tries: int | None = None) -> None:
        """`tries` is how many the pupil had seen marked, so a slow double tap is one try."""
        attempts = self.find(id)
        if tries not in (None, len(attempts.marks)) and attempts.responses[-1:] == [response]:
            return
        if answer := attempts.respond(response):
            self.report(answer)
        # A finished question's verdict takes the focus, so it is read out anyway.
        if not attempts.done and (verdict := attempts.view()["verdict"]):
            self.say(f"{verdict['title']} {plain(verdict['html'])}")
        self.changed()

    @intent()
    def _on_show(self, id: str) -> None:
        if answer := self.find(id).show():
            self.report(answer)
        self.changed()
