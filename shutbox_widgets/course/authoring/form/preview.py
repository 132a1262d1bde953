"""A part of a lesson as the form shows it: what pupils see, and then what the key says."""

from html import escape
from typing import Any

from ...lessons.content import Content
from ...lessons.outline import Part
from ...lessons.outputs import Html, image_of
from ...markup.prose import html
from ...paper.questions import answer_space, solution, usual_mistakes


def part_html(content: Content, part: Part) -> str:
    """An activity is its still picture."""
    if part.kind == "activity":
        return "".join(map(_still, content.outputs(part)))
    if part.kind != "question":
        return content.html(part) if part.kind in ("words", "teacher", "paper", "key") else ""
    question, assumes = content.question(part), "" if part.aside else content.assumes(part)
    return (
        f'<div class="sb-task">{html(question.prompt)}<p class="sb-about">{escape(assumes)}</p>'
        f"<div>{answer_space(question, pips=content.outline.young)}</div>"
        f'<div class="sb-editor-key">{solution(question)}{usual_mistakes(question)}</div></div>'
    )


def _still(output: Any) -> str:
    if isinstance(output, Html):
        return output
    bundle = output._repr_mimebundle_() if hasattr(output, "_repr_mimebundle_") else {}
    picture = (bundle[0] if isinstance(bundle, tuple) else bundle).get("image/svg+xml")
    return f"<p>{image_of('svg', picture, {'alt': type(output).__name__})}</p>" if picture else ""
