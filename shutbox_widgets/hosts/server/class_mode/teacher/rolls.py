"""The Rolls panel: the pool of one set of dice against theory, and each pupil's share of it."""

from collections import Counter
from typing import TypedDict

from .....analysis.experiment import RESULT_NAMES, Experiment
from .....classroom import results
from .....classroom.dice_ids import experiment_of
from .....classroom.reports import TWO_DICE_ID
from .....figures import plain
from .....figures.view import ChartView
from .....text import listed, marked, number, tr
from ...running_class import Classroom
from .parts import MOST_OPTIONS, TeacherOption

_KINDS: dict[results.Kind, str] = {
    "hand": marked("Rolled one at a time ({count})"),
    "bulk": marked("Simulated in bulk ({count})"),
}


class PupilRolls(TypedDict):
    alias: str
    size: str
    counts: list[int]
    spoken: str


class RollsTab(TypedDict):
    """Each pupil's `counts` are of the `results`."""

    kind: results.Kind
    theory: bool
    kinds: list[TeacherOption]
    dice: str
    diceSets: list[TeacherOption]
    results: list[str]
    shared: bool
    chart: ChartView
    pupils: list[PupilRolls]


def rolls_view(room: Classroom, choice: str) -> RollsTab:
    """`choice` may name the dice, and say "bulk", and "bare" to leave out the theory."""
    words, rolled = choice.split(), results.dice_rolled(room.background_store)[:MOST_OPTIONS]
    kind: results.Kind = "bulk" if "bulk" in words else "hand"
    theory = "bare" not in words
    dice = next((each for each in words if each in rolled), rolled[0] if rolled else TWO_DICE_ID)
    experiment = experiment_of(dice)
    by_kind = {each: results.rolls(room.background_store, each, dice) for each in _KINDS}
    pooled = {each: sum(rolls.values(), Counter[int]()) for each, rolls in by_kind.items()}
    figure = plain.observed_totals(
        experiment.by_outcome(pooled[kind]),
        theory=theory,
        dice=experiment.dice,
        result=experiment.result,
    )
    return {
        "kind": kind,
        "theory": theory,
        "kinds": [
            {"value": each, "label": tr(name, count=number(pooled[each].total()))}
            for each, name in _KINDS.items()
        ],
        "dice": dice,
        "diceSets": [{"value": each, "label": _name(experiment_of(each))} for each in rolled],
        "results": list(map(experiment.label, experiment.results)),
        "shared": room.order("pooled_rolls") is not None,
        "chart": plain.chart_view(figure),
        "pupils": [_share(alias, counts, experiment) for alias, counts in by_kind[kind].items()],
    }


def _name(experiment: Experiment) -> str:
    if experiment.result == "sum":
        return experiment.name()
    return tr(
        "{dice} · {result}", dice=experiment.name(), result=tr(RESULT_NAMES[experiment.result])
    )


def _share(alias: str, counts: Counter[int], experiment: Experiment) -> PupilRolls:
    bars = [tr("{count} of total {total}", count=n, total=t) for t, n in sorted(counts.items())]
    if experiment.worded:
        bars = [f"{experiment.label(result)} × {n}" for result, n in counts.items()]
    return {
        "alias": alias,
        "size": experiment.times(counts.total()),
        "counts": [counts[total] for total in experiment.results],
        "spoken": listed(bars),
    }
