"""Works out a whole lesson at once, to find its mistakes before a class does."""

import traitlets

from ...arguments import shown
from ...text import tr, tr_plural
from ..lessons.content import Content
from ..lessons.notebook_content import NotebookContent
from ..lessons.outline import Part
from ..lessons.script_file import digest


def proofread(content: Content) -> str:
    """A summary whose fingerprint changes with any figure, yet gives no answer away."""
    outline = content.outline
    for part in [*outline.cells, *outline.parts, *outline.coding, *outline.guide]:
        content.work_out(part)
    if isinstance(content, NotebookContent):
        for part in outline.of_kind("activity"):
            _try_activity(content, part)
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


def _try_activity(content: NotebookContent, part: Part) -> None:
    spec = content.activity(part)
    made = spec.make()
    if made is not None and not isinstance(made, traitlets.HasTraits):
        problem = tr(
            "A lesson shows widgets and lesson.picture(...), not {value}.", value=shown(made)
        )
        raise content.outline.error(part, problem)
    if spec.answers_after and not hasattr(made, "answers"):
        raise content.outline.error(part, tr("Only an explorer can hold back its answers."))
