"""Readies any figure for the chart component: heading, themed colours and its numbers."""

import re
from decimal import Decimal
from typing import Any, TypedDict

from ..text import number, tr
from .colours import PALETTE
from .parts import Figure, share_text
from .tabulation import plain_text, tabulated, with_school_quartiles

MOST_ROWS = 300

_VARIABLES = {colour: f"var(--sb-{name})" for name, colour in PALETTE.items()}


class ChartFigure(TypedDict):
    """What plotly draws."""

    data: list[dict[str, object]]
    layout: dict[str, object]


class ChartView(TypedDict):
    """What ui/chart/chart.js draws. `cut` says so if `rows` are only the first of `sheet`."""

    title: str
    assumes: str
    figure: ChartFigure
    header: list[str]
    rows: list[list[str]]
    cut: str
    sheet: list[list[object]]
    file: str


def chart_view(figure: Figure) -> ChartView:
    """The view of a figure made of plain dicts and lists."""
    data = list(map(with_school_quartiles, figure.get("data", [])))
    layout = dict(figure.get("layout", {}))
    heading = layout.pop("title", {})
    layout.pop("template", None)
    sample = number(10_000.5, 1)
    layout.setdefault("separators", sample[-2] + sample[2])
    title, assumes = plain_text(heading), plain_text(heading.get("subtitle"))
    header, *rows = tabulated(data, layout)
    shares = ["%" in layout.get(name, {}).get("tickformat", "") for name in ("xaxis", "yaxis")]
    cut = tr(
        "The first {shown} of {all} rows. A saved spreadsheet has them all.",
        shown=MOST_ROWS,
        all=number(len(rows)),
    )
    return {
        "title": title,
        "assumes": assumes,
        "figure": _themed({"data": data, "layout": layout}),
        "header": header,
        "rows": [
            [_cell(value, shares[column > 0]) for column, value in enumerate(row)]
            for row in rows[:MOST_ROWS]
        ],
        "cut": cut if len(rows) > MOST_ROWS else "",
        "sheet": [header, *rows, *([[], [title], [assumes]] if assumes else [])],
        "file": re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or "chart",
    }


def _cell(value: object, share: bool) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(value)
    if share:
        return share_text(value)
    digits = f"{value:.{6 if abs(value) < 1e6 else 15}g}"
    return digits if "e" in digits else number(Decimal(digits), len(digits.partition(".")[2]))


def _themed(value: Any, name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _themed(part, key) for key, part in value.items()}
    if isinstance(value, list) and (name == "shapes" or name == "data" or "color" in name):
        return [_themed(part, name) for part in value]
    return _VARIABLES.get(value, value) if isinstance(value, str) and "color" in name else value
