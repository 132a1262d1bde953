"""Small pieces of English that many messages share."""

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """'1', '1 and 2' or '1, 2 and 3'."""
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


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


def shown(value: object) -> str:
    """A bad value as an error message quotes it, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
