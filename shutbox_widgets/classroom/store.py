"""Every change to a class: who is in it, what they report, and what the teacher decides."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ..text import tr
from . import proofs
from .aliases import new_alias
from .database import Database
from .errors import ClassError, Refused
from .intake import Intake
from .reports import Report

# Enough for a whole class to share one computer.
MOST_NAMES_EACH = 40
# A device that nobody has touched for this long asks who is using it.
BREAK_SECONDS = 30 * 60


class ClassStore:
    """A class, in its file. Only the `keeper` makes the file or brings it up to date."""

    def __init__(self, path: Path, keeper: bool = True) -> None:
        self.database = Database(path, keeper)
        try:
            if keeper and (self.database.damaged_copy or not self._is_complete()):
                self._complete({})
        except ClassError:
            self.database.close()
            raise

    def setting(self, name: str) -> str:
        """One of the class's settings; empty if it has not been set."""
        rows = self.database.read("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def settings(self) -> dict[str, str]:
        """Every setting, by name."""
        return dict(map(tuple, self.database.read("SELECT name, value FROM settings")))

    def change(self, **settings: object) -> None:
        """Store these settings."""
        with self.database.writing() as connection:
            _write_settings(connection, settings)

    def renew(self, names: Iterable[str]) -> None:
        """Give these settings the values that a new class would have."""
        with self.database.writing() as connection:
            fresh = _fresh_settings(connection)
            _write_settings(connection, {name: fresh[name] for name in names})

    def order(self, **orders: object) -> None:
        """Store these as JSON, together, for kernels to follow. None withdraws one."""
        self.change(**{name: json.dumps(value) for name, value in orders.items()})

    def advance(self, counter: str, **settings: object) -> None:
        """Begin the next "pool" or "challenge". Earlier ones stay, for export."""
        self.change(**{counter: int(self.setting(counter)) + 1}, **settings)

    def join(self, token: str = "", device: str = "") -> str:
        """Add a pupil unless `token` is theirs already, and return the token for their browser.

        Pupils who share a tablet share its `device`, which is the token of the first of them.
        """
        token = token or secrets.token_urlsafe(18)
        with self.database.writing() as connection:
            if not self.pupil(token):
                named = "SELECT count(*) FROM pupils WHERE device = ?"
                if connection.execute(named, (device,)).fetchone()[0] >= MOST_NAMES_EACH:
                    raise Refused(tr("This device has had all the names that one device can."))
                add_pupil(connection, token, device)
        return token

    def pupil(self, token: str) -> sqlite3.Row | None:
        """The pupil's row, or None if the token is no one's."""
        return next(iter(self.database.read("SELECT * FROM pupils WHERE token = ?", token)), None)

    def require_pupil(self, token: str) -> None:
        """Refuse a token that is no one's."""
        if not (pupil := self.pupil(token)) or pupil["removed"]:
            raise Refused(tr("This class has ended."))

    def proved(self, kind: proofs.Kind, secret: str) -> sqlite3.Row | None:
        """The row of the pupil whose `secret` this is, if they are in the class."""
        query = """SELECT pupils.*, secret FROM proofs JOIN pupils ON token = pupil
            WHERE kind = ? AND secret = ? AND NOT removed"""
        return next(iter(self.database.read(query, kind, secret)), None)

    def cookie_of(self, token: str) -> str:
        query = "SELECT secret FROM proofs WHERE kind = 'cookie' AND pupil = ?"
        return str(self.database.read(query, token)[0][0])

    def may_be_returning(self, token: str) -> bool:
        """Whether this alias is new and unused, in a class that has met before."""
        query = """SELECT 1 FROM pupils WHERE token = ?1 AND label = '' AND joined > ?2
            AND EXISTS (SELECT 1 FROM pupils WHERE joined <= ?2)
            AND NOT EXISTS (SELECT 1 FROM entries WHERE pupil = ?1)
            AND NOT EXISTS (SELECT 1 FROM records WHERE pupil = ?1 AND source != 'opened')"""
        return bool(self.database.read(query, token, _now(ago=BREAK_SECONDS)))

    def forget(self, token: str) -> None:
        with self.database.writing() as connection:
            connection.execute("DELETE FROM pupils WHERE token = ?", (token,))

    def alias(self, token: str) -> str | None:
        """The pupil's name, or None if the token is no one's."""
        pupil = self.pupil(token)
        return pupil["alias"] if pupil else None

    def disinherit(self, token: str) -> None:
        """The pupil is on another device, where release 0.1's unowned records are not theirs."""
        with self.database.writing() as connection:
            connection.execute("UPDATE pupils SET inherits = 0 WHERE token = ?", (token,))

    def label(self, alias: str, label: str) -> None:
        """Put the teacher's own label beside an alias."""
        with self.database.writing() as connection:
            connection.execute("UPDATE pupils SET label = ? WHERE alias = ?", (label, alias))

    def save(self, pupil: str, report: Report) -> None:
        """Store a report that the pupil has just made."""
        self.save_all(pupil, [(time.time(), report)])

    def save_all(self, pupil: str, reports: Iterable[tuple[float, Report]]) -> None:
        """Store reports together, each with the moment that it was made.

        If any is `Refused`, that is raised once the others are saved.
        """
        with self.database.writing() as connection:
            self.require_pupil(pupil)
            refusal = self.take(connection, pupil, reports)
        if refusal:
            raise refusal

    def take(
        self, connection: sqlite3.Connection, pupil: str, reports: Iterable[tuple[float, Report]]
    ) -> Refused | None:
        """Write reports inside the caller's transaction. Returns why one was not counted."""
        refusal = None
        current = int(self.setting("pool")), int(self.setting("challenge"))
        intake = Intake(connection, pupil, *current, _now())
        for made, report in reports:
            try:
                intake.take(report, made)
            except Refused as error:
                refusal = error
        return refusal

    def reveal(self, question: str, shown: bool) -> None:
        """Show or hide the class's answers to one question."""
        with self.database.writing() as connection:
            connection.execute("DELETE FROM revealed WHERE question = ?", (question,))
            if shown:
                connection.execute("INSERT INTO revealed VALUES (?)", (question,))

    def pick(self, entry: int, picked: bool) -> None:
        """Put one written answer or sketch on the projector, or take it off."""
        with self.database.writing() as connection:
            connection.execute("UPDATE answers SET picked = ? WHERE entry = ?", (picked, entry))

    def drop(self, entries: Iterable[int]) -> None:
        """Leave these entries out of every view. They are numbered as one batch, to be undone."""
        with self.database.writing() as connection:
            latest = "SELECT coalesce(max(dropped), 0) FROM entries WHERE dropped > 0"
            batch = connection.execute(latest).fetchone()[0] + 1
            rows = [(batch, entry) for entry in entries]
            connection.executemany(
                "UPDATE entries SET dropped = ? WHERE id = ? AND NOT dropped", rows
            )

    def undo_drop(self, batch: int) -> None:
        """Bring back the entries that were dropped together as `batch`."""
        with self.database.writing() as connection:
            # Those of a removed pupil stay out of view, as -1.
            query = """UPDATE entries
                SET dropped = -coalesce((SELECT removed FROM pupils WHERE token = pupil), 0)
                WHERE dropped > 0 AND dropped = ?"""
            connection.execute(query, (batch,))

    def rescue(self, remembered: Mapping[str, str]) -> None:
        """Rebuild a damaged or removed file. Lost settings are taken from `remembered`."""
        self.database.rescue()
        self._complete(remembered)

    def _is_complete(self) -> bool:
        no_pass = "SELECT token FROM pupils EXCEPT SELECT pupil FROM proofs"
        return bool(self.setting("code") and self.setting("key")) and not self.database.read(
            no_pass
        )

    def _complete(self, remembered: Mapping[str, str]) -> None:
        """Supply what a new or rescued file lacks."""
        with self.database.writing() as connection:
            _write_settings(
                connection, {**_fresh_settings(connection), **remembered, **self.settings()}
            )
            nameless = """SELECT pupil FROM entries UNION SELECT pupil FROM records
            UNION SELECT pupil FROM attempts WHERE pupil IS NOT NULL
            EXCEPT SELECT token FROM pupils"""
            for (token,) in connection.execute(nameless).fetchall():
                add_pupil(connection, token)
            proofs.complete(connection)
            connection.execute(
                """DELETE FROM tables WHERE stage != 'open' AND json_array_length(game, '$.players')
                != (SELECT count(*) FROM seats WHERE at = id)"""
            )
            connection.execute("DELETE FROM seats WHERE at NOT IN (SELECT id FROM tables)")
            # Left alone, these would attach themselves to the next entries to take their ids.
            for kind in ("rolls", "answers", "scores", "practice"):
                connection.execute(
                    f"DELETE FROM {kind} WHERE entry NOT IN (SELECT id FROM entries)"
                )


def _fresh_settings(connection: sqlite3.Connection) -> dict[str, object]:
    return {
        "id": secrets.token_hex(4),
        "key": secrets.token_urlsafe(18),
        "code": proofs.new_code(),
        "link": secrets.token_urlsafe(12),
        "pool": connection.execute("SELECT max(pool) FROM entries").fetchone()[0] or 1,
        "challenge": connection.execute("SELECT max(challenge) FROM scores").fetchone()[0] or 0,
        "dice": "",
        "featured": "",
    }


def add_pupil(
    connection: sqlite3.Connection, token: str, device: str = "", label: str = ""
) -> None:
    """With an alias, a picture and a pass of their own."""
    alias = new_alias({row[0] for row in connection.execute("SELECT alias FROM pupils")})
    if not alias:
        raise Refused(tr("This class has run out of names. Delete it to start again."))
    pictures = {row[0] for row in connection.execute("SELECT picture FROM pupils")}
    picture = min(set(range(len(pictures) + 1)) - pictures)
    connection.execute(
        """INSERT INTO pupils (token, alias, joined, device, label, picture)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (token, alias, _now(), device or token, label, picture),
    )
    proofs.complete(connection)


def _write_settings(connection: sqlite3.Connection, settings: Mapping[str, object]) -> None:
    rows = [(name, str(value)) for name, value in settings.items()]
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)


def _now(ago: int = 0) -> str:
    return (datetime.now(UTC) - timedelta(seconds=ago)).isoformat(timespec="seconds")
