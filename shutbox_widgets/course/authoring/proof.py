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
    script = content.script
    for part in [*script.cells, *script.parts, *script.coding, *script.guide]:
        content.work_out(part)
    if isinstance(content, NotebookContent):
        for part in script.of_kind("activity"):
            _try_activity(content, part)
    predictions = sum(part.predicts for part in script.questions)
    counts = [
        tr_plural("{count} step", "{count} steps", len(script.steps)),
        tr_plural("{count} prediction", "{count} predictions", predictions),
        tr_plural("{count} check", "{count} checks", len(script.questions) - predictions),
        tr_plural("{count} computed figure", "{count} computed figures", len(content.figures)),
    ]
    return tr(
        "All is well: {counts} (fingerprint {digits}).",
        counts=", ".join(counts),
        digits=digest(repr(content.figures)),
    )


def _try_activity(content: NotebookContent, part: Part) -> None:
    doing = content.doing(part)
    made = doing.make()
    if made is not None and not isinstance(made, traitlets.HasTraits):
        problem = tr(
            "A lesson shows widgets and lesson.picture(...), not {value}.", value=shown(made)
        )
        raise content.script.error(part, problem)
    if doing.answers_after and not hasattr(made, "answers"):
        raise content.script.error(part, tr("Only an explorer can hold back its answers."))
