"""Each pupil's mark, as a still picture."""

from ...text import tr
from ...ui.stills.layout import Pieces, heading, table, words
from .hand_ins import HandInsView


def draw(view: HandInsView) -> Pieces:
    if not (marks := view["marks"]):
        drop = tr("Drop your pupils’ files here, all at once. They stay on this device.")
        return [heading(tr("Mark hand-ins")), words(drop)]
    lines = [(line["name"], line["score"]) for line in marks["lines"]]
    return [heading(view["name"]), table(marks["head"][:2], lines)]
