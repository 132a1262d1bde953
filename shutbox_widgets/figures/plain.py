"""Every figure as a plain dict, and `chart_view`, which readies one for the chart component."""

from .counts import dice_sums, ways_to_roll_and_shut
from .penalties import penalty_distribution, simulated_means, strategy_comparison
from .rolls import observed_totals, running_frequency, sample_shares
from .view import chart_view

__all__ = [
    "chart_view",
    "dice_sums",
    "observed_totals",
    "penalty_distribution",
    "running_frequency",
    "sample_shares",
    "simulated_means",
    "strategy_comparison",
    "ways_to_roll_and_shut",
]
