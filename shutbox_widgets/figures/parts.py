"""What the figures share: colours, the frame, and bars."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from html import escape
from typing import Any

from ..game.rules import Rules, Tiles
from ..game.words import counted, tiles_name

Figure = dict[str, Any]

# The light theme's colours, by CSS variable. In a page, the chart swaps each for the variable.
PALETTE = {
    "series-1": "#2a8660",
    "series-2": "#c97a10",
    "series-3": "#2f6fba",
    "series-4": "#c2402a",
    "series-5": "#8456ab",
    "series-6": "#65594c",
    "ink": "#2b2118",
    "line": "#dccfb8",
    "edge": "#8d7f6b",
    "note-tint": "#fff1c9",
    "paper": "#ffffff",
}
SERIES = [colour for name, colour in PALETTE.items() if name.startswith("series")]
GREEN, AMBER, BLUE = SERIES[:3]
INK, PALE, EDGE, PAPER = PALETTE["ink"], PALETTE["line"], PALETTE["edge"], PALETTE["paper"]
GLOW = PALETTE["note-tint"]

SHARE_AXIS = {"tickformat": ".0%", "hoverformat": ".1%", "rangemode": "tozero"}


def figure(title: str, assumes: str, data: list[Figure], **layout: Any) -> Figure:
    """A titled figure. The subtitle names the rules or dice that it assumes."""
    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
    heading = {"text": title, "subtitle": {"text": assumes}}
    return {"data": data, "layout": {"title": heading, "legend": legend, **layout}}


def axis(title: str, **settings: Any) -> Figure:
    """A labelled axis."""
    return {"title": {"text": title}, **settings}


def totals_axis(title: str, count: int) -> Figure:
    """An axis of whole numbers, each labelled while there is room on a phone."""
    return axis(title, tickangle=0, **({"dtick": 1} if count <= 16 else {}))


def bars(name: str, x: Iterable[Any], y: Iterable[Any], colour: str, **settings: Any) -> Figure:
    """A bar trace."""
    marker = {"color": colour, "cornerradius": 3, **settings.pop("marker", {})}
    return {"type": "bar", "name": name, "x": list(x), "y": list(y), "marker": marker, **settings}


def points(name: str, x: Iterable[Any], y: Iterable[Any], mode: str, **settings: Any) -> Figure:
    """A trace of markers or lines."""
    return {"type": "scatter", "name": name, "x": list(x), "y": list(y), "mode": mode, **settings}


def rounded(values: Iterable[Any]) -> list[float]:
    """Floats of ten significant figures: more than any screen shows, and shorter to send."""
    return [float(f"{float(value):.10g}") for value in values]


def mean_text(mean: Fraction | float) -> str:
    """'5.63' for 5.625, as schools round; a whole number where digit scoring makes it huge."""
    places = 2 if float(mean) < 10_000 else 0
    return f"{Decimal(int(Fraction(mean) * 10**places + Fraction(1, 2))).scaleb(-places):,f}"


def literal(text: object) -> str:
    """A user's text, safe from plotly's own markup."""
    return escape(str(text), quote=False)


def fair_dice(dice: int = 2, sides: int = 6) -> str:
    """'2 fair 6-sided dice'."""
    return counted(dice, f"fair {sides}-sided die", f"fair {sides}-sided dice")


def position_label(rules: Rules, open: Tiles) -> str:
    """The rules, and the open tiles unless the box is full."""
    if open == rules.tiles:
        return rules.label
    return f"{rules.label} · {tiles_name(open) if open else 'no tiles'} open"
