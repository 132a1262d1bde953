"""The folder in which a teacher's classes are kept, each in a file of its own."""

import hashlib
import re
import sqlite3
import time
from contextlib import closing
from itertools import chain, count
from pathlib import Path

import platformdirs

from ..text import marked, tr
from .database import copies_of, explained
from .errors import ClassError, Damaged
from .store import ClassStore

LONGEST_NAME = 60
# Translators: the name of a teacher's first class, until they rename it.
FIRST_CLASS = marked("main")

_LOGS = ("wal", "shm", "journal")
# Windows cannot delete an open file, and a process that is ending holds it a little longer.
_RELEASE_SECONDS = 3


def usual_folder() -> Path:
    return platformdirs.user_data_path("shutbox-widgets", appauthor=False)


def class_files(folder: Path) -> list[Path]:
    """Shortest name first, so that a class comes before any copy that was made by hand."""
    return sorted(folder.glob("class-*.sqlite"), key=lambda file: (len(file.name), file))


def open_class(name: str, folder: Path) -> ClassStore:
    """The class of this name in `folder`. It is made if it is new."""
    file = file_of(name := checked_name(name), folder) or free_file(name, folder)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    store = open_file(file)
    if not store.setting("name"):
        store.change(name=name)
    return store


def open_file(file: Path) -> ClassStore:
    """The class in `file`, or an error that names the file."""
    try:
        # SQLite would take an emptied file for a new one.
        if file.is_file() and not holds_a_class(file):
            raise Damaged(tr("The class's file is damaged."))
        return ClassStore(file)
    except ClassError as error:
        problem = tr("{reason} It has been left as it is: {file}", reason=error, file=file)
        raise ClassError(problem) from error


def holds_a_class(file: Path) -> bool:
    """Whether it is marked as one of some version, or is only busy or out of reach."""
    try:
        with explained(), closing(sqlite3.connect(file)) as connection:
            return bool(connection.execute("PRAGMA user_version").fetchone()[0] > 0)
    except ClassError as error:
        return not isinstance(error, Damaged)


def delete_files(file: Path) -> None:
    """Remove a class that has been closed, with its logs and copies."""
    deadline = time.monotonic() + _RELEASE_SECONDS
    for each in (*copies_of(file), file, *(Path(f"{file}-{log}") for log in _LOGS)):
        while True:
            try:
                each.unlink(missing_ok=True)
                break
            except PermissionError as error:
                if time.monotonic() > deadline:
                    problem = tr(
                        "{file} could not be deleted. Another program may have it open.", file=each
                    )
                    raise ClassError(problem) from error
                time.sleep(0.1)


def checked_name(name: str) -> str:
    """`name` with its spaces tidied, if it will do for a class."""
    name = " ".join(name.split())
    if not 1 <= len(_stem(name)) <= LONGEST_NAME or len(name) > 2 * LONGEST_NAME:
        problem = tr(
            "A class's name needs 1 to {most} letters or digits, such as 7B.", most=LONGEST_NAME
        )
        raise ValueError(problem)
    return name


def plain_name(name: str) -> str:
    """Capitals, and a space or a hyphen between two words, do not make another class."""
    return re.sub(r"(?<=\w)[\s-]+(?=\w)", "-", name.lower())


def file_of(name: str, folder: Path) -> Path | None:
    """The file of the class of this name, which keeps its file when it is renamed.

    Version 1 stored no name, and a damaged file may not tell it. These go by the file's own name.
    """
    names = {file: _name_in(file) for file in class_files(folder)}
    named = (file for file, stored in names.items() if plain_name(stored) == plain_name(name))
    nameless = (file for file in reversed(_usual_files(name, folder)) if names.get(file) == "")
    return next(chain(named, nameless), None)


def free_file(name: str, folder: Path) -> Path:
    """Where a new class of this name can be kept."""
    plain, hashed = _usual_files(name, folder)
    numbered = (hashed.with_stem(f"{hashed.stem}-{number}") for number in count(2))
    usual = [plain, hashed] if _stem(name) == plain_name(name) else [hashed]
    return next(file for file in chain(usual, numbered) if not file.exists())


def _usual_files(name: str, folder: Path) -> tuple[Path, Path]:
    """A file's name keeps only letters and digits, so 7+ and 7- are told apart by a hash."""
    digest = hashlib.sha256(plain_name(name).encode()).hexdigest()[:8]
    return folder / f"class-{_stem(name)}.sqlite", folder / f"class-{_stem(name)}-{digest}.sqlite"


def _stem(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower()).strip("-")


def _name_in(file: Path) -> str:
    try:
        with closing(sqlite3.connect(file)) as connection:
            rows = connection.execute("SELECT value FROM settings WHERE name = 'name'").fetchall()
    except sqlite3.Error:
        return ""
    return str(rows[0][0]) if rows else ""
