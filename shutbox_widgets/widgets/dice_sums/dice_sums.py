"""The outcomes of some dice, linked both ways to a bar chart of their totals."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain, islice
from typing import Any, Literal, get_args

import traitlets

from ...analysis.counting import DICE, SIDES, orders, unordered_rolls, ways_in_event, ways_to_roll
from ...arguments import one_of, within
from ...chance.die import Die
from ...figures import plain
from ...figures.parts import fair_dice
from ...formats.records import Json
from ...game.dice import Faces
from ...game.words import counted
from ...text import listed, percent
from ...ui.explorer.chances import chance_forms
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.outcome_grid import outcome_grid
from ...ui.explorer.parts import added, choice, dice_views, stepper, toggled
from ...ui.intents import intent
from ...ui.traits import Checked

Event = Literal["exactly", "at least", "at most", "doubles"]

_MOST_LISTED = 24


class DiceSums(Explorer):
    """Pick totals or an event, and see its outcomes and its exact probability."""

    _script = "dice_sums"
    _parts = ("grid", "chart", "answer", "events", "order", "dice")

    dice = Checked(2, lambda _, dice: within("dice", dice, DICE))
    sides = Checked(6, lambda _, sides: within("sides", sides, SIDES))
    event = Checked[Event]("exactly", lambda _, event: one_of("event", event, get_args(Event)))
    totals = Checked[tuple[int, ...]]((), lambda self, totals: self._checked_totals(totals))
    ordered = traitlets.Bool(True)
    probability = traitlets.Instance(Fraction, args=(0,), read_only=True)

    def __init__(
        self,
        dice: int = 2,
        sides: int = 6,
        *,
        event: Event = "exactly",
        totals: Iterable[int] | int | None = None,
        ordered: bool = True,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self.dice, self.sides, self.event, self.ordered = dice, sides, event, ordered
        self.totals = self._middle() if totals is None else totals
        self.show = show
        self._count()
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"<DiceSums: {fair_dice(self.dice, self.sides)}, {self._name()}: {self.probability}>"

    def _possible(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    def _middle(self) -> int:
        return self.dice * (self.sides + 1) // 2

    def _checked_totals(self, totals: Any) -> tuple[int, ...]:
        each = totals if isinstance(totals, Iterable) else [totals]
        return tuple(dict.fromkeys(within("A total", total, self._possible()) for total in each))

    @traitlets.observe("dice", "sides", "event", "totals")
    def _count(self, _: object = None) -> None:
        with self._one_refresh():
            if not set(self.totals).issubset(self._possible()):
                self.totals = [t for t in self.totals if t in self._possible()] or self._middle()
            self.set_trait("probability", Fraction(*self._ways(ordered=True)))

    def _limit(self) -> int:
        """The total that "at least" and "at most" refer to: the last one picked."""
        return self.totals[-1] if self.totals else self._middle()

    def _picked(self) -> list[int]:
        """The totals in the event; none for doubles, which is about faces."""
        return {
            "exactly": sorted(self.totals),
            "at least": [total for total in self._possible() if total >= self._limit()],
            "at most": [total for total in self._possible() if total <= self._limit()],
            "doubles": [],
        }[self.event]

    def _ways(self, ordered: bool) -> tuple[int, int]:
        ways = ways_to_roll(self.dice, self.sides, ordered=ordered)
        picked = ways_in_event(ways, self._picked(), self.dice if self.event == "doubles" else None)
        return sum(picked.values()), sum(ways.values())

    def _name(self) -> str:
        if self.event == "doubles":
            return "doubles" if self.dice == 2 else "all dice alike"
        if self.event == "exactly":
            return f"a total of {listed(self._picked(), 'or')}" if self.totals else "nothing picked"
        return f"a total of {self.event} {self._limit()}"

    def _view(self) -> Json:
        events = {event: event.capitalize() for event in get_args(Event)}
        if self.dice > 2:
            events["doubles"] = "All alike"
        if self.dice == 1 and self.event != "doubles":
            del events["doubles"]
        return {
            "events": self._shows("events") and choice("Event", self.event, events),
            "total": self._shows("events", "chart")
            and self.event != "doubles"
            and stepper("Total", self._limit(), self._possible()),
            "grid": self._shows("grid") and self.dice <= 2 and self._grid(),
            "outcomes": self._shows("grid") and self._outcomes(),
            "chart": self._shows("chart") and self._chart(),
            "answer": self._shows("answer") and self._answer(),
            "order": self._shows("order") and self.dice > 1 and self._order(),
            "dice": self._shows("dice") and choice("Dice", self.dice, {n: str(n) for n in DICE}),
            "sides": self._shows("dice")
            and choice("Sides", self.sides, {n: str(n) for n in SIDES}),
        }

    def _chart(self) -> Json:
        doubles = self.event == "doubles"
        return plain.chart_view(
            plain.dice_sums(
                self.dice, self.sides, self._picked(), doubles=doubles, ordered=self.ordered
            )
        )

    def _grid(self) -> Json:
        picked = set(self._picked())

        def cell(roll: Faces) -> Json:
            if not self.ordered and roll[0] > roll[-1]:
                return {"faces": roll, "text": "", "label": f"{added(roll)}, not counted"}
            inside = len(set(roll)) == 1 if self.event == "doubles" else sum(roll) in picked
            label = f"{added(roll)} = {sum(roll)}" if self.dice == 2 else str(roll[0])
            return {"faces": roll, "text": str(sum(roll)), "label": label, "pressed": inside}

        title = counted(self._ways(self.ordered)[1], "outcome")
        return {
            "title": counted(self._ways(self.ordered)[1], "outcome"),
            "help": "Tap a square or a bar." if self._shows("chart") else "Tap a square.",
            **outcome_grid(title, [Die(self.sides)] * self.dice, cell),
        }

    def _outcomes(self) -> Json:
        """The event's outcomes as dice; beyond two dice, each stands for all its orders."""
        rolls: Iterable[Faces]
        if self.event == "doubles":
            rolls = [(face,) * self.dice for face in range(1, self.sides + 1)]
        else:
            rolls = chain(*(unordered_rolls(t, self.dice, self.sides) for t in self._picked()))
        if self.dice == 2 and self.ordered:
            both = {order for roll in rolls for order in (roll, roll[::-1])}
            rolls = sorted(both, key=lambda roll: (sum(roll), roll))
        first = list(islice(rolls, _MOST_LISTED))
        grouped = self.dice > 2 and self.ordered
        count = self._ways(self.ordered)[0]
        rest = count - (sum(map(orders, first)) if grouped else len(first))
        return {
            "title": f"{counted(count, 'outcome')} for {self._name()}",
            "rolls": [
                {"faces": dice_views([Die(self.sides)] * self.dice, roll), "label": added(roll)}
                | {"note": grouped and counted(orders(roll), "order")}
                for roll in first
            ],
            "rest": f"and {rest:,} more" if rest else "",
        }

    def _answer(self) -> Json:
        rows = [{"label": f"Chance of {self._name()}", "forms": chance_forms(*self._ways(True))}]
        note = ""
        if not self.ordered and self.dice > 1:
            forms = chance_forms(*self._ways(False))
            rows.append({"label": "The mistake: ignoring order", "forms": forms})
            note = (
                f"These {self._ways(False)[1]:,} outcomes are not equally likely. "
                f"{added([1] * self.dice)} can fall only one way, but "
                f"{added([1] * (self.dice - 1) + [2])} can fall {self.dice} ways."
            )
        return {"rows": rows, "note": note, "assumes": fair_dice(self.dice, self.sides)}

    def _order(self) -> Json:
        options = {
            True: f"Order matters: {self._ways(True)[1]:,}",
            False: f"Ignore order: {self._ways(False)[1]:,}",
        }
        return choice("How outcomes are counted", self.ordered, options)

    def _announce(self) -> None:
        count, out_of = self._ways(self.ordered)
        text = f"{self._name().capitalize()}: {count:,} of {out_of:,} outcomes"
        chance = self._shows("answer") and self.ordered
        self._say(f"{text}, {percent(self.probability)}." if chance else f"{text}.")

    @intent()
    def _on_pick(self, total: int) -> None:
        self.totals = toggled(self.totals, total) if self.event == "exactly" else total
        if self.event == "doubles":
            self.event = "exactly"
        self._announce()

    @intent()
    def _on_total(self, value: int) -> None:
        self.totals = value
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

    @intent()
    def _on_dice(self, dice: int, sides: int) -> None:
        self._require("dice")
        self.dice, self.sides = within("dice", dice, DICE), within("sides", sides, SIDES)
        self._announce()
