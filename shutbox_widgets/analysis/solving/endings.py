"""From weights on nodes to weights on penalties."""

from collections import defaultdict
from typing import Any

import numpy as np

from .graph import Graph
from .nodes import SHUT, Array


def by_penalty(graph: Graph, weights: Array) -> dict[int, Any]:
    """The total weight of the endings with each penalty, lowest first, leaving out zeros."""
    endings = np.r_[SHUT, graph.size + np.flatnonzero(weights[graph.size : graph.illegal])]
    totals: dict[int, Any] = defaultdict(int)
    for penalty, weight in zip(graph.penalties_at(endings), weights[endings].tolist(), strict=True):
        if weight:
            totals[penalty] += weight
    return dict(sorted(totals.items()))
