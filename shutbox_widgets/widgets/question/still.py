"""A question as a still picture."""

from ...ui.stills.cards import card
from ...ui.stills.layout import Pieces
from .question import QuestionView


def draw(view: QuestionView) -> Pieces:
    return [card(view["card"])]
