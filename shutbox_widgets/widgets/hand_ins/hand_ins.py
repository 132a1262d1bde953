"""`HandIns`: a teacher drops in homework files or codes, and they are marked again."""

from collections import Counter
from typing import Any, TypedDict

from ...course.assignments.assignment import Assignment
from ...course.assignments.attempt import Row, score
from ...course.assignments.hand_ins import (
    LARGEST_BATCH,
    LARGEST_FILE,
    LONGEST_NAME,
    HandIn,
    read_batch,
)
from ...course.assignments.inbox import Inbox, likeliest, set_aside
from ...formats.records import Json, RecordError
from ...formats.spreadsheet import Ending, spreadsheet
from ...text import current_language, tr, tr_plural
from ...ui.class_data.orders import is_pupil
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, choice
from ...ui.records.keeper import LONGEST_RECORD, Record
from ...ui.traits import Derived
from ...ui.widget import BaseWidget
from .marks import MarksView, lesson_items, marks_of, marks_sheet, marks_view, opened

MOST_PUPILS = 200


class HandInQuery(TypedDict):
    code: str
    text: str
    whose: Choice[str]


class HandInsView(TypedDict):
    """`news` is what became of the last batch."""

    refusal: str
    work: Choice[str] | None
    name: str
    pupils: str
    largest: int
    news: list[str]
    queries: list[HandInQuery]
    marks: MarksView | None


class HandIns(BaseWidget):
    """Marks what pupils hand in from a `Quiz` or a lesson, and keeps it on this device.

    >>> sb.HandIns().marks
    {}
    """

    _script = "hand_ins"

    marks = Derived[dict[str, tuple[int, int]]](
        lambda self: {name: score(rows) for name, rows in self._marks().items() if rows},
        "For each pupil who has handed in: how many were right first time, and out of how many.",
    )

    def __init__(self, *, key: str | None = None, **traits: Any) -> None:
        self._inboxes: dict[str, Inbox] = {}
        self._lists: dict[str, list[str]] = {}
        self._chosen = ""
        self._news: list[str] = []
        self._record = Record("shutbox-hand-ins", 1, "device", self._save, self._load)
        super().__init__(key=key, records=[self._record], **traits)

    def __repr__(self) -> str:
        return "HandIns()"

    @property
    def _pupils(self) -> list[str]:
        """Each piece of work has its own list. That under "" is for the next."""
        return self._lists.get(self._chosen, [])

    def _marks(self) -> dict[str, list[Row]]:
        inbox = self._inboxes.get(self._chosen)
        return marks_of(inbox, self._pupils) if inbox else {}

    def _save(self) -> Json:
        work = [
            {
                "set": inbox.assignment.fields,
                "taken": {pupil: each.code for pupil, each in inbox.taken.items()},
                "asked": [each.code for each in inbox.asked],
            }
            for inbox in self._inboxes.values()
        ]
        return {"work": work, "lists": self._lists, "chosen": self._chosen}

    def _load(self, data: Json) -> None:
        inboxes = [
            Inbox(
                Assignment.from_fields(each["set"]),
                {pupil: opened(code) for pupil, code in each["taken"].items()},
                list(map(opened, each["asked"])),
            )
            for each in data["work"]
        ]
        lists = {id: list(map(str, names)) for id, names in data["lists"].items()}
        self._chosen, self._lists, self._news = str(data["chosen"]), lists, []
        self._inboxes = {inbox.assignment.id: inbox for inbox in inboxes}

    def _view(self) -> HandInsView:
        inbox, news, marks = self._inboxes.get(self._chosen), self._news, None
        names = {id: each.assignment.label for id, each in self._inboxes.items()}
        names[""] = tr("Another piece of work")
        try:
            marks = marks_view(self._marks()) if inbox else None
        except ValueError as error:  # Its lesson has gone, or has a mistake now.
            news = [str(error)]
        return {
            "refusal": tr("This page is for teachers.") * is_pupil(),
            "work": choice(tr("Work to mark"), self._chosen, names) if self._inboxes else None,
            "name": inbox.assignment.name if inbox else "",
            "pupils": "\n".join(self._pupils),
            "largest": LARGEST_FILE,
            "news": news,
            "queries": [self._query(inbox, each) for each in inbox.asked] if inbox else [],
            "marks": marks,
        }

    def _query(self, inbox: Inbox, hand_in: HandIn) -> HandInQuery:
        known = dict.fromkeys([*self._pupils, *inbox.taken])
        names = {"": tr("Choose…")} | {
            name: tr("{name}, in place of their first", name=name) if name in inbox.taken else name
            for name in likeliest(hand_in.name, known)
        }
        others = (f"{hand_in.name} ({number})" for number in range(2, len(known) + 3))
        new = next(name for name in (hand_in.name, *others) if name not in known)
        names[new] = tr("Another pupil: {name}", name=new)
        text = f"“{hand_in.name}”: {inbox.doubt(hand_in, self._pupils)}"
        return {"code": hand_in.code, "text": text, "whose": choice(tr("Whose is it?"), "", names)}

    def _sort(self, source: str, found: HandIn | RecordError) -> str:
        """Put one away, and say why not if it counts for nobody."""
        if isinstance(found, RecordError):
            return f"{source}: {found}"
        return set_aside(source, found, self._inboxes[self._chosen].take(found, self._pupils))

    def _start_on_commonest(self, hand_ins: list[HandIn]) -> None:
        for assignment, _ in Counter(it.attempt.assignment for it in hand_ins).most_common(1):
            lesson_items(assignment, current_language())
            self._lists.setdefault(assignment.id, self._pupils)
            self._inboxes.setdefault(assignment.id, Inbox(assignment))
            self._chosen = assignment.id

    @intent(limit=LARGEST_BATCH)
    def _on_take(self, names: list[str], texts: list[str | None]) -> None:
        if is_pupil():
            raise BadIntent
        found = read_batch(names, texts)
        sound = [each for _, each in found if isinstance(each, HandIn)]
        # A record that has grown too long would not open again. Names and quotes take some room.
        size = sum(len(each.code) + 6 * LONGEST_NAME for each in sound)
        if size + len(self._record.text() or "") > LONGEST_RECORD * 0.9:
            raise ValueError(tr("There is no room for more. Export and delete some older marks."))
        if self._chosen not in self._inboxes:
            self._start_on_commonest(sound)
        before = self._count()
        problems = [problem for name, each in found if (problem := self._sort(name, each))]
        count = self._count() - before
        marked = tr_plural("{count} hand-in was marked.", "{count} hand-ins were marked.", count)
        self._news = [marked, *problems]
        if any(each.attempt.assignment.id != self._chosen for each in sound):
            self._news.append(tr("For other work, change “Work to mark” and give it again."))
        self._say(marked)

    def _count(self) -> int:
        return sum(len(inbox.taken) for inbox in self._inboxes.values())

    @intent(limit=LARGEST_FILE)
    def _on_whose(self, code: str, pupil: str | None) -> None:
        """Give one that was asked about to a pupil, or with None to nobody."""
        inbox, hand_in = self._inboxes.get(self._chosen), opened(code)
        if inbox and hand_in in inbox.asked and pupil != "":
            done = tr("It is now {name}’s.", name=pupil) if pupil else tr("It was left out.")
            with self._undoable(done):
                inbox.asked.remove(hand_in)
                inbox.taken |= {pupil: hand_in} if pupil else {}

    @intent()
    def _on_pupils(self, text: str) -> None:
        """One name on each line."""
        names = list(
            dict.fromkeys(filter(None, (" ".join(it.split()) for it in text.splitlines())))
        )
        if len(names) > MOST_PUPILS:
            raise ValueError(tr("Take up to {most} at once.", most=MOST_PUPILS))
        self._lists |= {self._chosen: names, "": names}
        if names and (inbox := self._inboxes.get(self._chosen)):
            inbox.sort_again(names)

    @intent()
    def _on_choose(self, id: str) -> None:
        self._chosen, self._news = id if id in self._inboxes else "", []

    @intent(once=True)
    def _on_delete(self) -> None:
        if self._chosen in self._inboxes:
            with self._undoable(tr("Those marks were deleted.")):
                del self._inboxes[self._chosen]
                self._lists.pop(self._chosen, None)
                self._chosen, self._news = "", []

    @intent(reply=True)
    def _on_export(self, ending: Ending) -> bytes:
        return spreadsheet(marks_sheet(self._marks()), ending)
