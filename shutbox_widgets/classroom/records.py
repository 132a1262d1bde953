"""A pupil's records in their class's file, which is the truth for all of them."""

import sqlite3
import time
from collections.abc import Mapping

from ..text import tr
from .errors import Refused, Stale
from .store import ClassStore
from .work import Change, RecordKey, Stored, Unsaved

# What one pupil may keep.
MOST_CHARACTERS = 20_000_000
MOST_RECORDS = 5000
MOST_TICKETS = 100_000

_FORGET_EVERY = 1000
_ONE = "pupil = ? AND page = ? AND slot = ? AND format = ?"


def read(
    store: ClassStore, pupil: str, page: str, known: Mapping[RecordKey, Stored]
) -> dict[RecordKey, Stored]:
    """The records that a page can use. Those that are as `known` are not fetched again."""
    query = "SELECT page, slot, format, revision FROM records WHERE pupil = ? AND page IN ('', ?)"
    found = {}
    for *name, revision in store.database.read(query, pupil, page):
        key = RecordKey(*name)
        same = key in known and known[key].revision == revision
        if stored := known[key] if same else read_one(store, pupil, key):
            found[key] = stored
    return found


def read_one(store: ClassStore, pupil: str, key: RecordKey) -> Stored | None:
    query = f"SELECT revision, source, text FROM records WHERE {_ONE}"
    rows = store.database.read(query, pupil, *key)
    return Stored(*rows[0]) if rows else None


def has_tap(store: ClassStore, pupil: str, ticket: str) -> bool:
    """Whether this tap has been counted."""
    query = "SELECT 1 FROM taps WHERE pupil = ? AND ticket = ?"
    return bool(store.database.read(query, pupil, ticket))


def save(store: ClassStore, pupil: str, work: Unsaved) -> Refused | None:
    """Store all of `work`, or raise and store none. Returns why a report was not counted."""
    with store.database.writing() as connection:
        claim(store, connection, pupil, work.tickets)
        write(connection, pupil, work.changes)
        for ticket in work.idle_tickets:
            _remember(connection, pupil, ticket)
        return store.take(connection, pupil, work.reports)


def claim(
    store: ClassStore, connection: sqlite3.Connection, pupil: str, tickets: list[str]
) -> None:
    """Count these taps inside the caller's transaction, unless one has been counted."""
    store.require_pupil(pupil)
    if any(has_tap(store, pupil, ticket) for ticket in tickets):
        raise Stale
    for ticket in tickets:
        _remember(connection, pupil, ticket)


def write(connection: sqlite3.Connection, pupil: str, changes: Mapping[RecordKey, Change]) -> None:
    """Make these changes inside the caller's transaction, unless one is from an old revision."""
    growth = 0
    for key, (base, source, text) in changes.items():
        query = f"SELECT revision, size FROM records WHERE {_ONE}"
        revision, size = connection.execute(query, (pupil, *key)).fetchone() or (0, 0)
        if revision != base:
            raise Stale
        growth += len(text) - size
        row = (pupil, *key, revision + 1, source, time.time(), len(text), text)
        connection.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    if growth > 0:
        query = "SELECT count(*), sum(size) FROM records WHERE pupil = ?"
        records, characters = connection.execute(query, (pupil,)).fetchone()
        if records > MOST_RECORDS or characters > MOST_CHARACTERS:
            raise Refused(tr("You have saved all that one pupil can. Tell your teacher."))


def _remember(connection: sqlite3.Connection, pupil: str, ticket: str) -> None:
    added = connection.execute("INSERT OR IGNORE INTO taps VALUES (?, ?)", (pupil, ticket))
    if added.rowcount and (added.lastrowid or 0) % _FORGET_EVERY == 0:
        oldest = "SELECT rowid FROM taps WHERE pupil = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        connection.execute(f"DELETE FROM taps WHERE rowid IN ({oldest})", (pupil, MOST_TICKETS))
