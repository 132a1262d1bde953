"""A chart's bars, lines and points with no plotly.js. Any other kind is shown as its table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape
from itertools import pairwise
from math import ceil, floor, log10
from typing import Any, TypeAlias

from ...figures.colours import EDGE, PALE, PALETTE, SERIES
from ...figures.parts import Figure
from ...figures.tabulation import plain_text
from ...figures.view import ChartView
from ...text import number, percent
from .layout import WIDTH, Piece, column, heading, note, rectangle, row, table, text, text_width

_HEIGHT = 170
_MOST_POINTS = 2000
_DASHED = 'stroke-dasharray="6 4"'
_COLOURS = {f"var(--sb-{name})": colour for name, colour in PALETTE.items()}
# Not every program that reads SVG knows rgba().
_COLOURS["rgba(0,0,0,0)"] = "none"

# Its x, its y, and for a bar the value that it starts from.
_Point: TypeAlias = tuple[Any, Any, float]


def chart(view: ChartView | None) -> Piece | None:
    """The heading and the picture."""
    if not view:
        return None
    data = [trace for trace in view["figure"]["data"] if trace.get("visible", True) is True]
    layout = view["figure"]["layout"]
    body = plot(data, layout) if _can_plot(data) else table(view["header"], view["rows"])
    return column(heading(view["title"]), note(view["assumes"]), body, gap=4)


def _can_plot(data: Sequence[Figure]) -> bool:
    def plain(trace: Figure) -> bool:
        own_axes = trace.get("xaxis", "x") + trace.get("yaxis", "y") != "xy"
        heights = trace.get("x" if _sideways(trace) else "y")
        if own_axes or heights is None or {"base", "stackgroup"} & trace.keys():
            return False
        numbers = all(isinstance(it, int | float | None) for it in heights)
        return numbers and trace.get("type") in ("bar", "scatter", "scattergl")

    return all(map(plain, data)) and sum(len(it.get("y", ())) for it in data) <= _MOST_POINTS


def _sideways(trace: Figure) -> bool:
    return trace.get("orientation") == "h"


class _Axis:
    """Turns values into places between 0 and 1."""

    def __init__(self, settings: Figure, values: list[Any], bars_along: bool) -> None:
        self._settings, self._log = settings, settings.get("type") == "log"
        self.title = plain_text(settings.get("title"))
        named = settings.get("type") == "category" or any(isinstance(it, str) for it in values)
        self._names = {it: at for at, it in enumerate(dict.fromkeys(values))} if named else {}
        along = sorted({self._position(value) for value in values}) or [0, 1]
        self._whole = all(position % 1 == 0 for position in along)
        step = min((b - a for a, b in pairwise(along)), default=1)
        margin = step * 0.6 if bars_along or named else (along[-1] - along[0] or 1) * 0.04
        from_zero = along[0] == 0 and not (bars_along or named)
        self._low, self._high = 0 if from_zero else along[0] - margin, along[-1] + margin
        if [isinstance(end, int | float) for end in settings.get("range", ())] == [True, True]:
            self._low, self._high = settings["range"]
        self.step, self.span = step, abs(self._high - self._low)

    def _position(self, value: Any) -> float:
        if self._names:
            return self._names[value]
        return log10(value) if self._log and value > 0 else float(value)

    def place(self, value: Any) -> float:
        """How far along `value` is."""
        share = (self._position(value) - self._low) / (self._high - self._low)
        return 1 - share if self._settings.get("autorange") == "reversed" else share

    def ticks(self, most: int) -> dict[Any, str]:
        """About `most` values, each with its label."""
        if self._names:
            return {
                it: plain_text(it)[:24] for it in [*self._names][:: ceil(len(self._names) / most)]
            }
        low, high = sorted([self._low, self._high])
        shares = "%" in self._settings.get("tickformat", "")
        least = max((high - low) / most, self._log or (self._whole and not shares and high > 1))
        power = floor(log10(least))
        step = next(it for n in (1, 2, 5, 10) if (it := n * Fraction(10) ** power) >= least)
        values = [step * at for at in range(ceil(low / step), floor(high / step) + 1)]
        if self._log:
            return {10**it: number(10 ** int(it), max(0, -int(it))) for it in values}
        places = max(0, -floor(log10(step)))
        return {it: (percent if shares else number)(it, places) for it in values}


def plot(data: Sequence[Figure], layout: Figure) -> Piece:
    """Bar and scatter traces, on one pair of axes."""
    points = list(_points(data, stacked=layout.get("barmode") in ("stack", "relative")))
    x, y = (_axis(name, data, points, layout) for name in "xy")
    levels = y.ticks(12 if any(map(_sideways, data)) else 6)
    if not layout.get("yaxis", {}).get("showticklabels", True):
        levels = dict.fromkeys(levels, "")
    left = 34 + max(map(text_width, levels.values()), default=0)
    canvas = _Canvas(x, y, left, WIDTH - 8 - left)
    shapes = []
    bars = [at for at, trace in enumerate(data) if trace["type"] == "bar"]
    grouped = layout.get("barmode", "group") == "group"
    key = []
    for at, trace in enumerate(data):
        marker, line = trace.get("marker", {}), trace.get("line", {})
        colour = _colour(line.get("color") or marker.get("color"), SERIES[at % len(SERIES)])
        if at in bars:
            slot = (bars.index(at), len(bars)) if grouped else (0, 1)
            shapes.append(canvas.bars(trace, points[at], colour, *slot))
        else:
            shapes.append(canvas.line(trace, points[at], colour))
        key.append((trace, colour, len(data) > 1))
    for shape in layout.get("shapes", ()):
        # A marked value, such as a mean, is a named line from the floor to the top.
        if shape.get("name") and shape.get("yref") == "paper" and shape["x0"] == shape["x1"]:
            colour = _colour(shape.get("line", {}).get("color"), EDGE)
            path = f"M{canvas.across(shape['x0']):.0f} 0V{_HEIGHT}"
            shapes.append(f'<path d="{path}" stroke="{colour}" stroke-width="2" {_DASHED}/>')
            key.append((shape, colour, False))
    legend = [
        _key(plain_text(it["name"]), colour)
        for it, colour, usual in key
        if it.get("name") and it.get("showlegend", usual) and layout.get("showlegend", True)
    ]
    drawn = canvas.axes(levels) + canvas.clipped("".join(shapes))
    return column(row(legend, gap=14), Piece(WIDTH, _HEIGHT + 44, drawn))


def _points(data: Sequence[Figure], *, stacked: bool) -> Iterator[list[_Point]]:
    """Each trace's points. A gap in a trace is left out."""
    piles: Counter[Any] = Counter()
    for trace in data:
        along, across = "yx" if _sideways(trace) else "xy"
        found: list[_Point] = []
        for key, value in zip(
            trace.get(along) or range(len(trace[across])), trace[across], strict=False
        ):
            if key is not None and value is not None:
                base = piles[key, value < 0] if stacked and trace["type"] == "bar" else 0
                piles[key, value < 0] += value * (trace["type"] == "bar")
                found.append(
                    (base + value, key, base) if _sideways(trace) else (key, base + value, base)
                )
        yield found


def _axis(name: str, data: Sequence[Figure], points: list[list[_Point]], layout: Figure) -> _Axis:
    along = {"y" if _sideways(trace) else "x" for trace in data if trace["type"] == "bar"}
    values = [point["xy".index(name)] for trace in points for point in trace]
    values += [0] if along - {name} else []
    if name == "x":
        values += [end for it in data for ends in _whiskers(it) for end in ends[:2]]
    return _Axis(layout.get(f"{name}axis", {}), values, name in along)


def _whiskers(trace: Figure) -> list[tuple[float, float, Any]]:
    """The ends of each sideways error bar, and its y."""
    errors = trace.get("error_x", {}).get("array", ()) if _sideways(trace) else ()
    found = zip(trace.get("x", ()), errors, trace.get("y", ()), strict=False)
    return [(x - error, x + error, y) for x, error, y in found]


class _Canvas:
    """Draws between two axes."""

    def __init__(self, x: _Axis, y: _Axis, left: float, width: float) -> None:
        self._x, self._y, self._left, self._width = x, y, left, width

    def across(self, value: Any) -> float:
        """The picture's x for a value."""
        return self._left + self._width * self._x.place(value)

    def down(self, value: Any) -> float:
        """The picture's y for a value."""
        return _HEIGHT * (1 - self._y.place(value))

    def clipped(self, shapes: str) -> str:
        """Without whatever lies beyond the axes' ranges."""
        x, y, width, height = round(self._left - 4), -4, round(self._width + 8), _HEIGHT + 8
        frame = f'x="{x}" y="{y}" width="{width}" height="{height}"'
        return f'<svg {frame} viewBox="{x} {y} {width} {height}">{shapes}</svg>'

    def axes(self, levels: dict[Any, str]) -> str:
        """Titles, labels and lines across."""
        left, width = self._left, self._width
        widest = max(map(text_width, self._x.ticks(16).values()), default=0)
        marks = self._x.ticks(min(16, int(width / (widest + 8))))
        lines = "".join(f"M{left:.0f} {self.down(it):.0f}h{width:.0f}" for it in levels)
        shapes = [f'<path d="{lines}" stroke="{PALE}"/>']
        shapes += [
            text(left - 6, self.down(it), name, ' text-anchor="end"') for it, name in levels.items()
        ]
        shapes += [text(self.across(it), _HEIGHT + 12, name) for it, name in marks.items()]
        shapes.append(text(left + width / 2, _HEIGHT + 33, self._x.title))
        shapes.append(text(-_HEIGHT / 2, 6, self._y.title, ' transform="rotate(-90)"'))
        return "".join(shapes)

    def bars(self, trace: Figure, points: list[_Point], colour: str, slot: int, slots: int) -> str:
        """The bars of the trace that is number `slot` of `slots` standing side by side."""
        marker, width = trace.get("marker", {}), trace.get("width")
        along, room = (self._y, _HEIGHT) if _sideways(trace) else (self._x, self._width)
        units = width if isinstance(width, int | float) else 0.8 * along.step / slots
        thick = room * units / along.span
        offset, own = thick * (slot - slots / 2), marker.get("color")
        paths: dict[str, str] = {}
        for at, (x, y, base) in enumerate(points):
            if _sideways(trace):
                foot, side = f"{self.across(base):.0f}", self.down(y) + offset
                path = f"M{foot} {side:.1f}H{self.across(x):.0f}v{thick:.1f}H{foot}z"
            else:
                foot, side = f"{self.down(base):.0f}", self.across(x) + offset
                path = f"M{side:.1f} {foot}V{self.down(y):.0f}h{thick:.1f}V{foot}z"
            fill = _colour(own[at:], colour) if isinstance(own, list) else colour
            paths[fill] = paths.get(fill, "") + path
        edge = _colour(marker.get("line", {}).get("color"), "none")
        opacity = marker["opacity"] if isinstance(marker.get("opacity"), float) else 1
        shapes = "".join(f'<path d="{path}" fill="{fill}"/>' for fill, path in paths.items())
        return f'<g stroke="{edge}" opacity="{opacity}">{shapes}</g>'

    def line(self, trace: Figure, points: list[_Point], colour: str) -> str:
        """A scatter trace's line and markers."""
        places = [f"{self.across(x):.0f} {self.down(y):.0f}" for x, y, _ in points]
        mode, shapes = trace.get("mode", "lines+markers"), []
        if places and "lines" in mode:
            dashes = _DASHED * (trace.get("line", {}).get("dash", "solid") != "solid")
            width = float(trace.get("line", {}).get("width", 2))
            shapes.append(f'<path d="M{"L".join(places)}" stroke-width="{width}" {dashes}/>')
        for low, high, y in _whiskers(trace):
            shapes.append(
                f'<path d="M{self.across(low):.0f} {self.down(y):.0f}H{self.across(high):.0f}"/>'
            )
        if places and "markers" in mode:
            dots = "".join(f"M{place}h.1" for place in dict.fromkeys(places))
            shapes.append(f'<path d="{dots}" stroke-width="9" stroke-linecap="round"/>')
        return f'<g fill="none" stroke="{colour}">{"".join(shapes)}</g>'


def _colour(given: object, usual: str) -> str:
    """A colour as plotly has it, or the first of a list."""
    if isinstance(given, list):
        given = next(iter(given), None)
    return escape(_COLOURS.get(given, given)) if isinstance(given, str) else usual


def _key(name: str, colour: str) -> Piece:
    width = text_width(name)
    return Piece(
        width + 18,
        16,
        rectangle(0, 2, 12, 12, colour, EDGE) + text(18, 8, name, ' text-anchor="start"'),
    )
