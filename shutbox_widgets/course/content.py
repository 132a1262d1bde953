"""Turns a script's parts into words and questions, computing each when it is first needed."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..game.rules import Rules
from ..text import listed
from .facts import FIGURE, value_of, written
from .number_questions import Number, Probability
from .prose import html
from .questions import Choice, Question, TilePick, numbers_in
from .script import Part, Script, ScriptError
from .sketch import Sketch
from .typed import read_number

_COMMON = ("ask", "predict", "right", "wrong", "why")
_OWN_FIELDS = {
    "choice": ("option",),
    "number": ("within",),
    "probability": ("within",),
    "tiles": ("tiles", "shut", "total"),
    "sketch": ("axis", "within"),
}
_FIELD = re.compile(r"^([A-Za-z]+) *: *", re.MULTILINE)

Fields = list[tuple[str, str]]


class Content:
    """A script with its figures filled in."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.figures: list[str] = []
        self._made: dict[Part, Any] = {}

    def rules(self, part: Part | None = None) -> Rules:
        """The rules at `part`: those of the last [rules ...] in its step, or else the lesson's."""
        expression = (part and part.rules) or self.script.settings.get("rules", "Rules()")
        with self._blame(part.line if part and part.rules else 1):
            if not isinstance(rules := value_of(expression, Rules()), Rules):
                raise ValueError("Rules are written like Rules(tiles=9).")
        return rules

    def assumes(self, part: Part | None = None) -> str:
        """What the probabilities at `part` take for granted."""
        stated = self.script.settings.get("assumes")
        return stated if stated and not (part and part.rules) else self.rules(part).label

    def markdown(self, part: Part) -> str:
        """The part's text with each figure computed."""

        def figure(found: re.Match[str]) -> str:
            line = part.line + part.text.count("\n", 0, found.start())
            with self._blame(line, f"In {' '.join(found[0].split())}: "):
                self.figures.append(written(value_of(found[1], rules)))
            return self.figures[-1]

        rules = self.rules(part)
        return FIGURE.sub(figure, part.text)

    def html(self, part: Part) -> str:
        """Words, a note or a closing section."""
        if part not in self._made:
            with self._blame(part.line):
                self._made[part] = html(self.markdown(part))
        return str(self._made[part])

    def question(self, part: Part) -> Question:
        """The question that a block describes."""
        if part not in self._made:
            with self._blame(part.line):
                question = _question(part.kind, _fields(part.kind, self.markdown(part)))
                for words in (
                    question.prompt,
                    question.why,
                    *(m.feedback for m in question.wrong.values()),
                ):
                    html(words)
            self._made[part] = question
        made: Question = self._made[part]
        return made

    def id(self, part: Part) -> str:
        """A question's name, which lasts until its own prompt is edited."""
        earlier = [each for each in self.script.questions if each.line < part.line]
        repeats = [_prompt_source(each) for each in earlier].count(_prompt_source(part))
        return f"{self.script.path.stem[:40]}/{digest(f'{_prompt_source(part)}{repeats}')}"

    @contextmanager
    def _blame(self, line: int, context: str = "") -> Iterator[None]:
        try:
            yield
        except ScriptError:
            raise
        except Exception as error:
            raise self.script.error(line, f"{context}{error}") from error


def digest(text: str) -> str:
    """A short, lasting name for some text."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _prompt_source(part: Part) -> str:
    return "".join(text for name, text in _split(part.text) if name in ("ask", "predict"))


def _split(text: str) -> Fields:
    """A field starts at the margin, and its further lines are indented."""
    _, *pieces = _FIELD.split(text)
    return [
        (name.lower(), re.sub(r"(?m)^[ \t]+", "", value).strip())
        for name, value in zip(pieces[::2], pieces[1::2], strict=True)
    ]


def _fields(kind: str, text: str) -> Fields:
    fields, allowed = _split(text), (*_COMMON, *_OWN_FIELDS[kind])
    names = [name for name, _ in fields]
    for name in names:
        if name not in allowed:
            raise ValueError(f"A {kind} question has no '{name}:'. It has {listed(allowed)}.")
        repeatable = name in ("wrong", "option") or (name, kind) == ("right", "tiles")
        if names.count(name) > 1 and not repeatable:
            raise ValueError(f"This question has '{name}:' twice.")
    if ("ask" in names) == ("predict" in names):
        raise ValueError("A question needs either 'ask:' or 'predict:'.")
    if "right" not in names and not (kind == "choice" and "predict" in names):
        raise ValueError("This question needs a 'right:' answer.")
    return fields


def _question(kind: str, fields: Fields) -> Question:
    named = dict(fields)
    prompt, right = named.get("ask", named.get("predict", "")), named.get("right", "")
    wrong = dict(_with_feedback(text) for name, text in fields if name == "wrong")
    common: dict[str, Any] = {"why": named.get("why", ""), "predict": "predict" in named}
    if kind == "choice":
        listing = (text for name, text in fields if name in ("right", "wrong", "option"))
        options = [_with_feedback(text)[0] for text in listing]
        return Choice(prompt, options, right or None, wrong=wrong, **common)
    if kind == "tiles":
        answers = " or ".join(text for name, text in fields if name == "right").split(" or ")
        return TilePick(
            prompt,
            numbers_in(named.get("tiles", "1 to 9")),
            [numbers_in(each) for each in answers],
            shut=numbers_in(named.get("shut", "")),
            total=int(named["total"]) if "total" in named else None,
            wrong={numbers_in(each): feedback for each, feedback in wrong.items()},
            **common,
        )
    if kind == "sketch":
        bars = (bar.rpartition("=") for bar in re.split(r",\s", right))
        heights = {label.strip(): read_number(height).value for label, _, height in bars}
        if "within" in named:
            common["within"] = float(read_number(named["within"]).value)
        return Sketch(prompt, heights, axis=named.get("axis", ""), wrong=wrong, **common)
    typed = Number if kind == "number" else Probability
    return typed(prompt, right, within=named.get("within"), wrong=wrong, **common)


def _with_feedback(text: str) -> tuple[str, str]:
    answer, _, feedback = text.partition("->")
    return answer.strip(), feedback.strip()
