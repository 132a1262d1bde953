"""Hands plotly.js to a page that has no server to fetch it from."""

import gzip
from functools import cache

from ..intents import intent
from ..scripts import plotly_script
from ..widget import BaseWidget


@cache
def _packed_script() -> bytes:
    return gzip.compress(plotly_script().read_bytes(), compresslevel=4)


class ChartingWidget(BaseWidget):
    """A widget whose script uses chart.js."""

    @intent(reply=True)
    def _on_plotly(self) -> bytes:
        return _packed_script()
