"""Every reading of a class. SQLite does the adding up, as it leaves other threads free."""

import json
from collections import Counter, defaultdict
from functools import cache
from sqlite3 import Row
from typing import Literal, NamedTuple

from ..formats.spreadsheet import to_csv
from ..game.rules import Rules
from .store import ClassStore

Kind = Literal["hand", "bulk"]

_FROM = "JOIN entries ON entries.id = entry JOIN pupils ON token = pupil"
_COUNTED = "NOT dropped AND NOT withdrawn"
_IN_POOL = f"{_COUNTED} AND pool = (SELECT value FROM settings WHERE name = 'pool')"
_OF_KIND = f"{_IN_POOL} AND (source = 'bulk') = (? = 'bulk')"

EXPORTS = {
    "rolls": ("pool", "source", "total", "count"),
    "answers": ("question", "prompt", "answer", "correct"),
    "scores": ("pool", "rules", "penalty", "mistakes", "challenge"),
}


class Games(NamedTuple):
    """One pupil's finished turns under one rule set. `mistakes` is a mean, where it is known."""

    alias: str
    penalties: Counter[int]
    mistakes: float | None
    entries: list[int]


def pupils(store: ClassStore) -> list[Row]:
    """Each pupil's token, alias and the teacher's label, in order of joining."""
    return store.database.read("SELECT token, alias, label FROM pupils ORDER BY rowid")


def rolls(store: ClassStore, kind: Kind) -> dict[str, Counter[int]]:
    """Each pupil's totals in this pool: rolled one at a time by "hand", or simulated in "bulk"."""
    query = f"""SELECT alias, total, sum(count) FROM rolls {_FROM} WHERE {_OF_KIND}
        GROUP BY pupils.rowid, total ORDER BY pupils.rowid"""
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


def questions(store: ClassStore) -> dict[str, list[Row]]:
    """The answers to each question: lesson by lesson as they were begun, then step by step."""
    rows = store.database.read(
        f"""SELECT answers.*, alias, question IN (SELECT question FROM revealed) AS revealed
        FROM answers CROSS {_FROM} WHERE {_COUNTED} ORDER BY entry"""
    )
    asked = defaultdict(list)
    for row in rows:
        asked[row["question"]].append(row)
    lessons = list(dict.fromkeys(row["lesson"] for row in rows))
    order = sorted(asked.values(), key=lambda r: (lessons.index(r[0]["lesson"]), r[0]["step"]))
    return {answers[0]["question"]: answers for answers in order}


def arrivals(store: ClassStore) -> list[Row]:
    """Where each pupil is in each lesson that they have begun, the latest to move last."""
    query = "SELECT arrivals.*, alias FROM arrivals JOIN pupils ON token = pupil ORDER BY changed"
    return store.database.read(query)


def progress(store: ClassStore, pupil: str) -> dict[str, str]:
    """The copy of a pupil's lesson records, by their keys in the browser."""
    query = "SELECT key, record FROM progress WHERE pupil = ?"
    return dict(map(tuple, store.database.read(query, pupil)))


def scores(store: ClassStore) -> dict[str, list[Games]]:
    """The finished turns in this pool, by the id of their rule set."""
    query = f"""SELECT rules, alias, json_group_array(penalty), avg(mistakes),
        json_group_array(entry) FROM scores {_FROM} WHERE {_IN_POOL}
        GROUP BY rules, pupils.rowid ORDER BY min(entry)"""
    played = defaultdict(list)
    for rules, alias, penalties, mistakes, entries in store.database.read(query):
        spread = Counter(map(int, json.loads(penalties)))
        played[rules].append(Games(alias, spread, mistakes, json.loads(entries)))
    return dict(played)


def challenge_results(store: ClassStore) -> list[Row]:
    """The results of the latest challenge."""
    query = f"SELECT scores.*, alias FROM scores {_FROM} WHERE {_COUNTED} AND challenge = ?"
    return store.database.read(query, int(store.setting("challenge")))


def rules_label(rules: str) -> str:
    """The rule set with this id, in words. A version 1 label that named none stays as it was."""
    try:
        return Rules.from_id(rules).label
    except ValueError:
        return rules


def export(store: ClassStore, kind: str) -> str:
    """One of `EXPORTS` as CSV: every pool, without what was dropped or taken back."""
    header = ["alias", "saved", *EXPORTS[kind]]
    query = f"SELECT {kind}.*, alias, saved, pool FROM {kind} {_FROM} WHERE {_COUNTED}"
    label = cache(rules_label)

    def cell(row: Row, name: str) -> object:
        if name == "rules":
            return row["wording"] or label(row["rules"])  # Version 1's rows keep their words.
        return int(row[name]) if name == "penalty" else row[name]

    rows = store.database.read(f"{query} ORDER BY entry")
    return to_csv([header, *([cell(row, name) for name in header] for row in rows)])
