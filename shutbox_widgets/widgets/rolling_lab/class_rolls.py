"""The class's rolls, to stand beside the pupil's own once the teacher shares them."""

from typing import TypedDict

from ...analysis.experiment import Experiment
from ...classroom.dice_ids import dice_id
from ...classroom.pooled import FEWEST_PUPILS
from ...figures import plain
from ...figures.view import ChartView
from ...text import tr, tr_plural
from ...ui.class_data.orders import class_counts


class PooledRolls(TypedDict):
    """`note` says why there is no chart yet."""

    chart: ChartView | None
    note: str


def pooled_rolls(
    experiment: Experiment, bulk: bool, theory: bool, watch: int | str | None
) -> PooledRolls | None:
    """The pool of these dice: those simulated in `bulk`, or else those rolled one at a time."""
    dice, result = experiment.dice, experiment.result
    counts = class_counts("pooled_rolls", f"{'bulk' if bulk else 'hand'} {dice_id(dice, result)}")
    if counts is None:
        return None
    if not counts:
        note = tr(
            "The class’s rolls will appear once {fewest} pupils have done the same.",
            fewest=FEWEST_PUPILS,
        )
        return {"chart": None, "note": note}
    figure = plain.observed_totals(
        experiment.by_outcome(counts), theory=theory, watch=watch, dice=dice, result=result
    )
    rolls = counts.total()
    figure["layout"]["title"]["text"] = (
        tr_plural("The class: {count} roll in bulk", "The class: {count} rolls in bulk", rolls)
        if bulk
        else tr_plural("The class: {count} single roll", "The class: {count} single rolls", rolls)
    )
    return {"chart": plain.chart_view(figure), "note": ""}
