"""Why a class pools its rolls: how often the likeliest total is also the commonest."""

import numpy as np

from ...analysis.experiment import Experiment
from ...arguments import within


def chance_of_tallest(total: int, rolls: int) -> float:
    """The chance that `total` comes up more often than every other total of two dice.

    Independent Poisson counts, given that they add up to `rolls`, are the counts of `rolls`
    rolls. So for each height of this bar, convolve the other bars cut off below that height.
    """
    counts = np.arange(within("rolls", rolls, range(1, 2001)) + 1)
    log_factorials = np.cumsum(np.log(np.maximum(counts, 1)))

    def poisson(mean: float) -> np.ndarray:
        return np.asarray(np.exp(counts * np.log(mean) - mean - log_factorials))

    bars = {each: poisson(rolls * float(share)) for each, share in Experiment().chances.items()}
    own = bars.pop(within("total", total, range(2, 13)))
    chance = 0.0
    for height in np.flatnonzero(own[1:] > 1e-14) + 1:
        rest = np.ones(1)
        for bar in bars.values():
            rest = np.convolve(rest, bar[:height])[: rolls + 1]
        if rolls - height < len(rest):
            chance += own[height] * rest[rolls - height]
    return min(1.0, float(chance / poisson(rolls)[rolls]))
