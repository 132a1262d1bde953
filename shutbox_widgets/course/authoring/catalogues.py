"""Makes and checks the .po files that hold the translations of notebooks and the manual."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from ...text import ENGLISH, catalogues, marked, speaking
from ...text.translating import (
    blank_catalogue,
    lost_slots,
    read_catalogue,
    readable,
    write_catalogue,
)
from ..lessons.content import Content
from ..lessons.notebook_file import cells_of, stored_notebook
from ..lessons.reading import content_of, holds_lesson
from ..markup.slots import SLOT, same_slots
from ..markup.translation import Translation
from ..our_content import FOLDERS, MANUAL, content_root, manual_texts

# Each message, in the order that it is met, and what stood in its slots there.
Messages = dict[str, Mapping[str, str]]


class Faults(NamedTuple):
    """Messages that are not translated, have other slots, or are no longer in the notebook."""

    missing: list[str]
    misfitting: list[str]
    stale: list[str]


class _Listener(Translation):
    """Notes all that it is asked for, so that a catalogue has just what will be looked up."""

    def __init__(self) -> None:
        super().__init__({})
        self.heard: Messages = {}

    def __bool__(self) -> bool:
        return True

    def _translated(self, message: str, slots: Mapping[str, str]) -> str:
        self.heard.setdefault(message, slots)
        return message


@speaking(ENGLISH)
def messages_of(notebook: Path) -> Messages:
    """All that can be translated in a notebook. A lesson's code is run, to finish its sentences."""
    listener = _Listener()
    if notebook == MANUAL:
        listener.markdown("\n\n".join(manual_texts().values()))
        return listener.heard
    if holds_lesson(notebook):
        _read_lesson(content_of(notebook), listener)
        return listener.heard
    cells = cells_of(notebook)
    about = stored_notebook(notebook).get("metadata", {}).get("shutbox", {})
    for name in ("title", "blurb"):
        listener.words(str(about.get(name, "")))
    for cell in cells:
        if cell.kind == "markdown":
            listener.markdown(cell.source)
    return listener.heard


def catalogue_for(notebook: Path, language: str, folder: Path | None = None) -> Path:
    """LANGUAGE/NAME.po in `folder`, or else in locale/ beside the notebook."""
    return (folder or notebook.parent / "locale") / language / f"{notebook.stem}.po"


def renew_catalogue(notebook: Path, language: str, folder: Path | None = None) -> Faults:
    """Write or update a notebook's catalogue, and say what is left to do.

    A new message takes its translation from ours if we have one. A reworded one keeps the old
    translation, marked for review and unused until then.
    """
    file = catalogue_for(notebook, language, folder)
    catalogue = read_catalogue(file) if file.exists() else blank_catalogue(language, notebook.name)
    template = Catalog(creation_date=catalogue.creation_date)
    messages = messages_of(notebook)
    for message, slots in messages.items():
        hints = [f"{{{name}}} is {value[:80]}" for name, value in slots.items()]
        template.add(message, auto_comments=hints)
    catalogue.update(template)
    if wanting := [it for it in catalogue if it.id and (it.fuzzy or not it.string)]:
        known = _known_translations(language, catalogue_for(notebook, language))
        for entry in wanting:
            if entry.id in known:
                entry.string = known[str(entry.id)]
                entry.flags.discard("fuzzy")
    _write(catalogue, file)
    return faults_in(file, messages)


def faults_in(file: Path, messages: Iterable[str]) -> Faults:
    """Why a catalogue is not a whole translation of these messages."""
    wanted = list(messages)
    done = {it.message: it.forms[0] for it in readable(file).entries.values()}
    return Faults(
        [message for message in wanted if message not in done],
        [message for message, words in done.items() if not same_slots(message, words)],
        [message for message in done if message not in wanted],
    )


def mistakes_in(file: Path) -> list[str]:
    """A line for each translation that cannot be used, or one if the file cannot be read."""
    try:
        misfitting = faults_in(file, ()).misfitting
    except ValueError as error:
        return [str(error)]
    return [lost_slots(file, message) for message in misfitting]


def keep_published_words(file: Path, published: Path) -> None:
    """Cut a catalogue down to the words that the lesson `published` has, and drop its comments."""
    text = _searchable(" ".join(_texts_in(published)))
    kept = blank_catalogue(file.parent.name, published.name)
    for entry in read_catalogue(file):
        pieces = SLOT.split(str(entry.id))[::2]
        if entry.id and all(_searchable(piece) in text for piece in pieces):
            kept.add(entry.id, entry.string, flags=entry.flags)
    _write(kept, file)


def _read_lesson(content: Content, listener: _Listener) -> None:
    outline = content.outline
    for words in (outline.written_title, *outline.intro, *outline.written_topics, content.stated()):
        listener.words(words)
    listener.words(marked("Coding task") if outline.coding else "")
    for part in outline.every_part:
        if part.kind == "step":
            listener.words(part.stage)
            listener.words(part.text)
        elif part.kind == "question" and part.form not in ("exit_ticket", "practice"):
            listener.words(content.own_assumption(part) or content.stated(part))
            content.question(part).reworded(listener)
        elif part.kind in ("words", "teacher", "paper", "key"):
            listener.markdown(content.markdown(part))


def _known_translations(language: str, own: Path) -> dict[str, str]:
    """All of ours and the notebook's `own`. That one wins, and then ours of the same name."""
    files = [it for name in FOLDERS for it in content_root().glob(f"{name}/locale/{language}/*.po")]
    files.sort(key=lambda it: (it.name == own.name, it.name))
    return {
        entry.message: entry.forms[0]
        for file in [*files, own]
        if file.is_file()
        for entry in catalogues.read(file).entries.values()
    }


def _texts_in(source: Path) -> Iterator[str]:
    for cell in cells_of(source):
        try:
            nodes = list(ast.walk(ast.parse(cell.source))) if cell.kind == "code" else []
        except SyntaxError:
            nodes = []
        yield cell.source
        yield from (str(node.value) for node in nodes if isinstance(node, ast.Constant))


def _searchable(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _write(catalogue: Catalog, file: Path) -> None:
    for entry in catalogue:
        # Babel takes "17% of" for a format. Poedit checks the slots of what is marked as braces.
        entry.flags -= {"python-format", "python-brace-format"}
        if SLOT.search(str(entry.id)) and "{" not in SLOT.sub("", str(entry.id)):
            entry.flags.add("python-brace-format")
    write_catalogue(catalogue, file)
