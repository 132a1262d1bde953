"""Figures of exact counts: ways to roll a total and ways to shut it."""

from collections.abc import Iterable

from ..analysis.counting import ways_in_event, ways_to_roll, ways_to_shut
from ..game.rules import Rules
from ..game.turn import checked_rules
from .parts import (
    AMBER,
    CARD,
    EDGE,
    GREEN,
    PALE,
    Figure,
    axis,
    bars,
    fair_dice,
    figure,
    position_label,
    totals_axis,
)


def dice_sums(
    dice: int = 2,
    sides: int = 6,
    totals: Iterable[int] = (),
    *,
    doubles: bool = False,
    ordered: bool = True,
) -> Figure:
    """The ways to roll each total, with `totals`, or the doubles, picked out."""
    ways = ways_to_roll(dice, sides, ordered=ordered)
    picked = ways_in_event(ways, totals, dice if doubles else None)
    rest = [ways[total] - picked[total] for total in ways]
    outline = {"line": {"color": EDGE, "width": 1 if len(ways) < 50 else 0}, "cornerradius": 0}
    data = [
        bars("Picked", ways, picked.values(), GREEN, marker=outline),
        bars("Not picked", ways, rest, PALE, marker=outline),
    ]
    if not any(picked.values()):
        data = [bars("Ways", ways, rest, PALE, marker=outline)]
    # White lines over short bars cut them into blocks, one for each outcome.
    blocks = {"dtick": 1, "layer": "above traces", "gridcolor": CARD, "gridwidth": 2}
    mistake = "" if ordered else " · order ignored, which is a mistake"
    return figure(
        "Ways to roll each total",
        fair_dice(dice, sides) + mistake,
        data,
        barmode="stack",
        bargap=0.12,
        showlegend=False,
        xaxis=totals_axis("Total", len(ways)),
        yaxis=axis(
            f"Ways out of {sum(ways.values()):,}", **(blocks if max(ways.values()) <= 12 else {})
        ),
    )


def ways_to_roll_and_shut(
    rules: Rules | None = None, open: Iterable[int] | None = None, total: int | None = None
) -> Figure:
    """Ways to roll each total beside ways to shut it, with `total` shaded."""
    rules = checked_rules(rules)
    tiles = rules.position(open)
    dice = max(rules.dice_choices(tiles))
    totals = range(1, 6 * dice + 1)
    roll = [ways_to_roll(dice).get(each, 0) for each in totals]
    shut = [len(ways_to_shut(each, rules, tiles)) for each in totals]
    stripes = {"pattern": {"shape": "/", "size": 6, "solidity": 0.25, "fgcolor": CARD}}
    stripes["pattern"]["fillmode"] = "overlay"
    shade = {"type": "rect", "yref": "paper", "y0": 0, "y1": 1, "layer": "below", "opacity": 0.5}
    return figure(
        "Ways to roll it, ways to shut it",
        position_label(rules, tiles),
        [
            bars(f"Ways to roll (of {6**dice})", totals, roll, AMBER, marker=stripes),
            bars("Ways to shut", totals, shut, GREEN),
        ],
        xaxis=totals_axis("Total", len(totals)),
        yaxis=axis("Ways", dtick=1 if max(roll + shut) <= 6 else 2),
        shapes=[
            {**shade, "x0": each - 0.5, "x1": each + 0.5, "fillcolor": PALE, "line": {"width": 0}}
            for each in totals
            if each == total
        ],
    )
