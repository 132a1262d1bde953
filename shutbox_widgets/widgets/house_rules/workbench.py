"""The three steps in which a pupil makes a game: its dice, its tiles and its rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict

from ...chance.die import Die
from ...game.rule_fields import MOST_DICE, MOST_TILES, Operation
from ...game.rules import Rules
from ...text import marked, tr
from ...ui.explorer.dice_picker import DicePicker, DicePickerView
from ...ui.explorer.parts import StepperView, stepper
from ...ui.intents import BadIntent, intent
from ...ui.look.die import DieView, spinner_view
from ...ui.rules_picker.rule_lists import RuleList, rule_lists

_SPINNER_NUMBERS = range(13)
_TILE_NUMBERS = range(1, 37)
_MOST_PARTS = 24
_RARER_RULES = (
    "one_die",
    "moves",
    "max_tiles",
    "unlucky_seven",
    "scoring",
    "start_with",
    "finish_with",
)
_OPERATIONS: dict[Operation, str] = {
    "add": marked("Add: 5 + 3 = 8"),
    "subtract": marked("Subtract: 5 − 3 = 2"),
    "multiply": marked("Multiply: 5 × 3 = 15"),
}


class SpinnerPart(TypedDict):
    face: int
    text: str
    label: str


class Wheel(TypedDict):
    """One of the dice as a spinner, and the parts that can be taken off it."""

    picture: DieView
    label: str
    parts: list[SpinnerPart]


class DiceStep(TypedDict):
    picker: DicePickerView
    wheels: list[Wheel]
    numbers: list[SpinnerPart]


class TileNumber(TypedDict):
    number: int
    chosen: bool


class TilesStep(TypedDict):
    count: StepperView
    numbers: list[TileNumber]


class OperationSwitch(TypedDict):
    operation: Operation
    label: str
    value: bool


class RulesStep(TypedDict):
    operations: list[OperationSwitch]
    freeDoubles: bool | None
    lists: list[RuleList]


@dataclass
class Workbench:
    """Reads the rules through `current`, and offers each change to `change`."""

    current: Callable[[], Rules]
    change: Callable[[Rules], None]

    def __post_init__(self) -> None:
        counts = range(1, MOST_DICE + 1)
        self.dice_picker = DicePicker(lambda: self.current().dice, self._use_dice, counts)

    def dice_view(self) -> DiceStep:
        return {
            "picker": self.dice_picker.view(),
            "wheels": [_wheel(die, at) for at, die in enumerate(self.current().dice)],
            "numbers": [
                {"face": n, "text": str(n), "label": tr("Add a {number}", number=n)}
                for n in _SPINNER_NUMBERS
            ],
        }

    def tiles_view(self) -> TilesStep:
        tiles = self.current().tiles
        return {
            "count": stepper(tr("Tiles"), len(tiles), range(1, MOST_TILES + 1)),
            "numbers": [
                {"number": n, "chosen": n in tiles} for n in sorted({*_TILE_NUMBERS, *tiles})
            ],
        }

    def rules_view(self) -> RulesStep:
        rules = self.current()
        count = len(rules.dice)
        return {
            "operations": [
                {"operation": operation, "label": tr(label), "value": operation in rules.combine}
                for operation, label in _OPERATIONS.items()
                if count == 2 or (count > 2 and operation != "subtract")
            ],
            "freeDoubles": rules.free_doubles if count > 1 else None,
            "lists": [each for each in rule_lists(rules) if each["field"] in _RARER_RULES],
        }

    def _use_dice(self, dice: tuple[Die, ...]) -> None:
        """A rule from a later step that these dice cannot have goes, and does not block them."""
        rules = self.current()
        ways = [way for way in rules.combine if way != "subtract" or len(dice) == 2]
        changes: dict[str, Any] = {"combine": "add", "free_doubles": False}
        if len(dice) > 1:
            changes = {"combine": ways or "add"}
        self.change(rules.replace(dice=dice, **changes))

    def _use_tiles(self, tiles: set[int]) -> None:
        rules = self.current()
        gone = {it: None for it in ("start_with", "finish_with") if getattr(rules, it) not in tiles}
        self.change(rules.replace(tiles=tiles, **gone))

    @intent()
    def _on_spinner_part(self, index: int | None, face: int, add: bool) -> None:
        dice = self.current().dice
        if index is not None and index not in range(len(dice)):
            raise BadIntent
        die = dice[index or 0]
        parts = Counter(dict(zip(die.faces, die.weights, strict=True)))
        parts[face] += 1 if add else -1
        if add and parts.total() > _MOST_PARTS:
            raise ValueError(tr("A spinner can have up to {most} parts.", most=_MOST_PARTS))
        if not +parts:
            raise ValueError(tr("A spinner needs at least one part."))
        self._use_dice(
            tuple(Die(+parts) if index in (at, None) else d for at, d in enumerate(dice))
        )

    @intent()
    def _on_tile_count(self, value: int) -> None:
        tiles, wanted = self.current().tiles, min(max(value, 0), MOST_TILES + 1)
        more = range(tiles[-1] + 1, tiles[-1] + 1 + wanted - len(tiles))
        self._use_tiles({*tiles[:wanted], *more})

    @intent()
    def _on_tile_number(self, number: int) -> None:
        self._use_tiles({*self.current().tiles} ^ {number})

    @intent()
    def _on_operation(self, operation: Operation, on: bool) -> None:
        rules = self.current()
        others = [way for way in rules.combine if way != operation]
        self.change(rules.replace(combine=[*others, operation] if on else others))


def _wheel(die: Die, index: int) -> Wheel:
    return {
        "picture": spinner_view(die, None, index),
        "label": tr("Spinner {place}", place=index + 1),
        "parts": [
            {
                "face": face,
                "text": f"{face} × {weight}" if weight > 1 else str(face),
                "label": tr("Take away a {number}", number=face),
            }
            for face, weight in zip(die.faces, die.weights, strict=True)
        ],
    }
