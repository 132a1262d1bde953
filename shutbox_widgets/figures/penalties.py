"""Figures of how turns end, from `evaluate` and `simulate`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import isfinite
from textwrap import wrap
from typing import TYPE_CHECKING, Any, TypeAlias

from ..arguments import ArgumentError, several, shown
from ..game.rules import Rules
from ..text import tr, tr_plural
from .colours import AMBER, GREEN, INK, SERIES
from .parts import (
    SHARE_AXIS,
    Figure,
    axis,
    bars,
    figure,
    literal,
    mean_text,
    points,
    position_label,
    rounded,
    with_shares,
)

if TYPE_CHECKING:
    from ..analysis.simulating.observations import Simulation
    from ..analysis.solving.evaluation import Odds

Result: TypeAlias = "Odds[Any] | Simulation"

_MOST_BARS = 140
_EXACT = {"color": AMBER, "symbol": "diamond", "size": 11, "line": {"color": INK, "width": 1}}
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")


def penalty_distribution(result: Result, open: Iterable[int] | None = None) -> Figure:
    """The chance of each final penalty.

    Args:
        result: What `evaluate` or `simulate` gave.

    >>> figure = sb.figures.penalty_distribution(sb.evaluate(sb.Rules(), sb.solve()))
    """
    title, penalties, (chances,) = _columns([result])
    numeric = isinstance(penalties[0], int)
    mean = float(result.mean)
    line = {"type": "line", "x0": mean, "x1": mean, "yref": "paper", "y0": 0, "y1": 1}
    line |= {"name": tr("Mean {mean}", mean=mean_text(result.mean)), "showlegend": True}
    measure = tr("Share of turns") if hasattr(result, "turns") else tr("Chance")
    return figure(
        tr("The final penalty"),
        f"{literal(result.name)} · {position_label(result.rules, result.rules.position(open))}",
        [
            with_shares(
                bars(measure, penalties, rounded(chances), GREEN, showlegend=False, width=0.85)
            )
        ],
        showlegend=True,
        xaxis=_penalty_axis(title, penalties),
        yaxis=axis(measure, **SHARE_AXIS),
        shapes=[line | {"line": {"color": AMBER, "dash": "dash", "width": 2.5}}] if numeric else [],
    )


def strategy_comparison(results: Iterable[Result]) -> Figure:
    """The chance of each penalty or less, for several `results`; a higher line is better.

    >>> figure = sb.figures.strategy_comparison([sb.evaluate(sb.Rules(), sb.solve())])
    """
    results = several("results", results)
    title, penalties, columns = _columns(results)
    return figure(
        tr("The chance of this penalty or less"),
        tr("Higher is better · {rules}", rules=_shared_rules(results).label),
        [
            with_shares(
                points(literal(result.name), penalties, rounded(_at_most(chances)), "lines")
            )
            | {"line": {"color": SERIES[at % 6], "dash": _DASHES[at % 6], "width": 2.5}}
            for at, (result, chances) in enumerate(zip(results, columns, strict=True))
        ],
        showlegend=True,
        xaxis=_penalty_axis(title, penalties),
        yaxis=axis(tr("Chance"), **SHARE_AXIS),
    )


def simulated_means(
    simulations: Iterable["Simulation"], exact: Iterable["Odds[Any]"] = ()
) -> Figure:
    """The mean penalties of `simulations`, give or take two standard errors, beside `exact` odds.

    >>> figure = sb.figures.simulated_means([sb.simulate(sb.Rules(), sb.solve(), 100)])
    """
    seen, known = several("simulations", simulations), several("exact", exact)
    rules = _shared_rules([*seen, *known])
    if not all(hasattr(each, "turns") for each in seen):
        raise ArgumentError(tr("The simulations must come from simulate, and exact odds after."))
    turns = max((each.turns for each in seen), default=0)
    errors = rounded(2 * each.mean_error if isfinite(each.mean_error) else 0 for each in seen)

    def means(name: str, results: Sequence[Result], **settings: Any) -> Figure:
        labels = ["<br>".join(map(literal, wrap(result.name, 14))) for result in results]
        values = rounded(result.mean for result in results)
        return points(name, values, labels, "markers", orientation="h", **settings)

    observed = means(
        tr("Simulated"),
        seen,
        marker={"color": GREEN, "size": 15},
        error_x={"array": errors, "color": INK, "thickness": 1.5},
        customdata=errors,
        meta={"also": tr("Two standard errors")},
    )
    return figure(
        tr_plural("Mean penalty after {count} turn", "Mean penalty after {count} turns", turns),
        tr("Whiskers: two standard errors · {rules}", rules=rules.label),
        [observed, means(tr("Exact"), known, marker=_EXACT)] if known else [observed],
        showlegend=True,
        hovermode="y unified",
        xaxis=axis(tr("Mean penalty (lower is better)"), showgrid=True, hoverformat=",.2f"),
        yaxis=axis(tr("Strategy"), type="category", autorange="reversed", showgrid=False),
    )


def _shared_rules(results: Sequence[Result]) -> Rules:
    for result in results:
        if not hasattr(result, "distribution") or not hasattr(result, "rules"):
            problem = tr(
                "Expected a result of evaluate or simulate, not {value}.", value=shown(result)
            )
            raise ArgumentError(problem)
    if len({result.rules for result in results}) != 1:
        raise ValueError(tr("Give one or more results, all under the same rules."))
    return results[0].rules


def _at_most(chances: list[float]) -> list[float]:
    """Running totals. The upper ones count back from 1, so that only certainty reaches it."""
    above = [*accumulate(reversed(chances[1:]), initial=0.0)][::-1]
    pairs = zip(accumulate(chances), above, strict=True)
    return [below if below < rest else 1 - rest for below, rest in pairs]


def _columns(results: Sequence[Result]) -> tuple[str, list[Any], list[list[float]]]:
    """An axis title, the penalties along it, and each result's chance of each."""
    digits = _shared_rules(results).scoring == "digits"
    chances: list[dict[int, Any]] = [result.distribution for result in results]
    title, keys = tr("Penalty"), sorted(set().union(*chances))
    if digits and len(keys) > _MOST_BARS:
        title, chances = tr("Digits in the penalty"), [_by_length(each) for each in chances]
        keys = sorted(set().union(*chances))
    # Digit scores are too far apart for a number line, and can outgrow JavaScript's integers.
    labels = list(map(str, keys)) if digits else keys
    return title, labels, [[each.get(key, 0) for key in keys] for each in chances]


def _by_length(distribution: dict[int, Any]) -> dict[int, Any]:
    lengths: dict[int, Any] = Counter()
    for penalty, chance in distribution.items():
        lengths[len(str(penalty)) if penalty else 0] += chance
    return lengths


def _penalty_axis(title: str, penalties: list[Any]) -> Figure:
    if isinstance(penalties[0], str):
        return axis(title, type="category")
    return axis(title, **({"dtick": 1} if penalties[-1] - penalties[0] <= 12 else {}))
