"""Set work as a pupil sees it: its name, its address, and how far they have come."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ....classroom.assignments import Work
from ....classroom.marks import Marks
from ....classroom.store import ClassStore
from ....course.practice.topics import TOPICS
from ....text import tr
from ....text.dates import long_date
from ...pages.catalogue import Page
from ...pages.home import PRACTICE, QUIZ


class Task(NamedTuple):
    """Its address is its `page`'s, then the `query`. Practice that is closed has no page."""

    name: str
    page: Page | None
    query: str
    note: str
    to_do: bool


def tasks_of(store: ClassStore, pupil: str, pages: dict[str, Page]) -> list[Task]:
    """What is still to do, most pressing first, and then the rest, newest first."""
    marks, to_do, done = Marks(store, pupil), [], []
    for work in reversed(marks.work):
        if not (work.is_set and work.is_for(pupil)):
            continue
        result = marks.result(work, pupil)
        page = pages.get(QUIZ if work.kind == "quiz" else PRACTICE)
        query = f"?work={work.id}"
        if work.kind == "lesson":
            page, query = lesson_page(work, pages.values()), ""
        elif work.series and work.closed:
            page = None
        name = name_of(work, pages.values())
        if work.closed and result:
            score = tr(
                "{right} of {asked} right first time", right=result.right, asked=result.out_of
            )
            done.append(Task(name, page, query, score, False))
        elif work.closed or (result and result.finished):
            done.append(Task(name, page, query, tr("Finished") if result else tr("Closed"), False))
        else:
            to_do.append((work.due, Task(name, page, query, due_text(work), True)))
    return [task for _, task in sorted(to_do, key=lambda pair: pair[0])] + done


def lesson_page(work: Work, pages: Iterable[Page]) -> Page | None:
    return next((it for it in pages if it.holds_lesson and it.lesson_id == work.lesson), None)


def name_of(work: Work, pages: Iterable[Page]) -> str:
    """Its title, or else what it is about."""
    if work.title:
        return work.title
    if work.kind == "lesson":
        page = lesson_page(work, pages)
        return page.title if page else work.lesson or tr("Other questions")
    topics = dict.fromkeys(asked["topic"] for asked in work.questions.values())
    return " · ".join(tr(TOPICS[topic].name) for topic in topics)


def due_text(work: Work) -> str:
    if not work.due:
        return tr("Now")
    day = date.fromisoformat(work.due)
    if day < date.today():
        return tr("Was due: {date}", date=long_date(day))
    return tr("Due: {date}", date=long_date(day))
