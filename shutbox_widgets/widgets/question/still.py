"""A question as a still picture."""

from ...ui.stills.cards import card
from ...ui.stills.layout import Piece
from .question import QuestionView


def draw(view: QuestionView) -> list[Piece]:
    return [card(view["card"])]
