"""Every reading of a class: what the teacher's page shows and what is exported."""

from collections import Counter, defaultdict
from sqlite3 import Row
from typing import Literal

from ..formats.spreadsheet import to_csv
from .store import ClassStore

Kind = Literal["hand", "bulk"]

_FROM = "JOIN entries ON entries.id = entry JOIN pupils ON token = pupil"
_IN_POOL = "NOT dropped AND pool = (SELECT value FROM settings WHERE name = 'pool')"
_OF_KIND = f"{_IN_POOL} AND (source = 'bulk') = (? = 'bulk')"

EXPORTS = {
    "rolls": ("pool", "source", "total", "count"),
    "answers": ("question", "prompt", "answer", "correct"),
    "scores": ("pool", "rules", "penalty", "mistakes", "challenge"),
}


def pupils(store: ClassStore) -> list[Row]:
    """Each pupil's token and alias, in order of joining."""
    return store.database.read("SELECT token, alias FROM pupils ORDER BY rowid")


def rolls(store: ClassStore, kind: Kind) -> dict[str, Counter[int]]:
    """Each pupil's totals in this pool: rolled one at a time by "hand", or simulated in "bulk"."""
    query = f"""SELECT alias, total, sum(count) FROM rolls {_FROM} WHERE {_OF_KIND}
        GROUP BY alias, total ORDER BY pupils.rowid"""
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for alias, total, count in store.database.read(query, kind):
        counts[alias][total] = count
    return dict(counts)


def roll_entries(store: ClassStore, kind: Kind, alias: str) -> list[int]:
    """The entries behind one pupil's part of `rolls`, oldest first."""
    query = (
        f"SELECT DISTINCT entry FROM rolls {_FROM} WHERE {_OF_KIND} AND alias = ? ORDER BY entry"
    )
    return [row[0] for row in store.database.read(query, kind, alias)]


def answers(store: ClassStore) -> list[Row]:
    """Every answer, oldest first, and whether its question is revealed."""
    return store.database.read(
        f"""SELECT answers.*, question IN (SELECT question FROM revealed) AS revealed
        FROM answers {_FROM} WHERE NOT dropped ORDER BY entry"""
    )


def scores(store: ClassStore) -> list[Row]:
    """The finished games in this pool."""
    query = f"SELECT scores.*, alias FROM scores {_FROM} WHERE {_IN_POOL} ORDER BY entry"
    return store.database.read(query)


def challenge_results(store: ClassStore) -> list[Row]:
    """The results of the latest challenge."""
    query = f"SELECT scores.*, alias FROM scores {_FROM} WHERE NOT dropped AND challenge = ?"
    return store.database.read(query, int(store.setting("challenge")))


def export(store: ClassStore, table: str) -> str:
    """One of `EXPORTS` as CSV: every pool, without the dropped entries."""
    header = ["alias", "saved", *EXPORTS[table]]
    query = f"SELECT {', '.join(header)} FROM {table} {_FROM} WHERE NOT dropped"
    rows = store.database.read(f"{query} ORDER BY entry")
    body = [[int(row[name]) if name == "penalty" else row[name] for name in header] for row in rows]
    return to_csv([header, *body])
