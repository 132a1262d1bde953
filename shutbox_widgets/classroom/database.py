"""One class's SQLite file: its schema, and its failures in a teacher's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SCHEMA_VERSION = 1

_SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (token TEXT PRIMARY KEY, alias TEXT NOT NULL UNIQUE, joined TEXT NOT NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    pool INTEGER NOT NULL,
    saved TEXT NOT NULL,
    dropped INTEGER NOT NULL DEFAULT 0,
    UNIQUE (pupil, name, pool)
);
CREATE TABLE rolls (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    source TEXT NOT NULL,
    total INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (entry, total)
);
CREATE TABLE answers (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    question TEXT NOT NULL,
    prompt TEXT NOT NULL,
    answer TEXT NOT NULL,
    correct INTEGER
);
CREATE TABLE scores (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    rules TEXT NOT NULL,
    penalty TEXT NOT NULL,
    mistakes REAL,
    challenge INTEGER
);
CREATE TABLE revealed (question TEXT PRIMARY KEY)
"""
_TROUBLE = {
    sqlite3.SQLITE_FULL: "The teacher's computer has no disk space left.",
    sqlite3.SQLITE_IOERR: "The teacher's computer could not write to its disk, which may be full.",
    sqlite3.SQLITE_BUSY: "The class's file is busy.",
    sqlite3.SQLITE_READONLY: "The class's file is read-only.",
    sqlite3.SQLITE_CANTOPEN: "The class's file could not be opened.",
    sqlite3.SQLITE_CORRUPT: "The class's file is damaged.",
    sqlite3.SQLITE_NOTADB: "The class's file is damaged.",
}


class ClassError(ValueError):
    """The class's file could not be read or written. Nothing in it has changed."""


class Database:
    """The server and every kernel open the same file; SQLite's locks keep them in order."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _explained():
            self._connection = sqlite3.connect(path, timeout=10, isolation_level=None)
        try:
            self._prepare()
        except ClassError:
            self.close()
            raise

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        """The rows of one statement."""
        with _explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on disk, whole, once the block ends, or else not at all."""
        with _explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    def version(self) -> tuple[int, int]:
        """A value that changes whenever any process writes."""
        return self.read("PRAGMA data_version")[0][0], self._connection.total_changes

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or its log."""
        self.read("VACUUM")
        self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()

    def _prepare(self) -> None:
        self._connection.row_factory = sqlite3.Row
        version = self.read("PRAGMA user_version")[0][0]
        if version > SCHEMA_VERSION:
            raise ClassError("This class was saved by a newer shutbox-widgets. Update to open it.")
        for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            self.read(f"PRAGMA {setting}")
        if version == 0:
            with self.writing() as connection:
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version={SCHEMA_VERSION}")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise ClassError(_TROUBLE.get(code, f"The class's file failed: {error}.")) from error
