"""A chart as a still picture."""

from ...figures.view import ChartView
from ...ui.stills.chart import chart
from ...ui.stills.layout import Piece


def draw(view: ChartView) -> list[Piece | None]:
    return [chart(view)]
