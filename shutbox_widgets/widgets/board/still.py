"""The board as a still picture."""

from ...ui.stills.layout import Piece, note
from ...ui.stills.parts import play_area, scores
from .views import BoardView


def draw(view: BoardView) -> list[Piece | None]:
    return [play_area(view["area"], view["result"]), scores(view["pooled"]), note(view["rules"])]
