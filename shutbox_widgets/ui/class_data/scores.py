"""The class's scores under one rule set, with the pupil's own among them. scores.js draws them."""

from collections import Counter
from typing import NamedTuple, TypedDict

from ...chance.quartiles import five_numbers
from ...classroom.pooled import FEWEST_PUPILS
from ...figures.scores import score_plot
from ...figures.view import ChartView, chart_view
from ...game.rules import Rules
from ...text import number, tr
from ..session import current_session
from .orders import class_counts, class_order


class ScoresView(TypedDict):
    """`note` says why the class's scores are missing, and `summary` reads out the box plot."""

    chart: ChartView | None
    note: str
    summary: str


class Scores(NamedTuple):
    """`counts` include the pupil's `own`."""

    rules: Rules
    counts: Counter[int]
    own: Counter[int]
    note: str = ""

    def view(self, up_to: int = 0, box: bool = False) -> ScoresView:
        if not self.counts:
            return {"chart": None, "note": self.note, "summary": ""}
        plot = score_plot(self.counts, self.rules.label, own=self.own, up_to=up_to, box=box)
        summary = _summary(self.counts) if box else ""
        return {"chart": chart_view(plot), "note": self.note, "summary": summary}


def shares_scores() -> bool:
    """Whether the teacher lets pupils see the class's scores."""
    return class_order("pooled_scores") is not None


def class_scores(rules: Rules) -> Scores:
    """As much as this pupil may see."""
    pooled, link = class_counts("pooled_scores", rules.id), current_session().classroom
    own = link.own_scores(rules.id) if link else Counter()
    if pooled is None:
        note = tr("The class’s scores will appear here when your teacher shares them.")
    elif not pooled:
        note = tr(
            "The class’s scores will appear once {fewest} pupils have played this game.",
            fewest=FEWEST_PUPILS,
        )
    else:
        note = ""
    # The pool may be a moment behind the pupil's last turn.
    return Scores(rules, own | (pooled or Counter()), own, note)


def _summary(counts: Counter[int]) -> str:
    lowest, lower, median, upper, highest = (
        number(each, 1 if each % 1 else 0) for each in five_numbers(counts)
    )
    return tr(
        "Lowest {lowest} · lower quartile {lower} · median {median} · upper quartile {upper} · "
        "highest {highest}",
        lowest=lowest,
        lower=lower,
        median=median,
        upper=upper,
        highest=highest,
    )
