"""A two-file lesson's content: its {{ figures }} filled in, and its fields made into questions."""

import re
from dataclasses import replace
from typing import Any

from ...arguments import suggestion
from ...game.rules import Rules
from ...text import listed, tr
from ..questions.kinds import Choice, Question, TilePick, Written, numbers_in
from ..questions.number_questions import Number, Probability
from ..questions.sketch import Sketch
from ..questions.typed import read_number, refuse_ambiguous
from .content import Content
from .expressions import value_of
from .facts import worded
from .outline import Part
from .script_file import Fields, fields_in

_FIGURE = re.compile(r"\{\{(.*?)\}\}(?!\})", re.DOTALL)
_ARROW = re.compile(r"[-–—=]+>|[→⇒⟶⟹➔➜➡🡪]\ufe0f?")
_COMMON = ("id", "ask", "predict", "why")
_OWN_FIELDS = {
    "choice": ("right", "wrong", "option"),
    "number": ("right", "wrong", "within"),
    "probability": ("right", "wrong", "within"),
    "tiles": ("right", "wrong", "tiles", "shut", "total"),
    "sketch": ("right", "wrong", "axis", "within"),
    "written": (),
}


class ScriptContent(Content):
    """A [rules ...] marker holds until its step ends."""

    def rules(self, part: Part | None = None) -> Rules:
        expression = (part and part.rules) or self.outline.settings.get("rules", "Rules()")
        with self._blame(part if part and part.rules else Part("code", "", 1)):
            if not isinstance(rules := value_of(expression, Rules()), Rules):
                raise ValueError(tr("Rules are written like Rules(tiles=9)."))
        return rules

    def stated(self, part: Part | None = None) -> str:
        return "" if part and part.rules else self.outline.settings.get("assumes", "")

    def markdown(self, part: Part) -> str:
        def at(offset: int) -> Part:
            return replace(part, line=part.line + part.text.count("\n", 0, offset))

        def figure(found: re.Match[str]) -> str:
            with self._blame(at(found.start()), " ".join(found[0].split())):
                self.figures.append(worded(value_of(found[1], rules)))
            return self.figures[-1]

        if (opening := part.text.rfind("{{")) > part.text.rfind("}}"):
            raise self.outline.error(at(opening), tr("This figure needs its closing braces."))
        rules = self.rules(part)
        return _FIGURE.sub(figure, part.text)

    def _question(self, part: Part) -> Question:
        for line, row in enumerate(part.text.split("\n"), part.line):
            with self._blame(replace(part, line=line)):
                _check_field(part.form, row)
        fields = fields_in(self.markdown(part))
        _check_together(part.form, [name for name, _ in fields])
        return _question(part.form, fields)


def _check_field(kind: str, row: str) -> None:
    allowed = (*_COMMON, *_OWN_FIELDS[kind])
    if slipped := re.match(r"\s+(right|wrong|why)\s*:", row, re.IGNORECASE):
        # It would become part of the prompt, for pupils to read.
        raise ValueError(tr("'{name}:' must start at the margin.", name=slipped[1]))
    if slipped := re.match(r"(right|wrong|why)\b(?!\s*:)", row):
        raise ValueError(tr("'{name}' needs a colon after it.", name=slipped[1]))
    for name, text in fields_in(row):
        if name not in allowed:
            problem = tr(
                "A {kind} question has no '{name}:'. It has {names}.",
                kind=kind,
                name=name,
                names=listed(allowed),
            )
            raise ValueError(problem + suggestion(name, allowed))
        if kind == "number" and name in ("right", "wrong", "within"):
            refuse_ambiguous(_with_feedback(text)[0])


def _check_together(kind: str, names: list[str]) -> None:
    for name in names:
        repeatable = name in ("wrong", "option") or (name, kind) == ("right", "tiles")
        if names.count(name) > 1 and not repeatable:
            raise ValueError(tr("This question has '{name}:' twice.", name=name))
    if ("ask" in names) == ("predict" in names):
        raise ValueError(tr("A question needs either 'ask:' or 'predict:'."))
    open_ended = kind == "written" or (kind == "choice" and "predict" in names)
    if "right" not in names and not open_ended:
        raise ValueError(tr("This question needs a 'right:' answer."))


def _question(kind: str, fields: Fields) -> Question:
    named = dict(fields)
    prompt, right = named.get("ask", named.get("predict", "")), named.get("right", "")
    wrong = dict(_with_feedback(text) for name, text in fields if name == "wrong")
    common: dict[str, Any] = {"why": named.get("why", ""), "predict": "predict" in named}
    if kind == "written":
        return Written(prompt, **common)
    if kind == "choice":
        options = [
            _with_feedback(text)[0] if name == "wrong" else text.partition("->")[0].strip()
            for name, text in fields
            if name in _OWN_FIELDS[kind]
        ]
        return Choice(prompt, options, right or None, wrong=wrong, **common)
    if kind == "tiles":
        return TilePick(
            prompt,
            numbers_in(named.get("tiles", "1 to 9")),
            [move for name, text in fields if name == "right" for move in _moves_in(text)],
            shut=numbers_in(named.get("shut", "")),
            total=int(read_number(named["total"]).value) if "total" in named else None,
            wrong={move: words for each, words in wrong.items() for move in _moves_in(each)},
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
    """A word processor turns -> into an arrow, but an option may hold an arrow of its own."""
    arrow = re.search("-+>", text) or _ARROW.search(text)
    return (text[: arrow.start()].strip(), text[arrow.end() :].strip()) if arrow else (text, "")


def _moves_in(text: str) -> list[tuple[int, ...]]:
    """'1 + 4, 2 + 3 or 5' is three moves, and '3, 4 and 7' is one."""
    between = r"\bor\b|[;/|]" + (r"|,|\band\b" if "+" in text else "")
    return [numbers_in(each) for each in re.split(between, text) if each.strip()] or [()]
