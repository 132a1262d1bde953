"""From weights on nodes to weights on penalties."""

from collections import defaultdict
from typing import Any

import numpy as np

from .graph import Graph
from .nodes import SHUT, Array


def by_penalty(graph: Graph, weights: Array) -> dict[int, Any]:
    """The total weight of the endings with each penalty, lowest first, leaving out zeros."""
    endings = weights[graph.size : graph.illegal].copy()
    endings[0] += weights[SHUT]
    met = np.flatnonzero(endings)
    totals: dict[int, Any] = defaultdict(int)
    for penalty, weight in zip(graph.penalties[met], endings[met].tolist(), strict=True):
        totals[penalty] += weight
    return dict(sorted(totals.items()))
