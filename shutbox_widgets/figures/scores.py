"""The penalties of turns that people played, as a dot plot."""

from collections import Counter
from collections.abc import Mapping

from ..chance.quartiles import five_numbers
from ..text import tr, tr_plural
from .colours import AMBER, BLUE, GLOW, GREEN, INK, PAPER
from .parts import Figure, axis, bars, figure, points

# A taller pile of dots is drawn as a bar.
_MOST_DOTS = 14
# Pub-digit scores are too far apart for a number line.
_LONGEST_LINE = 210


def score_plot(
    counts: Counter[int],
    rules: str,
    *,
    own: Mapping[int, int] | None = None,
    up_to: int = 0,
    box: bool = False,
) -> Figure:
    """`counts`, with the viewer's `own` among them marked. The line runs at least `up_to`."""
    penalties = sorted(counts)
    last, tallest = max([20, up_to, *penalties]), max(counts.values(), default=0)
    scattered, dotted = last > _LONGEST_LINE, tallest <= _MOST_DOTS
    along = list(map(str, penalties)) if scattered else penalties
    mine = [own.get(each, 0) for each in penalties] if own else [0] * len(penalties)
    rest = [counts[each] - n for each, n in zip(penalties, mine, strict=True)]
    layers = [
        (tr("Yours"), BLUE, "diamond", [0] * len(mine), mine),
        (tr("Others") if own else tr("Games"), GREEN, "circle", mine, rest),
    ]
    data = []
    for name, colour, symbol, below, heights in layers:
        if not any(heights):
            continue
        # Behind dots the bars are unseen, and still give the table and the pointer their counts.
        look = {"color": "rgba(0,0,0,0)", "line": {"width": 0}} if dotted else {}
        look |= {"pattern": {"shape": "/"}} if colour == BLUE and not dotted else {}
        data.append(
            bars(name, along, heights, colour, marker=look, width=0.85, showlegend=not dotted)
        )
        if dotted:
            piles = zip(along, below, heights, strict=True)
            dots = [(x, base + n + 1) for x, base, height in piles for n in range(height)]
            marker = {"color": colour, "symbol": symbol, "size": 11}
            data.append(
                points(name, [x for x, _ in dots], [y for _, y in dots], "markers")
                | {"marker": marker | {"line": {"color": PAPER, "width": 1}}}
                | {"hoverinfo": "skip", "meta": {"in_table": False}, "zorder": int(colour == BLUE)}
            )
    boxed = box and bool(counts) and not scattered
    line = {"type": "category"} if scattered else {"type": "linear", "range": [-1, last + 1]}
    scale = {"range": [0, max(tallest, 6) + 0.7], "dtick": 1 + tallest // 8} if dotted else {}
    return figure(
        tr_plural("Penalties in {count} game", "Penalties in {count} games", counts.total()),
        rules,
        data,
        barmode="stack",
        showlegend=bool(own),
        xaxis=axis(tr("Penalty (lower is better)"), **line),
        yaxis=axis(tr("Games"), **scale, domain=[0, 0.8 if boxed else 1]),
        shapes=_box(five_numbers(counts)) if boxed else [],
    )


def _box(five: list[float]) -> list[Figure]:
    """A box plot in the band above the dots."""
    lowest, lower, middle, upper, highest = five

    def shape(kind: str, x0: float, x1: float, y0: float, y1: float, **look: object) -> Figure:
        place = {"type": kind, "x0": x0, "x1": x1, "yref": "paper", "y0": y0, "y1": y1}
        return {**place, "line": {"color": INK, "width": 1.5}, **look}

    return [
        shape("line", lowest, highest, 0.9, 0.9),
        shape("rect", lower, upper, 0.83, 0.97, fillcolor=GLOW, line={"color": AMBER}),
        shape("line", middle, middle, 0.83, 0.97, line={"color": INK, "width": 3}),
    ]
