"""Works out a whole lesson at once, to find its mistakes before a class does."""

import ast
import re
from collections.abc import Container
from dataclasses import replace
from html import escape, unescape

from ...text import listed, tr, tr_plural
from ..lessons.content import Content
from ..lessons.outline import Part, digest
from ..lessons.outputs import Html
from ..markup.pictures import PICTURES
from ..markup.prose import html
from ..questions.kinds import Choice
from .unshown import unshown_in_code, unshown_in_markup

_LITERAL = re.compile(r"<(code|math)\b.*?</\1>", re.DOTALL)
_LIKE_A_PICTURE = re.compile(rf"\[([a-z]+ [\d?]|({'|'.join(PICTURES)}) )[^\]]*\]")
_ANY_BRACKETS = re.compile(r"\[[^\]]*\]")


def proofread(content: Content, untried: Container[str] = ()) -> str:
    """A summary whose fingerprint changes with any figure, yet gives no answer away.

    An activity whose cell is among the `untried` is not made.
    """
    outline = content.outline
    for part, advice in content.unconfirmed.items():
        raise outline.error(part, advice)
    for part in outline.cells:
        if advice := unshown_in_code(part.text):
            raise outline.error(part, advice)
    for part in [*outline.cells, *outline.every_part]:
        content.work_out(part)
    for part in outline.of_kind("activity"):
        if part.text not in untried:
            _try_activity(content, part)
    for part in [*outline.parts, *outline.guide, *outline.support, *outline.extension]:
        if part.kind == "question":
            _refuse_clashing_mistakes(content, part)
        markup = _markup_of(content, part)
        _refuse_undrawn_pictures(content, part, markup)
        _refuse_unshown(content, part, markup)
    predictions = sum(part.predicts for part in outline.questions)
    counts = [
        tr_plural("{count} step", "{count} steps", len(outline.steps)),
        tr_plural("{count} prediction", "{count} predictions", predictions),
        tr_plural("{count} check", "{count} checks", len(outline.questions) - predictions),
        tr_plural("{count} computed figure", "{count} computed figures", len(content.figures)),
    ]
    return tr(
        "All is well: {counts} (fingerprint {digits}).",
        counts=", ".join(counts),
        digits=digest(repr(content.figures)),
    )


def _try_activity(content: Content, part: Part) -> None:
    outputs = content.outputs(part)
    _refuse_unshown(content, part, "".join(it for it in outputs if isinstance(it, Html)))
    if content.answers_after(part) and not (outputs and hasattr(outputs[-1], "answers")):
        raise content.outline.error(part, tr("Only an explorer can hold back its answers."))


def _refuse_unshown(content: Content, part: Part, markup: str) -> None:
    if advice := unshown_in_markup(_without_literals(part, markup), content.outline.path.parent):
        raise content.outline.error(part, advice)


def _without_literals(part: Part, markup: str) -> str:
    """A tag or a bracket that is written with a character reference is meant as text."""
    for opening in re.findall(r"&#(?:60|91);\w+", part.text):
        markup = markup.replace(escape(unescape(opening)), "")
    return _LITERAL.sub("", markup)


def _refuse_clashing_mistakes(content: Content, part: Part) -> None:
    """Python keeps only the last of two equal keys, so the source is needed to count them."""
    for node in ast.walk(ast.parse(part.text)):
        if isinstance(node, ast.keyword) and node.arg == "wrong":
            written = _as_written(content, part, node.value)
            keys = written.keys if isinstance(written, ast.Dict) else []
            if len(list(filter(None, keys))) > len(content.question(part).wrong):
                problem = tr(
                    "Two of these mistakes have the same value, so one hides the other: {answers}.",
                    answers=listed([ast.unparse(key) for key in keys if key]),
                )
                raise content.outline.error(replace(part, line=node.lineno), problem)


def _as_written(content: Content, part: Part, value: ast.expr) -> ast.expr:
    """A name stands for what was last assigned to it."""
    assigned = {
        ast.unparse(node.targets[0]): node.value
        for cell in content.outline.cells
        if cell.cell <= part.cell
        for node in ast.parse(cell.text).body
        if isinstance(node, ast.Assign)
    }
    return assigned.get(ast.unparse(value), value)


def _markup_of(content: Content, part: Part) -> str:
    if part.kind == "question":
        question = content.question(part)
        feedback = [mark.feedback for mark in question.wrong.values()]
        options = question.options.values() if isinstance(question, Choice) else ()
        return "".join([*map(html, [question.prompt, question.why, *feedback]), *options])
    return content.html(part) if part.kind in ("words", "teacher", "paper", "key") else ""


def _refuse_undrawn_pictures(content: Content, part: Part, markup: str) -> None:
    """Pupils would see these brackets as they are typed."""
    pattern = _ANY_BRACKETS if part.code and part.kind != "question" else _LIKE_A_PICTURE
    if found := pattern.search(_without_literals(part, markup)):
        problem = tr(
            "{written} draws nothing. A picture is one of {names}, followed by numbers.",
            written=unescape(found[0]),
            names=listed(PICTURES, "or"),
        )
        raise content.outline.error(part, problem)
