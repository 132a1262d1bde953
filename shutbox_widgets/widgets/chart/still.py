"""A chart as a still picture."""

from ...figures.view import ChartView
from ...ui.stills.chart import chart
from ...ui.stills.layout import Pieces


def draw(view: ChartView) -> Pieces:
    return [chart(view)]
