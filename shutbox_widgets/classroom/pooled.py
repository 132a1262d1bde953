"""The class's data on its way back to pupils: counts added up, with no one's name in them.

The server stores each summary as an order while the teacher shares it, and pages read only that.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Literal

from ..formats.records import Json

if TYPE_CHECKING:
    from .store import ClassStore

Shared = Literal["pooled_rolls", "pooled_scores"]

# In a pool of two, each could take away their own and read the other's.
FEWEST_PUPILS = 3
# Every page reads a summary at every tap, so it holds only the pools with the most pupils.
MOST_POOLS = 16
MOST_CHARACTERS = 20_000


def summary(store: "ClassStore", name: Shared) -> Json:
    """{pool: [[value, how often], ...]}"""
    from . import results

    read: Callable[[ClassStore], Mapping[str, Collection[Counter[int]]]]
    read = results.roll_pools if name == "pooled_rolls" else results.score_pools
    pools = sorted(read(store).items(), key=lambda pool: -len(pool[1]))
    kept, room = {}, MOST_CHARACTERS
    for pool, pupils in pools[:MOST_POOLS]:
        pairs = [list(pair) for pair in sorted(sum(pupils, Counter[int]()).items())]
        size = len(f"{pool}: {pairs}")
        if len(pupils) >= FEWEST_PUPILS and size <= room:
            kept[pool], room = pairs, room - size
    return kept
