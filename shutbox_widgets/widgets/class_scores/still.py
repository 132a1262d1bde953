"""The class's scores as a still picture."""

from ...ui.stills.layout import Pieces, boxed, heading, note, words
from ...ui.stills.parts import scores
from .class_scores import ClassScoresView


def draw(view: ClassScoresView) -> Pieces:
    for game in view["games"]:
        yield from (heading(game["name"]), scores(game["scores"]))
        if form := game["form"]:
            yield boxed(words(form["text"]) if form["text"] else note(form["label"]), least=320)
    yield note(view["help"])
