"""Stills of the views that several widgets share: the box, dice, a grid and a chance."""

from collections.abc import Collection, Sequence
from html import escape

from ...course.markup.shapes import INK, Square, drawing, lettering, outlined_die, squares
from ...game.drawing import Face, box_svg
from ..class_data.scores import ScoresView
from ..explorer.chances import ChanceForm
from ..explorer.outcome_grid import GridSquare, GridView
from ..explorer.parts import ListingView
from ..look.die import DieView, Sector
from ..play_area.tray import ResultView
from ..play_area.views import PlayAreaView, TileView
from .chart import chart
from .layout import Piece, column, embedded, heading, note, row, table, words

# A larger grid would be too small to read, and too large to store.
_MOST_SQUARES = 400


def _face(view: DieView) -> Face:
    return Face(view["text"] or "?", view["pips"], view["shape"] in ("coin", "spinner"))


def _sector(view: Sector) -> str:
    name = lettering(0, 0, escape(view["text"]), int(view["size"]), view["ink"])
    wedge = f'<path d="{view["path"]}" fill="{view["fill"]}" stroke="{INK}"/>'
    return f'<g transform="scale(.6)">{wedge}<g transform="{view["place"]}">{name}</g></g>'


def die(view: DieView) -> Piece:
    """One face, or a "?" before the roll. A spinner shows its sectors."""
    if view["sectors"] and not view["text"]:
        return embedded(drawing(120, 120, "", list(map(_sector, view["sectors"]))))
    return embedded(drawing(36, 36, "", [outlined_die(0, _face(view), view["colour"])], top=72))


def box(tiles: Sequence[int], open: Collection[int], dice: Sequence[DieView] = ()) -> Piece:
    """The wooden box, with a tray if there are `dice`."""
    return embedded(box_svg(tiles, open, list(map(_face, dice)), ""))


def rack(tiles: Sequence[TileView], dice: Sequence[DieView] = ()) -> Piece:
    """The box of these tiles."""
    standing = [tile["number"] for tile in tiles if tile["standing"]]
    return box([tile["number"] for tile in tiles], standing, dice)


def play_area(area: PlayAreaView, result: ResultView | None) -> Piece:
    """The box in play, what it says, and how the turn ended."""
    figures = result["figures"] if result else []
    return column(
        rack(area["tiles"], area["dice"]["dice"]).scaled(1.3),
        heading(area["message"]),
        row((column(note(it["label"]), heading(it["value"]), gap=0) for it in figures), gap=24),
    )


def grid(view: GridView) -> Piece:
    """Every outcome, with those that are chosen picked out."""
    edges = view["down"], view["across"]
    # Squares that are not equally likely would mislead with no weights beside them.
    weighted = any(edge["weight"] for side in edges for edge in side)
    if weighted or sum(map(len, view["rows"])) > _MOST_SQUARES:
        return words(view["label"])
    down, across = ([_face(edge["die"]) for edge in side] for side in edges)
    rows = [list(map(_square, line)) for line in view["rows"]]
    return embedded(squares(down, across, rows, "")).scaled(1.15)


def _square(view: GridSquare) -> Square:
    chosen = view.get("pressed") or view.get("look") == "sb-outcome-alive"
    return Square(view["text"], chosen, view.get("note", ""))


def chance(forms: Sequence[ChanceForm]) -> Piece:
    """6/36 = 1/6 ≈ 0.167 ≈ 16.7%."""
    terms = (
        f"{form.get('sign', '')} {form.get('text') or '/'.join((form['top'], form['bottom']))}"
        for form in forms
    )
    return heading(" ".join(terms).strip())


def listing(view: ListingView | None) -> Piece | None:
    """A picture's numbers in rows."""
    return view and column(words(view["title"]), table(view["header"], view["rows"]))


def scores(view: ScoresView | None) -> Piece | None:
    """The penalties of games that people played."""
    return view and column(chart(view["chart"]), words(view["summary"]), note(view["note"]))
