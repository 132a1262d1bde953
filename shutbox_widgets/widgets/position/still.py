"""A position and its outlook, as a still picture."""

from collections.abc import Sequence

from ...ui.stills.chart import chart
from ...ui.stills.layout import Piece, Pieces, heading, note, table, words
from ...ui.stills.parts import chance, grid, rack
from .panels import Worth
from .position import Outlook, PositionView


def draw(view: PositionView) -> Pieces:
    yield view["tiles"] and rack(view["tiles"]["tiles"])
    yield words(view["waiting"]["text"] if view["waiting"] else view["empty"])
    if view["outlook"]:
        yield from _outlook(view["outlook"])
    yield note(view["assumes"])


def _outlook(outlook: Outlook) -> Pieces:
    if rolls := outlook["rolls"]:
        yield from (heading(rolls["title"]), rolls["grid"] and grid(rolls["grid"]))
        yield chance(rolls["forms"])
    yield _worths([(card["title"], card["figures"]) for card in outlook["dice"] or ()])
    if moves := outlook["moves"]:
        yield heading(moves["title"])
        yield _worths([(move["label"], move["figures"]) for move in moves["moves"]])
    yield outlook["distribution"] and chart(outlook["distribution"]["chart"])
    if best := outlook["tree"]:
        rows = [[it["roll"], it["chance"], *(it["best"] or [it["stuck"]])] for it in best["rows"]]
        yield from (heading(best["title"]), table(best["header"], rows))


def _worths(choices: Sequence[tuple[str, list[Worth]]]) -> Piece | None:
    if not any(worths for _, worths in choices):
        return None
    rows = [[name, *(worth["text"] for worth in worths)] for name, worths in choices]
    return table(["", *(worth["label"] for worth in choices[0][1])], rows)
