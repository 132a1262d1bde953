"""Splits a lesson's Markdown file into parts. Nothing is computed here, so it is quick."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..text import listed

QUESTION_KINDS = ("choice", "number", "probability", "tiles", "sketch")
_NOTE_KINDS = ("teacher", "paper", "key")
_SECTIONS = {"coding task": "coding", "for the teacher": "guide"}
_SETTINGS = ("ages", "rules", "assumes", "young")
_LONGEST_SCRIPT = 500_000

_FENCE = re.compile(r"(`{3,}) *(\w*).*")
_STEP = re.compile(r"## +(?:([^:]+): +)?(.+?)(?: +\((\d{1,3}) min(?:ute)?s?\))?")
_MARKER = re.compile(r"\[(?:(activity|rules) +(.+)|(reveal))\]")


class ScriptError(ValueError):
    """A mistake in a lesson's file. The message names the file and the line."""


@dataclass(frozen=True)
class Part:
    """A step's heading, some words, a question, a note or a marker, as it was written."""

    kind: str
    text: str
    line: int
    rules: str = ""
    stage: str = ""
    minutes: int = 0

    @property
    def predicts(self) -> bool:
        """Whether this is a question whose answer waits for a [reveal]."""
        asks = re.search(r"^predict *:", self.text, re.MULTILINE | re.IGNORECASE)
        return self.kind in QUESTION_KINDS and bool(asks)


@dataclass
class Script:
    """A whole lesson: its settings, what pupils meet in order, and the closing sections."""

    path: Path
    title: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)
    coding: Part | None = None
    guide: Part | None = None

    @property
    def steps(self) -> list[Part]:
        """The steps' headings."""
        return [part for part in self.parts if part.kind == "step"]

    @property
    def questions(self) -> list[Part]:
        """Predictions and checks, in the order that numbers them on screen and on paper."""
        return [part for part in self.parts if part.kind in QUESTION_KINDS]

    @property
    def young(self) -> bool:
        """Whether the pupils can barely read."""
        return self.settings.get("young", "").lower() in ("yes", "true")

    @property
    def summary(self) -> str:
        """'Ages 9–12 · 45 minutes'."""
        ages, minutes = self.settings.get("ages"), sum(step.minutes for step in self.steps)
        return " · ".join([f"Ages {ages}"] * bool(ages) + [f"{minutes} minutes"] * bool(minutes))

    def revealed_by(self, reveal: Part) -> Part:
        """The nth [reveal] shows the nth prediction."""
        order = [part for part in self.parts if part.kind == "reveal"].index(reveal)
        earlier = [part for part in self.questions if part.predicts and part.line < reveal.line]
        if order >= len(earlier):
            raise self.error(reveal.line, "There is no prediction left for this [reveal] to show.")
        return earlier[order]

    def error(self, line: int, message: object) -> ScriptError:
        """An error that tells the author where to look."""
        return ScriptError(f"{self.path.name}, line {line}: {message}")


def read_script(path: Path) -> Script:
    """The lesson in this file, or a `ScriptError`."""
    script = Script(path)
    rules = ""
    for kind, text, line in _blocks(script, _text_of(path).splitlines()):
        if kind == "title":
            script.title = text
        elif kind in _SECTIONS.values():
            setattr(script, kind, Part(kind, text, line))
        elif kind == "step" and (heading := _STEP.fullmatch(text)):
            rules = ""
            stage, title, minutes = heading.groups("")
            script.parts.append(Part(kind, title, line, stage=stage, minutes=int(minutes or 0)))
        elif not script.parts:
            _read_settings(script, text, line)
        else:
            rules = text if kind == "rules" else rules
            script.parts.append(Part(kind, text, line, rules))
    if not (script.title and script.parts):
        raise script.error(1, "A lesson needs a '# Title' and at least one '## Step'.")
    names = set()
    for part in script.parts:
        if part.kind == "reveal":
            script.revealed_by(part)
        elif part.kind == "activity":
            if part.text in names:
                raise script.error(part.line, f"There are two activities called {part.text}.")
            names.add(part.text)
    return script


def title_of(path: Path) -> str:
    """A lesson's title, without reading the rest."""
    found = re.search(r"^# +(.+)", _text_of(path), re.MULTILINE)
    return found[1].strip() if found else path.stem


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LONGEST_SCRIPT + 1)
    except OSError as error:
        raise ScriptError(f"{path.name} cannot be read: {error.strerror}.") from error
    if len(data) > _LONGEST_SCRIPT:
        raise ScriptError(f"{path.name} is over {_LONGEST_SCRIPT // 1000} kB, the most allowed.")
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _read_settings(script: Script, text: str, line: int) -> None:
    for offset, row in enumerate(text.splitlines()):
        name, _, value = row.partition(":")
        if name.strip().lower() in _SETTINGS:
            script.settings[name.strip().lower()] = value.strip()
        elif row.strip():
            allowed = listed((f"'{each}:'" for each in _SETTINGS), "or")
            raise script.error(line + offset, f"Before the first step, a line starts {allowed}.")


def _blocks(script: Script, lines: list[str]) -> Iterator[tuple[str, str, int]]:
    """Each (kind, text, first line), with runs of ordinary Markdown joined together."""
    kind, words, start = "words", list[str](), 1
    for found, text, line in _pieces(script, lines):
        # In the closing sections, '## Goals' is an ordinary heading.
        if found == "words" or (found == "step" and kind != "words"):
            words.append(text)
            start = start if len(words) > 1 else line
            continue
        if (joined := "\n".join(words)).strip():
            yield kind, joined, start
        words = []
        if found in _SECTIONS.values():
            kind = found
        elif kind != "words":
            raise script.error(line, "This belongs in a step, above the closing sections.")
        else:
            yield found, text, line
    if (joined := "\n".join(words)).strip():
        yield kind, joined, start


def _pieces(script: Script, lines: list[str]) -> Iterator[tuple[str, str, int]]:
    """Each line, or fenced block of lines, with what it would mean among the steps."""
    index, titled = 0, False
    while index < len(lines):
        row, index = lines[index].strip(), index + 1
        if fence := _FENCE.fullmatch(row):
            ends = (at for at in range(index, len(lines)) if lines[at].strip() == fence[1])
            end, kind = next(ends, None), fence[2].lower()
            if end is None:
                raise script.error(index, f"This block needs a closing {fence[1]} line.")
            if kind in (*QUESTION_KINDS, *_NOTE_KINDS):
                yield kind, "\n".join(lines[index:end]), index + 1
            elif re.search(r"^(ask|predict|right):", "\n".join(lines[index:end]), re.MULTILINE):
                # Shown as ordinary code, a misspelt question would give its answer away.
                raise script.error(index, f"A question is a {listed(QUESTION_KINDS, 'or')}.")
            else:
                yield "words", "\n".join(lines[index - 1 : end + 1]), index
            index = end + 1
        elif row.startswith("# "):
            section = _SECTIONS.get(row[2:].strip().lower())
            if titled and not section:
                message = "After the title, '# ' starts 'Coding task' or 'For the teacher'."
                raise script.error(index, message)
            titled = True
            yield section or "title", row[2:].strip(), index
        elif row.startswith("## "):
            yield "step", row, index
        elif marker := _MARKER.fullmatch(row):
            yield marker[1] or marker[3], (marker[2] or "").strip(), index
        else:
            yield "words", lines[index - 1], index
