"""The form for choosing a tree's experiment."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...arguments import one_of, within
from ...chance.die import Die
from ...chance.outcomes import label
from ...chance.sample_space import Bag, SampleSpace, source_of
from ...text import marked, tr, tr_as
from ...ui.explorer.dice_picker import DicePicker, coin
from ...ui.explorer.parts import stepper
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import choice
from .views import BagForm, ExperimentForm

STAGES = range(2, 4)
_TILES = range(3, 13)
_COUNTERS = range(31)
_COLOURS = ("red", "blue", "green")
_STOCK = {
    "tiles": marked("Tiles"),
    "counters": marked("Counters"),
    "coins": marked("Coins"),
    "dice": marked("Dice"),
}


def stock_space(stock: str, stages: int = 2) -> SampleSpace:
    """One of the experiments on offer."""
    if stock in ("coins", "dice"):
        return SampleSpace.roll(*[coin() if stock == "coins" else Die()] * stages)
    return SampleSpace.draw(range(1, 10) if stock == "tiles" else {"red": 3, "blue": 2}, stages)


@dataclass
class ExperimentPicker:
    """Shows `space`, and offers each change to `change`."""

    space: SampleSpace
    change: Callable[[SampleSpace], None]

    def dice_picker(self) -> DicePicker | None:
        """For an experiment with dice."""
        source = source_of(self.space)
        if isinstance(source, Bag):
            return None
        return DicePicker(lambda: source, lambda dice: self.change(SampleSpace.roll(*dice)), STAGES)

    def view(self) -> ExperimentForm:
        """The stock experiments, and the form for the bag or the dice."""
        names = {stock: tr(name) for stock, name in _STOCK.items()}
        picker = self.dice_picker()
        return {
            "stock": choice(tr_as("noun", "Experiment"), self._stock(), names),
            "bag": None if picker else self._bag_form(),
            "dice": picker.view() if picker else None,
        }

    def _stock(self) -> str:
        """Which stock experiment this is a version of, if any."""
        source = source_of(self.space)
        if not isinstance(source, Bag):
            return "coins" if all(die.names and len(die.faces) == 2 for die in source) else "dice"
        held = dict(source.contents)
        if held.keys() <= set(_COLOURS) and max(held.values()) in _COUNTERS:
            return "counters"
        tiles = len(held) in _TILES and held == dict.fromkeys(range(1, len(held) + 1), 1)
        return "tiles" if tiles else ""

    def _bag(self) -> Bag:
        source = source_of(self.space)
        if not isinstance(source, Bag):
            raise BadIntent
        return source

    def _bag_form(self) -> BagForm:
        bag, stock = self._bag(), self._stock()
        held = dict(bag.contents)
        counts = {"tiles": stepper(tr("Tiles"), len(held), _TILES)} if stock == "tiles" else {}
        if stock == "counters":
            counts = {it: stepper(label(it), held.get(it, 0), _COUNTERS) for it in _COLOURS}
        return {
            "counts": counts,
            "draws": stepper(tr("Draws"), self.space.stages, STAGES),
            "replace": bag.replace,
        }

    def _draw(self, held: dict[Any, int], stages: int, replace: bool) -> None:
        if sum(held.values()) < (1 if replace else stages):
            raise ValueError(tr("The bag would run out. Put more in it first."))
        self.change(SampleSpace.draw(held, stages, replace))

    @intent()
    def _on_stock(self, value: str) -> None:
        if value != self._stock():
            self.change(stock_space(one_of("stock", value, tuple(_STOCK)), self.space.stages))

    @intent()
    def _on_in_bag(self, thing: str, value: int) -> None:
        bag = self._bag()
        held: dict[Any, int]
        if thing == "tiles":
            held = dict.fromkeys(range(1, within("tiles", value, _TILES) + 1), 1)
        else:
            held = {colour: dict(bag.contents).get(colour, 0) for colour in _COLOURS}
            held[one_of("colour", thing, _COLOURS)] = within("counters", value, _COUNTERS)
        self._draw(held, self.space.stages, bag.replace)

    @intent()
    def _on_draws(self, value: int) -> None:
        self._draw(dict(self._bag().contents), within("draws", value, STAGES), self._bag().replace)

    @intent()
    def _on_replace(self, value: bool) -> None:
        self._draw(dict(self._bag().contents), self.space.stages, value)
