"""Every change to a class: who is in it, what they report, and what the teacher decides."""

import secrets
import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from .aliases import new_alias
from .database import ClassError, Database
from .reports import Answer, Retraction, Rolls, Score

MOST_ENTRIES_EACH = 20_000
LONGEST_TEXT = 400
CODE_LENGTH = 6
# No vowels, so that a code is never a word, and nothing that looks like something else.
CODE_LETTERS = "BCDFGHJKMNPQRTVWX3467"

# Answers and challenge results outlive a pool, so they are kept in one that is never current.
_NO_POOL = 0


class Refused(ClassError):
    """A report that will never be taken, however often it is tried."""


class ClassStore:
    """A class, in its file."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        if not self.setting("code"):
            self.change(id=secrets.token_hex(4), key=secrets.token_urlsafe(18), **_fresh_settings())

    def setting(self, name: str) -> str:
        """One of the class's settings; empty if it has not been set."""
        rows = self.database.read("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def change(self, **settings: object) -> None:
        """Store these settings."""
        with self.database.writing() as connection:
            _write_settings(connection, settings)

    def advance(self, counter: str, **settings: object) -> None:
        """Begin the next "pool" or "challenge". Earlier ones stay, for export."""
        self.change(**{counter: int(self.setting(counter)) + 1}, **settings)

    def join(self) -> str:
        """Add a pupil, and return the token that their browser keeps."""
        token = secrets.token_urlsafe(18)
        with self.database.writing() as connection:
            alias = new_alias({row[0] for row in connection.execute("SELECT alias FROM pupils")})
            if not alias:
                raise Refused("This class has run out of names. Delete it to start again.")
            connection.execute("INSERT INTO pupils VALUES (?, ?, ?)", (token, alias, _now()))
        return token

    def alias(self, token: str) -> str | None:
        """The pupil's name, or None if the token is no one's."""
        rows = self.database.read("SELECT alias FROM pupils WHERE token = ?", token)
        return rows[0][0] if rows else None

    def save(self, pupil: str, report: Rolls | Answer | Score | Retraction) -> None:
        """Store a pupil's report, unless it is there already."""
        lasting = isinstance(report, Answer) or getattr(report, "challenge", None)
        name = report.id[:LONGEST_TEXT]
        with self.database.writing() as connection:
            if not self.alias(pupil):
                raise Refused("This class has ended.")
            pool = _NO_POOL if lasting else int(self.setting("pool"))
            if isinstance(report, Retraction):
                connection.execute(
                    "DELETE FROM entries WHERE pupil = ? AND name = ? AND pool = ? AND NOT dropped",
                    (pupil, name, pool),
                )
                return
            held = "SELECT count(*) FROM entries WHERE pupil = ? AND pool = ?"
            if connection.execute(held, (pupil, pool)).fetchone()[0] >= MOST_ENTRIES_EACH:
                raise Refused("You have sent all that one pupil can add to this pool.")
            added = connection.execute(
                "INSERT OR IGNORE INTO entries (pupil, name, pool, saved) VALUES (?, ?, ?, ?)",
                (pupil, name, pool, _now()),
            )
            if not added.rowcount:
                return
            entry = added.lastrowid
            if isinstance(report, Rolls):
                rows = [(entry, report.source, *pair) for pair in report.counts.items() if pair[1]]
                connection.executemany("INSERT INTO rolls VALUES (?, ?, ?, ?)", rows)
            elif isinstance(report, Answer):
                words = (name, report.prompt[:LONGEST_TEXT], report.answer[:LONGEST_TEXT])
                row = (entry, *words, report.correct)
                connection.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?)", row)
            else:
                # As text, since a pub-digit penalty outgrows SQLite's integers.
                score = (report.rules, str(report.penalty), report.mistakes, report.challenge)
                connection.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?)", (entry, *score))

    def reveal(self, question: str, shown: bool) -> None:
        """Show or hide the class's answers to one question."""
        with self.database.writing() as connection:
            connection.execute("DELETE FROM revealed WHERE question = ?", (question,))
            if shown:
                connection.execute("INSERT INTO revealed VALUES (?)", (question,))

    def drop(self, entries: Iterable[int]) -> None:
        """Leave these entries out of every view. They are numbered as one batch, to be undone."""
        with self.database.writing() as connection:
            batch = self.last_drop() + 1
            rows = [(batch, entry) for entry in entries]
            connection.executemany("UPDATE entries SET dropped = ? WHERE id = ?", rows)

    def undo_drop(self) -> None:
        """Bring back the entries that were dropped last."""
        with self.database.writing() as connection:
            connection.execute(
                "UPDATE entries SET dropped = 0 WHERE dropped = ?", (self.last_drop(),)
            )

    def last_drop(self) -> int:
        """The number of the latest batch that is still dropped; 0 if there is none."""
        return int(self.database.read("SELECT coalesce(max(dropped), 0) FROM entries")[0][0])

    def erase(self) -> None:
        """Delete every pupil and all that they sent. The old code and link stop working."""
        with self.database.writing() as connection:
            connection.execute("DELETE FROM pupils")
            connection.execute("DELETE FROM revealed")
            _write_settings(connection, _fresh_settings())
        self.database.scrub()


def _fresh_settings() -> dict[str, object]:
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    link = secrets.token_urlsafe(12)
    return {"code": code, "link": link, "pool": 1, "challenge": 0, "dice": "", "featured": ""}


def _write_settings(connection: sqlite3.Connection, settings: dict[str, object]) -> None:
    rows = [(name, str(value)) for name, value in settings.items()]
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
