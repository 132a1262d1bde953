"""A backup is a class's file, whole, without what ties it to one computer."""

import re
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from itertools import chain, count
from pathlib import Path

from ..text import tr
from . import class_folder, schema
from .errors import ClassError, Damaged, Misshapen
from .store import ClassStore

MOST_BYTES = 1000 * 1000 * 1000

# A key opens every class on its computer, so none leaves in a backup or arrives in one.
_LOCAL = ("key", "old_keys", "port", "chosen")
_LAYOUT = """SELECT part.type, part.name, field.name
FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS field"""
_SETTINGS = {"id": r"[0-9a-f]+", "link": r"[\w-]+", "pool": r"\d+", "challenge": r"\d+"}


def new_draft(folder: Path) -> Path:
    """A private file for a backup on its way in or out. `discard` it afterwards."""
    (drafts := folder / "drafts").mkdir(mode=0o700, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=drafts)) / "backup.sqlite"


def discard(draft: Path) -> None:
    shutil.rmtree(draft.parent, ignore_errors=True)


def discard_all(folder: Path) -> None:
    """Clear away what a killed server left."""
    shutil.rmtree(folder / "drafts", ignore_errors=True)


def write_backup(store: ClassStore, name: str, draft: Path) -> None:
    """The class as it is at one moment, however many pupils are saving."""
    store.database.copy_to(draft)
    with closing((copy := ClassStore(draft, keeper=False)).database):
        copy.change(name=name)
        _forget_computer(copy)
        copy.database.scrub()


def restore(draft: Path, file_name: str, folder: Path) -> tuple[ClassStore, bool]:
    """Add the class in `draft` to `folder`, with a name and a file that no other has.

    Also returns whether it was damaged, and so may lack something.
    """
    with closing((backup := _opened(draft)).database):
        # Version 1 stored no name.
        wanted = backup.setting("name") or Path(file_name).stem.removeprefix("class-")
        name = _free_name(wanted, folder)
        backup.change(name=name)
        _forget_computer(backup)
        backup.database.copy_to(file := class_folder.free_file(name, folder))
    return class_folder.open_file(file), bool(backup.database.damaged_copy)


def _forget_computer(store: ClassStore) -> None:
    with store.database.writing() as connection:
        connection.execute(f"DELETE FROM settings WHERE name IN {_LOCAL}")


def _opened(draft: Path) -> ClassStore:
    """The class, brought up to date. It must be laid out just as we would have made it."""
    if class_folder.holds_a_class(draft):
        with suppress(Damaged, Misshapen):
            store = ClassStore(draft)
            if _is_ours(store):
                return store
            store.database.close()
    raise ClassError(tr("That file is not a backup of a class, or is too damaged to open."))


def _is_ours(store: ClassStore) -> bool:
    with closing(sqlite3.connect(":memory:")) as model:
        schema.upgrade(model)
        layout = set(model.execute(_LAYOUT))
    return set(map(tuple, store.database.read(_LAYOUT))) == layout and all(
        re.fullmatch(form, store.setting(name), re.ASCII) for name, form in _SETTINGS.items()
    )


def _free_name(wanted: str, folder: Path) -> str:
    try:
        wanted = class_folder.checked_name(wanted)
    except ValueError:
        wanted = tr(class_folder.FIRST_CLASS)
    numbered = (f"{wanted[: class_folder.LONGEST_NAME - 6]} ({number})" for number in count(2))
    names = chain([wanted], numbered)
    return next(name for name in names if not class_folder.file_of(name, folder))
