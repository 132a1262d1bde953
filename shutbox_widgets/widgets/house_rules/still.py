"""The game being invented, as a still picture."""

from ...ui.stills.layout import Pieces, heading, words
from ...ui.stills.parts import box
from .views import HouseRulesView


def draw(view: HouseRulesView) -> Pieces:
    tiles = view["picture"]["tiles"]
    game = box(tiles, tiles, view["picture"]["dice"]).scaled(1.3)
    return [heading(view["name"] or view["question"]), game, words(view["sentence"])]
