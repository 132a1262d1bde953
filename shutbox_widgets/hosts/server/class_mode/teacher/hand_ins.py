"""Homework that was done on a website, on its way into the markbook."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Row
from typing import TypedDict

from .....classroom import assignments
from .....classroom.assignments import Work
from .....classroom.reports import Attempted
from .....course.assignments.assignment import Assignment, Item
from .....course.assignments.attempt import Attempt
from .....course.assignments.hand_ins import LARGEST_BATCH, HandIn, read_batch
from .....course.assignments.inbox import Inbox, likeliest, set_aside
from .....course.lessons.reading import content_of
from .....formats.records import RecordError
from .....text import tr, tr_plural
from .....ui.intents import intent
from ....pages.catalogue import Catalogue, Page
from ...running_class import Classroom
from ..work_list import lesson_page
from .parts import Pupil, TeacherOption, class_list, token_of


class WhoseHandIn(TypedDict):
    id: int
    text: str
    pupils: list[TeacherOption]


def attempt_in(record: str) -> Attempt:
    return Attempt.opened(json.loads(record))


def lesson_items(work: Work, pages: list[Page]) -> Sequence[Item]:
    """The questions by which a lesson's hand-ins are marked. A quiz has its own."""
    if not work.lesson:
        return ()
    if not (page := lesson_page(work, pages)):
        raise RecordError(tr("The lesson {name} is not here.", name=work.lesson))
    return content_of(page.file, in_place=True).items()


def queries(room: Classroom, work: Work, pupils: list[Pupil]) -> list[WhoseHandIn]:
    """The hand-ins that count for nobody until the teacher says whose they are."""
    rows = assignments.attempts(room.background_store, work.id)
    waiting = [row for row in rows if not row["pupil"]]
    inbox, aliases = _inbox(work, rows, pupils), {pupil.name: pupil.alias for pupil in pupils}

    def option(name: str) -> TeacherOption:
        label = tr("{name}, in place of their first", name=name) if name in inbox.taken else name
        return {"value": aliases[name], "label": label}

    return [
        {
            "id": row["id"],
            "text": f"“{it.name}”: {inbox.doubt(it, list(aliases))}",
            "pupils": list(map(option, likeliest(it.name, aliases))),
        }
        for row, it in zip(waiting, inbox.asked, strict=True)
    ]


def _inbox(work: Work, rows: list[Row], pupils: list[Pupil]) -> Inbox:
    inbox, names = Inbox(Assignment.from_code(work.code)), {it.token: it.name for it in pupils}
    for row in rows:
        hand_in = HandIn(row["name"] or "", attempt_in(row["record"]))
        if not row["pupil"]:
            inbox.asked.append(hand_in)
        elif row["pupil"] in names:
            inbox.taken[names[row["pupil"]]] = hand_in
    return inbox


@dataclass
class Collecting:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=LARGEST_BATCH)
    def _on_hand_in(self, id: str, names: list[str], texts: list[str | None]) -> None:
        """Files or pasted text for the work `id`, or with no id for whatever work each names."""
        store, pupils = self.room.background_store, class_list(self.room)
        if not (tokens := {pupil.name: pupil.token for pupil in pupils}):
            raise ValueError(tr("Add your pupils first, under Names and cards."))
        found = read_batch(names, texts)
        named = {it.attempt.assignment.id for _, it in found if isinstance(it, HandIn)}
        pages, problems = list(self.catalogue.pages().values()), []
        sorting = {
            work.id: (
                work,
                _inbox(work, assignments.attempts(store, work.id), pupils),
                lesson_items(work, pages),
            )
            for work in assignments.given(store)
            if work.code and work.id in named and id in ("", work.id)
        }
        taken: list[tuple[str | None, str, Attempted]] = []
        for source, it in found:
            if isinstance(it, RecordError):
                problems.append(f"{source}: {it}")
            elif it.attempt.assignment.id not in sorting:
                problems.append(set_aside(source, it, "foreign"))
            else:
                work, inbox, items = sorting[it.attempt.assignment.id]
                if problem := set_aside(source, it, inbox.take(it, tokens)):
                    problems.append(problem)
                    continue
                pupil = next((tokens[name] for name, own in inbox.taken.items() if own is it), None)
                marks = {
                    work.question_id(name): mark for name, mark in it.attempt.marks(items).items()
                }
                taken.append((pupil, it.name, Attempted(work.id, it.attempt.record(), marks, True)))
        assignments.hand_in(store, taken)
        count = sum(bool(pupil) for pupil, *_ in taken)
        marked = tr_plural("{count} hand-in was marked.", "{count} hand-ins were marked.", count)
        self.room.notice = "\n".join([marked, *problems])

    @intent(limit=200)
    def _on_whose(self, attempt: int, alias: str | None) -> None:
        """Give one that was asked about to a pupil, or with None to nobody."""
        if 0 < attempt < 2**63:
            pupil = token_of(self.room, alias) if alias else None
            assignments.settle(self.room.background_store, attempt, pupil)
