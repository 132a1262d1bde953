"""Makes one pupil of two aliases, so that nothing counts twice."""

from collections import defaultdict
from sqlite3 import Connection

from .assignments import changing
from .store import ClassStore

# Fewer real rolls than this might have the same totals by chance.
_FEWEST_TYPED_TWICE = 10


def merge(store: ClassStore, other: str, kept: str) -> None:
    """All of `other`'s work, cards and devices become `kept`'s."""
    both = {"other": other, "kept": kept}
    with changing(store) as connection:
        store.require_pupil(other)
        store.require_pupil(kept)
        _withdraw_rolls_typed_twice(connection, both)
        _merge_entries(connection, both)
        _merge_records(connection, both)
        for statement in (
            """INSERT INTO arrivals SELECT :kept, lesson, title, steps, step, furthest, changed
            FROM arrivals WHERE pupil = :other ON CONFLICT DO UPDATE
            SET step = excluded.step, furthest = excluded.furthest, changed = excluded.changed
            WHERE excluded.furthest > furthest""",
            # Of two attempts, the first finished one stands, and else the fuller.
            """DELETE FROM attempts WHERE id IN (SELECT id FROM (SELECT id, row_number() OVER (
            PARTITION BY assignment ORDER BY finished DESC,
            iif(finished, 0, (SELECT count(*) FROM json_each(marks))) DESC, id) AS place
            FROM attempts WHERE pupil IN (:other, :kept)) WHERE place > 1)""",
            "UPDATE attempts SET pupil = :kept WHERE pupil = :other",
            "UPDATE OR IGNORE assignees SET pupil = :kept WHERE pupil = :other",
            "UPDATE OR IGNORE rulings SET pupil = :kept WHERE pupil = :other",
            "UPDATE OR IGNORE taps SET pupil = :kept WHERE pupil = :other",
            # Nobody has two seats in one game, or sits at two tables.
            """UPDATE OR IGNORE seats SET pupil = :kept WHERE pupil = :other AND kind = 'pupil'
            AND at NOT IN (SELECT at FROM seats WHERE pupil = :kept)""",
            """UPDATE seats SET pupil = :kept WHERE pupil = :other AND kind = 'guest'
            AND at IN (SELECT at FROM seats WHERE pupil = :kept)""",
            "UPDATE tables SET revision = revision + 1",
            # Added afresh, so that the kept pupil's own pass is still their first.
            "REPLACE INTO proofs SELECT kind, secret, :kept FROM proofs WHERE pupil = :other",
            """UPDATE pupils SET label = (SELECT label FROM pupils WHERE token = :other)
            WHERE token = :kept AND label = ''""",
            "DELETE FROM pupils WHERE token = :other",
        ):
            connection.execute(statement, both)


def _merge_entries(connection: Connection, both: dict[str, str]) -> None:
    """Of two answers to one question, or turns in one challenge, the first stands."""
    query = """SELECT id, name FROM entries WHERE pupil IN (:other, :kept)
        ORDER BY withdrawn OR dropped, saved, id"""
    firsts: dict[str, int] = {}
    for entry, name in connection.execute(query, both).fetchall():
        if (first := firsts.setdefault(name, entry)) == entry:
            continue
        for table, marks in (("answers", ("solved", "shown", "tries")), ("practice", ("solved",))):
            best = ", ".join(f"max({mark})" for mark in marks)
            connection.execute(
                f"""UPDATE {table} SET ({", ".join(marks)}) =
                (SELECT {best} FROM {table} WHERE entry IN (?1, ?2)) WHERE entry = ?1""",
                (first, entry),
            )
        connection.execute("DELETE FROM entries WHERE id = ?", (entry,))
    connection.execute("UPDATE entries SET pupil = :kept WHERE pupil = :other", both)


def _withdraw_rolls_typed_twice(connection: Connection, both: dict[str, str]) -> None:
    """A pupil who found their tally gone may have entered it again. One copy stays in the pool."""
    counted = """FROM rolls JOIN entries ON id = entry
        WHERE source = 'real' AND NOT dropped AND NOT withdrawn"""
    query = f"""SELECT pool, dice, pupil, total, sum(count) {counted} AND pupil IN (:other, :kept)
        GROUP BY pool, dice, pupil, total"""
    tallies = defaultdict[tuple[int, str], dict[str, dict[int, int]]](dict)
    for pool, dice, pupil, total, count in connection.execute(query, both):
        tallies[pool, dice].setdefault(pupil, {})[total] = count
    for (pool, dice), of in tallies.items():
        tally = of.get(both["kept"], {})
        if tally == of.get(both["other"]) and sum(tally.values()) >= _FEWEST_TYPED_TWICE:
            copy = f"SELECT entry {counted} AND pool = ? AND dice = ? AND pupil = ?"
            query = f"UPDATE entries SET withdrawn = 1 WHERE id IN ({copy})"
            connection.execute(query, (pool, dice, both["other"]))


def _merge_records(connection: Connection, both: dict[str, str]) -> None:
    """Where both have a record, it comes from the one who did more on that page.

    A page's records belong together, but each of those that all pages share stands alone. The one
    that gives way is set aside under another page's name, where an export still finds it.
    """
    query = """SELECT rowid, pupil, page, slot, format, revision, iif(source = 'opened', 0, size)
        FROM records WHERE pupil IN (:other, :kept)"""
    rivals, done = defaultdict(list), defaultdict[tuple[str, str], int](int)
    for row, pupil, page, slot, format, revision, work in connection.execute(query, both):
        done[pupil, page or format] += work
        rivals[page, slot, format].append((row, (pupil, page or format), revision, work))
    for records in rivals.values():
        *losers, winner = sorted(records, key=lambda it: (it[3] > 0, done[it[1]]))
        for row, *_ in losers:
            aside = "page = 'merged-' || hex(randomblob(4)) || '/' || page"
            connection.execute(f"UPDATE records SET {aside} WHERE rowid = ?", (row,))
        # Above both, so that a page which is still open cannot write over it.
        revision = 1 + max(it[2] for it in records)
        connection.execute("UPDATE records SET revision = ? WHERE rowid = ?", (revision, winner[0]))
    connection.execute("UPDATE records SET pupil = :kept WHERE pupil = :other", both)
