"""Readies any figure for the chart component: heading, themed colours, a table and CSV."""

import re
from html import unescape
from typing import Any

from ..formats.spreadsheet import to_csv
from .parts import PALETTE, Figure

MOST_TABLE_ROWS = 300

_VARIABLES = {colour: f"var(--sb-{name})" for name, colour in PALETTE.items()}
_MARKUP = re.compile(r"</?(?:a|b|br|em|i|s|span|strong|sub|sup|u)\b[^>]*>")
_WORDS = {
    "table": "Table",
    "png": "Save PNG",
    "csv": "Save CSV",
    "loading": "Drawing the chart…",
    "failed": "The chart could not be drawn. Its numbers are in the table.",
}


def chart_view(figure: Figure) -> dict[str, Any]:
    """What static/lib/chart.js draws, from a figure made of plain dicts and lists."""
    data, layout = figure.get("data", []), dict(figure.get("layout", {}))
    heading = layout.pop("title", {})
    layout.pop("template", None)
    title, assumes = _text(heading), _text(_part(heading, "subtitle"))
    header, *rows = table(data, layout)
    percent = ["%" in layout.get(name, {}).get("tickformat", "") for name in ("xaxis", "yaxis")]
    cut = f"The first {MOST_TABLE_ROWS} of {len(rows):,} rows. The CSV file has them all."
    return {
        "title": title,
        "assumes": assumes,
        "figure": _themed({"data": data, "layout": layout}),
        "header": header,
        "rows": [
            [_cell(value, percent[column > 0]) for column, value in enumerate(row)]
            for row in rows[:MOST_TABLE_ROWS]
        ],
        "cut": cut if len(rows) > MOST_TABLE_ROWS else "",
        "csv": to_csv([header, *rows, *([[], [title], [assumes]] if assumes else [])]),
        "file": re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or "chart",
        "words": _WORDS,
    }


def table(data: list[Figure], layout: Figure) -> list[list[Any]]:
    """A header, then a row for each category or x value, with a column for each trace."""
    flipped = bool(data) and all(trace.get("orientation") == "h" for trace in data)
    along, across = ("y", "x") if flipped else ("x", "y")
    titles = [_text(_part(layout.get(f"{name}axis"), "title")) for name in (along, across)]
    columns = [
        (name, _keyed(keys, values))
        for number, trace in enumerate(data, 1)
        for name, keys, values in _columns(
            trace, along, across, titles[1] if len(data) == 1 else f"Series {number}"
        )
    ]
    keys = list(dict.fromkeys(key for _, column in columns for key in column))
    if all(isinstance(key, int | float) for key, _ in keys):
        keys.sort()
    rows = [[key[0], *(column.get(key) for _, column in columns)] for key in keys]
    return [[titles[0] or "Item", *(name or "Value" for name, _ in columns)], *rows]


def _columns(trace: Figure, along: str, across: str, unnamed: str) -> list[tuple[str, Any, Any]]:
    meta = trace["meta"] if isinstance(trace.get("meta"), dict) else {}
    if not meta.get("in_table", True):
        return []
    name = _text(meta.get("column") or trace.get("name")) or unnamed
    keys, values = trace.get(along, trace.get("labels")), trace.get(across, trace.get("values"))
    grid = trace.get("z")
    if grid and isinstance(grid[0], list):
        names = trace.get("y") or range(len(grid))
        return [(str(each), keys, row) for each, row in zip(names, grid, strict=False)]
    if values is None:
        keys, values = None, keys or []
    columns = [(name, keys, values)]
    if grid:
        columns.append((f"{name} (z)", keys, grid))
    if "also" in meta:
        columns.append((meta["also"], keys, trace["customdata"]))
    return columns


def _keyed(keys: list[Any] | None, values: list[Any]) -> dict[tuple[Any, int], Any]:
    """Values by key; a key that comes again, as in a scatter plot, gets a row of its own."""
    seen: dict[Any, int] = {}
    column = {}
    for key, value in zip(keys or range(len(values)), values, strict=False):
        key = key if isinstance(key, int | float) else _text(key)
        seen[key] = seen.get(key, -1) + 1
        column[key, seen[key]] = value
    return column


def _cell(value: object, percent: bool) -> str:
    if isinstance(value, float):
        return f"{value * 100:.4g}%" if percent else f"{value:,.{6 if abs(value) < 1e6 else 15}g}"
    return "" if value is None else str(value)


def _part(parent: object, name: str) -> object:
    return parent.get(name) if isinstance(parent, dict) else None


def _text(title: object) -> str:
    """A plotly title or name as plain text."""
    text = title.get("text") if isinstance(title, dict) else title
    if text is None:
        return ""
    return unescape(_MARKUP.sub(lambda tag: " " if "<br" in tag[0] else "", str(text)))


def _themed(value: Any, name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _themed(part, key) for key, part in value.items()}
    if isinstance(value, list) and (name == "shapes" or name == "data" or "color" in name):
        return [_themed(part, name) for part in value]
    return _VARIABLES.get(value, value) if isinstance(value, str) and "color" in name else value
