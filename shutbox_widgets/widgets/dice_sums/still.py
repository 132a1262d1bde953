"""The grid of totals as a still picture."""

from ...ui.stills.chart import chart
from ...ui.stills.layout import Pieces, column, note, words
from ...ui.stills.parts import chance, grid, listing
from .dice_sums import DiceSumsView


def draw(view: DiceSumsView) -> Pieces:
    yield view["grid"] and grid(view["grid"]["squares"])
    yield words(view["picked"])
    for answer in view["answer"] or ():
        yield column(words(answer["label"]), chance(answer["forms"]), note(answer["note"]), gap=2)
    if outcomes := view["outcomes"]:
        yield words(outcomes["title"], bold=True)
        yield words(",  ".join(roll["label"] for roll in outcomes["rolls"]))
        yield note(outcomes["rest"])
    yield from (chart(view["chart"]), listing(view["listing"]))
