"""The question in hand, as a still picture."""

from ...ui.stills.cards import card
from ...ui.stills.layout import Pieces, boxed, heading, row, words
from .practice import PracticeView

_MARKS = {True: "✓", False: "✗"}


def draw(view: PracticeView) -> Pieces:
    chosen = [
        option["label"]
        for choice in (view["topics"], view["levels"])
        for option in choice["options"]
        if option["value"] == choice["value"]
    ]
    marks = [str(at) if it is None else _MARKS[it] for at, it in enumerate(view["results"], 1)]
    return [
        heading(view["given"] or " · ".join(chosen)),
        row((boxed(words(mark)) for mark in marks), gap=4),
        # A question drawn at random would change the stored notebook at every run.
        card(view["card"]) if view["seeded"] else None,
    ]
