"""The ways to make a total, as a still picture."""

from ...course.markup.pictures import picture
from ...ui.stills.chart import chart
from ...ui.stills.layout import Pieces, embedded, heading, note, row, words
from ...ui.stills.parts import listing, rack
from .combinations import CombinationsView

_MOST_WAYS = 24


def draw(view: CombinationsView) -> Pieces:
    if finder := view["finder"]:
        yield from (heading(finder["title"]), rack(finder["tiles"]), words(finder["progress"]))
    elif view["tiles"]:
        yield rack(view["tiles"]["tiles"])
    if ways := view["ways"]:
        found = [way["tiles"] for group in ways["groups"] for way in group["ways"]]
        drawn = [embedded(picture("tiles", tiles)).scaled(0.8) for tiles in found[:_MOST_WAYS]]
        yield heading(ways["title"])
        yield row([*drawn, words("…" * (len(found) > _MOST_WAYS))], gap=22)
        yield note(ways["assumes"])
    yield from (chart(view["chart"]), listing(view["listing"]))
