"""The explorers' charts as plain functions that return a plotly `go.Figure`.

Args:
    dice: A number of dice, or any `Die`s.
    result: What counts as the total: "sum", "difference", "product" or "largest".
    theory: Also draw what the dice should do.
    weights: A relative weight for each face, if the dice are biased.
    open: The tiles that are open at the start; by default all.

>>> chart = sb.Chart(sb.figures.dice_sums())
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, ParamSpec

from ..text.docstrings import share_arguments
from . import plain as _plain
from .colours import PALE as _PALE
from .parts import Figure as _Figure

if TYPE_CHECKING:
    import plotly.graph_objects as go

__all__ = [
    "dice_sums",
    "observed_totals",
    "penalty_distribution",
    "running_frequency",
    "sample_shares",
    "simulated_means",
    "strategy_comparison",
    "ways_to_roll_and_shut",
]

# For figures shown outside a Chart. plotly's own white templates take longer than the figure.
_TEMPLATE = {"layout": {"margin": {"t": 110}, "yaxis": {"gridcolor": _PALE, "automargin": True}}}

_Arguments = ParamSpec("_Arguments")


def _as_plotly(build: Callable[_Arguments, _Figure]) -> Callable[_Arguments, "go.Figure"]:
    @wraps(build, assigned=("__name__", "__qualname__", "__doc__"))
    def figure(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> "go.Figure":
        # Widgets send the plain dict as it is, so that they never import plotly.
        import plotly.graph_objects as go

        built = build(*args, **kwargs)
        return go.Figure(built["data"], built["layout"] | {"template": _TEMPLATE})

    share_arguments(figure, sys.modules[__name__])
    return figure


dice_sums = _as_plotly(_plain.dice_sums)
observed_totals = _as_plotly(_plain.observed_totals)
penalty_distribution = _as_plotly(_plain.penalty_distribution)
running_frequency = _as_plotly(_plain.running_frequency)
sample_shares = _as_plotly(_plain.sample_shares)
simulated_means = _as_plotly(_plain.simulated_means)
strategy_comparison = _as_plotly(_plain.strategy_comparison)
ways_to_roll_and_shut = _as_plotly(_plain.ways_to_roll_and_shut)
