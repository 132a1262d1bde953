"""Reads a two-file lesson's script: Markdown, with its questions in fenced blocks of fields."""

import hashlib
import re
from pathlib import Path
from typing import cast

from ...arguments import suggestion
from ...text import listed, tr
from ..markup.blocks import NOTE_KINDS, Block, LineError, blocks, refuse_secrets, section_named
from .outline import Kind, Outline, Part, as_plain, step_heading, text_of

_SETTINGS = ("ages", "topics", "rules", "assumes", "young")
_MOST_KB = 500
_FIELD = re.compile(r"^([A-Za-z]+)[^\S\n]*:[^\S\n]*", re.MULTILINE)

Fields = list[tuple[str, str]]


def read_script(path: Path) -> Outline:
    """The lesson in this file, or a `ScriptError`."""
    reader = _Reader(Outline(path))
    try:
        for block in blocks(text_of(path, _MOST_KB)):
            reader.take(block)
    except LineError as error:
        raise reader.outline.error(Part("words", "", error.line), error) from None
    return reader.outline.checked()


def fields_in(text: str) -> Fields:
    """A field starts at the margin, and its further lines are indented."""
    _, *pieces = _FIELD.split(text)
    return [
        (name.lower(), re.sub(r"(?m)^[ \t]+", "", value).strip())
        for name, value in zip(pieces[::2], pieces[1::2], strict=True)
    ]


def digest(text: str) -> str:
    """A short, lasting name for some text."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


class _Reader:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._closing: list[Part] | None = None
        self._rules = ""
        self._prompts: list[str] = []

    def take(self, block: Block) -> None:
        if block.name == "#":
            self._start_section(block)
        elif self._closing is not None:
            self._closing.append(self._closing_part(block))
        elif block.kind == "heading":
            refuse_secrets(block)
            self._rules = ""
            self.outline.parts.append(step_heading(block.text, block.line))
        elif not self.outline.parts:
            self._read_settings(block)
        elif block.name == "rules":
            self._rules = block.text
            self.outline.parts.append(Part("code", "", block.line, rules=block.text))
        else:
            self.outline.parts.append(self._step_part(block))

    def _start_section(self, block: Block) -> None:
        if section := section_named(block.text):
            self._closing = getattr(self.outline, section)
        elif self.outline.written_title:
            problem = tr("After the title, '# ' starts 'Coding task' or 'For the teacher'.")
            raise LineError(block.line, problem)
        else:
            self.outline.written_title = as_plain(block.text)

    def _closing_part(self, block: Block) -> Part:
        if block.name == "plan":
            return Part("plan", "", block.line)
        if block.kind in ("fence", "marker"):
            line = block.line - (block.kind == "fence")
            raise LineError(line, tr("This belongs in a step, above the closing sections."))
        if self._closing is self.outline.coding:
            refuse_secrets(block)
        return Part("words", f"{block.name} {block.text}" if block.name else block.text, block.line)

    def _read_settings(self, block: Block) -> None:
        for offset, row in enumerate(block.text.splitlines()):
            name, _, value = row.partition(":")
            if (name := name.strip().lower()) in _SETTINGS:
                self.outline.settings[name] = value.strip()
            elif row.strip():
                allowed = listed((f"'{each}:'" for each in _SETTINGS), "or")
                problem = tr("Before the first step, a line starts {names}.", names=allowed)
                raise LineError(block.line + offset, problem + suggestion(name, _SETTINGS))

    def _step_part(self, block: Block) -> Part:
        if block.kind == "words":
            refuse_secrets(block)
        if block.kind == "words" or block.name in NOTE_KINDS:
            kind = cast(Kind, block.name or "words")
            return Part(kind, block.text, block.line, rules=self._rules)
        if block.name == "activity":
            return Part("activity", "", block.line, name=block.text)
        if block.name == "reveal":
            predictions = [part.name for part in self.outline.parts if part.predicts]
            waiting = predictions[len(self.outline.of_kind("reveal")) :]
            return Part("reveal", "", block.line, name=next(iter(waiting), ""))
        if block.name == "plan":
            raise LineError(block.line, tr("This belongs under '# For the teacher'."))
        return self._question(block)

    def _question(self, block: Block) -> Part:
        """With no 'id:', a question is named after its prompt."""
        fields = fields_in(block.text)
        prompt = "".join(text for name, text in fields if name in ("ask", "predict"))
        name = dict(fields).get("id") or digest(f"{prompt}{self._prompts.count(prompt)}")
        self._prompts.append(prompt)
        return Part(
            "question",
            block.text,
            block.line,
            name=name[:40],
            form=block.name,
            predicts="predict" in dict(fields),
            rules=self._rules,
        )
