"""The numbers behind any plotly figure, in rows and columns."""

import re
from html import unescape
from math import isfinite
from typing import Any

from ..chance.quartiles import five_numbers
from ..text import tr
from .parts import Figure

_MARKUP = re.compile(r"</?(?:a|b|br|em|i|s|span|strong|sub|sup|u)\b[^>]*>")
_BOXES = ("box", "violin")


def tabulated(data: list[Figure], layout: Figure) -> list[list[Any]]:
    """A header, then a row for each category or x value, with a column for each trace."""
    flipped = bool(data) and all(trace.get("orientation") == "h" for trace in data)
    along, across = ("y", "x") if flipped else ("x", "y")
    titles = [plain_text(_part(layout.get(f"{name}axis"), "title")) for name in (along, across)]
    if any(trace.get("type") in _BOXES for trace in data):
        titles = [tr("Statistic"), titles[1]]
    columns = [
        (name, _keyed(keys, values))
        for number, trace in enumerate(data, 1)
        for name, keys, values in _columns(
            trace,
            along,
            across,
            titles[1] if len(data) == 1 else tr("Series {number}", number=number),
        )
    ]
    keys = list(dict.fromkeys(key for _, column in columns for key in column))
    if all(isinstance(key, int | float) for key, _ in keys):
        keys.sort()
    rows = [[key[0], *(column.get(key) for _, column in columns)] for key in keys]
    return [[titles[0] or tr("Item"), *(name or tr("Value") for name, _ in columns)], *rows]


def _columns(trace: Figure, along: str, across: str, unnamed: str) -> list[tuple[str, Any, Any]]:
    meta = trace["meta"] if isinstance(trace.get("meta"), dict) else {}
    if not meta.get("in_table", True):
        return []
    name = plain_text(meta.get("column") or trace.get("name")) or unnamed
    if trace.get("type") in _BOXES:
        return [(box, _box_rows(), numbers) for box, numbers in _boxes(trace, name)]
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
        key = key if isinstance(key, int | float) else plain_text(key)
        seen[key] = seen.get(key, -1) + 1
        column[key, seen[key]] = value
    return column


def _box_rows() -> list[str]:
    return [tr("Lowest"), tr("Lower quartile"), tr("Median"), tr("Upper quartile"), tr("Highest")]


def with_school_quartiles(trace: Figure) -> Figure:
    """`trace`; but if it is a box plot that names no method, with the quartiles of `quartiles`."""
    if trace.get("type") not in _BOXES or "q1" in trace:
        return trace
    # By that method plotly can draw no box for a single value.
    if any(len(sample) == 1 for sample in _samples(trace).values()):
        return trace
    return {"quartilemethod": "exclusive"} | trace


def _boxes(trace: Figure, name: str) -> list[tuple[str, list[Any]]]:
    """Each box's name and five numbers, whether it was given its values or its quartiles."""
    groups, _ = _groups_and_values(trace)
    if "q1" in trace:
        unknown = [None] * len(trace["q1"])
        parts = ("lowerfence", "q1", "median", "q3", "upperfence")
        fives = list(map(list, zip(*(trace.get(part, unknown) for part in parts), strict=False)))
        found = dict(zip(groups or range(1, len(fives) + 1), fives, strict=False))
    else:
        method = trace.get("quartilemethod", "linear")
        found = {group: _five(sample, method) for group, sample in _samples(trace).items()}
    alone = len(found) == 1 and not groups
    return [(name if alone else f"{name}: {plain_text(g)}", five) for g, five in found.items()]


def _groups_and_values(trace: Figure) -> list[Any]:
    sideways = trace.get("orientation") == "h" or ("y" not in trace and "q1" not in trace)
    return [trace.get(axis) or () for axis in ("yx" if sideways else "xy")]


def _samples(trace: Figure) -> dict[object, list[float]]:
    groups, values = _groups_and_values(trace)
    samples: dict[object, list[float]] = {}
    for group, value in zip(groups or [""] * len(values), values, strict=False):
        if isinstance(value, int | float) and isfinite(value):
            samples.setdefault(group, []).append(value)
    return samples


def _five(values: list[float], method: str) -> list[float]:
    """The numbers that plotly draws. Its "linear" is halfway between its other two methods."""
    exclusive = five_numbers(values)
    if method == "exclusive" or len(values) % 2 == 0:
        return exclusive
    inclusive = five_numbers([*values, exclusive[2]])
    halfway = [(a + b) / 2 for a, b in zip(exclusive, inclusive, strict=True)]
    return inclusive if method == "inclusive" else halfway


def _part(parent: object, name: str) -> object:
    return parent.get(name) if isinstance(parent, dict) else None


def plain_text(title: object) -> str:
    """A plotly title or name as plain text."""
    text = title.get("text") if isinstance(title, dict) else title
    if text is None:
        return ""
    return unescape(_MARKUP.sub(lambda tag: " " if "<br" in tag[0] else "", str(text)))
