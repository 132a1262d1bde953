"""The board as a still picture."""

from ...ui.stills.layout import Pieces, note
from ...ui.stills.parts import play_area, scores
from .views import BoardView


def draw(view: BoardView) -> Pieces:
    return [play_area(view["area"], view["result"]), scores(view["pooled"]), note(view["rules"])]
