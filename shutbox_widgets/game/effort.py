"""How much work it is to solve a rule set, reckoned without solving it."""

import sys
from collections import Counter
from collections.abc import Mapping
from math import prod
from typing import NamedTuple

from .cache import cached
from .rule_fields import Move, Tiles

#: The most that a rule set may take: a minute or so of one processor.
MOST_EFFORT = 2**33
# No count of the sets of up to 20 tiles needs more bits.
_BITS = 21


class Offer(NamedTuple):
    """What a roll allows: any tiles that make one of `totals`, or one of `moves`.

    If it is `free` and none of these can be shut, the player rolls again.
    """

    totals: tuple[int, ...]
    moves: tuple[Move, ...]
    free: bool


def ways_to_make(tiles: Tiles, most: int | None, total: int) -> int:
    """How many sets of up to `most` tiles add up to `total`."""
    return _all_ways(tiles, most) >> total * _BITS & (1 << _BITS) - 1 if total > 0 else 0


def choices(tiles: Tiles, most: int | None, offers: Mapping[Offer, int]) -> int:
    """How many outcomes the solver weighs in each position: every move, and being stuck."""
    made = (ways_to_make(tiles, most, total) for offer in offers for total in offer.totals)
    return sum(made) + sum(len(offer.moves) + 1 for offer in offers)


def fraction_bits(tiles: Tiles, offers: Mapping[Offer, int]) -> int:
    """A bound on the length of an exact answer, which each unlike free double makes longer."""
    free = Counter(weight for offer, weight in offers.items() if offer.free)
    denominators = min(prod(count + 1 for count in free.values()), sum(free.elements()) + 1)
    return min(len(tiles) * denominators, 2 ** len(tiles)) * sum(offers.values()).bit_length()


@cached(sys.getsizeof)
def _all_ways(tiles: Tiles, most: int | None) -> int:
    """The counts for totals 0, 1, 2 and so on, as the digits of one number."""
    if most is None or most >= len(tiles):
        return prod(1 + (1 << tile * _BITS) for tile in tiles)
    by_size = [1] + [0] * most
    for tile in tiles:
        for size in range(most, 0, -1):
            by_size[size] += by_size[size - 1] << tile * _BITS
    return sum(by_size)
