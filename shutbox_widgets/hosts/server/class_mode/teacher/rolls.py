"""The Rolls tab: the pool against theory, and each pupil's share of it."""

from collections import Counter
from typing import TypedDict

from .....classroom import results
from .....figures import plain
from .....figures.view import ChartView
from .....text import listed, marked, number, tr, tr_plural
from ...running_class import Classroom
from .parts import TeacherOption

_KINDS: dict[results.Kind, str] = {
    "hand": marked("Rolled one at a time ({count})"),
    "bulk": marked("Simulated in bulk ({count})"),
}
_TOTALS = range(2, 13)


class PupilRolls(TypedDict):
    alias: str
    size: str
    counts: list[int]
    spoken: str


class RollsTab(TypedDict):
    kind: results.Kind
    theory: bool
    kinds: list[TeacherOption]
    chart: ChartView
    pupils: list[PupilRolls]


def rolls_view(room: Classroom, choice: str) -> RollsTab:
    """`choice` may say "bulk", and "bare" to leave out the theory."""
    kind: results.Kind = "bulk" if "bulk" in choice else "hand"
    theory = "bare" not in choice
    by_kind = {each: results.rolls(room.desk, each) for each in _KINDS}
    pooled = {each: sum(rolls.values(), Counter[int]()) for each, rolls in by_kind.items()}
    return {
        "kind": kind,
        "theory": theory,
        "kinds": [
            {"value": each, "label": tr(name, count=number(pooled[each].total()))}
            for each, name in _KINDS.items()
        ],
        "chart": plain.chart_view(plain.observed_totals(pooled[kind], theory=theory)),
        "pupils": [_share(alias, counts) for alias, counts in by_kind[kind].items()],
    }


def _share(alias: str, counts: Counter[int]) -> PupilRolls:
    bars = [tr("{count} of total {total}", count=n, total=t) for t, n in sorted(counts.items())]
    return {
        "alias": alias,
        "size": tr_plural("{count} roll", "{count} rolls", counts.total()),
        "counts": [counts[total] for total in _TOTALS],
        "spoken": listed(bars),
    }
