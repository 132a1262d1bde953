"""Starts a translator's catalogue, keeps it up to date, and says what is wrong with it."""

import io
import re
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from . import catalogues, po
from .language import ENGLISH
from .messages import slots_fit, tr

TEMPLATE = catalogues.CATALOGUES / "messages.pot"
# Babel's stand-ins for an author and a date.
_UNFILLED = re.compile(
    rb'(?m)^"[\w-]+: .*(EMAIL@ADDRESS|LL@li\.org|YEAR-MO-DA).*\n| VERSION(?=\\n")|(?<=Version: ) '
)


def start_catalogue(language: str, folder: Path) -> Path:
    """Write FOLDER/TAG.po with today's messages, keeping what it, or else ours, has translated."""
    tag = _new_language(language)
    file, ours = folder / f"{tag}.po", catalogues.files(tag, "", catalogues.CATALOGUES)
    start = next((each for each in (file, *ours) if each.exists()), None)
    catalogue = read_catalogue(start) if start else blank_catalogue(tag, "shutbox-widgets")
    catalogue.update(read_catalogue(TEMPLATE), no_fuzzy_matching=True)
    write_catalogue(catalogue, file)
    return file


def blank_catalogue(tag: str, title: str) -> Catalog:
    """For a language that Babel need not know."""
    try:
        name = str(Locale.parse(tag, sep="-"))
    except UnknownLocaleError:
        name = tag.replace("-", "_")
    return Catalog(name, None, f"# {title}", "shutbox-widgets", fuzzy=False)


def read_catalogue(file: Path) -> Catalog:
    """With its comments and unfinished entries. A damaged file is a `ValueError`."""
    readable(file)
    catalogue = read_po(io.StringIO(file.read_text("utf-8-sig")))
    catalogue.charset = "utf-8"  # Whatever its header says.
    return catalogue


def write_catalogue(catalogue: Catalog, file: Path) -> None:
    """The file is replaced whole or not at all."""
    write_po(written := io.BytesIO(), catalogue, width=100)
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".new")
    draft.write_bytes(_UNFILLED.sub(b"", written.getvalue()).rstrip() + b"\n")
    draft.replace(file)


def untranslated(file: Path) -> list[str]:
    """The messages that still show in English, as they are missing, empty or fuzzy."""
    done = readable(file).entries
    wanted = po.entries(TEMPLATE.read_text("utf-8"))
    return [it.message for it in wanted if it.message and (it.sense, it.message) not in done]


def mistakes(file: Path) -> list[str]:
    """A line for each translation that cannot be used, or one if the file cannot be read."""
    try:
        catalogue = readable(file)
    except ValueError as error:
        return [str(error)]
    forms = 1 + max(map(catalogue.plural_form, range(200)))
    found = []
    for entry in catalogue.entries.values():
        where = {"file": file.name, "message": entry.message}
        if not slots_fit(entry):
            found.append(lost_slots(file, entry.message))
        elif entry.plural and len(entry.forms) < forms:
            found.append(tr("{file}: a plural form is missing from “{message}”", **where))
    return found


def lost_slots(file: Path, message: str) -> str:
    """What to tell a translator whose words for `message` have other slots than it."""
    where = {"file": file.name, "message": message}
    return tr("{file}: keep the words in curly brackets of “{message}”", **where)


def _new_language(name: str) -> str:
    tag = catalogues.tidy_tag(name)
    if not tag or tag.partition("-")[0] == ENGLISH:
        raise ValueError(tr("Give the code of a language other than English, such as fr or pt-BR."))
    return tag


def readable(file: Path) -> catalogues.Catalogue:
    """Its finished entries, or a `ValueError` that says what is wrong with the file."""
    try:
        return catalogues.read(file)
    except po.BadLine as error:
        problem = tr("{file}: the entry at line {line} is damaged.", file=file.name, line=error)
    except UnicodeError:
        problem = tr("{file} must be saved as UTF-8.", file=file.name)
    except ValueError:
        problem = tr("{file}: the rule after Plural-Forms cannot be read.", file=file.name)
    raise ValueError(problem)
