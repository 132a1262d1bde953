"""Starts a translator's catalogue, keeps it up to date, and says what is wrong with it."""

import io
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from . import catalogues, po
from .language import ENGLISH
from .messages import slots_fit, tr

TEMPLATE = catalogues.CATALOGUES / "messages.pot"


def start_catalogue(language: str, folder: Path) -> Path:
    """Write FOLDER/TAG.po with today's messages, keeping what it, or else ours, has translated."""
    tag = _new_language(language)
    file, ours = folder / f"{tag}.po", catalogues.files(tag, "", catalogues.CATALOGUES)
    if start := next((each for each in (file, *ours) if each.exists()), None):
        _readable(start)
        catalogue = _editable(start)
    else:
        catalogue = Catalog(_babel_name(tag), project="shutbox-widgets", fuzzy=False)
    catalogue.update(_editable(TEMPLATE), no_fuzzy_matching=True)
    written = io.BytesIO()
    write_po(written, catalogue, width=100)
    folder.mkdir(parents=True, exist_ok=True)
    (draft := file.with_suffix(".new")).write_bytes(written.getvalue())
    draft.replace(file)
    return file


def untranslated(file: Path) -> list[str]:
    """The messages that still show in English, as they are missing, empty or fuzzy."""
    done = _readable(file).entries
    return [message for sense, message in _wanted() if (sense, message) not in done]


def stale(file: Path) -> list[str]:
    """The messages that it translates but the product no longer has."""
    wanted = _wanted()
    done = _readable(file).entries.items()
    return [entry.message for name, entry in done if wanted.get(name) != entry.plural]


def mistakes(file: Path) -> list[str]:
    """A line for each translation that cannot be used, or one if the file cannot be read."""
    try:
        catalogue = _readable(file)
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


def _babel_name(tag: str) -> str:
    try:
        return str(Locale.parse(tag, sep="-"))
    except UnknownLocaleError:
        return tag.replace("-", "_")


def _wanted() -> dict[tuple[str, str], str]:
    entries = po.entries(TEMPLATE.read_text("utf-8"))
    return {(entry.sense, entry.message): entry.plural for entry in entries if entry.message}


def _readable(file: Path) -> catalogues.Catalogue:
    try:
        return catalogues.read(file)
    except po.BadLine as error:
        problem = tr("{file}: the entry at line {line} is damaged.", file=file.name, line=error)
    except UnicodeError:
        problem = tr("{file} must be saved as UTF-8.", file=file.name)
    except ValueError:
        problem = tr("{file}: the rule after Plural-Forms cannot be read.", file=file.name)
    raise ValueError(problem)


def _editable(file: Path) -> Catalog:
    return read_po(io.BytesIO(file.read_text("utf-8-sig").encode()))
