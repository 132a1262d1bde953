"""The intents of a question, shared by lessons and questions that stand alone."""

from collections.abc import Callable
from dataclasses import dataclass

from ...classroom.reports import Report
from ...course.attempts import Attempts
from ...course.prose import plain
from ...ui.intents import intent

WORDS = {
    "afresh": "Start afresh",
    "sure": "Clear all the lesson answers saved on this device?",
    "yes": "Yes, clear them",
    "no": "Keep them",
    "read": "Read to me",
    "yours": "Your sketch",
    "true": "The true shape",
    "often": "More often",
}


@dataclass
class Answering:
    """Marks responses to whichever questions `find` can name."""

    find: Callable[[str], Attempts]
    report: Callable[[Report], None]
    say: Callable[[str], None]
    changed: Callable[[], None]

    @intent(once=True, limit=2000)
    def _on_answer(self, id: str, response: str) -> None:
        attempts = self.find(id)
        if first := attempts.respond(response):
            self.report(first)
        # A finished question's verdict takes the focus, so it is read out anyway.
        if not attempts.done and (verdict := attempts.view()["verdict"]):
            self.say(f"{verdict['title']} {plain(verdict['html'])}")
        self.changed()

    @intent()
    def _on_show(self, id: str) -> None:
        self.find(id).show()
        self.changed()
