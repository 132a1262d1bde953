"""The daily game as a still picture."""

from ...game.rules import Rules
from ...text import tr
from ...ui.stills.layout import Pieces, heading, note
from ...ui.stills.parts import box, play_area
from .views import DailyView


def draw(view: DailyView) -> Pieces:
    if page := view["page"]:
        area = play_area(page["area"], page["result"])
        return [heading(page["title"]), area, note(page["rules"])]
    # Only the browser knows what day it is.
    return [heading(tr("Shut the Box")), box(Rules().tiles, Rules().tiles).scaled(1.3)]
