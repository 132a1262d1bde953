"""What can go wrong with a class's file, in a teacher's words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from ..text import marked, tr

_TROUBLE = {
    sqlite3.SQLITE_FULL: marked("The teacher's computer has no disk space left."),
    sqlite3.SQLITE_IOERR: marked(
        "The teacher's computer could not write to its disk, which may be full."
    ),
    sqlite3.SQLITE_BUSY: marked("The class's file is busy."),
    sqlite3.SQLITE_READONLY: marked("The class's file is read-only."),
    sqlite3.SQLITE_CANTOPEN: marked("The class's file could not be opened."),
}


class ClassError(ValueError):
    """The class's file could not be read or written. Nothing in it has changed."""


class Refused(ClassError):
    """A request that will never be granted, however often it is tried."""


class Damaged(ClassError):
    """The file is damaged or has been removed, and a rescue may save what was in it."""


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
        raise ClassError(tr("The class's file failed: {reason}.", reason=error)) from error
