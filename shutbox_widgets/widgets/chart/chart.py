"""Shows any plotly figure, loading plotly.js once for the whole page."""

import base64
import json
from array import array
from math import isfinite
from typing import Any

from ...arguments import ArgumentError, shown
from ...figures.view import ChartView, chart_view
from ...formats.records import Json
from ...text import tr
from ...ui.chart.charting import ChartingWidget
from ...ui.traits import Checked

_TYPECODES = {
    "i1": "b",
    "u1": "B",
    "i2": "h",
    "u2": "H",
    "i4": "i",
    "u4": "I",
    "f4": "f",
    "f8": "d",
}


class Chart(ChartingWidget):
    """A plotly figure that follows the theme, with a table and PNG, Excel and CSV downloads.

    >>> chart = sb.Chart(sb.figures.dice_sums())
    >>> chart.figure = sb.figures.observed_totals({6: 5, 7: 9, 8: 4})
    """

    _script = "chart"
    figure = Checked[Any](
        None,
        lambda self, figure: self._prepare(figure),
        help="A `go.Figure` or a figure dict. Assign it again to redraw.",
    )

    def __init__(self, figure: Any = None, **kwargs: Any) -> None:
        self.figure = {} if figure is None else figure
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"<Chart: {self._drawn['title'] or 'untitled'}>"

    def _prepare(self, figure: Any) -> Any:
        self._drawn = chart_view(_plain(figure))
        # The same figure, changed in place and assigned again, is no change to traitlets.
        self._refresh()
        return figure

    def _view(self) -> ChartView:
        return self._drawn


def _plain(figure: Any) -> Json:
    if isinstance(figure, dict):
        import plotly.graph_objects as go

        figure = go.Figure(figure)
    if not hasattr(figure, "to_plotly_json") or not hasattr(figure, "data"):
        raise ArgumentError(
            tr("Expected a plotly figure or a figure dict, not {value}.", value=shown(figure))
        )
    result: Json = json.loads(figure.to_json(), object_hook=_unpacked)
    return result


def _unpacked(part: Json) -> Any:
    """plotly packs numpy arrays as base64; the table needs their numbers."""
    if "bdata" not in part or part.get("dtype") not in _TYPECODES:
        return part
    packed = array(_TYPECODES[part["dtype"]], base64.b64decode(part["bdata"]))
    values: list[Any] = [value if isfinite(value) else None for value in packed]
    for width in reversed(str(part.get("shape", "")).split(",")[1:]):
        values = [values[at : at + int(width)] for at in range(0, len(values), int(width))]
    return values
