"""One class's SQLite file: opening it, bringing it up to date, and rescuing it."""

import glob
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from ..text import marked, tr
from . import schema
from .errors import ClassError, Damaged, Misshapen
from .network_drives import is_on_a_share
from .salvage import salvage

_PRIVATE = 0o600  # The file and its copies hold the teacher's key.
_TROUBLE = {
    sqlite3.SQLITE_FULL: marked("The teacher's computer has no disk space left."),
    sqlite3.SQLITE_IOERR: marked(
        "The teacher's computer could not write to its disk, which may be full."
    ),
    sqlite3.SQLITE_BUSY: marked("The class's file is busy."),
    sqlite3.SQLITE_READONLY: marked("The class's file is read-only."),
    sqlite3.SQLITE_CANTOPEN: marked("The class's file could not be opened."),
}


class Database:
    """The server, its workers and any kernels open one file; SQLite's locks keep them in order.

    Only its `keeper`, the server, makes, upgrades or rescues the file.
    """

    def __init__(self, path: Path, keeper: bool = True) -> None:
        self.path = path.absolute()
        # Where the damaged file is kept, once it has been rescued.
        self.damaged_copy: Path | None = None
        if keeper and not path.exists():
            path.touch(mode=_PRIVATE)
        self._connect()
        try:
            self._prepare(keeper)
        except ClassError:
            self.close()
            raise

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        """The rows of one statement. A file that has been removed can still be read."""
        self._follow_replacement()
        with explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on disk, whole, once the block ends, or else not at all."""
        self._follow_replacement()
        with explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection
            self.require_file()

    def require_file(self) -> None:
        """SQLite would go on writing to a file that has been removed, and then lose it all."""
        if not os.access(self.path, os.F_OK):
            raise Damaged(tr("The class's file has been removed."))

    def version(self) -> tuple[object, ...]:
        """A value that changes whenever any process writes."""
        changes = self.read("PRAGMA data_version")[0][0], self._connection.total_changes
        return *changes, self._file_now()

    def rescue(self) -> None:
        """Rebuild the file from every row that can be read. A damaged one is copied aside."""
        self._follow_replacement()
        if in_place := self.path.exists():
            self.damaged_copy = self._copy(f"damaged-{datetime.now(UTC):%Y%m%d-%H%M%S}")
        with explained(), closing(salvage(self._connection)) as rescued:
            if in_place:
                # Written over, so that every other connection sees it, on Windows too.
                rescued.backup(self._connection)
                return
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            for log in ("-wal", "-shm"):
                Path(f"{self.path}{log}").unlink(missing_ok=True)
            self._write_whole(rescued, self.path)

    def copy_to(self, target: Path) -> None:
        """Write the whole class to `target`, as it is at one moment."""
        self._follow_replacement()
        self._write_whole(self._connection, target)

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file, its log or its copies."""
        for copy in copies_of(self.path):
            copy.unlink()
        self.damaged_copy = None
        self.read("VACUUM")
        if self.read("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
            raise ClassError(
                tr("Another program has the class's file open. Traces stay until both have closed.")
            )

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> None:
        self.require_file()
        self._file = self._file_now()
        with explained():
            self._connection = sqlite3.connect(
                # In this mode a missing file is an error, and is never made again.
                f"file:///{quote(self.path.as_posix().removeprefix('/'))}?mode=rw",
                uri=True,
                timeout=10,
                isolation_level=None,
                # The server opens a class on one thread and hands it to another.
                check_same_thread=False,
            )
            self._connection.row_factory = sqlite3.Row
            self._connection.execute("PRAGMA foreign_keys=ON")

    def _file_now(self) -> int | None:
        # Windows lets nobody replace an open file. There `stat` would open it for every query.
        if os.name == "nt":
            return None
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _follow_replacement(self) -> None:
        if not self._connection.in_transaction and self._file_now() not in (None, self._file):
            self.close()
            self._connect()
            self._make_durable()

    def _make_durable(self) -> None:
        journal = "DELETE" if is_on_a_share(self.path.parent) else "WAL"
        self.read(f"PRAGMA journal_mode={journal}")
        self.read("PRAGMA synchronous=FULL")

    def _prepare(self, keeper: bool) -> None:
        version = self.read("PRAGMA user_version")[0][0]
        if version > schema.VERSION:
            raise ClassError(
                tr("This class was saved by a newer shutbox-widgets. Update to open it.")
            )
        if keeper and not self._is_sound():
            self.rescue()
        self._make_durable()
        if keeper and version < schema.VERSION:
            if version:
                self._copy(f"version-{version}")
            with self.writing() as connection:
                schema.upgrade(connection)

    def _is_sound(self) -> bool:
        try:
            return bool(self.read("PRAGMA quick_check(1)")[0][0] == "ok")
        except Damaged:
            return False

    def _copy(self, ending: str) -> Path:
        copy = self.path.with_name(f"{self.path.name}.{ending}")
        self._write_whole(self._connection, copy)
        return copy

    def _write_whole(self, source: sqlite3.Connection, target: Path) -> None:
        """`target` appears complete or not at all."""
        draft = target.with_name(f"{target.name}.draft")
        try:
            draft.unlink(missing_ok=True)
            draft.touch(mode=_PRIVATE)
            with explained(), closing(sqlite3.connect(draft)) as connection:
                source.backup(connection)
            draft.replace(target)
        except OSError as error:
            problem = tr("The class's file failed: {reason}.", reason=error.strerror)
            raise ClassError(problem) from error
        finally:
            draft.unlink(missing_ok=True)


def copies_of(file: Path) -> list[Path]:
    """Those that were kept before a migration or a rescue."""
    return list(file.parent.glob(f"{glob.escape(file.name)}.*"))


@contextmanager
def explained() -> Iterator[None]:
    """Turn SQLite's errors into ours."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Damaged(tr("The class's file is damaged.")) from error
        if code in _TROUBLE:
            raise ClassError(tr(_TROUBLE[code])) from error
        kind = Misshapen if code == sqlite3.SQLITE_ERROR else ClassError
        raise kind(tr("The class's file failed: {reason}.", reason=error)) from error
