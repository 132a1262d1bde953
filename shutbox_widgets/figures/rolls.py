"""Figures of rolls that were made, beside what theory expects."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import log10
from numbers import Real
from typing import Any

from ..analysis.counting import ORDINARY, ordinary_range
from ..analysis.experiment import Experiment, Result, checked_experiment
from ..arguments import ArgumentError, flag, several, shown, within
from ..chance.die import Die
from ..game.rule_wording import name_dice
from ..text import number, percent, tr, tr_plural
from .colours import AMBER, BLUE, GLOW, GREEN, INK, SERIES
from .parts import (
    SHARE_AXIS,
    Figure,
    axis,
    bars,
    figure,
    literal,
    painted,
    points,
    results_axis,
    rounded,
    with_shares,
)

Dice = int | Die | Iterable[Die]

_ANY_COUNT = range(10**9 + 1)
_SHORT = {10**4: "10k", 10**5: "100k", 10**6: "1M"}
_MOST_LABELLED = 24


def observed_totals(
    counts: Mapping[Any, int],
    *,
    theory: bool = True,
    weights: Iterable[float] | None = None,
    watch: int | str | None = None,
    dice: Dice = 2,
    result: Result = "sum",
) -> Figure:
    """Each total's share of the `counts`, {total: rolls}, with the total `watch` picked out.

    >>> figure = sb.figures.observed_totals({6: 5, 7: 9, 8: 4})
    """
    experiment, theory = checked_experiment(dice, result, weights), flag("theory", theory)
    totals = experiment.results
    watch = None if watch is None else experiment.checked("watch", watch)
    found = Counter[int]()
    for key in _keys("counts", counts):
        what = tr("A result") if experiment.worded else tr("A total")
        found[experiment.checked(what, key)] += within(tr("A count"), counts[key], _ANY_COUNT)
    seen, (places, along) = [found[total] for total in totals], results_axis(experiment)
    rolls = sum(seen)
    shares = rounded(count / max(rolls, 1) for count in seen)
    chances = rounded(experiment.chances.values())
    colours: Figure = {"color": [BLUE if total == watch else GREEN for total in totals]}
    if experiment.worded:
        edges = {"color": INK, "width": [4 if total == watch else 1 for total in totals]}
        colours = painted(experiment) | {"line": edges}
    width = 0.62 if theory else 0.88
    observed = with_shares(bars(tr("Rolled"), places, shares, GREEN, marker=colours, width=width))
    observed |= {"customdata": seen, "meta": {"also": tr("Times rolled")}}
    observed["showlegend"] = not experiment.worded  # No one colour stands for them all.
    observed["hovertemplate"] = "%{customdata:,} (%{hovertext})"
    outline = {"line": {"color": AMBER, "width": 1.5 if len(totals) <= _MOST_LABELLED else 0.7}}
    expected = with_shares(bars(tr("Theory"), places, chances, GLOW, marker=outline, width=0.88))
    tallest = max(min(0.2, 2.2 / len(totals)), *shares, *(chances if theory else ()))
    data = [expected, observed] if theory else [observed]
    if len(totals) <= _MOST_LABELLED:
        # A label goes above the theory's outline wherever that would run through it.
        heights = [
            chance if theory and 0 < chance - share < tallest / 9 else share
            for share, chance in zip(shares, chances, strict=True)
        ]
        data.append(_share_labels(places, shares, heights))
    first = totals[0] if along["type"] == "linear" else 0
    return figure(
        _observed_title(experiment, rolls),
        _assumes(experiment, theory),
        data,
        showlegend=theory,
        barmode="overlay",
        meta=list(totals),
        xaxis=along | {"range": [first - 0.6, first + len(totals) - 0.4]},
        yaxis=axis(_share_of_all(experiment), **SHARE_AXIS, range=[0, tallest * 1.1]),
    )


def running_frequency(
    rolls: Sequence[int | str],
    total: int | str = 7,
    *,
    theory: bool = True,
    weights: Iterable[float] | None = None,
    dice: Dice = 2,
    result: Result = "sum",
) -> Figure:
    """The share of `total` as the `rolls` go by, in a band of ordinary variation.

    >>> figure = sb.figures.running_frequency([7, 4, 9, 7, 12], total=7)
    """
    experiment = checked_experiment(dice, result, weights)
    rolls = rolls if isinstance(rolls, bytes) else several("rolls", rolls)
    rank = {
        each: experiment.results.index(experiment.checked(tr("A roll"), each))
        for each in set(rolls)
    }
    ranks = bytes(map(rank.__getitem__, rolls))
    total = experiment.checked("total", total)
    return running_share(experiment, ranks, total, flag("theory", theory))


def running_share(experiment: Experiment, ranks: bytes, total: int, theory: bool) -> Figure:
    """`running_frequency` for rolls given as indexes into the experiment's results."""
    chance, rank = float(experiment.chances[total]), experiment.results.index(total)
    stops = _stops(max(len(ranks), 100), len(ranks))
    shares, hits = [], 0
    for start, stop in zip([0, *stops], stops, strict=False):
        if stop <= len(ranks):
            hits += ranks.count(rank, start, stop)
            shares.append(hits / stop)
    name, line = _share_of(experiment, total), {"color": BLUE, "width": 2.5}
    mode = "lines+markers" if len(ranks) <= 20 else "lines"
    observed = with_shares(points(name, stops[: len(shares)], rounded(shares), mode, line=line))
    decades = [10**power for power in range(len(str(stops[-1])))]
    return figure(
        tr("How often has {total} come up?", total=literal(experiment.label(total))),
        _assumes(experiment, theory),
        [*(_band(stops, chance) if theory else ()), observed],
        showlegend=True,
        xaxis=axis(
            tr("Spins so far") if experiment.spun else tr("Rolls so far"),
            type="log",
            range=[-0.03, log10(stops[-1]) * 1.04],
            tickvals=decades,
            ticktext=[_SHORT.get(decade, number(decade)) for decade in decades],
            tickangle=0,
            hoverformat=",",
        ),
        yaxis=axis(
            _share_of_all(experiment),
            **SHARE_AXIS,
            range=[-0.01, min(1, max(0.5, 2 * chance * theory, *shares)) * 1.04],
        ),
    )


def sample_shares(
    hits: Mapping[int, Sequence[int]],
    total: int | str = 7,
    *,
    threshold: float | None = None,
    theory: bool = True,
    weights: Iterable[float] | None = None,
    dice: Dice = 2,
    result: Result = "sum",
) -> Figure:
    """How the share of `total` varies between samples.

    `hits` is {size: [hits in each sample]}. A share of `threshold` or more is marked.

    >>> figure = sb.figures.sample_shares({12: [2, 0, 3], 120: [19, 22, 17]})
    """
    experiment, theory = checked_experiment(dice, result, weights), flag("theory", theory)
    total = experiment.checked("total", total)
    data = []
    for index, key in enumerate(_keys("hits", hits)):
        size = within(tr("A sample's size"), key, _ANY_COUNT[1:])
        found = Counter(several(tr("The hits for each size"), hits[key]))
        counts = sorted(within(tr("A count"), count, range(size + 1)) for count in found)
        trace = points(
            tr("Samples of {size}", size=number(size)),
            rounded(count / size for count in counts),
            [found[count] for count in counts],
            "markers",
        )
        colour = (SERIES[4], GREEN, SERIES[3], SERIES[5], BLUE)[index % 5]
        trace["marker"] = {"color": colour, "size": 9, "symbol": ("square", "circle")[index % 2]}
        # A stem down to the axis: bars of two sample sizes would hide one another.
        trace["error_y"] = {"type": "percent", "value": 0, "valueminus": 100, "width": 0}
        trace["error_y"] |= {"symmetric": False, "color": colour}
        data.append(trace)
    lines = [(float(experiment.chances[total]), tr("Theory"), AMBER, "dash")] if theory else []
    if threshold is not None:
        share = checked_share("threshold", threshold) if threshold else 0.0
        lines.append((share, percent(Fraction(repr(share))), INK, "dot"))
    widest = max([0.5, *(x for x, *_ in lines), *(x for trace in data for x in trace["x"])])
    tallest = max([4, *(count for trace in data for count in trace["y"])])
    along, title = (
        _share_of(experiment, total),
        tr("The share of {total}s in each sample", total=total),
    )
    if experiment.worded:
        title = tr("The share of {word} in each sample", word=literal(experiment.label(total)))
    return figure(
        title,
        _assumes(experiment, theory),
        data,
        showlegend=True,
        hovermode="closest",
        xaxis=axis(along, **SHARE_AXIS, hoverformat=".2~%", range=[-0.02, widest + 0.02]),
        yaxis=axis(
            tr("Samples"), range=[0, tallest * 1.1], **({"dtick": 1} if tallest < 8 else {})
        ),
        shapes=[
            {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "name": name}
            | {"showlegend": True, "line": {"color": colour, "dash": dash, "width": 2}}
            for x, name, colour, dash in lines
        ],
    )


def checked_share(name: str, share: object) -> float:
    """`share` as a float, if it is above 0 and at most 1."""
    if not isinstance(share, Real) or not 0 < float(share) <= 1:
        problem = tr(
            "{name} must be above 0 and at most 1, not {value}.", name=name, value=shown(share)
        )
        raise ArgumentError(problem)
    return float(share)


def _keys(name: str, mapping: object) -> list[Any]:
    # A pandas Series is no Mapping, but serves as one.
    if not hasattr(mapping, "keys"):
        raise ArgumentError(
            tr("{name} must be a dict, not {value}.", name=name, value=shown(mapping))
        )
    return list(mapping.keys())


def _share_of_all(experiment: Experiment) -> str:
    if experiment.tossed:
        return tr("Share of tosses")
    return tr("Share of spins") if experiment.spun else tr("Share of rolls")


def _share_of(experiment: Experiment, result: int) -> str:
    if experiment.worded:
        return tr("Share of {word}", word=literal(experiment.label(result)))
    return tr("Share of {total}s", total=result)


def _observed_title(experiment: Experiment, rolls: int) -> str:
    result = experiment.result
    if experiment.worded or (experiment.spun and len(experiment.dice) == 1):
        return tr("Results of {rolls}", rolls=experiment.times(rolls))
    if result == "sum":
        return tr_plural("Totals of {count} roll", "Totals of {count} rolls", rolls)
    if result == "difference":
        return tr_plural("Differences of {count} roll", "Differences of {count} rolls", rolls)
    if result == "product":
        return tr_plural("Products of {count} roll", "Products of {count} rolls", rolls)
    return tr_plural("Largest faces of {count} roll", "Largest faces of {count} rolls", rolls)


def _share_labels(totals: Sequence[int], shares: list[float], heights: list[float]) -> Figure:
    """Unseen bars that carry the shares, which shrink to fit them on a narrow screen."""
    unlined = {"line": {"width": 0}}
    return bars(tr("Rolled"), totals, heights, "rgba(0,0,0,0)", marker=unlined, width=0.84) | {
        "text": [percent(share, 0) if share else "" for share in shares],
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
    name = tr("Ordinary ({share})", share=percent(Fraction(repr(ORDINARY))))
    exact, dashes = rounded([chance]) * len(stops), {"color": AMBER, "dash": "dash"}
    return [
        points(name, stops, low, "lines", **edge, showlegend=False)
        | {"meta": {"column": tr("Ordinary: from")}},
        points(name, stops, high, "lines", **edge, fill="tonexty", fillcolor=GLOW)
        | {"meta": {"column": tr("Ordinary: to")}},
        with_shares(points(tr("Theory"), stops, exact, "lines", line=dashes)),
    ]


def _assumes(experiment: Experiment, theory: bool) -> str:
    """Without theory, the dice are named but not called fair."""
    first, count = experiment.dice[0], len(experiment.dice)
    if theory:
        return tr("Theory: {dice}", dice=literal(experiment.name()))
    if not experiment.alike or not first.counts_up:
        return literal(name_dice(experiment.dice))
    return tr_plural(
        "{count} die, {sides} sides",
        "{count} dice, {sides} sides each",
        count,
        sides=len(first.faces),
    )
