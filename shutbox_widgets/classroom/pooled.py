"""The class's data on its way back to pupils: counts added up, with no one's name in them.

The server stores each summary as an order while the teacher shares it, and kernels read only that.
"""

import os
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from ..formats.records import Json
from .orders import class_order
from .outbox import PUPIL_VARIABLE, this_class

if TYPE_CHECKING:
    from .store import ClassStore

Shared = Literal["pooled_rolls", "pooled_scores"]

# In a pool of two, each could take away their own and read the other's.
FEWEST_PUPILS = 3
# Every kernel reads a summary at every tap, so it holds only the pools with the most pupils.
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


def class_counts(name: Shared, pool: str) -> Counter[int] | None:
    """One pool: None unless the teacher shares it, and empty until enough pupils are in it."""
    pools = class_order(name)
    return None if pools is None else Counter(dict(pools.get(pool, ())))


def own_scores(rules: str) -> Counter[int]:
    """This kernel's pupil's penalties in the class's pool."""
    # Trouble with the class's file is the outbox's to report.
    with suppress(ValueError):
        if store := this_class():
            from . import results

            return results.own_scores(store, os.environ.get(PUPIL_VARIABLE, ""), rules)
    return Counter()
