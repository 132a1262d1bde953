"""Each pupil's mark, as a still picture."""

from ...ui.stills.layout import Pieces, heading, table, words
from .hand_ins import HandInsView


def draw(view: HandInsView) -> Pieces:
    if not (marks := view["marks"]):
        return [heading(view["words"]["heading"]), words(view["words"]["drop"])]
    lines = [(line["name"], line["score"]) for line in marks["lines"]]
    return [heading(view["name"]), table(marks["head"][:2], lines)]
