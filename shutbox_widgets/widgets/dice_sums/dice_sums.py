"""The outcomes of some dice, linked both ways to a bar chart of their results."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, ClassVar, TypedDict, get_args

import traitlets

from ...analysis.experiment import Result
from ...arguments import one_of
from ...chance.die import Die
from ...figures import plain
from ...figures.view import ChartView
from ...text import marked, number, percent, tr, tr_plural
from ...ui.explorer.dice_explorer import DiceExplorer
from ...ui.explorer.dice_picker import DicePickerView
from ...ui.explorer.explorer import FoldsView
from ...ui.explorer.outcome_grid import GridView
from ...ui.explorer.parts import ListingView, StepperView, stepper, toggled
from ...ui.intents import intent
from ...ui.look.controls import Choice, choice
from ...ui.traits import Checked, Derived
from .question import Event, Question, SumsChance, SumsOutcomes


class SumsGrid(TypedDict):
    help: str
    squares: GridView


class DiceSumsView(TypedDict):
    grid: SumsGrid | None
    total: StepperView | None
    picked: str
    answer: list[SumsChance] | None
    outcomes: SumsOutcomes | None
    chart: ChartView | None
    folds: FoldsView
    events: Choice[Event] | None
    order: Choice[bool] | None
    result: Choice[Result] | None
    dice: DicePickerView | None
    listing: ListingView | None


class DiceSums(DiceExplorer):
    """Pick totals or an event, and see its outcomes and its exact probability.

    >>> sb.DiceSums(event="at least", totals=10).probability
    Fraction(1, 6)
    """

    _script = "dice_sums"
    _parts = ("grid", "chart", "answer", "events", "order", "dice", "result", "listing")
    _folds: ClassVar = {
        "chart": marked("Chart"),
        "events": marked("Other events"),
        "order": marked("Does order matter?"),
        "result": marked("Not only totals"),
        "dice": marked("Other dice"),
        "listing": marked("As a table"),
    }
    _choices = ("_setup", "event", "totals", "ordered")

    event = Checked[Event](
        "exactly",
        lambda self, event: one_of("event", event, self._event_kinds()),
        help='"exactly", "at least", "at most" or "doubles" (all dice alike).',
    )
    totals = Checked[tuple[Any, ...]](
        (),
        lambda self, totals: self._checked_totals(totals),
        help='The totals picked. "At least" and "at most" use the last.',
    )
    ordered = Checked.flag(
        True, "False sets the mistaken count, 21 for two dice, beside the true one."
    )
    probability = Derived[Fraction](
        lambda self: Fraction(*self._question().count(ordered=True)), "The event's true chance."
    )

    def __init__(
        self,
        dice: int | Die | Iterable[Die] = 2,
        sides: int = 6,
        *,
        result: Result = "sum",
        event: Event = "exactly",
        totals: Iterable[int | str] | int | str | None = None,
        ordered: bool = True,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self._start_with(dice, sides, result)
        self.event, self.ordered, self.show = event, ordered, show
        self.totals = self._middle() if totals is None else totals
        if len(self._experiment().dice) > 2:
            self._unfold("chart")
        if not self.ordered:
            self._unfold("order")
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        chance = f": {self.probability}" if self._answers_shown else ""
        return f"<DiceSums: {self._experiment().name()}, {self._question().name()}{chance}>"

    def _checked_totals(self, totals: Any) -> tuple[Any, ...]:
        each = totals if isinstance(totals, Iterable) and not isinstance(totals, str) else [totals]
        experiment = self._experiment()
        results = dict.fromkeys(experiment.checked(tr("A total"), total) for total in each)
        return tuple(map(experiment.outcome, results))

    def _middle(self) -> Any:
        return self._experiment().outcome(self._experiment().middle())

    def _event_kinds(self) -> tuple[Event, ...]:
        """Words are not more or less than one another."""
        return ("exactly", "doubles") if self._experiment().worded else get_args(Event)

    def _outcome(self, result: int) -> Any:
        return self._experiment().outcome(self._experiment().numbered(tr("A total"), result))

    @traitlets.observe("dice", "sides", "result")
    def _new_dice(self, _: object) -> None:
        possible = self._experiment().by_outcome(self._experiment().ways)
        with self._one_refresh(), self.hold_trait_notifications():
            if self.event not in self._event_kinds():
                self.event = "exactly"
            if not set(self.totals).issubset(possible):
                self.totals = [t for t in self.totals if t in possible] or self._middle()

    def _question(self) -> Question:
        experiment = self._experiment()
        totals = tuple(experiment.checked("totals", total) for total in self.totals)
        limit = totals[-1] if totals else experiment.middle()
        ordered = self.ordered or not self._offers("order")
        return Question(experiment, self.event, totals, limit, ordered)

    def _offers(self, part: str) -> bool:
        if part == "order":
            experiment, first = self._experiment(), self._experiment().dice[0]
            several = len(experiment.dice) > 1 and len(first.faces) > 1
            return several and experiment.alike and max(first.weights) == 1
        return super()._offers(part) and (self._answers_shown or part not in ("chart", "listing"))

    def _view(self) -> DiceSumsView:
        question, told = self._question(), self._answers_shown
        experiment = question.experiment
        grid = self._grid(question) if self._shows("grid") and len(experiment.dice) <= 2 else None
        steps = self._shows("events", "chart") or (self._shows("grid") and not grid)
        return {
            "grid": grid,
            "total": stepper(
                experiment.heading,
                question.limit,
                experiment.results,
                experiment.label(question.limit),
            )
            if steps and self.event != "doubles"
            else None,
            "picked": "" if told else tr("What is the chance of {event}?", event=question.name()),
            "answer": self._part("answer", question.chances) if told else None,
            "outcomes": self._part("grid", question.outcomes) if told else None,
            "chart": self._part("chart", lambda: self._chart(question)) if told else None,
            "folds": self._folds_view(),
            "events": self._part("events", self._events),
            "order": self._part("order", self._order) if self._offers("order") else None,
            "result": self._result_view(),
            "dice": self._dice_view(),
            "listing": self._part("listing", question.listing) if told else None,
        }

    def _grid(self, question: Question) -> SumsGrid:
        title = question.experiment.name()
        if self._answers_shown:
            count = question.count(question.ordered)[1]
            title = tr_plural("{count} outcome", "{count} outcomes", count)
        barred = self._shows("chart") and self._answers_shown
        help = tr("Tap a square or a bar.") if barred else tr("Tap a square.")
        return {"help": help, "squares": question.grid(title)}

    def _chart(self, question: Question) -> ChartView:
        return plain.chart_view(
            plain.dice_sums(
                question.experiment.dice,
                totals=map(question.experiment.outcome, question.picked),
                doubles=self.event == "doubles",
                ordered=question.ordered,
                result=self.result,
            )
        )

    def _events(self) -> Choice[Event]:
        dice = len(self._experiment().dice)
        events: dict[Event, str] = {
            "exactly": tr("Exactly"),
            "at least": tr("At least"),
            "at most": tr("At most"),
        }
        if dice > 1 or self.event == "doubles":
            events["doubles"] = tr("All alike") if dice > 2 else tr("Doubles")
        offered = {kind: name for kind, name in events.items() if kind in self._event_kinds()}
        return choice(tr("Event"), self.event, offered)

    def _order(self) -> Choice[bool]:
        options = {True: tr("Order matters"), False: tr("Ignore order")}
        if self._answers_shown:
            ordered, unordered = (number(self._question().count(each)[1]) for each in options)
            options[True] = tr("Order matters: {outcomes}", outcomes=ordered)
            options[False] = tr("Ignore order: {outcomes}", outcomes=unordered)
        return choice(tr("How outcomes are counted"), self.ordered, options)

    def _announce(self) -> None:
        question = self._question()
        count, out_of = map(number, question.count(question.ordered))
        slots = {"event": question.name(), "count": count, "all": out_of}
        if not self._answers_shown:
            self._say(tr("What is the chance of {event}?", event=question.name()))
        elif self._shows("answer") and question.ordered:
            slots["chance"] = percent(self.probability)
            self._say(tr("For {event}: {count} of {all} outcomes, {chance}.", **slots))
        else:
            self._say(tr("For {event}: {count} of {all} outcomes.", **slots))

    @intent()
    def _on_pick(self, total: int) -> None:
        picked = self._outcome(total)
        self.totals = toggled(self.totals, picked) if self.event == "exactly" else picked
        if self.event == "doubles":
            self.event = "exactly"
        self._announce()

    @intent()
    def _on_square(self, faces: list[int | str]) -> None:
        dice = self._experiment().dice
        roll = (
            one_of(tr("A face"), face, die.faces) for die, face in zip(dice, faces, strict=True)
        )
        self._on_pick(self._experiment().of(tuple(roll)))

    @intent()
    def _on_total(self, value: int) -> None:
        self.totals = self._outcome(value)
        self._announce()

    @intent()
    def _on_event(self, value: Event) -> None:
        self._require("events")
        self.event = value
        self._announce()

    @intent()
    def _on_order(self, value: bool) -> None:
        self._require("order")
        self.ordered = value
        self._announce()
