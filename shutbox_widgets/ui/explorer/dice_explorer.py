"""What the explorers of any dice share: which dice, and which number is made from them."""

from collections.abc import Sequence
from typing import Any, get_args

import traitlets

from ...analysis.experiment import (
    DICE,
    RESULT_NAMES,
    SIDES,
    Experiment,
    Result,
    checked_dice,
    checked_experiment,
)
from ...arguments import ArgumentError, whole
from ...chance.die import Die
from ...text import tr
from ..intents import intent
from ..look.controls import Choice, choice
from ..traits import Checked
from .dice_picker import DicePicker, DicePickerView
from .explorer import Explorer


def _dice(_: object, dice: Any) -> int | tuple[Die, ...]:
    checked = checked_dice(dice)
    return checked if whole(dice) is None else len(checked)


class DiceExplorer(Explorer):
    """`dice` is a number of dice with so many `sides`, or any `Die`s.

    The parts "dice" and "result" let the pupil choose. A subclass lists "_setup" in its choices.
    """

    dice = Checked[int | tuple[Die, ...]](
        2, _dice, help="From 1 to 6 dice with so many `sides`, or up to six `Die`s."
    )
    sides = Checked.within(6, SIDES, "From 4 to 20.")
    result = Checked[Result].one_of(
        "sum",
        get_args(Result),
        'What counts as the total: "sum", "difference", "product" or "largest".',
    )

    def _start_with(self, dice: Any, sides: int, result: Result) -> None:
        self.dice = dice
        if sides != self.sides:
            self.sides = sides
        self.result = result

    def _experiment(self) -> Experiment:
        return checked_experiment(self.dice, self.result, sides=self.sides)

    @traitlets.validate("dice", "sides", "result")
    def _fit_together(self, proposal: Any) -> Any:
        name, value = proposal["trait"].name, proposal["value"]
        if name == "sides" and not isinstance(self.dice, int):
            raise ArgumentError(tr("sides needs dice to be a number. A Die has its own sides."))
        given = {"dice": self.dice, "sides": self.sides, "result": self.result, name: value}
        checked_experiment(given["dice"], given["result"], sides=given["sides"])
        return value

    @property
    def _setup(self) -> tuple[tuple[Die, ...], Result]:
        """The dice and the result, to be changed together: one alone may be refused."""
        return self._experiment().dice, self.result

    @_setup.setter
    def _setup(self, setup: tuple[tuple[Die, ...], Result]) -> None:
        wanted = checked_experiment(*setup)
        if wanted == self._experiment():
            return
        first = wanted.dice[0]
        plain = wanted.alike and len(first.faces) in SIDES and first == Die(len(first.faces))
        with self._one_refresh(), self.hold_trait_notifications():
            self.result, self.dice = wanted.result, len(wanted.dice) if plain else wanted.dice
            if plain:
                self.sides = len(first.faces)

    def _picker(self) -> DicePicker:
        return DicePicker(lambda: self._experiment().dice, self._pick_dice, DICE)

    def _pick_dice(self, dice: tuple[Die, ...]) -> None:
        self._setup = dice, "sum" if any(die.worded for die in dice) else self.result
        self._say(self._experiment().name())

    def _intent_owners(self) -> Sequence[object]:
        return (self, self._picker()) if "dice" in self.show else (self,)

    def _offers(self, part: str) -> bool:
        return part != "result" or not self._experiment().worded

    def _dice_view(self) -> DicePickerView | None:
        return self._part("dice", self._picker().view)

    def _result_view(self) -> Choice[Result] | None:
        if not self._offers("result"):
            return None
        names = {result: tr(name) for result, name in RESULT_NAMES.items()}
        return self._part("result", lambda: choice(tr("What to work out"), self.result, names))

    @intent()
    def _on_result(self, value: Result) -> None:
        self._require("result")
        self.result = value
        self._say(tr(RESULT_NAMES[value]))
