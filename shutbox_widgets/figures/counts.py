"""Figures of exact counts: ways to roll a total and ways to shut it."""

from collections.abc import Iterable

from ..analysis.counting import rolls_by_result, shuttable_totals, ways_to_shut
from ..analysis.experiment import Experiment, Result, alike_ways, checked_experiment, examples
from ..arguments import ArgumentError, flag, several, whole, within
from ..chance.die import Die
from ..game.dice import throws, unordered_rolls
from ..game.rules import Rules, checked_rules
from ..text import marked, number, tr
from .colours import AMBER, EDGE, GREEN, PALE, PAPER
from .parts import (
    Figure,
    axis,
    bars,
    figure,
    literal,
    painted,
    position_label,
    results_axis,
    totals_axis,
)

_TITLES: dict[Result, str] = {
    "sum": marked("Ways to roll each total"),
    "difference": marked("Ways to roll each difference"),
    "product": marked("Ways to roll each product"),
    "largest": marked("Ways to roll each largest face"),
}
_MOST_TOTALS = 40


def dice_sums(
    dice: int | Die | Iterable[Die] = 2,
    sides: int = 6,
    totals: Iterable[int | str] = (),
    *,
    doubles: bool = False,
    ordered: bool = True,
    result: Result = "sum",
) -> Figure:
    """The ways to roll each result with dice of so many `sides`.

    `totals`, or the `doubles`, are picked out. Unless `ordered`, 2 + 5 and 5 + 2 count as one.

    >>> figure = sb.figures.dice_sums(3, totals=[10, 11])
    """
    experiment, ordered = checked_experiment(dice, result, sides=sides), flag("ordered", ordered)
    given = several("totals", totals)
    if experiment.worded:
        given = tuple(experiment.checked(tr("A result"), word) for word in given)
    if not all(whole(total) is not None or isinstance(total, float) for total in given):
        raise ArgumentError(tr("The totals must be numbers."))
    ways, picked = ways_in_event(experiment, given, flag("doubles", doubles), ordered)
    rest = [ways[total] - picked[total] for total in ways]
    places, along = results_axis(experiment)
    colours = painted(experiment) if experiment.worded else {}
    others = bars(tr("Not picked"), places, rest, EDGE, marker=colours | {"opacity": 0.45})
    data = [bars(tr("Picked"), places, picked.values(), GREEN, marker=colours), others]
    # Lines across short bars cut them into blocks, one for each outcome.
    cuts = range(1, tallest) if (tallest := max(ways.values())) <= 12 else ()
    cut = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "line": {"color": PAPER, "width": 3}}
    name = literal(experiment.name())
    return figure(
        tr("Ways to get each result") if experiment.worded else tr(_TITLES[experiment.result]),
        name if ordered else tr("{dice} · order ignored, which is a mistake", dice=name),
        data if any(picked.values()) else [others | {"name": tr("Ways")}],
        barmode="stack",
        bargap=0.1,
        showlegend=False,
        shapes=[{**cut, "y0": height, "y1": height} for height in cuts],
        xaxis=along,
        meta=list(experiment.results),
        yaxis=axis(
            tr("Ways out of {all}", all=number(sum(ways.values()))),
            **({"dtick": 1, "showgrid": False} if tallest <= 12 else {}),
        ),
    )


def ways_in_event(
    experiment: Experiment, totals: Iterable[int], doubles: bool, ordered: bool
) -> tuple[dict[int, int], dict[int, int]]:
    """The ways to each result, and the part of them that gives `totals`, or else doubles."""
    if not ordered and not (experiment.alike and experiment.fair):
        raise ArgumentError(tr("Order can be ignored only for fair dice that are alike."))
    ways = dict(experiment.ways) if ordered else examples(experiment, ordered=False)[0]
    if doubles:
        return ways, alike_ways(experiment)
    picked = set(totals)
    return ways, {total: count if total in picked else 0 for total, count in ways.items()}


def ways_to_roll_and_shut(
    rules: Rules | None = None, open: Iterable[int] | None = None, total: int | None = None
) -> Figure:
    """Ways to roll each total, up to 40, beside ways to shut it under `rules`; `total` is shaded.

    >>> figure = sb.figures.ways_to_roll_and_shut(open={1, 2, 5}, total=7)
    """
    rules = checked_rules(rules)
    tiles = rules.position(open)
    total = None if total is None else within("total", total, shuttable_totals(rules))
    dice = max(rules.dice_choices(tiles))
    ways, rolled = unordered_rolls(rules.dice_for(dice)), rolls_by_result(rules, dice)
    totals = range(1, min(max(1, *rolled), shuttable_totals(rules)[-1], _MOST_TOTALS) + 1)
    roll = [sum(ways[faces] for faces in rolled.get(each, ())) for each in totals]
    shut = [len(ways_to_shut(each, rules, tiles)) for each in totals]
    stripes = {"pattern": {"shape": "/", "size": 6, "solidity": 0.25, "fgcolor": PAPER}}
    stripes["pattern"]["fillmode"] = "overlay"
    shade = {"type": "rect", "yref": "paper", "y0": 0, "y1": 1, "layer": "below", "opacity": 0.5}
    name = tr("Ways to roll (of {all})", all=number(throws(rules.dice_for(dice))))
    tallest = max(roll + shut)
    return figure(
        tr("Ways to roll it, ways to shut it"),
        position_label(rules, tiles),
        [
            bars(name, totals, roll, AMBER, marker=stripes),
            bars(tr("Ways to shut"), totals, shut, GREEN),
        ],
        xaxis=totals_axis(tr("Total") if rules.combine == ("add",) else tr("Result"), totals),
        yaxis=axis(tr("Ways"), **({"dtick": 1 if tallest <= 6 else 2} if tallest <= 16 else {})),
        shapes=[
            {**shade, "x0": each - 0.5, "x1": each + 0.5, "fillcolor": PALE, "line": {"width": 0}}
            for each in totals
            if each == total
        ],
    )
