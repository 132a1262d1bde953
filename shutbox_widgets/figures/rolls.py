"""Figures of rolls that were made, beside what theory expects of two dice."""

from collections.abc import Iterable, Mapping, Sequence
from math import log10

from ..analysis.counting import FAIR, ORDINARY, TOTALS, ordinary_range, total_chances
from ..arguments import within
from ..game.words import counted
from .parts import (
    AMBER,
    BLUE,
    GLOW,
    GREEN,
    INK,
    SERIES,
    SHARE_AXIS,
    Figure,
    axis,
    bars,
    fair_dice,
    figure,
    points,
    rounded,
    totals_axis,
)

_ANY_COUNT = range(10**9 + 1)
_SHORT = {10**4: "10k", 10**5: "100k", 10**6: "1M"}


def observed_totals(
    counts: Mapping[int, int],
    *,
    theory: bool = True,
    weights: Iterable[float] = FAIR,
    watch: int | None = None,
) -> Figure:
    """Each total's share of the rolls, and its chance if the faces have these `weights`."""
    for total in counts:
        within("A total", total, TOTALS)
    seen = [within("A count", counts.get(total, 0), _ANY_COUNT) for total in TOTALS]
    rolls, weights = sum(seen), tuple(weights)
    shares = rounded(count / max(rolls, 1) for count in seen)
    chances = rounded(total_chances(weights).values())
    colours = {"color": [BLUE if total == watch else GREEN for total in TOTALS]}
    observed = bars("Rolled", TOTALS, shares, GREEN, marker=colours, width=0.62 if theory else 0.88)
    observed |= {"customdata": seen, "meta": {"also": "Times rolled"}}
    observed["hovertemplate"] = "%{customdata:,} (%{y})"
    outline = {"line": {"color": AMBER, "width": 1.5}}
    expected = bars("Theory", TOTALS, chances, GLOW, marker=outline, width=0.88)
    tallest = max(0.2, *shares, *(chances if theory else ()))
    data = [expected, observed] if theory else [observed]
    if max(seen) < 1000:
        # A count goes above the theory's outline wherever that would run through it.
        heights = [
            chance if theory and 0 < chance - share < tallest / 9 else share
            for share, chance in zip(shares, chances, strict=True)
        ]
        data.append(_count_labels(seen, heights))
    return figure(
        f"Totals of {counted(rolls, 'roll')}",
        _assumes(weights, theory),
        data,
        showlegend=theory,
        barmode="overlay",
        xaxis=totals_axis("Total", len(TOTALS)) | {"range": [1.4, 12.6]},
        yaxis=axis("Share of rolls", **SHARE_AXIS, range=[0, tallest * 1.1]),
    )


def running_frequency(
    rolls: Sequence[int], total: int = 7, *, theory: bool = True, weights: Iterable[float] = FAIR
) -> Figure:
    """The share of `total` as the rolls go by, in a band of ordinary variation."""
    total, weights = within("total", total, TOTALS), tuple(weights)
    if not isinstance(rolls, bytes | bytearray):
        rolls = bytes(within("A roll", roll, TOTALS) for roll in rolls)
    chance = float(total_chances(weights)[total])
    stops = _stops(max(len(rolls), 100), len(rolls))
    shares, hits = [], 0
    for start, stop in zip([0, *stops], stops, strict=False):
        if stop <= len(rolls):
            hits += rolls.count(total, start, stop)
            shares.append(hits / stop)
    line = {"color": BLUE, "width": 2.5}
    mode = "lines+markers" if len(rolls) <= 20 else "lines"
    observed = points(f"Share of {total}s", stops[: len(shares)], rounded(shares), mode, line=line)
    decades = [10**power for power in range(len(str(stops[-1])))]
    return figure(
        f"How often has {total} come up?",
        _assumes(weights, theory),
        [*(_band(stops, chance) if theory else ()), observed],
        showlegend=True,
        xaxis=axis(
            "Rolls so far",
            type="log",
            range=[-0.03, log10(stops[-1]) * 1.04],
            tickvals=decades,
            ticktext=[_SHORT.get(decade, f"{decade:,}") for decade in decades],
            tickangle=0,
            hoverformat=",",
        ),
        yaxis=axis(
            "Share of rolls",
            **SHARE_AXIS,
            range=[-0.01, min(1, max(0.5, 2 * chance * theory, *shares)) * 1.04],
        ),
    )


def sample_shares(
    hits: Mapping[int, Sequence[int]],
    total: int = 7,
    *,
    threshold: float | None = None,
    theory: bool = True,
    weights: Iterable[float] = FAIR,
) -> Figure:
    """How the share of `total` varies between samples, given as {size: [hits in each sample]}."""
    total, weights = within("total", total, TOTALS), tuple(weights)
    data = []
    for index, (size, found) in enumerate(hits.items()):
        counts = sorted(set(found))
        trace = points(
            f"Samples of {size:,}",
            rounded(count / size for count in counts),
            [list(found).count(count) for count in counts],
            "markers",
        )
        colour = (SERIES[4], GREEN, SERIES[3], SERIES[5], BLUE)[index % 5]
        trace["marker"] = {"color": colour, "size": 9, "symbol": ("square", "circle")[index % 2]}
        # A stem down to the axis: bars of two sample sizes would hide one another.
        trace["error_y"] = {"type": "percent", "value": 0, "valueminus": 100, "width": 0}
        trace["error_y"] |= {"symmetric": False, "color": colour}
        data.append(trace)
    rules = [(float(total_chances(weights)[total]), "Theory", AMBER, "dash")] if theory else []
    if threshold is not None:
        rules.append((threshold, f"{threshold * 100:.3g}%", INK, "dot"))
    widest = max([0.5, *(share for trace in data for share in trace["x"])])
    tallest = max([4, *(count for trace in data for count in trace["y"])])
    return figure(
        f"The share of {total}s in each sample",
        _assumes(weights, theory),
        data,
        showlegend=True,
        hovermode="closest",
        xaxis=axis(f"Share of {total}s", **SHARE_AXIS, range=[-0.02, widest + 0.02]),
        yaxis=axis("Samples", range=[0, tallest * 1.1], **({"dtick": 1} if tallest < 8 else {})),
        shapes=[
            {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "name": name}
            | {"showlegend": True, "line": {"color": colour, "dash": dash, "width": 2}}
            for x, name, colour, dash in rules
        ],
    )


def _count_labels(counts: list[int], heights: list[float]) -> Figure:
    """Unseen bars that carry the counts, which shrink to fit them on a narrow screen."""
    unlined = {"line": {"width": 0}}
    return bars("Counts", TOTALS, heights, "rgba(0,0,0,0)", marker=unlined, width=0.84) | {
        "text": [str(count or "") for count in counts],
        "textposition": "outside",
        "constraintext": "outside",
        "cliponaxis": False,
        "hoverinfo": "skip",
        "showlegend": False,
        "meta": {"in_table": False},
    }


def _stops(last: int, also: int) -> list[int]:
    """Numbers of rolls, evenly spaced on a log scale, so that a million make a short line."""
    stops = {round(10 ** (step / 16)) for step in range(int(16 * log10(last)) + 1)}
    return sorted((stops | {last, also}) - {0})


def _band(stops: list[int], chance: float) -> list[Figure]:
    low, high = (
        rounded(ordinary_range(stop, chance)[side] / stop for stop in stops) for side in (0, 1)
    )
    edge = {"line": {"color": AMBER, "width": 0.7}, "hoverinfo": "skip"}
    name = f"Ordinary ({ORDINARY:.0%})"
    exact = rounded([chance] * len(stops))
    return [
        points(name, stops, low, "lines", **edge, showlegend=False)
        | {"meta": {"column": "Ordinary: from"}},
        points(name, stops, high, "lines", **edge, fill="tonexty", fillcolor=GLOW)
        | {"meta": {"column": "Ordinary: to"}},
        points("Theory", stops, exact, "lines", line={"color": AMBER, "dash": "dash"}),
    ]


def _assumes(weights: tuple[float, ...], theory: bool) -> str:
    if not theory:
        return "2 dice, 6 sides each"
    if len(set(weights)) == 1:
        return f"Theory: {fair_dice()}"
    return f"Theory: 2 dice with faces weighted {' : '.join(f'{each:g}' for each in weights)}"
