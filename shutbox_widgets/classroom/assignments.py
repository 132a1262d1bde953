"""The work that a class has been set: what, for whom and by when, and what has come back."""

import json
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from sqlite3 import Connection, Row
from typing import Any, Literal, TypedDict

from .reports import Attempted
from .store import ClassStore

Kind = Literal["quiz", "practice", "lesson"]


class Asked(TypedDict):
    """A question of a piece of work. Only a lesson's has its `prompt` here, and it has no topic."""

    topic: str
    level: int
    prompt: str
    marking: Literal["automatic", "teacher", "none"]


@dataclass
class Work:
    """`pupils` is None for everyone, which takes in those who join later. `due` is an ISO date.

    A quiz or a lesson has an `Assignment`'s `code`, and a lesson the id by which its answers are
    stored. Practice has a `series`: its topic, level and seed, and whether the level adapts.
    `closed` is 0, or else the id of the first entry that came too late.
    """

    id: str
    kind: Kind
    title: str = ""
    due: str = ""
    closed: int = 0
    pupils: list[str] | None = None
    code: str = ""
    lesson: str = ""
    series: list[Any] = field(default_factory=list)
    questions: dict[str, Asked] = field(default_factory=dict)

    @property
    def is_set(self) -> bool:
        """The markbook also has the lessons that pupils have answered unasked."""
        return bool(self.code or self.series)

    def question_id(self, name: str) -> str:
        """What a class calls the question that an attempt knows by this name."""
        return f"{self.lesson}/{name}" if self.lesson else name

    def is_for(self, pupil: str) -> bool:
        return self.pupils is None or pupil in self.pupils


def given(store: ClassStore) -> list[Work]:
    """Every piece of work, oldest first."""
    query = """SELECT *, (SELECT json_group_array(pupil) FROM assignees WHERE assignment = id)
        AS pupils FROM assignments ORDER BY rowid"""
    return [
        Work(
            **{name: row[name] for name in ("id", "kind", "title", "due", "closed")},
            pupils=None if row["everyone"] else json.loads(row["pupils"]),
            **json.loads(row["content"]),
        )
        for row in store.database.read(query)
    ]


def orders_for(store: ClassStore, pupil: str) -> dict[str, str]:
    """What this pupil's widgets may know of the work that is set. The teacher's know of all.

    Under "" is the practice that the whole class is doing now, if there is any.
    """
    own = [work for work in given(store) if not pupil or work.is_for(pupil)]
    practice = [work for work in own if work.series and not work.closed]
    sets = {work.id: work.series for work in practice}
    if for_all := [work for work in practice if work.pupils is None and not work.due]:
        sets[""] = for_all[-1].series
    return {
        "given_practice": json.dumps(sets),
        "given_work": json.dumps({work.id: work.code for work in own if work.kind == "quiz"}),
        "marks_shown": json.dumps([work.id for work in own if work.closed]),
    }


@contextmanager
def changing(store: ClassStore) -> Iterator[Connection]:
    """A transaction after which open pages look at their work again."""
    with store.database.writing() as connection:
        yield connection
        connection.execute("REPLACE INTO settings VALUES ('work', ?)", (secrets.token_hex(4),))


def give(store: ClassStore, work: Work) -> None:
    """If it is set already, only its date and its pupils change."""
    content = {name: getattr(work, name) for name in ("code", "lesson", "series", "questions")}
    with changing(store) as connection:
        connection.execute(
            """INSERT INTO assignments VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6)
            ON CONFLICT (id) DO UPDATE SET due = ?4, everyone = ?5""",
            (work.id, work.kind, work.title, work.due, work.pupils is None, json.dumps(content)),
        )
        connection.execute("DELETE FROM assignees WHERE assignment = ?", (work.id,))
        rows = [(work.id, pupil) for pupil in set(work.pupils or ())]
        connection.executemany("INSERT INTO assignees VALUES (?, ?)", rows)


def close(store: ClassStore, id: str, closed: bool) -> None:
    with changing(store) as connection:
        query = """UPDATE assignments
            SET closed = ?1 * (SELECT 1 + coalesce(max(id), 0) FROM entries)
            WHERE id = ?2 AND (closed > 0) != ?1"""
        connection.execute(query, (closed, id))


def delete(store: ClassStore, id: str) -> None:
    """With its attempts and hand-ins. Answers in a lesson or in practice stay."""
    with changing(store) as connection:
        connection.execute("DELETE FROM assignments WHERE id = ?", (id,))
        connection.execute("DELETE FROM rulings WHERE work = ?", (id,))


def attempts(store: ClassStore, id: str) -> list[Row]:
    """A hand-in has the `name` that was typed, and no `pupil` while the teacher is being asked."""
    return store.database.read("SELECT * FROM attempts WHERE assignment = ? ORDER BY id", id)


def asked_about(store: ClassStore) -> set[str]:
    """The ids of the work that has a hand-in with no pupil."""
    query = "SELECT assignment FROM attempts WHERE pupil IS NULL"
    return {row[0] for row in store.database.read(query)}


def attempt_of(store: ClassStore, id: str, pupil: str) -> Any:
    """The record of the attempt that counts for this pupil, or None."""
    query = "SELECT record FROM attempts WHERE assignment = ? AND pupil = ?"
    return next((json.loads(row[0]) for row in store.database.read(query, id, pupil)), None)


def hand_in(store: ClassStore, hand_ins: Iterable[tuple[str | None, str, Attempted]]) -> None:
    """Each is its pupil if that is known, the name that they typed, and their attempt."""
    rows = [
        (it.id, pupil, name, json.dumps(it.record), json.dumps(it.marks))
        for pupil, name, it in hand_ins
    ]
    with changing(store) as connection:
        connection.executemany("REPLACE INTO attempts VALUES (NULL, ?, ?, ?, 1, ?, ?)", rows)


def settle(store: ClassStore, attempt: int, pupil: str | None) -> None:
    """Give a hand-in that was asked about to a pupil, in place of their first, or discard it."""
    waiting = "id = ? AND pupil IS NULL"
    with changing(store) as connection:
        query = f"UPDATE OR REPLACE attempts SET pupil = ? WHERE {waiting}"
        connection.execute(query, (pupil, attempt))
        connection.execute(f"DELETE FROM attempts WHERE {waiting}", (attempt,))
