"""A lesson from the front. Python says which screen is up; the browser fits it to the projector."""

from contextlib import suppress
from html import escape
from typing import Literal

from ...arguments import of_kind, within
from ...course.lessons.content import Content
from ...course.lessons.outline import Part, ScriptError
from ...course.lessons.progress import Progress, outcome_label, question_label
from ...course.lessons.reading import numbered
from ...course.markup.prose import html
from ...formats.records import Json
from ...text import tr
from ...ui.intents import intent
from ...ui.look.controls import choice
from ...ui.records.keeper import Record
from ...ui.session import current_session
from ...ui.widget import BaseWidget
from .activities import Activities
from .poll import Poll, Vote
from .screens import Screen, screens_of
from .views import PresentationView, PresentedCover, PresentedQuestion


class Presentation(BaseWidget):
    """Its record is apart from any pupil's: see `isPresenting` in people.js."""

    _script = "presentation"

    def __init__(self, content: Content, activities: Activities) -> None:
        self._content, self._outline, self._activities = content, content.outline, activities
        self._lesson = Progress(content, preview=True)
        self._number = numbered(self._outline.path)[0]
        self._screens = screens_of(self._outline)
        self._unprepared = set(range(len(self._screens)))
        self._at = 0
        self._revealed = self._tallying = False
        self._done: set[str] = set()
        self._votes: dict[str, list[Vote]] = {}
        record = Record("shutbox-presentation", 1, "page", self._save, self._load)
        super().__init__(key=self._outline.name, records=[record])

    def __repr__(self) -> str:
        return f"<Presentation: {self._outline.title}>"

    @property
    def _screen(self) -> Screen:
        return self._screens[self._at]

    def _asked(self, screen: Screen) -> Part | None:
        """The question that a screen asks or comes back to, unless it has a mistake in it."""
        part = screen.main
        if part and part.kind != "activity":
            with suppress(ScriptError):
                asked = self._outline.revealed_by(part) if part.kind == "reveal" else part
                self._content.question(asked)
                return asked
        return None

    def _poll(self, asked: Part) -> Poll:
        return Poll(self._content.question(asked), self._votes.setdefault(asked.name, []))

    def _is_awaited(self) -> bool:
        """Whether this screen takes a prediction that a later one reveals."""
        main, reveals = self._screen.main, self._outline.of_kind("reveal")
        return bool(main and main.kind == "question" and main.name in {r.name for r in reveals})

    def _can_reveal(self) -> bool:
        asked = self._asked(self._screen)
        return bool(asked and not self._is_awaited() and self._poll(asked).has_answer)

    def _go(self, at: int) -> None:
        self._at, self._revealed = max(0, min(at, len(self._screens) - 1)), False
        self._tallying = False
        self._prepare(self._at)

    def _prepare(self, at: int) -> None:
        """Run whatever cells a screen needs."""
        screen = self._screens[at]
        self._unprepared.discard(at)
        self._asked(screen)
        for part in screen.words:
            self._passage(part)
        if screen.main and screen.main.kind == "activity":
            self._activities.open(screen.main)
        self._activities.give_answers(self._done.__contains__)

    def _save(self) -> Json:
        votes = {name: [it.to_json() for it in cast] for name, cast in self._votes.items() if cast}
        return {
            "run": self._activities.run,
            "screen": self._at,
            "revealed": self._revealed,
            "tallying": self._tallying,
            "done": sorted(self._done),
            "votes": votes,
        }

    def _load(self, record: Json) -> None:
        run, at = (of_kind(name, record[name], int) for name in ("run", "screen"))
        votes = {name: list(map(Vote.from_json, cast)) for name, cast in record["votes"].items()}
        revealed, done = bool(record["revealed"]), set(map(str, record["done"]))
        self._votes, self._done = votes, done
        if run != self._activities.run:
            self._unprepared = set(range(len(self._screens)))
            self._activities.begin(run)
        self._go(at)
        self._revealed = revealed and self._can_reveal()
        self._on_tallies(bool(record.get("tallying")))

    def _view(self) -> PresentationView:
        outline, (step, words, main) = self._outline, self._screen
        titles = [f"{at}. {outline.title_of(it)}" for at, it in enumerate(outline.steps, 1)]
        is_cover = not 1 <= step <= len(titles)
        heading = None if is_cover else self._lesson.step_card(outline.steps[step - 1])
        if heading and main and main.exit:
            heading = {**heading, "label": "", "title": tr("Exit ticket")}
        asked = self._asked(self._screen)
        broken = [main] if main and main.kind != "activity" and not asked else []
        session = current_session()
        return {
            "screen": self._at,
            "screens": len(self._screens),
            "steps": choice(
                tr("Steps"), step, enumerate([outline.title, *titles, tr("Lesson complete")])
            ),
            "kicker": heading["label"] if heading else "",
            "title": heading["title"] if heading else "",
            "cover": self._cover() if is_cover else None,
            "passages": list(map(self._passage, (*words, *broken))),
            "question": self._question(asked) if asked else None,
            "activity": self._activity(),
            "prepared": not self._unprepared,
            "tallies": self._tallying if self._activities.has_lab else None,
            "onward": self._onward(),
            "pace": session.page if session.classroom else "",
            "language": outline.language,
            "young": outline.young,
        }

    def _activity(self) -> int:
        if self._tallying:
            return self._activities.place_of(None)
        return self._activities.place_of(main) if (main := self._screen.main) else 0

    def _onward(self) -> str:
        if self._tallying:
            return tr("Back to the lesson")
        if self._is_awaited():
            return tr("Lock it in")
        return tr("Reveal") if self._can_reveal() and not self._revealed else tr("Next")

    def _cover(self) -> PresentedCover:
        outline, is_end = self._outline, self._at > 0
        return {
            "about": outline.title if is_end else self._number,
            "title": tr("Lesson complete") if is_end else outline.title,
            "text": "" if is_end else outline.blurb,
            "afresh": tr("Start afresh") if is_end or self._done else "",
        }

    def _passage(self, part: Part) -> str:
        """Words, or else where the lesson's mistake is."""
        card = self._lesson.view(part)
        if card["type"] == "words":
            return card["html"]
        return f"<p>{escape(card['text'])}</p>" if card["type"] == "note" else ""

    def _question(self, asked: Part) -> PresentedQuestion:
        poll, number = self._poll(asked), self._lesson.number(asked)
        is_first = asked == self._screen.main
        return {
            "id": asked.name,
            "label": question_label(number, asked.predicts) if is_first else outcome_label(number),
            "prompt": html(poll.question.prompt),
            "assumes": self._lesson.assumes(asked),
            "form": poll.question.form(),
            "rows": poll.rows(self._revealed),
            "answer": poll.answer() if self._revealed else None,
        }

    @intent()
    def _on_turn(self, by: Literal[-1, 1]) -> None:
        """A question's answer comes between it and the next screen, once it has been revealed."""
        asked = self._asked(self._screen)
        if self._tallying:
            self._tallying = False
        elif by == 1:
            reveals = self._can_reveal() and not self._revealed
            if asked:
                self._done.add(asked.name)
            self._go(self._at + (not reveals))
            self._revealed = reveals
        elif self._revealed:
            self._revealed = False
        else:
            self._go(self._at - 1)
            main = self._screen.main
            # A prediction is done once it is locked, which is long before its reveal.
            seen = main and main.kind == "question" and main.name in self._done
            self._revealed = bool(seen) and self._can_reveal()

    @intent()
    def _on_step(self, number: int) -> None:
        steps = [screen.step for screen in self._screens]
        self._go(steps.index(within("step", number, range(steps[-1] + 1))))

    @intent(automatic=True)
    def _on_prepare(self) -> None:
        """Work out one more screen, the next first, while the class looks at this one."""
        if self._unprepared:
            self._prepare(min(self._unprepared, key=lambda at: (at < self._at, at)))

    @intent()
    def _on_tallies(self, open: bool) -> None:
        self._tallying = open and self._activities.has_lab
        if self._tallying:
            self._activities.open_tallies(self._screen.step, self._hosted)
            self._activities.give_answers(self._done.__contains__)

    @intent(limit=1000)
    def _on_hands(self, id: str, response: str, hands: int) -> None:
        if (asked := self._asked(self._screen)) and asked.name == id:
            self._poll(asked).count(response, hands)

    @intent(reply=True)
    def _on_notes(self, step: int) -> str:
        """The guide's notes for a step. They are in no view, so no screen can show them."""
        notes = self._outline.of_kind("teacher")
        return "".join(self._passage(it) for it in notes if self._outline.step_of(it) == step)

    @intent(once=True)
    def _on_afresh(self) -> None:
        with self._undoable(tr("Cleared.")):
            blank = {"screen": 0, "revealed": False, "done": [], "votes": {}}
            self._load({**blank, "run": self._activities.run + 1})
