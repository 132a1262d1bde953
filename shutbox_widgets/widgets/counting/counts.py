"""How each topic's count is worked out, and its numbers as a table."""

from collections.abc import Iterable
from math import comb, factorial, perm

from ...text import number, tr, tr_plural
from ...ui.explorer.parts import ListingView, listing
from .views import CountingStep


def _step(factors: Iterable[int], sign: str, result: int, meaning: str) -> CountingStep:
    written = list(map(number, factors))
    return {"factors": written, "sign": sign, "result": number(result), "meaning": meaning}


def product_steps(tiles: int) -> list[CountingStep]:
    """2 × 2 × 2 = 8."""
    meaning = tr("Each tile can be open or shut, so each new tile doubles the list.")
    return [_step([2] * tiles, "×", 2**tiles, meaning)]


def order_steps(tiles: int, open: int) -> list[CountingStep]:
    """9 × 8 × 7 = 504; 3 × 2 × 1 = 6; 504 ÷ 6 = 84."""
    arrangements, orders = perm(tiles, open), factorial(open)
    return [
        _step(
            range(tiles, tiles - open, -1),
            "×",
            arrangements,
            tr("Arrangements: pick one tile after another, with one fewer left each time."),
        ),
        _step(range(open, 0, -1), "×", orders, tr("Orders that all give the same board.")),
        _step(
            [arrangements, orders],
            "÷",
            comb(tiles, open),
            tr("Choices: the different boards, where order does not matter."),
        ),
    ]


def pascal_steps(tiles: int, open: int) -> list[CountingStep]:
    """56 + 28 = 84, and the sum of the row."""
    parents = [comb(tiles - 1, n) for n in (open - 1, open) if 0 <= n < tiles]
    row = [comb(tiles, n) for n in range(tiles + 1)]
    either = tr("Tile {tile} is open or shut, so add the numbers just above.", tile=tiles)
    return [
        _step(parents, "+", row[open], either),
        _step(row, "+", sum(row), tr("The whole row counts every board.")),
    ]


def question(topic: str, tiles: int, open: int) -> str:
    """What is being counted."""
    if topic == "product":
        return tr_plural(
            "How many boards can {count} tile make?",
            "How many boards can {count} tiles make?",
            tiles,
        )
    return tr_plural(
        "How many boards have {open} of {count} tile open?",
        "How many boards have {open} of {count} tiles open?",
        tiles,
        open=open,
    )


def counts_listing(topic: str, tiles: int) -> ListingView:
    """The topic's counts, for every number up to `tiles`."""
    upto = range(tiles + 1)
    if topic == "product":
        header, rows = [tr("Tiles"), tr("Boards")], [[n, 2**n] for n in upto[1:]]
    elif topic == "order":
        header = [tr("Open tiles"), tr("Arrangements"), tr("Orders of each"), tr("Boards")]
        rows = [[n, perm(tiles, n), factorial(n), comb(tiles, n)] for n in upto]
    else:
        header = [tr("Tiles"), *(tr("{tiles} open", tiles=n) for n in upto)]
        rows = [[size, *(comb(size, n) for n in upto)] for size in upto]
    return listing(tr("Numbers of boards"), header, (map(number, row) for row in rows))
