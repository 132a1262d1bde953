"""Figures of how turns end, from `evaluate` and `simulate`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import isfinite
from textwrap import wrap
from typing import TYPE_CHECKING, Any, TypeAlias

from ..game.rules import Rules
from ..game.words import counted
from .parts import (
    AMBER,
    GREEN,
    INK,
    SERIES,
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
)

if TYPE_CHECKING:
    from ..analysis.evaluation import Odds
    from ..analysis.observations import Simulation

Result: TypeAlias = "Odds[Any] | Simulation"

_MOST_BARS = 140
_EXACT = {"color": AMBER, "symbol": "diamond", "size": 11, "line": {"color": INK, "width": 1}}
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")


def penalty_distribution(result: Result, open: Iterable[int] | None = None) -> Figure:
    """The chance of each final penalty. Pass `open` if play began with some tiles shut."""
    title, penalties, (chances,) = _columns([result])
    numeric = isinstance(penalties[0], int)
    mean = float(result.mean)
    line = {"type": "line", "x0": mean, "x1": mean, "yref": "paper", "y0": 0, "y1": 1}
    line |= {"name": f"Mean {mean_text(result.mean)}", "showlegend": True}
    measure = "Share of turns" if hasattr(result, "turns") else "Chance"
    return figure(
        "The final penalty",
        f"{literal(result.name)} · {position_label(result.rules, result.rules.position(open))}",
        [bars(measure, penalties, rounded(chances), GREEN, showlegend=False, width=0.85)],
        showlegend=True,
        xaxis=_penalty_axis(title, penalties),
        yaxis=axis(measure, **SHARE_AXIS),
        shapes=[line | {"line": {"color": AMBER, "dash": "dash", "width": 2.5}}] if numeric else [],
    )


def strategy_comparison(results: Iterable[Result]) -> Figure:
    """Each strategy's chance of each penalty or less; a higher line is better."""
    results = list(results)
    title, penalties, columns = _columns(results)
    return figure(
        "The chance of this penalty or less",
        f"Higher is better · {_shared_rules(results).label}",
        [
            points(literal(result.name), penalties, rounded(accumulate(chances)), "lines")
            | {"line": {"color": SERIES[at % 6], "dash": _DASHES[at % 6], "width": 2.5}}
            for at, (result, chances) in enumerate(zip(results, columns, strict=True))
        ],
        showlegend=True,
        xaxis=_penalty_axis(title, penalties),
        yaxis=axis("Chance", **SHARE_AXIS),
    )


def simulated_means(
    simulations: Iterable["Simulation"], exact: Iterable["Odds[Any]"] = ()
) -> Figure:
    """Each simulation's mean penalty, give or take two standard errors, beside any exact means."""
    seen, known = list(simulations), list(exact)
    rules = _shared_rules([*seen, *known])
    errors = rounded(2 * each.mean_error if isfinite(each.mean_error) else 0 for each in seen)

    def means(name: str, results: Sequence[Result], **settings: Any) -> Figure:
        labels = ["<br>".join(map(literal, wrap(result.name, 14))) for result in results]
        values = rounded(result.mean for result in results)
        return points(name, values, labels, "markers", orientation="h", **settings)

    observed = means(
        "Simulated",
        seen,
        marker={"color": GREEN, "size": 15},
        error_x={"array": errors, "color": INK, "thickness": 1.5},
        customdata=errors,
        meta={"also": "Two standard errors"},
    )
    return figure(
        f"Mean penalty after {counted(max((each.turns for each in seen), default=0), 'turn')}",
        f"Whiskers: two standard errors · {rules.label}",
        [observed, means("Exact", known, marker=_EXACT)] if known else [observed],
        showlegend=True,
        hovermode="y unified",
        xaxis=axis("Mean penalty (lower is better)", showgrid=True, hoverformat=",.2f"),
        yaxis=axis("Strategy", type="category", autorange="reversed", showgrid=False),
    )


def _shared_rules(results: Sequence[Result]) -> Rules:
    if len({result.rules for result in results}) != 1:
        raise ValueError("Give one or more results, all under the same rules.")
    return results[0].rules


def _columns(results: Sequence[Result]) -> tuple[str, list[Any], list[list[float]]]:
    """An axis title, the penalties along it, and each result's chance of each."""
    digits = _shared_rules(results).scoring == "digits"
    chances: list[dict[int, Any]] = [result.distribution for result in results]
    title, keys = "Penalty", sorted(set().union(*chances))
    if digits and len(keys) > _MOST_BARS:
        title, chances = "Digits in the penalty", [_by_length(each) for each in chances]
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
