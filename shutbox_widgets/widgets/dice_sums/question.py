"""An event on some dice, and each way of showing it."""

from dataclasses import dataclass
from itertools import chain, islice
from math import prod
from typing import Literal, TypedDict

from ...analysis.experiment import (
    MOST_EXAMPLES,
    Experiment,
    Result,
    common_faces,
    examples,
    orders,
)
from ...chance.die import Die
from ...chance.outcomes import shortened
from ...figures.counts import ways_in_event
from ...game.dice import Faces
from ...text import listed, marked, number, percent, tr, tr_plural
from ...ui.explorer.chances import ChanceForm, chance_forms
from ...ui.explorer.outcome_grid import GridSquare, GridView, outcome_grid
from ...ui.explorer.parts import ListingView, dice_views, listing
from ...ui.look.die import DieView

Event = Literal["exactly", "at least", "at most", "doubles"]

_NAMES: dict[tuple[Result, Event], str] = {
    ("sum", "exactly"): marked("a total of {value}"),
    ("sum", "at least"): marked("a total of at least {value}"),
    ("sum", "at most"): marked("a total of at most {value}"),
    ("difference", "exactly"): marked("a difference of {value}"),
    ("difference", "at least"): marked("a difference of at least {value}"),
    ("difference", "at most"): marked("a difference of at most {value}"),
    ("product", "exactly"): marked("a product of {value}"),
    ("product", "at least"): marked("a product of at least {value}"),
    ("product", "at most"): marked("a product of at most {value}"),
    ("largest", "exactly"): marked("a largest face of {value}"),
    ("largest", "at least"): marked("a largest face of at least {value}"),
    ("largest", "at most"): marked("a largest face of at most {value}"),
}


class SumsChance(TypedDict):
    label: str
    note: str
    forms: list[ChanceForm]


class SumsRoll(TypedDict):
    dice: list[DieView]
    label: str
    note: str


class SumsOutcomes(TypedDict):
    title: str
    rolls: list[SumsRoll]
    rest: str


@dataclass(frozen=True)
class Question:
    """`limit` is the number that "at least" and "at most" refer to."""

    experiment: Experiment
    event: Event
    totals: tuple[int, ...]
    limit: int
    ordered: bool

    @property
    def picked(self) -> list[int]:
        """The results in the event; none for doubles, which is about faces."""
        return {
            "exactly": sorted(self.totals),
            "at least": [each for each in self.experiment.results if each >= self.limit],
            "at most": [each for each in self.experiment.results if each <= self.limit],
            "doubles": [],
        }[self.event]

    def count(self, ordered: bool) -> tuple[int, int]:
        """The outcomes in the event, and in all."""
        ways, inside = ways_in_event(self.experiment, self.picked, self.event == "doubles", ordered)
        return sum(inside.values()), sum(ways.values())

    def name(self) -> str:
        """'a total of at least 10'."""
        if self.event == "doubles":
            return tr("doubles") if len(self.experiment.dice) == 2 else tr("all alike")
        if self.event == "exactly" and not self.totals:
            return tr("nothing picked")
        if self.experiment.worded:
            return listed(map(self.experiment.label, self.picked), "or")
        value = listed(self.picked, "or") if self.event == "exactly" else self.limit
        return tr(_NAMES[self.experiment.result, self.event], value=value)

    def grid(self, label: str) -> GridView:
        """Every outcome of one die or two, with those in the event pressed."""
        experiment, picked = self.experiment, set(self.picked)
        names = [die.name(face) for die in experiment.dice for face in die.faces]

        def square(roll: Faces) -> GridSquare:
            if not self.ordered and roll[0] > roll[-1]:
                skipped = tr("{roll}, not counted", roll=experiment.working(roll))
                return {"faces": roll, "text": "", "label": skipped}
            result = experiment.of(roll)
            text = experiment.label(result)
            if experiment.worded and len(roll) > 1:
                named = map(Die.name, experiment.dice, roll)
                text = " ".join(shortened(name, names) for name in named)
            return {
                "faces": roll,
                "text": text,
                "label": experiment.equation(roll),
                "pressed": len(set(roll)) == 1 if self.event == "doubles" else result in picked,
            }

        return outcome_grid(label, experiment.dice, square)

    def outcomes(self) -> SumsOutcomes:
        """The event's outcomes as dice. Beyond two alike, one stands for all its orders."""
        experiment, dice = self.experiment, self.experiment.dice
        grouped = self.ordered and len(dice) > 2 and experiment.alike
        if self.event == "doubles":
            rolls = [(face,) * len(dice) for face in common_faces(dice)]
        else:
            _, first = examples(experiment, ordered=self.ordered and not grouped)
            rolls = list(islice(chain(*(first[each] for each in self.picked)), MOST_EXAMPLES))
        ways = [self._weight(roll) * (orders(roll) if grouped else 1) for roll in rolls]
        count = self.count(self.ordered)[0]
        rest = count - sum(ways)

        def note(ways: int) -> str:
            if any(max(die.weights) > 1 for die in dice) and self.ordered:
                return tr_plural("{count} way", "{count} ways", ways)
            return tr_plural("{count} order", "{count} orders", ways) if grouped else ""

        return {
            "title": tr_plural(
                "{count} outcome for {event}",
                "{count} outcomes for {event}",
                count,
                event=self.name(),
            ),
            "rolls": [
                {"dice": dice_views(dice, roll), "label": experiment.working(roll), "note": note(n)}
                for roll, n in zip(rolls, ways, strict=True)
            ],
            "rest": tr("and {rest} more", rest=number(rest)) if rest else "",
        }

    def chances(self) -> list[SumsChance]:
        """The true chance, and then the mistaken one if order is ignored."""
        true: SumsChance = {
            "label": tr("Chance of {event}", event=self.name()),
            "note": self.experiment.name(),
            "forms": chance_forms(*self.count(ordered=True)),
        }
        if self.ordered:
            return [true]
        dice, (count, out_of) = self.experiment.dice, self.count(ordered=False)
        low, other, *_ = dice[0].faces
        note = tr(
            "These {outcomes} outcomes are not equally likely. {alike} can fall only one way, "
            "but {mixed} can fall {ways} ways.",
            outcomes=number(out_of),
            alike=self.experiment.working((low,) * len(dice)),
            mixed=self.experiment.working((low,) * (len(dice) - 1) + (other,)),
            ways=len(dice),
        )
        label = tr("The mistake: ignoring order")
        return [true, {"label": label, "note": note, "forms": chance_forms(count, out_of)}]

    def listing(self) -> ListingView:
        """Each result's ways and chance."""
        experiment = self.experiment
        ways, inside = ways_in_event(experiment, self.picked, self.event == "doubles", True)
        header = [experiment.heading, tr("Ways"), tr("Picked"), tr("Chance")]
        rows = (
            [
                experiment.label(result),
                number(ways[result]),
                number(inside[result]),
                percent(chance),
            ]
            for result, chance in experiment.chances.items()
        )
        return listing(experiment.name(), header, rows)

    def _weight(self, roll: Faces) -> int:
        pairs = zip(self.experiment.dice, roll, strict=True) if self.ordered else ()
        return prod(die.weights[die.faces.index(face)] for die, face in pairs)
