"""The game table as a still picture."""

from collections.abc import Iterator

from ...figures.colours import GLOW, PAPER
from ...text import tr, tr_as
from ...ui.stills.layout import Piece, boxed, heading, note, row, table, words
from ...ui.stills.parts import play_area
from .sheets import SheetView
from .view import TableView


def draw(view: TableView) -> Iterator[Piece | None]:
    if setup := view["setup"]:
        yield heading(setup["title"])
        if games := setup["games"]:
            yield row(
                boxed(words(game["label"]), GLOW if game["value"] == games["value"] else PAPER)
                for game in games["options"]
            )
        yield from (words(setup["blurb"]), words(tr("Who is playing?"), bold=True))
        yield row(boxed(words(seat["name"] or seat["usual"]), least=120) for seat in setup["seats"])
    elif playing := view["playing"]:
        yield from (heading(playing["headline"]["title"]), words(playing["headline"]["detail"]))
        yield playing["area"] and play_area(playing["area"], playing["result"])
        yield playing["sheet"] and _sheet(playing["sheet"])
        yield from map(note, playing["notes"][:1])


def _sheet(sheet: SheetView) -> Piece:
    players = sheet["players"]
    totals = [tr_as("of a row or column", "Total"), *(player["total"] for player in players)]
    rounds = [
        [str(it["round"]), *(cell["penalty"] for cell in it["cells"])] for it in sheet["rows"]
    ]
    return table([tr("Round"), *(player["name"] for player in players)], [*rounds[-11:], totals])
