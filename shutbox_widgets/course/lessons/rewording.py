"""Finds a question that was reworded while its computed answer was left as it was.

It is compared with the wording for which its cell says that the answer was confirmed, or else
with the question of ours that it was copied from.
"""

import ast
import re

from ...text import tr
from ..questions.kinds import Choice, Question, Written
from .calls import Call, call_in, is_literal, our_cells, our_lessons
from .outline import Outline, Part, digest

_CONFIRMED = re.compile(r"(?m)^# Confirmed: (\w+)-(\w+) *\n?")


def is_unconfirmed(call: Call) -> bool:
    """Whether its answer was written for another wording."""
    if not _is_computed(call):
        return False
    prompt, answer = _digests(call)
    named = (call_in(cell) for cell in our_cells() if str(call.value("id")) in cell)
    ours = (it for it in named if it and _is_computed(it) and _is_copy(call, it))
    known = _CONFIRMED.findall(call.source) or map(_digests, ours)
    wordings = [wording for wording, its_answer in known if its_answer == answer]
    return bool(wordings) and prompt not in wordings


def confirmed(source: str) -> str:
    """A question's cell, with a note that its computed answer fits its present wording."""
    call = call_in(source := _CONFIRMED.sub("", source))
    return f"{_note(call)}\n{source}" if call and _is_computed(call) else source


def unconfirmed(outline: Outline) -> dict[Part, str]:
    """Each such question in a lesson, and what to do about it."""
    if outline.path in our_lessons():
        return {}
    return {
        part: tr(
            "The question {name} has been reworded, but its answer has not changed. Check the "
            "answer. Then confirm it under Edit, or add this line to its cell: {line}",
            name=repr(part.name),
            line=_note(call),
        )
        for part in outline.cells
        if part.kind == "question" and (call := call_in(part.text)) and is_unconfirmed(call)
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


def _is_copy(call: Call, ours: Call) -> bool:
    """An author may choose the same id by chance, but not the same reason or mistakes too."""
    shared = {"why", "wrong"} & call.arguments.keys() & ours.arguments.keys()
    return call.value("id") == ours.value("id") and any(
        ast.dump(call.arguments[name]) == ast.dump(ours.arguments[name]) for name in shared
    )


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
