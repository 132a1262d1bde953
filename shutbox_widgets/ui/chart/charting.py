"""What a chart asks of Python: plotly.js, if no server has it, and its numbers as a file."""

import gzip
from functools import cache

from ...formats.spreadsheet import Ending, spreadsheet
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

    @intent(reply=True, limit=5_000_000)
    def _on_spreadsheet(self, rows: list[list[object]], ending: Ending) -> bytes:
        return spreadsheet(rows, ending)
