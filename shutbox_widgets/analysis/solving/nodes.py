"""The positions of a box, and the ways that a turn can end, as numbers.

A *position* is a bit mask: bit i is set while `rules.tiles[i]` is open. A *node* is a position
together with whether the turn goes on. With `size` positions:

    0                   the box is shut
    1 .. size - 1       the player is about to roll in that position
    size + position     the turn ended there; `size` itself is a box emptied but not shut
    2 * size            `illegal`: stands for a move that cannot be made
"""

from collections.abc import Iterable
from typing import Any

from numpy.typing import NDArray

from ...game.rules import Move, Rules, Tiles

Array = NDArray[Any]

SHUT = 0


class Nodes:
    """Turns tiles into nodes and back."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.size = 1 << len(rules.tiles)
        self.full = self.size - 1
        self.illegal = 2 * self.size
        self._bits = {tile: 1 << index for index, tile in enumerate(rules.tiles)}

    def mask(self, tiles: Iterable[int]) -> int:
        """The position with these tiles open."""
        return sum(map(self._bits.__getitem__, tiles))

    def tiles(self, node: int) -> Tiles:
        """The tiles open at a position or node."""
        return tuple([tile for tile, bit in self._bits.items() if node & bit])

    def node(self, open: Tiles, move: Move = ()) -> int:
        """The node reached by shutting `move` with `open` open; with no move, `open` itself."""
        left = self.mask(open) ^ self.mask(move)
        return left if left or self.rules.counts_as_shut(move) else self.size
