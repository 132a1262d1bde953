"""The strategies compared, as a still picture."""

from ...ui.stills.chart import chart
from ...ui.stills.layout import Piece, Pieces, column, heading, note, table, words
from ...ui.stills.parts import box
from .results import StrategyRows
from .strategy_lab import StrategyLabView


def draw(view: StrategyLabView) -> Pieces:
    if order := view["order"]:
        tiles = [tile["value"] for tile in order["tiles"]]
        yield from (heading(order["title"]), box(tiles, tiles))
    if simulation := view["simulation"]:
        yield from (heading(simulation["title"]), words(simulation["help"]))
    yield view["waiting"] and words(view["waiting"]["text"])
    if found := view["comparison"]:
        yield from map(words, found["problems"])
        yield from (found["exact"] and _results(found["exact"]), chart(found["chart"]))
        yield found["race"] and _results(found["race"]["seen"])


def _results(results: StrategyRows) -> Piece:
    rows = [[row["name"], *row["cells"]] for row in results["rows"]]
    return column(
        heading(results["title"]), table(results["header"], rows), note(results["assumes"])
    )
