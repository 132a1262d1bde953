"""Two events as a still picture."""

from ...course.markup.pictures import venn
from ...ui.stills.layout import Pieces, embedded, heading, note, table, words
from ...ui.stills.parts import chance, grid
from .views import EventsView


def draw(view: EventsView) -> Pieces:
    yield heading(" · ".join(f"{name['letter']}: {name['name']}" for name in view["names"]))
    if view["venn"]:
        named = {region["shading"]: region for region in view["venn"]["regions"]}
        regions = [named[it] for it in ("A and not B", "A and B", "B and not A", "neither")]
        drawn = venn([it["count"] for it in regions], [it["lit"] for it in regions])
        yield embedded(drawn).scaled(1.5)
    yield view["grid"] and grid(view["grid"])
    if both := view["table"]:
        rows = [[head, *(cell["count"] for cell in cells)] for head, cells in both["rows"]]
        yield table(["", *both["header"]], rows)
    yield from (words(view["answer"]["title"]), chance(view["answer"]["forms"]))
    yield note(view["assumes"])
