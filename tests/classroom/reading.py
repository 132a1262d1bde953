"""Short ways to see what a class holds, and to make or harm its file."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

from shutbox_widgets.classroom import results
from shutbox_widgets.formats.spreadsheet import to_csv

SAMPLES = Path(__file__).parents[1] / "samples"


def hand(store):
    return list(results.rolls(store, "hand").values())


def answers(store):
    return [row for rows in results.questions(store).values() for row in rows]


def exported(store, kind):
    return list(csv.DictReader(to_csv(results.export(store, kind)).lstrip("\ufeff").splitlines()))


def from_sample(file, name, *statements):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(";".join([(SAMPLES / name).read_text("utf-8"), *statements]))
    return file


def damage(file, name, leaf=0):
    """Overwrite one page of the rows of `name`, as a failing disk might."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        size = connection.execute("PRAGMA page_size").fetchone()[0]
        root = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,))
        page = root.fetchone()[0]
    with file.open("r+b") as raw:
        raw.seek((page - 1) * size)
        content = raw.read(size)
        if content[0] == 5:  # The root only points to the pages that hold the rows.
            cell = int.from_bytes(content[12 + 2 * leaf :][:2])
            page = int.from_bytes(content[cell:][:4])
        raw.seek((page - 1) * size)
        raw.write(b"\xff" * size)
