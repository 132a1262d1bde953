"""Every board that some tiles can make."""

from functools import cache

from ...chance.die import Die
from ...chance.sample_space import SampleSpace

Board = tuple[int, ...]

_SHUT_OR_OPEN = Die([0, 1])


@cache
def boards(tiles: int, open: int | None = None) -> tuple[Board, ...]:
    """The open tiles of each board, or of those with `open` tiles open.

    Those with the highest tile shut come first, and are the boards of one tile fewer.
    """
    if open is not None:
        return tuple(board for board in boards(tiles) if len(board) == open)
    if not tiles:
        return ((),)
    return tuple(
        tuple(tile for tile, stands in enumerate(reversed(outcome), 1) if stands)
        for outcome in SampleSpace.roll(*[_SHUT_OR_OPEN] * tiles)
    )
