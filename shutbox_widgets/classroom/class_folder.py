"""The folder in which a teacher's classes are kept, each in a file of its own."""

import hashlib
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import platformdirs

from ..text import tr
from .errors import ClassError
from .store import ClassStore

LONGEST_NAME = 60
FIRST_CLASS = "main"


def open_class(name: str | None, folder: Path | None) -> ClassStore:
    """The class of this name in `folder`, or in the user's data directory. It is made if new.

    With no name, it is the class that the teacher last switched to.
    """
    folder = folder or platformdirs.user_data_path("shutbox-widgets", appauthor=False)
    if name is None:
        _, name = _last_chosen(folder)
    file = _file_of(name := " ".join(name.split()), folder.resolve())
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        store = ClassStore(file)
        if not store.setting("name"):
            store.change(name=name)
    except ClassError as error:
        problem = tr("{reason} It has been left as it is: {file}", reason=error, file=file)
        raise ClassError(problem) from error
    return store


def choose_class(name: str, folder: Path) -> ClassStore:
    """Open this class, and make it the one that a start with no name opens."""
    switches, _ = _last_chosen(folder)
    store = open_class(name, folder)
    store.change(chosen=switches + 1)
    return store


def class_names(folder: Path) -> list[str]:
    """The name of each class in `folder`."""
    return sorted(_classes(folder).values(), key=_same)


def _classes(folder: Path) -> dict[Path, str]:
    files = folder.glob("class-*.sqlite")
    return {file: _setting_in(file, "name") or file.stem.removeprefix("class-") for file in files}


def _last_chosen(folder: Path) -> tuple[int, str]:
    """How often the teacher has switched class, and to which one last."""
    switches = ((_setting_in(file, "chosen"), name) for file, name in _classes(folder).items())
    return max(((int(count), name) for count, name in switches if count), default=(0, FIRST_CLASS))


def _file_of(name: str, folder: Path) -> Path:
    """A file's name keeps only letters and digits, so 7+ and 7- are told apart by a hash.

    Version 1 had no hash and stored no name. Its file goes to the first name that asks for it.
    """
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")
    if not 1 <= len(stem) <= LONGEST_NAME or len(name) > 2 * LONGEST_NAME:
        problem = tr(
            "A class's name needs 1 to {most} letters or digits, such as 7B.", most=LONGEST_NAME
        )
        raise ValueError(problem)
    plain = folder / f"class-{stem}.sqlite"
    hashed = plain.with_stem(f"{plain.stem}-{hashlib.sha256(_same(name).encode()).hexdigest()[:8]}")
    if hashed.exists():
        return hashed
    if plain.exists():
        return plain if _same(_setting_in(plain, "name") or name) == _same(name) else hashed
    return plain if stem == _same(name) else hashed


def _same(name: str) -> str:
    """Capitals, and a space or a hyphen between two words, do not make another class."""
    return re.sub(r"(?<=\w)[\s-]+(?=\w)", "-", name.lower())


def _setting_in(file: Path, setting: str) -> str:
    try:
        with closing(sqlite3.connect(file)) as connection:
            query = "SELECT value FROM settings WHERE name = ?"
            rows = connection.execute(query, (setting,)).fetchall()
    except sqlite3.Error:
        return ""
    return str(rows[0][0]) if rows else ""
