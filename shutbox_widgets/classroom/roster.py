"""The teacher's list of pupils: adding to it, and removing, exporting or erasing one of them."""

import secrets
from collections import Counter
from sqlite3 import Row

from ..formats.spreadsheet import Rows
from . import proofs
from .name_list import name_key
from .store import ClassStore, add_pupil

# As the batch of a removed pupil's entries. Undoing a drop takes only batches above 0.
_REMOVED = -1
# A spreadsheet's cell holds 32,767 UTF-16 units, so a longer record runs on into the next.
_CELL = 15_000


def everyone(store: ClassStore) -> list[Row]:
    """Every pupil, removed or not, with their `pass`, `card` and amount of `work`."""
    first = "SELECT secret FROM proofs WHERE pupil = token AND kind = ? ORDER BY rowid"
    query = f"""SELECT *, ({first}) AS pass, ({first}) AS card,
        (SELECT count(*) FROM entries WHERE pupil = token) AS work FROM pupils ORDER BY rowid"""
    return store.database.read(query, "pass", "card")


def token_of(store: ClassStore, alias: str) -> str | None:
    rows = store.database.read("SELECT token FROM pupils WHERE alias = ?", alias)
    return rows[0][0] if rows else None


def add_names(store: ClassStore, names: list[str]) -> int:
    """Returns how many were new. A name that is given twice is two pupils'."""
    added = 0
    with store.database.writing() as connection:
        known = Counter(name_key(row[0]) for row in connection.execute("SELECT label FROM pupils"))
        for name in names:
            known[key := name_key(name)] -= 1
            if known[key] < 0:
                add_pupil(connection, secrets.token_urlsafe(18), label=name)
                added += 1
    return added


def replace_cards(store: ClassStore, *pupils: str) -> None:
    with store.database.writing() as connection:
        for pupil in pupils:
            proofs.replace(connection, pupil)


def set_removed(store: ClassStore, pupil: str, removed: bool) -> None:
    """A removed pupil cannot get in, and their work is in no view or export until they are back."""
    before, after = (0, _REMOVED) if removed else (_REMOVED, 0)
    with store.database.writing() as connection:
        connection.execute("UPDATE pupils SET removed = ? WHERE token = ?", (removed, pupil))
        query = "UPDATE entries SET dropped = ? WHERE pupil = ? AND dropped = ?"
        connection.execute(query, (after, pupil, before))


def erase(store: ClassStore, pupil: str) -> None:
    """Leave nothing of the pupil in the class's file, its log or its copies."""
    with store.database.writing() as connection:
        connection.execute("DELETE FROM pupils WHERE token = ?", (pupil,))
        query = "UPDATE pupils SET device = ? WHERE device = ?"
        connection.execute(query, (secrets.token_urlsafe(18), pupil))
    store.database.scrub()


def sheets_of(store: ClassStore, pupil: str) -> dict[str, Rows]:
    """All that the class holds of one pupil, but for the secrets that let them in."""
    entry = "saved, pool, dropped != 0 AS dropped, withdrawn"
    queries = {
        "Pupil": "SELECT alias, label, joined FROM pupils WHERE token = ?",
        **{
            table.title(): f"SELECT {entry}, {table}.* FROM {table} "
            "JOIN entries ON id = entry WHERE pupil = ? ORDER BY entry"
            for table in ("answers", "rolls", "scores", "practice")
        },
        "Lessons": "SELECT lesson, title, steps, step, furthest FROM arrivals WHERE pupil = ?",
        "Attempts": "SELECT assignment, name, finished, marks FROM attempts WHERE pupil = ?",
        "Tables": "SELECT kind, stage, game FROM seats JOIN tables ON id = at WHERE pupil = ?",
        "Rulings": "SELECT work, question, response, correct FROM rulings WHERE pupil = ?",
    }
    sheets: dict[str, Rows] = {}
    for name, query in queries.items():
        if rows := store.database.read(query, pupil):
            sheets[name] = [rows[0].keys(), *rows]
    query = "SELECT page, slot, format, text FROM records WHERE pupil = ?"
    records = [
        [*key, *(text[at : at + _CELL] for at in range(0, len(text), _CELL))]
        for *key, text in store.database.read(query, pupil)
    ]
    return sheets | {"Records": [["page", "slot", "format", "text"], *records]}
