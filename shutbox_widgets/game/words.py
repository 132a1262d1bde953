"""Small pieces of English that many messages share."""

from ..text import listed, marked, tr, tr_plural

_DICE = {
    1: marked("one die"),
    2: marked("two dice"),
    3: marked("three dice"),
    4: marked("four dice"),
}


def dice_count(count: int) -> str:
    """'one die' to 'four dice'."""
    return tr(_DICE[count])


def tiles_name(tiles: tuple[int, ...]) -> str:
    """'tile 7', 'tiles 2 and 5' or, for a run, 'tiles 1 to 9'."""
    if len(tiles) > 3 and tiles[-1] - tiles[0] == len(tiles) - 1:
        return tr("tiles {first} to {last}", first=tiles[0], last=tiles[-1])
    return tr_plural("tile {tiles}", "tiles {tiles}", len(tiles), tiles=listed(tiles))
