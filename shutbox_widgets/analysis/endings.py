"""From weights on nodes to weights on penalties."""

from collections import defaultdict
from typing import Any

import numpy as np

from .tables import SHUT, Array, Tables


def by_penalty(tables: Tables, weights: Array) -> dict[int, Any]:
    """The total weight of the endings with each penalty, lowest first, leaving out zeros."""
    endings = weights[tables.size : tables.illegal].copy()
    endings[0] += weights[SHUT]
    met = np.flatnonzero(endings)
    totals: dict[int, Any] = defaultdict(int)
    for penalty, weight in zip(tables.penalties[met], endings[met].tolist(), strict=True):
        totals[penalty] += weight
    return dict(sorted(totals.items()))
