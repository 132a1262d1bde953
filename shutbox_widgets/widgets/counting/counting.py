"""The product rule, arrangements against choices, and Pascal's triangle, with what they count."""

from collections.abc import Iterable
from itertools import islice, permutations
from math import comb, factorial, perm
from typing import Any, ClassVar

import traitlets

from ...arguments import several, within
from ...text import listed, marked, number, tr
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.parts import stepper, tile_label, toggled
from ...ui.intents import intent
from ...ui.look.controls import choice
from ...ui.traits import Checked, Derived
from . import counts
from .boards import Board, boards
from .views import BoardPages, CountingStep, CountingView, ListedBoard, PascalCell, TileChoice

_TOPICS = {
    "product": marked("Product rule"),
    "order": marked("Does order matter?"),
    "pascal": marked("Pascal’s triangle"),
}
_TILES = range(1, 13)
_BOARDS_IN_A_GROUP = 16
_BOARDS_WITH_ORDERS = 10
_ORDERS_SHOWN = 6
_LAST_ROW = 6
# With answers hidden, enough of the triangle is left to carry it on.
_LAST_GIVEN_ROW = 3


class Counting(Explorer):
    """Count the boards that `tiles` tiles make: all, or those with `choose` of them open.

    >>> sb.Counting(5, choose=2).count
    10
    """

    _script = "counting"
    _choices_last = "page"
    _parts = ("topics", "numbers", "boards", "table")
    _folds: ClassVar = {"table": marked("As a table")}
    _not_arguments = ("board",)
    _unlinked = ("_page",)
    _choices = ("topic", "tiles", "choose", "board", *_unlinked)

    topic = Checked.one_of(
        "product", _TOPICS, 'The "product" rule, whether "order" matters, or "pascal".'
    )
    tiles = Checked.within(3, _TILES, "How many tiles there are.")
    choose = Checked(
        0,
        lambda self, open: within("choose", open, range(self.tiles + 1)),
        help="How many of them are open.",
    )
    board = Checked[Board](
        (),
        lambda self, board: self._checked_board(board),
        help="The open tiles of the board that is picked out.",
    )
    count = Derived[int](
        lambda self: 2**self.tiles if self.topic == "product" else comb(self.tiles, self.choose),
        "How many boards there are.",
    )
    arrangements = Derived[int](
        lambda self: perm(self.tiles, self.choose), "The ways to pick `choose` tiles in order."
    )

    _page = Checked.within(0, range(2 ** _TILES[-1]))

    def __init__(
        self,
        tiles: int = 3,
        choose: int | None = None,
        *,
        topic: str | None = None,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self.topic = ("product" if choose is None else "order") if topic is None else topic
        self.tiles, self.show = tiles, show
        self.choose = min(2, self.tiles) if choose is None else choose
        self.board = range(1, self.tiles + 1)
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"<Counting: {counts.question(self.topic, self.tiles, self.choose)}>"

    def _checked_board(self, board: Any) -> Board:
        tiles = range(1, self.tiles + 1)
        return tuple(sorted({within(tr("A tile"), it, tiles) for it in several("board", board)}))

    @traitlets.observe("topic", "tiles", "choose")
    def _recount(self, _: object = None) -> None:
        with self._one_refresh():
            self.choose, self._page = min(self.choose, self.tiles), 0
            self.board = [tile for tile in self.board if tile <= self.tiles]

    def _offers(self, part: str) -> bool:
        return self._answers_shown

    def _view(self) -> CountingView:
        topic, tiles, open = self.topic, self.tiles, self.choose
        topics = {name: tr(words) for name, words in _TOPICS.items()}
        groups, size = self._groups() if self._shows("boards") else {}, self._page_size()
        last = max(((len(each) - 1) // size for each in groups.values()), default=0)
        page = min(self._page, last)
        tabled = self._shows("table") and self._answers_shown
        return {
            "topics": self._part("topics", lambda: choice(tr("Topic"), topic, topics)),
            "tiles": self._part("numbers", lambda: stepper(tr("Tiles"), tiles, _TILES)),
            "open": stepper(tr("Open tiles"), open, range(tiles + 1))
            if topic != "product" and self._shows("numbers")
            else None,
            "question": counts.question(topic, tiles, open),
            "choices": self._tile_choices() if topic == "product" else [],
            "triangle": self._triangle() if topic == "pascal" else [],
            "triangle_label": topics["pascal"],
            "steps": self._steps() if self._answers_shown else [],
            "size": tiles,
            "groups": [
                {"title": title, "boards": list(map(self._listed, shown))}
                for title, group in groups.items()
                if (shown := group[page * size : (page + 1) * size])
            ],
            "pages": self._pages(page, last) if last else None,
            "assumes": tr("A board is any set of open tiles, from none of them to all."),
            "folds": self._folds_view(),
            "listing": counts.counts_listing(topic, tiles) if tabled else None,
        }

    def _steps(self) -> list[CountingStep]:
        if self.topic == "product":
            return counts.product_steps(self.tiles)
        steps = counts.order_steps if self.topic == "order" else counts.pascal_steps
        return steps(self.tiles, self.choose)

    def _page_size(self) -> int:
        return _BOARDS_WITH_ORDERS if self.topic == "order" else _BOARDS_IN_A_GROUP

    def _groups(self) -> dict[str, list[Board]]:
        """The boards that are counted, under their titles."""
        every = boards(self.tiles, None if self.topic == "product" else self.choose)
        if self.topic == "order":
            return {tr("Each board, and the orders in which to pick its tiles"): sorted(every)}
        groups = {
            tr("Tile {tile} open", tile=self.tiles): [it for it in every if self.tiles in it],
            tr("Tile {tile} shut", tile=self.tiles): [it for it in every if self.tiles not in it],
        }
        if not self._answers_shown:
            return groups
        return {_counted(title, len(group)): group for title, group in groups.items()}

    def _listed(self, board: Board) -> ListedBoard:
        ordering = self.topic == "order"
        rest = factorial(len(board)) - _ORDERS_SHOWN if ordering else 0
        more = tr("and {orders} more", orders=number(rest)) if self._answers_shown else "…"
        return {
            "open": list(board),
            "label": tr("Open: {tiles}", tiles=listed(board)) if board else tr("All shut"),
            "picked": self.topic == "product" and board == self.board,
            "orders": list(map(list, islice(permutations(board), _ORDERS_SHOWN * ordering))),
            "more": more if rest > 0 else "",
        }

    def _pages(self, page: int, last: int) -> BoardPages:
        return {
            "page": page,
            "last": last,
            "label": tr("Page {page} of {pages}", page=page + 1, pages=last + 1)
            if self._answers_shown
            else tr("Page {page}", page=page + 1),
        }

    def _tile_choices(self) -> list[TileChoice]:
        standing = {tile: tile in self.board for tile in range(1, self.tiles + 1)}
        return [
            {"tile": tile, "label": tile_label(tile, open), "open": open}
            for tile, open in standing.items()
        ]

    def _triangle(self) -> list[list[PascalCell]]:
        def cell(tiles: int, open: int) -> PascalCell:
            given = self._answers_shown or tiles <= _LAST_GIVEN_ROW or open in (0, tiles)
            text = number(comb(tiles, open)) if given else "?"
            return {
                "tiles": tiles,
                "open": open,
                "text": text,
                "label": tr("{open} open of {tiles}: {count}", open=open, tiles=tiles, count=text),
                "picked": (tiles, open) == (self.tiles, self.choose),
                "parent": tiles == self.tiles - 1 and open in (self.choose - 1, self.choose),
            }

        rows = range(max(_LAST_ROW, self.tiles) + 1)
        return [[cell(tiles, open) for open in range(tiles + 1)] for tiles in rows]

    def _announce(self) -> None:
        question = counts.question(self.topic, self.tiles, self.choose)
        answer = tr("{question} The answer is {n}.", question=question, n=number(self.count))
        self._say(answer if self._answers_shown else question)

    @intent()
    def _on_topic(self, value: str) -> None:
        self._require("topics")
        self.topic = value
        self._announce()

    @intent()
    def _on_tiles(self, value: int) -> None:
        self._require("numbers")
        self.tiles = value
        self._announce()

    @intent()
    def _on_open(self, value: int) -> None:
        self._require("numbers")
        self.choose = value
        self._announce()

    @intent()
    def _on_cell(self, tiles: int, open: int) -> None:
        self.tiles, self.choose = tiles, open
        self._announce()

    @intent()
    def _on_tile(self, tile: int) -> None:
        """Turn to the page that lists the new board."""
        self.board = toggled(self.board, tile)
        for group in self._groups().values():
            if self.board in group:
                self._page = group.index(self.board) // self._page_size()

    @intent()
    def _on_page(self, value: int) -> None:
        self._page = value


def _counted(title: str, boards: int) -> str:
    return tr("{title}: {boards}", title=title, boards=number(boards))
