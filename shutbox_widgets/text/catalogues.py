"""Finds a language's .po files: ours, with a teacher's own laid over them.

A folder holds the interface's messages in TAG.po, and any other domain's in TAG/DOMAIN.po.
"""

import logging
import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from . import po
from .language import ENGLISH, current_language

CATALOGUES = Path(__file__).with_name("locale")
# A teacher's own folder of catalogues. Kernels inherit it from the server that starts them.
OWN_FOLDER_VARIABLE = "SHUTBOX_LOCALE"

_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.I | re.ASCII)

_log = logging.getLogger("shutbox_widgets")


class Catalogue(NamedTuple):
    """One file's finished translations, by sense and message."""

    entries: dict[tuple[str, str], po.Entry]
    plural_form: Callable[[int], int]


class Translations(NamedTuple):
    """The catalogues of one language and domain. The first that has a message wins."""

    catalogues: tuple[Catalogue, ...]

    def get(self, message: str, sense: str = "") -> str | None:
        """The translation as it was written, or None where English must do."""
        return next((entry.forms[0] for entry, _ in self.candidates(message, sense)), None)

    def candidates(self, message: str, sense: str = "") -> Iterator[tuple[po.Entry, Catalogue]]:
        for catalogue in self.catalogues:
            if entry := catalogue.entries.get((sense, message)):
                yield entry, catalogue


def translations(domain: str, *folders: Path) -> Translations:
    """The current language's DOMAIN.po from the teacher's folder, then from each of `folders`.

    A file is read again only when it has changed.
    """
    found = files(current_language(), domain, *folders)
    return Translations(tuple(_readable(file, file.stat().st_mtime_ns) for file in found))


def files(language: str, domain: str, *folders: Path) -> list[Path]:
    """Those that exist, in the order in which they are asked. es-MX falls back on es."""
    if language == ENGLISH:
        return []
    wanted = [language, language.partition("-")[0]]
    names = dict.fromkeys(name for tag in wanted for name in (tag, tag.replace("-", "_")))
    paths = [f"{name}/{domain}.po" if domain else f"{name}.po" for name in names]
    every = (folder / path for folder in (*own_folders(), *folders) for path in paths)
    return [file for file in dict.fromkeys(every) if file.is_file()]


def use_own_folder(folder: Path) -> None:
    """Look for a teacher's catalogues in `folder`, which need not exist yet."""
    os.environ[OWN_FOLDER_VARIABLE] = str(folder.resolve())


def own_folders() -> list[Path]:
    """The teacher's folder of catalogues, if there is one."""
    return [Path(own)] if (own := os.environ.get(OWN_FOLDER_VARIABLE)) else []


def translated_languages() -> list[str]:
    """The tag of each language that has a catalogue for the interface."""
    found = (file.stem for folder in (CATALOGUES, *own_folders()) for file in folder.glob("*.po"))
    return sorted({tag for name in found if (tag := tidy_tag(name))})


def tidy_tag(name: str) -> str | None:
    """'pt_br' as 'pt-BR'. None if it is not the shape of a language tag."""
    if not (found := _TAG.fullmatch(name.strip())):
        return None
    language, script, region = found.groups("")
    return "-".join(filter(None, (language.lower(), script.title(), region.upper())))


def read(file: Path) -> Catalogue:
    """Entries that are empty or marked fuzzy are left out. A damaged file is a `ValueError`."""
    entries = {(it.sense, it.message): it for it in po.entries(file.read_text("utf-8-sig"))}
    header = entries.pop(("", ""), None)
    finished = {name: it for name, it in entries.items() if all(it.forms) and not it.fuzzy}
    return Catalogue(finished, po.plural_rule(header.forms[0] if header else ""))


@lru_cache(maxsize=256)
def _readable(file: Path, _modified: int) -> Catalogue:
    """A file that a teacher is halfway through editing must not stop a class."""
    try:
        return read(file)
    except (OSError, ValueError) as error:
        _log.warning("%s is left out, as it is not a readable catalogue: %r", file, error)
        return Catalogue({}, po.plural_rule(""))
