"""Finds a question that was reworded while its computed answer was left as it was.

It is compared with the wording for which its cell says that the answer was confirmed, or else
with the question of ours that it was copied from.
"""

import ast
import re
from collections.abc import Container, Iterator

from ...text import tr
from ..markup.blocks import QUESTION_KINDS
from ..questions.kinds import Choice, Question, Written
from .calls import Call, call_in, is_literal, our_cells, our_cells_by_lesson, our_lessons
from .outline import Outline, Part, digest

_CONFIRMED = re.compile(r"(?m)^# Confirmed: (\w+)-(\w+) *\n?")


def confirmed(source: str) -> str:
    """A question's cell, with a note that its computed answer fits its present wording."""
    call = call_in(source := _CONFIRMED.sub("", source))
    return f"{_note(call)}\n{source}" if call and _is_computed(call) else source


def unconfirmed(outline: Outline) -> dict[Part, str]:
    """Each such question in a lesson, and what to do about it."""
    if outline.path in our_lessons():
        return {}
    asked = {part.text for part in outline.cells if part.form in QUESTION_KINDS}
    copied = {cell for lesson in our_cells_by_lesson() if lesson & asked for cell in lesson}
    return {
        part: tr(
            "The question {name} has been reworded, but its answer has not changed. Check the "
            "answer. Then confirm it under Edit, or add this line to its cell: {line}",
            name=repr(part.name),
            line=_note(call),
        )
        for part in outline.cells
        if part.kind == "question" and (call := call_in(part.text)) and _is_stale(call, copied)
    }


def unmarked(question: Question) -> Question:
    """What pupils are asked until then: the same words, with no answer to be marked by."""
    options = question.written if isinstance(question, Choice) else []
    return Written("\n\n- ".join([question.prompt, *options]), predict=question.predict)


def _is_computed(call: Call) -> bool:
    """A cell that asserts something before its call has computed that answer too."""
    if not {"prompt", "answer"} <= call.arguments.keys():
        return False
    return not is_literal(call.arguments["answer"]) or bool(re.search("(?m)^assert ", call.source))


def _is_stale(call: Call, copied: Container[str]) -> bool:
    """Whether its answer was written for another wording."""
    if call.source in our_cells() or not _is_computed(call):
        return False
    prompt, answer = _digests(call)
    known = _CONFIRMED.findall(call.source) or map(_digests, _originals(call, copied))
    wordings = [wording for wording, its_answer in known if its_answer == answer]
    return bool(wordings) and prompt not in wordings


def _originals(call: Call, copied: Container[str]) -> Iterator[Call]:
    """Our questions with the same reason or mistakes, or with the same id in a `copied` lesson.

    An id alone proves nothing: any author might ask "seven" and compute it as we do.
    """
    id, answer = call.value("id"), call.code("answer")
    likely = (call_in(cell) for cell in our_cells() if str(id) in cell or answer in cell)
    for ours in filter(_is_computed, filter(None, likely)):
        shared = {"why", "wrong"} & call.arguments.keys() & ours.arguments.keys()
        if (ours.source in copied and ours.value("id") == id) or any(
            ast.dump(call.arguments[name]) == ast.dump(ours.arguments[name]) for name in shared
        ):
            yield ours


def _digests(call: Call) -> tuple[str, str]:
    """From names and values alone, which no layout and no version of Python changes."""

    def of(name: str) -> str:
        nodes = ast.walk(call.arguments[name])
        return digest(ascii([_word_for(node) for node in nodes]))

    return of("prompt"), of("answer")


def _word_for(node: ast.AST) -> object:
    match node:
        case ast.Constant(word) | ast.Name(word) | ast.Attribute(_, word):
            return word
    return type(node).__name__


def _note(call: Call) -> str:
    return "# Confirmed: {}-{}".format(*_digests(call))
