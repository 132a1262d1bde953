"""A notebook's words in the reader's language.

A lesson is read and computed in English. Only its finished text is looked up here, so a
translation has no say in what is run, what is right, or who may see it.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from markdown_it import MarkdownIt

from ...text import catalogues, current_language
from ..our_content import FOLDERS, content_root
from . import prose
from .slots import FIGURE, LINK, SLOT, local_figures, local_formula, message_in, same_slots

COPY_MARK = "--"

# What could make a link, a picture, a formula, a table's cell or HTML out of a translator's words.
_MARKUP = re.compile(r"[<\[\]`$|\\]|!(?=\{link)|~|:(?=//)")
_OUR_FOLDERS = [content_root() / folder / "locale" for folder in FOLDERS]
_HTML_TAG = re.compile(r"<[a-zA-Z/!]")
_WORDS_IN_FORMULA = re.compile(r"(\\text\{ *)([^{}]*?)( *\})")


class Translation:
    """`messages` maps English to another language. What it lacks is left exactly as written."""

    def __init__(self, messages: Mapping[str, str]) -> None:
        self._messages = messages

    def __bool__(self) -> bool:
        return bool(self._messages)

    def covers(self, english: str) -> bool:
        """Whether a paragraph would have no English left, in its links either."""
        message = message_in(english)
        links = (words for name, words in message.slots.items() if name.startswith("link"))
        return (not message.has_words or message.text in self._messages) and all(
            self.covers(LINK.sub(r"\2", link)) for link in links
        )

    def words(self, english: str) -> str:
        """Plain text, such as a title."""
        return self._filled(english, str)

    def phrase(self, english: str) -> str:
        """One paragraph of Markdown."""
        if _HTML_TAG.search(message_in(english).text):
            return english  # Words between an author's tags might be a script.
        return self._filled(english, _as_text)

    def markdown(self, english: str) -> str:
        """Each paragraph, heading, item and cell is translated where it stands."""
        if not self:
            return english
        done, rest = "", english
        for token in _outline().parse(english):
            if token.type not in ("inline", "math_block", "fence"):
                continue
            # A paragraph's later lines have lost the indent, or the ">", that they were given.
            rows = (re.escape(row.strip()) for row in token.content.strip().split("\n"))
            if found := re.search(r"\s[\s>]*".join(rows), rest):
                translate = {"inline": self.phrase, "math_block": self._formula}.get(token.type)
                new = translate(token.content) if translate else token.content
                done += rest[: found.start()] + (found[0] if new == token.content else new)
                rest = rest[found.end() :]
        return done + rest

    def flattened(self, english: str) -> str:
        """Markdown that has since been made one line of plain text, as a class keeps a prompt."""
        if not self:
            return english
        done, rest = [], " ".join(english.split())
        while rest:
            known = [(found, it) for it in self._messages if (found := _flat_match(it, rest))]
            if known:
                found, message = max(known, key=lambda pair: (pair[0].end(), len(pair[1])))
                flat = self._messages[message].replace("*", "")
                done.append(self._fill(flat, found.groupdict()))
            elif found := re.match(rf"({FIGURE}|[^\W\d]|[^\w ]+)(?= |$)", rest):
                done.append(local_figures(found[0]))
            else:
                return english
            rest = rest[found.end() :].lstrip()
        return " ".join(done)

    def _translated(self, message: str, slots: Mapping[str, str]) -> str | None:
        return self._messages.get(message)

    def _filled(self, english: str, made_safe: Callable[[str], str]) -> str:
        if not self:
            return english
        message = message_in(english)
        if not message.has_words:
            return self._fill(*message)
        translated = self._translated(*message)
        return self._fill(made_safe(translated), message.slots) if translated else english

    def _fill(self, text: str, slots: Mapping[str, str]) -> str:
        ways = {"n": local_figures, "formula": self._formula, "link": self._link}

        def value(slot: re.Match[str]) -> str:
            if slot[1] not in slots:
                return slot[0]
            return ways.get(slot[1].rstrip("0123456789"), str)(slots[slot[1]])

        return SLOT.sub(value, text)

    def _link(self, link: str) -> str:
        return LINK.sub(lambda found: found[1] + self.phrase(found[2]) + found[3], link)

    def _formula(self, latex: str) -> str:
        def text(found: re.Match[str]) -> str:
            return found[1] + re.sub(r"[^\w ’',.-]", "", self.words(found[2])) + found[3]

        return local_formula(_WORDS_IN_FORMULA.sub(text, latex))


def translation_of(notebook: Path) -> Translation:
    """For the language being spoken: the same object, until one of its catalogues changes.

    A copy of one of our notebooks falls back on our catalogue.
    """
    folders = (notebook.parent / "locale", *_OUR_FOLDERS)
    names = tuple(dict.fromkeys((notebook.stem, original_name(notebook))))
    found = (it for name in names for it in catalogues.files(current_language(), name, *folders))
    stamps = tuple((file, file.stat().st_mtime_ns) for file in found)
    return _merged(names, folders, stamps)


def original_name(notebook: Path) -> str:
    """NAME, for a copy called NAME--MORE, or for a hidden draft of one."""
    return notebook.stem.lstrip(".").partition(COPY_MARK)[0]


def translation_of_lesson(id: str) -> Translation:
    """For the lesson that a class knows by `id`: one of the teacher's own, or of ours."""
    home = next((own.parent for own in catalogues.own_folders()), content_root())
    return translation_of(home / "lessons" / Path(f"{id}.ipynb").name)


@lru_cache(maxsize=256)
def _merged(names: tuple[str, ...], folders: tuple[Path, ...], _stamps: object) -> Translation:
    """The first file that has a message wins. An entry whose slots differ is passed over."""
    return Translation(
        {
            entry.message: re.sub(r"[ \t\r\n]+", " ", entry.forms[0]).strip()
            for name in reversed(names)
            for catalogue in reversed(catalogues.translations(name, *folders).catalogues)
            for entry in catalogue.entries.values()
            if same_slots(entry.message, entry.forms[0])
        }
    )


@cache
def _outline() -> MarkdownIt:
    return prose.parser().disable("inline")


def _as_text(words: str) -> str:
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", words)


def _flat_match(message: str, text: str) -> re.Match[str] | None:
    pieces = SLOT.split(message.replace("*", ""))
    if not all(words in text for words in pieces[::2]):
        return None
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (f"(?P<{it}>{FIGURE if it[0] == 'n' else '.+?'})" for it in pieces[1::2])
    return re.match("".join(pieces) + "(?= |$)", text)
