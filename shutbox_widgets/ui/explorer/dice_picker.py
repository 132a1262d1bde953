"""A form for choosing dice, coins and spinners; dice_picker.js draws it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from ...analysis.experiment import checked_dice as checked_dice
from ...arguments import one_of, within
from ...chance.die import MOST_FACES, Die
from ...text import tr
from ..intents import intent
from ..look.die import DieView, die_at_rest
from .parts import StepperView, stepper

_SIDES = (4, 6, 8, 10, 12, 20)
_FACE = re.compile(r"(\d{1,9})(?:[x×*:](\d{1,9}))?", re.IGNORECASE)
_WORD = re.compile(r"(?:(\d{1,9}) ?[x×*]? )?(.+?)(?:(?: ?[×*:]| x) ?(\d{1,9}))?")


class PickedDie(TypedDict):
    """One of the dice, with its `kind` if it is a stock one, and its faces as they are typed."""

    label: str
    die: DieView
    kind: str
    faces: str


class StockDie(TypedDict):
    """A picture to choose."""

    kind: str
    label: str
    die: DieView


class DicePickerView(TypedDict):
    """`count` is None where the number of dice is fixed."""

    count: StepperView | None
    dice: list[PickedDie]
    stock: list[StockDie]


def coin() -> Die:
    """Tails counts 0, and heads 1."""
    return Die([0, 1], names=[tr("tails"), tr("heads")])


@dataclass
class DicePicker:
    """Reads the dice through `current`, and offers each change to `change`."""

    current: Callable[[], tuple[Die, ...]]
    change: Callable[[tuple[Die, ...]], None]
    counts: range

    def view(self) -> DicePickerView:
        """The dice in use, and the pictures to choose from."""
        dice, stock = self.current(), _stock()
        kinds = {die: kind for kind, (die, _) in stock.items()}
        return {
            "count": stepper(tr("Dice"), len(dice), self.counts) if len(self.counts) > 1 else None,
            "dice": [
                {
                    "label": tr("Die {number}", number=at + 1),
                    "die": die_at_rest(die, at),
                    "kind": kinds.get(die, ""),
                    "faces": _written(die),
                }
                for at, die in enumerate(dice)
            ],
            "stock": [
                {"kind": kind, "label": label, "die": die_at_rest(die, 0)}
                for kind, (die, label) in stock.items()
            ],
        }

    def _put(self, index: int | None, new: Die) -> None:
        self.change(tuple(new if index in (at, None) else d for at, d in enumerate(self.current())))

    @intent()
    def _on_dice_count(self, value: int) -> None:
        dice, count = self.current(), within(tr("The number of dice"), value, self.counts)
        self.change((*dice, *dice[-1:] * count)[:count])

    @intent()
    def _on_die_kind(self, index: int | None, kind: str) -> None:
        stock = _stock()
        self._put(index, stock[one_of("kind", kind, tuple(stock))][0])

    @intent()
    def _on_die_faces(self, index: int | None, text: str) -> None:
        self._put(index, _typed(text))


def _stock() -> dict[str, tuple[Die, str]]:
    return {
        "coin": (coin(), tr("Coin")),
        **{f"d{sides}": (Die(sides), tr("{sides} sides", sides=sides)) for sides in _SIDES},
        "spinner": (Die({1: 3, 2: 2, 3: 1}), tr("Spinner")),
    }


def _written(die: Die) -> str:
    weighted = list(zip(die.faces, die.weights, strict=True))
    if sum(die.weights) > MOST_FACES:
        return ", ".join(f"{face}×{weight}" for face, weight in weighted)
    return ", ".join(str(face) for face, weight in weighted for _ in range(weight))


def _typed(text: str) -> Die:
    """'1, 2, 2, 3' or '1 2 2 3', where '6×30' stands for thirty sixes."""
    if re.search(r"[^\W\dxX]", text):
        return _typed_words(text)
    joined = re.sub(r"\s*([xX×*:])\s*", r"\1", text)
    weights: dict[int, int] = {}
    for item in re.findall(r"[^\s,;()\[\]{}]+", joined):
        if not (found := _FACE.fullmatch(item)):
            raise ValueError(
                tr("“{text}” is not a face. Type whole numbers, like 1, 2, 2, 3.", text=item[:20])
            )
        weights[int(found[1])] = weights.get(int(found[1]), 0) + int(found[2] or 1)
    return Die(weights)


def _typed_words(text: str) -> Die:
    """'red red blue', '2 red, 1 dark blue' or 'red×2, blue'."""
    text = " ".join(text.split())
    items = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    weights: dict[int | str, int] = {}
    for found in filter(None, (_WORD.fullmatch(item.strip("[]{}()'\" ")) for item in items)):
        face = int(found[2]) if found[2].isdecimal() else found[2]  # A mixture is refused.
        weights[face] = weights.get(face, 0) + int(found[1] or found[3] or 1)
    return Die(weights)
