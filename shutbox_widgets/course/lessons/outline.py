"""A lesson as it was written, split into parts. Nothing is computed yet."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ...arguments import suggestion
from ...formats.plain_text import decoded
from ...text import ENGLISH, current_language, number, tr, tr_plural
from ..markup import prose
from ..markup.translation import Translation, translation_of

_STEP = re.compile(r"(?:([^:]+):\s+)?(.+?)(?:\s+\((\d{1,3})\s*min(?:ute)?s?\.?\))?", re.DOTALL)

# Pupils see only the first five. A note is for the plan ("teacher"), worksheet ("paper") or key.
Kind = Literal[
    "step", "words", "question", "activity", "reveal", "teacher", "paper", "key", "plan", "code"
]


class ScriptError(ValueError):
    """A mistake in a lesson's file. The message names the file and the line.

    >>> sb.PacedLesson("notebooks/play.ipynb")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    shutbox_widgets.course.lessons.outline.ScriptError: play.ipynb...
    """


class PartError(ScriptError):
    """A mistake at one `line` of a `cell`. `problem` is the message without that place."""

    def __init__(self, message: str, problem: str, cell: int, line: int) -> None:
        super().__init__(message)
        self.problem, self.cell, self.line = problem, cell, line


@dataclass(frozen=True)
class Part:
    """A step's heading, some words, a question, a note or an activity.

    `text` is Markdown or, if `code`, Python. `line` counts within its
    notebook `cell`. `name` is the id of a question or an activity, or of the
    prediction that a reveal shows. An `aside` is a question with no number, on screen only.
    An `exit` question is on the exit ticket, which ends the last step and holds nobody up.
    """

    kind: Kind
    text: str
    line: int
    cell: int = 0
    code: bool = False
    name: str = ""
    form: str = ""
    predicts: bool = False
    aside: bool = False
    exit: bool = False
    stage: str = ""
    minutes: int = 0

    @property
    def where(self) -> str:
        """'cell 4, line 2'."""
        if self.cell:
            return tr("cell {cell}, line {line}", cell=self.cell, line=self.line)
        return tr("line {line}", line=self.line)


_NO_CELL = Part("code", "", 1)


@dataclass
class Outline:
    """A whole lesson: its settings, its steps' parts in order, and the closing sections.

    `cells` is every cell of code that the lesson runs, whether or not it is a part too, and
    `setup` is the one that makes `lesson`. `support` and `extension` are for paper alone.
    The fields are as written, and `title`, `blurb` and `topics` are in the reader's language.
    """

    path: Path
    written_title: str = ""
    intro: list[str] = field(default_factory=list)
    written_in: str = ENGLISH
    cover: str = ""
    young: bool = False
    own_id: str = ""
    setup: Part = _NO_CELL
    settings: dict[str, str] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)
    coding: list[Part] = field(default_factory=list)
    guide: list[Part] = field(default_factory=list)
    support: list[Part] = field(default_factory=list)
    extension: list[Part] = field(default_factory=list)
    cells: list[Part] = field(default_factory=list)

    @property
    def every_part(self) -> list[Part]:
        """Those of the steps, and then of the closing sections."""
        return [*self.parts, *self.coding, *self.guide, *self.support, *self.extension]

    @property
    def name(self) -> str:
        """What a browser keeps its record under."""
        return self.own_id or self.path.stem

    @property
    def id(self) -> str:
        """What a class knows the lesson by."""
        return self.name[:40]

    @property
    def translation(self) -> Translation:
        """Its words in the language being spoken."""
        return translation_of(self.path)

    @property
    def language(self) -> str:
        """The language that its words are shown in."""
        spoken = current_language()
        return spoken if self.translation or spoken == self.written_in else ENGLISH

    @property
    def title(self) -> str:
        """Its first heading."""
        return self.translation.words(self.written_title)

    @property
    def blurb(self) -> str:
        """The words below the title."""
        return " ".join(map(self.translation.words, self.intro))

    @property
    def written_topics(self) -> list[str]:
        """What follows 'Topics:' under the title."""
        listing = re.split("[,;]", self.settings.get("topics", ""))
        return [topic[0].upper() + topic[1:] for each in listing if (topic := each.strip(" ."))]

    @property
    def topics(self) -> list[str]:
        """What it teaches."""
        return list(map(self.translation.words, self.written_topics))

    @property
    def steps(self) -> list[Part]:
        """The steps' headings."""
        return self.of_kind("step")

    @property
    def questions(self) -> list[Part]:
        """Predictions and checks, in the order that numbers them on screen and on paper."""
        return [part for part in self.of_kind("question") if not part.aside]

    @property
    def ages(self) -> str:
        """'9–12'."""
        return self.settings.get("ages", "")

    @property
    def minutes(self) -> int:
        """How long the steps take together."""
        return sum(step.minutes for step in self.steps)

    @property
    def summary(self) -> str:
        """'Ages 9–12 · 45 minutes'."""
        ages = self.ages and tr("Ages {ages}", ages=self.ages)
        length = self.minutes and tr_plural("{count} minute", "{count} minutes", self.minutes)
        return " · ".join(filter(None, [ages, length or ""]))

    def of_kind(self, kind: Kind) -> list[Part]:
        """The steps' parts of one kind."""
        return [part for part in self.parts if part.kind == kind]

    def title_of(self, step: Part) -> str:
        """A step's title in the reader's language."""
        return self.translation.words(step.text)

    def step_of(self, part: Part) -> int:
        """The number of the step that `part` is in."""
        return sum(each.kind == "step" for each in self.parts[: self.parts.index(part) + 1])

    def step_named(self, heading: str) -> int:
        """The number of the step that a heading in the plan names, in lower case."""
        titles = [step.text.lower() for step in self.steps]
        found = re.match(r"(?:step )?(\d+)[.:]? *", heading)
        title, number = (heading[found.end() :], int(found[1])) if found else (heading, 0)
        if titles.count(title) == 1:
            return titles.index(title) + 1
        if not 1 <= number <= len(titles):
            raise ValueError(tr("No step has this title or number.") + suggestion(title, titles))
        return number

    def revealed_by(self, reveal: Part) -> Part:
        """The prediction that `reveal` shows."""
        for part in self.parts[: self.parts.index(reveal)]:
            if part.predicts and part.name == reveal.name:
                return part
        raise self.error(reveal, tr("There is no prediction left for this reveal to show."))

    def error(self, part: Part, message: object) -> ScriptError:
        """An error that tells the author where to look."""
        whole = f"{self.path.name}, {part.where}: {message}"
        return PartError(whole, str(message), part.cell, part.line)

    def checked(self) -> "Outline":
        """This outline, unless its parts do not fit together."""
        if not (self.written_title and self.steps):
            start = Part("words", "", 1, min(len(self.cells), 1))
            raise self.error(start, tr("A lesson needs a '# Title' and at least one '## Step'."))
        seen = set()
        for part in self.every_part:
            if part.exit and self.step_of(part) < len(self.steps):
                raise self.error(part, tr("The exit ticket belongs at the end of the last step."))
            if part.kind == "reveal":
                self.revealed_by(part)
            elif part.name and (part.kind, part.name) in seen:
                twice = (
                    tr("There are two activities called {name}.", name=part.name)
                    if part.kind == "activity"
                    else tr("There are two questions called {name}.", name=part.name)
                )
                raise self.error(part, twice)
            seen.add((part.kind, part.name))
        return self


def step_heading(heading: str, line: int, cell: int = 0) -> Part:
    """'Check: Sevens (5 min)'."""
    found = _STEP.fullmatch(heading)
    stage, title, minutes = found.groups("") if found else ("", "", "")
    return Part("step", as_plain(title), line, cell, stage=stage, minutes=int(minutes or 0))


def as_plain(phrase: str) -> str:
    """A heading without its emphasis."""
    return prose.plain(prose.inline_html(phrase, with_tags=True))


def digest(text: str) -> str:
    """A short, lasting name for some text."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def text_of(path: Path, most_kb: int) -> str:
    """A notebook, which is always UTF-8, or a script in whatever encoding it was saved."""
    try:
        with path.open("rb") as file:
            data = file.read(most_kb * 1000 + 1)
    except OSError as error:
        reason = error.strerror
        raise ScriptError(
            tr("{file} cannot be read: {reason}.", file=path.name, reason=reason)
        ) from error
    if len(data) > most_kb * 1000:
        raise ScriptError(
            tr("{file} is over {size} kB, the most allowed.", file=path.name, size=number(most_kb))
        )
    return data.decode("utf-8-sig", errors="replace") if path.suffix == ".ipynb" else decoded(data)
