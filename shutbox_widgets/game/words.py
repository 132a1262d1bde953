"""Small pieces of English that many messages share."""

from ..text import listed


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """'1 tile' or '3 tiles'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def dice_name(count: int) -> str:
    """'one die' or 'two dice'."""
    return "one die" if count == 1 else "two dice"


def tiles_name(tiles: tuple[int, ...]) -> str:
    """'tile 7', 'tiles 2 and 5' or, for a run, 'tiles 1 to 9'."""
    if len(tiles) > 3 and tiles[-1] - tiles[0] == len(tiles) - 1:
        return f"tiles {tiles[0]} to {tiles[-1]}"
    return f"{'tile' if len(tiles) == 1 else 'tiles'} {listed(tiles)}"
