"""Works out a whole lesson at once, to find its mistakes before a class does."""

from ..game.words import counted
from .content import Content, digest
from .script import QUESTION_KINDS, Script


def proofread(script: Script) -> str:
    """A summary whose fingerprint changes with any figure, yet gives no answer away."""
    content = Content(script)
    for part in filter(None, [*script.parts, script.coding, script.guide]):
        if part.kind in QUESTION_KINDS:
            content.question(part)
        elif part.kind == "rules":
            content.rules(part)
        elif part.kind not in ("step", "activity", "reveal"):
            content.html(part)
    predictions = sum(part.predicts for part in script.questions)
    counts = [
        counted(len(script.steps), "step"),
        counted(predictions, "prediction"),
        counted(len(script.questions) - predictions, "check"),
        counted(len(content.figures), "computed figure"),
    ]
    return f"All is well: {', '.join(counts)} (fingerprint {digest(repr(content.figures))})."
