"""What the figures share: the frame, axes and traces."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from html import escape
from typing import Any

from ..analysis.experiment import Experiment
from ..game.rules import Rules, Tiles
from ..game.words import tiles_name
from ..text import current_language, number, percent, tr
from .colours import EDGE

Figure = dict[str, Any]

SHARE_AXIS = {"tickformat": "~%", "rangemode": "tozero"}


def figure(title: str, assumes: str, data: list[Figure], **layout: Any) -> Figure:
    """A titled figure. The subtitle names the rules or dice that it assumes."""
    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
    heading = {"text": title, "subtitle": {"text": assumes}}
    return {"data": data, "layout": {"title": heading, "legend": legend, **layout}}


def axis(title: str, **settings: Any) -> Figure:
    """A labelled axis."""
    return {"title": {"text": title}, **settings}


def totals_axis(title: str, totals: Sequence[int]) -> Figure:
    """An axis of whole numbers, each labelled while there is room on a phone."""
    # Products leave gaps, which on a number line would make the bars too thin to see.
    kind = "linear" if totals[-1] - totals[0] < len(totals) else "category"
    ticks = {"dtick": 1} if len(totals) <= 16 else {"nticks": 12}
    return axis(title, type=kind, tickangle=0, **ticks)


def results_axis(experiment: Experiment) -> tuple[list[Any], Figure]:
    """Where each of an experiment's results stands, and the axis that they stand on."""
    if not experiment.worded:
        return list(experiment.results), totals_axis(experiment.heading, experiment.results)
    labels = [literal(experiment.label(result)) for result in experiment.results]
    if len(set(labels)) < len(labels):  # Bars for "red" and "rojo" must not become one.
        labels = [literal(experiment.outcome(result)) for result in experiment.results]
    large = {"size": 18} if len(labels) <= 4 else {}
    return labels, axis(experiment.heading, type="category", automargin=True, tickfont=large)


def painted(experiment: Experiment) -> Figure:
    """A marker that gives each word's bar its colour, striped with that of a second word."""
    paints = list(map(experiment.paints, experiment.results))
    first, last = ([each[at].fill for each in paints] for at in (0, -1))
    edge = {"line": {"color": EDGE, "width": 1}}
    if first == last:
        return edge | {"color": first}
    # Given a list for `color`, plotly would ignore the stripes' own colours.
    stripes = {"shape": "/", "bgcolor": first, "fgcolor": last, "size": 24, "solidity": 0.5}
    return edge | {"pattern": stripes}


def bars(name: str, x: Iterable[Any], y: Iterable[Any], colour: str, **settings: Any) -> Figure:
    """A bar trace."""
    marker = {"color": colour, "cornerradius": 3, **settings.pop("marker", {})}
    return {"type": "bar", "name": name, "x": list(x), "y": list(y), "marker": marker, **settings}


def points(name: str, x: Iterable[Any], y: Iterable[Any], mode: str, **settings: Any) -> Figure:
    """A trace of markers or lines."""
    return {"type": "scatter", "name": name, "x": list(x), "y": list(y), "mode": mode, **settings}


def rounded(values: Iterable[Any]) -> list[float]:
    """Floats of ten significant figures: more than any screen shows, and shorter to send."""
    # What is nearly certain stays below 1, unless the gap is only the error of adding floats.
    return [
        each if 1e-13 < 1 - each < 1e-9 else float(f"{each:.10g}") for each in map(float, values)
    ]


def share_text(share: float) -> str:
    """'16.67%'. Only what is impossible is 0%, and only what is certain 100%."""
    return _share_in(current_language(), share)


@lru_cache(maxsize=4096)
def _share_in(language: str, share: float) -> str:
    """Exact rounding is slow, and a redraw has the same few hundred shares as the last."""
    return percent(Fraction(repr(share)), 2)


def with_shares(trace: Figure) -> Figure:
    """`trace`, telling its heights as `share_text` does, where plotly would round to 0%."""
    return trace | {"hovertext": list(map(share_text, trace["y"])), "hovertemplate": "%{hovertext}"}


def mean_text(mean: Fraction | float) -> str:
    """'5.63' for 5.625, as schools round; a whole number where digit scoring makes it huge."""
    return number(mean, 2 if float(mean) < 10_000 else 0)


def literal(text: object) -> str:
    """A user's text, safe from plotly's own markup."""
    return escape(str(text), quote=False)


def position_label(rules: Rules, open: Tiles) -> str:
    """The rules, and the open tiles unless the box is full."""
    if open == rules.tiles:
        return rules.label
    if not open:
        return tr("{rules} · no tiles open", rules=rules.label)
    return tr("{rules} · {tiles} open", rules=rules.label, tiles=tiles_name(open))
