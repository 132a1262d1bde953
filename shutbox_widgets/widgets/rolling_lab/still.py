"""The rolling lab as a still picture."""

from ...ui.stills.chart import chart
from ...ui.stills.layout import Pieces, column, heading, note, row, words
from ...ui.stills.parts import die
from .panels import RollingLabView


def draw(view: RollingLabView) -> Pieces:
    if tray := view["tray"]:
        yield row([*map(die, tray["dice"]), heading(tray["last"]), note(tray["count"])])
    yield view["mystery"] and words(view["mystery"]["text"])
    if faces := view["faces"]:
        yield words(faces["title"], bold=True)
        yield row(column(die(bar["die"]), note(bar["chance"]), gap=2) for bar in faces["bars"])
    yield from (chart(view["totals"]), chart(view["running"]))
    yield view["pooled"] and chart(view["pooled"]["chart"])
    yield view["samples"] and chart(view["samples"]["chart"])
