"""Figures of exact counts: ways to roll a total and ways to shut it."""

from collections.abc import Iterable

from ..analysis.counting import ways_in_event, ways_to_roll, ways_to_shut
from ..game.rules import Rules
from ..game.turn import checked_rules
from .parts import (
    AMBER,
    EDGE,
    GREEN,
    PALE,
    PAPER,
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
    others = bars("Not picked", ways, rest, EDGE, marker={"opacity": 0.45})
    data = [bars("Picked", ways, picked.values(), GREEN), others]
    # Lines across short bars cut them into blocks, one for each outcome.
    cuts = range(1, tallest) if (tallest := max(ways.values())) <= 12 else ()
    cut = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "line": {"color": PAPER, "width": 3}}
    mistake = "" if ordered else " · order ignored, which is a mistake"
    return figure(
        "Ways to roll each total",
        fair_dice(dice, sides) + mistake,
        data if any(picked.values()) else [others | {"name": "Ways"}],
        barmode="stack",
        bargap=0.1,
        showlegend=False,
        shapes=[{**cut, "y0": height, "y1": height} for height in cuts],
        xaxis=totals_axis("Total", len(ways)),
        yaxis=axis(
            f"Ways out of {sum(ways.values()):,}",
            **({"dtick": 1, "showgrid": False} if tallest <= 12 else {}),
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
    stripes = {"pattern": {"shape": "/", "size": 6, "solidity": 0.25, "fgcolor": PAPER}}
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
