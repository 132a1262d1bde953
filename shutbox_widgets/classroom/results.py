"""Every reading of a class. SQLite does the adding up, as it leaves other threads free."""

import json
from collections import Counter, defaultdict
from functools import cache
from sqlite3 import Row
from typing import Literal, NamedTuple

from ..game.rules import Rules
from .dice_ids import experiment_of
from .reports import TWO_DICE_ID
from .store import ClassStore

Kind = Literal["hand", "bulk"]

_FROM = "JOIN entries ON entries.id = entry JOIN pupils ON token = pupil"
_COUNTED = "NOT dropped AND NOT withdrawn"
_THIS_POOL = "pool = (SELECT value FROM settings WHERE name = 'pool')"
_IN_POOL = f"{_COUNTED} AND {_THIS_POOL}"
_THIS_CHALLENGE = "challenge = (SELECT nullif(value, '0') FROM settings WHERE name = 'challenge')"
_OF_KIND = f"{_IN_POOL} AND (source = 'bulk') = (? = 'bulk') AND dice = ?"
# Where each of the teacher's tabs has its entries. A closed pool is on none of them.
_ON_TAB = {
    "rolls": ("rolls", _THIS_POOL),
    "answers": ("answers", "TRUE"),
    "scores": ("scores", _THIS_POOL),
    "challenge": ("scores", _THIS_CHALLENGE),
}

EXPORTS = {
    "rolls": ("pool", "source", "total", "count"),
    "other_rolls": ("pool", "dice", "source", "total", "count"),
    "practice": ("topic", "level", "seed", "number", "correct", "solved"),
    "answers": ("question", "prompt", "answer", "correct"),
    "scores": ("pool", "rules", "penalty", "mistakes", "challenge"),
}
# A program that adds up rolls.csv must never meet other dice there.
_ROLLS_EXPORTED = {"rolls": f"dice = '{TWO_DICE_ID}'", "other_rolls": f"dice != '{TWO_DICE_ID}'"}


class Games(NamedTuple):
    """The finished turns of a pupil, or of one `guest` of theirs, under one rule set.

    `mistakes` is a mean over the turns that were `judged`.
    """

    alias: str
    guest: int
    penalties: Counter[int]
    mistakes: float | None
    judged: int
    entries: list[int]


def pupils(store: ClassStore) -> list[Row]:
    """Each pupil's token, alias and the teacher's label, in order of joining."""
    return store.database.read(
        "SELECT token, alias, label FROM pupils WHERE NOT removed ORDER BY rowid"
    )


def rolls(store: ClassStore, kind: Kind, dice: str = TWO_DICE_ID) -> dict[str, Counter[int]]:
    """Each pupil's totals in this pool: rolled one at a time by "hand", or simulated in "bulk"."""
    query = f"""SELECT alias, total, sum(count) FROM rolls {_FROM} WHERE {_OF_KIND}
        GROUP BY pupils.rowid, total ORDER BY pupils.rowid"""
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for alias, total, count in store.database.read(query, kind, dice):
        counts[alias][total] = count
    return dict(counts)


def dice_rolled(store: ClassStore) -> list[str]:
    """The id of each set of dice in this pool, those that most pupils have rolled first."""
    query = f"""SELECT dice FROM rolls JOIN entries ON entries.id = entry WHERE {_IN_POOL}
        GROUP BY dice ORDER BY count(DISTINCT pupil) DESC, dice != ?, min(entry)"""
    return [row[0] for row in store.database.read(query, TWO_DICE_ID)]


def roll_pools(store: ClassStore) -> dict[str, list[Counter[int]]]:
    """Each pupil's totals, unnamed, by their kind and their dice: "hand 2d6"."""
    query = f"""SELECT iif(source = 'bulk', 'bulk ', 'hand ') || dice AS pooled, pupil, total,
        sum(count) FROM rolls JOIN entries ON entries.id = entry WHERE {_IN_POOL}
        GROUP BY pooled, pupil, total"""
    return _by_pool(store.database.read(query))


def score_pools(store: ClassStore) -> dict[str, list[Counter[int]]]:
    """Each pupil's penalties, with their guests', unnamed, by the id of their rule set."""
    query = f"""SELECT rules, pupil, penalty, count(*) FROM scores CROSS JOIN entries
        ON entries.id = entry WHERE {_IN_POOL} GROUP BY rules, pupil, penalty"""
    return _by_pool(store.database.read(query))


def _by_pool(rows: list[Row]) -> dict[str, list[Counter[int]]]:
    pools = defaultdict[str, defaultdict[str, Counter[int]]](lambda: defaultdict(Counter))
    for pool, pupil, value, count in rows:
        pools[pool][pupil][int(value)] = count
    return {pool: list(pupils.values()) for pool, pupils in pools.items()}


def own_scores(store: ClassStore, pupil: str, rules: str) -> Counter[int]:
    """One pupil's part of `score_pools`."""
    query = f"""SELECT penalty FROM entries CROSS JOIN scores ON entries.id = entry
        WHERE {_IN_POOL} AND pupil = ? AND rules = ?"""
    return Counter(int(row[0]) for row in store.database.read(query, pupil, rules))


def roll_entries(store: ClassStore, kind: Kind, alias: str, dice: str = TWO_DICE_ID) -> list[int]:
    """The entries behind one pupil's part of `rolls`, oldest first."""
    query = (
        f"SELECT DISTINCT entry FROM rolls {_FROM} WHERE {_OF_KIND} AND alias = ? ORDER BY entry"
    )
    return [row[0] for row in store.database.read(query, kind, dice, alias)]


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
    query = """SELECT arrivals.*, alias FROM arrivals JOIN pupils ON token = pupil
        WHERE NOT removed ORDER BY changed"""
    return store.database.read(query)


def arrivals_of(store: ClassStore, pupil: str) -> list[Row]:
    """Each lesson that this pupil has begun and their step in it, from 0, the latest last."""
    query = "SELECT lesson, step FROM arrivals WHERE pupil = ? ORDER BY changed"
    return store.database.read(query, pupil)


def scores(store: ClassStore) -> dict[str, list[Games]]:
    """The finished turns in this pool, by the id of their rule set."""
    query = f"""SELECT rules, alias, guest, json_group_array(penalty), avg(mistakes),
        count(mistakes), json_group_array(entry) FROM scores {_FROM} WHERE {_IN_POOL}
        GROUP BY rules, pupils.rowid, guest ORDER BY min(entry)"""
    played = defaultdict(list)
    for rules, alias, guest, penalties, mistakes, judged, entries in store.database.read(query):
        spread = Counter(map(int, json.loads(penalties)))
        played[rules].append(Games(alias, guest, spread, mistakes, judged, json.loads(entries)))
    return dict(played)


def practice(store: ClassStore) -> list[Row]:
    """What each pupil has answered at each topic and level."""
    query = f"""SELECT alias, topic, level, count(*) AS answered, sum(correct) AS first,
        sum(solved) AS solved FROM practice CROSS {_FROM}
        WHERE {_COUNTED} GROUP BY topic, level, pupils.rowid"""
    return store.database.read(query)


def practice_answers(store: ClassStore, pupil: str | None) -> dict[tuple[str, str, str], list[Row]]:
    """First tries in order, by pupil, topic and seed: one `pupil`'s, or with None everyone's."""
    answers = defaultdict(list)
    for row in _answers_in(store, "practice", "practice.*", pupil):
        answers[row["pupil"], row["topic"], row["seed"]].append(row)
    return answers


def lesson_answers(store: ClassStore, pupil: str | None) -> dict[tuple[str, str], dict[str, Row]]:
    """Likewise, by lesson and pupil, and then by question."""
    answers = defaultdict[tuple[str, str], dict[str, Row]](dict)
    for row in _answers_in(store, "answers", "answers.*, 0 AS level", pupil):
        answers[row["lesson"], row["pupil"]][row["question"]] = row
    return answers


def _answers_in(store: ClassStore, table: str, columns: str, pupil: str | None) -> list[Row]:
    # The order of a CROSS JOIN is kept, so neither reading goes through all the class's rolls.
    tables = f"entries CROSS JOIN {table}" if pupil else f"{table} CROSS JOIN entries"
    query = f"""SELECT {columns}, pupil FROM {tables} ON entries.id = entry
        WHERE {_COUNTED} AND {"pupil = ?" if pupil else "? IS NULL"} ORDER BY entry"""
    return store.database.read(query, pupil)


def challenge_results(store: ClassStore) -> list[Row]:
    """The results of the latest challenge."""
    query = f"SELECT scores.*, alias FROM scores {_FROM} WHERE {_COUNTED} AND challenge = ?"
    return store.database.read(query, int(store.setting("challenge")))


def last_drop(store: ClassStore, tab: str) -> int:
    """The latest batch that was dropped from this tab of the teacher's page, or 0."""
    if tab not in _ON_TAB:
        return 0
    table, shown = _ON_TAB[tab]
    query = f"""SELECT coalesce(max(dropped), 0) FROM entries CROSS JOIN {table}
        ON entries.id = entry WHERE dropped > 0 AND NOT withdrawn AND {shown}"""
    return int(store.database.read(query)[0][0])


def rules_label(rules: str) -> str:
    """The rule set with this id, in words. A version 1 label that named none stays as it was."""
    try:
        return Rules.from_id(rules).label
    except ValueError:
        return rules


def export(store: ClassStore, kind: str) -> list[list[object]]:
    """The heading and rows of one of `EXPORTS`: every pool, but nothing dropped or taken back."""
    header = ["alias", "saved", *EXPORTS[kind]]
    table, wanted = kind.removeprefix("other_"), _ROLLS_EXPORTED.get(kind, "TRUE")
    query = f"""SELECT {table}.*, alias, saved, pool FROM {table} {_FROM}
        WHERE {_COUNTED} AND {wanted}"""
    label, experiment = cache(rules_label), cache(experiment_of)

    def cell(row: Row, name: str) -> object:
        if name == "alias" and kind == "scores" and row["guest"]:
            return f"{row['alias']} guest {row['guest']}"
        if name in ("dice", "total") and (rolled := experiment(row["dice"])).worded:
            return rolled.name() if name == "dice" else rolled.outcome(row["total"])
        if name == "rules":
            return row["wording"] or label(row["rules"])  # Version 1's rows keep their words.
        return int(row[name]) if name == "penalty" else row[name]

    rows = store.database.read(f"{query} ORDER BY entry")
    return [[*header], *([cell(row, name) for name in header] for row in rows)]
