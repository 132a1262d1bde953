"""Copies what can still be read of a damaged class."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

# Probes for the next readable row before a table is given up. They spread as they go.
_MOST_MISSES = 5000


def salvage(damaged: sqlite3.Connection) -> sqlite3.Connection:
    """A database in memory, laid out like `damaged`, with each row that is readable and whole."""
    rescued = sqlite3.connect(":memory:", isolation_level=None)
    for pragma in ("page_size", "user_version"):
        rescued.execute(f"PRAGMA {pragma}={damaged.execute(f'PRAGMA {pragma}').fetchone()[0]}")
    layout = "SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid"
    # Pupils must wait, or they would be told that work was saved which the copy lacks.
    damaged.execute("BEGIN IMMEDIATE")
    try:
        for kind, name, statement in damaged.execute(layout).fetchall():
            rescued.execute(statement)
            for row in _readable_rows(damaged, name) if kind == "table" else ():
                with suppress(sqlite3.IntegrityError):
                    slots = ", ".join("?" * len(row))
                    rescued.execute(f'INSERT INTO "{name}" VALUES ({slots})', row)
    finally:
        damaged.rollback()
    return rescued


def _readable_rows(damaged: sqlite3.Connection, name: str) -> Iterator[tuple[object, ...]]:
    # One row at a time, as a longer read that meets damage loses the rows before it too.
    query = f'SELECT rowid, * FROM "{name}" WHERE rowid >= ? ORDER BY rowid LIMIT 1'
    wanted = misses = 0
    while misses < _MOST_MISSES:
        try:
            rows = damaged.execute(query, (wanted,)).fetchall()
        except sqlite3.DatabaseError:
            misses += 1
            wanted += 1 + misses // 300
            continue
        if not rows:
            return
        yield tuple(rows[0])[1:]
        wanted, misses = max(wanted, rows[0][0]) + 1, 0
