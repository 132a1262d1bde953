"""How a die, coin or spinner looks; die.js draws it."""

from typing import TypedDict

from ...chance.die import Die
from ...chance.die import Shape as Shape
from ...chance.die import shape_of as shape_of
from ...text import marked, tr

_COLOURS = (marked("Red die"), marked("White die"), marked("Yellow die"), marked("Purple die"))
_MOST_PIPS = 6


class Sector(TypedDict):
    """One part of a spinner."""

    text: str
    weight: int
    landed: bool


class DieView(TypedDict):
    """One face. `text` is empty before the roll, and `pips` is 0 where it is written out."""

    shape: Shape
    colour: int
    text: str
    pips: int
    sectors: list[Sector]


def die_view(die: Die, face: int | None = None, index: int = 0) -> DieView:
    """`die` showing `face`, or not yet rolled. Its place among the dice gives its colour."""
    shape = shape_of(die)
    dotted = shape == "d6" and not die.names and die.faces[-1] <= _MOST_PIPS
    return {
        "shape": shape,
        "colour": index % len(_COLOURS),
        "text": "" if face is None else die.name(face),
        "pips": (face or 0) if dotted else 0,
        "sectors": sectors_of(die, face) if shape == "spinner" else [],
    }


def sectors_of(die: Die, face: int | None = None) -> list[Sector]:
    """`die` as a spinner that has landed on `face`."""
    return [
        {"text": die.name(each), "weight": weight, "landed": each == face}
        for each, weight in zip(die.faces, die.weights, strict=True)
    ]


def die_name(die: Die, index: int) -> str:
    """What tells this die from the others that are rolled with it."""
    shape = shape_of(die)
    if shape == "coin":
        return tr("Coin {place}:", place=index + 1)
    if shape == "spinner":
        return tr("Spinner {place}:", place=index + 1)
    return tr(_COLOURS[index % len(_COLOURS)])


def die_at_rest(die: Die, index: int = 0) -> DieView:
    """A die shows its highest face, which says what it is. A spinner shows all of them."""
    return die_view(die, None if shape_of(die) == "spinner" else die.faces[-1], index)
