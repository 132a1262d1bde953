"""How a die, coin or spinner looks; die.js draws it."""

from typing import Any, NotRequired, TypedDict

from ...chance.die import Die, face_paints
from ...chance.die import Shape as Shape
from ...chance.die import shape_of as shape_of
from ...chance.outcomes import Paint
from ...chance.wheel import rim_marks, wedges
from ...text import marked, tr

_COLOURS = (marked("Red die"), marked("White die"), marked("Yellow die"), marked("Purple die"))
_MOST_PIPS = 6


class Sector(TypedDict):
    """One part of a spinner, as wheel.py lays it out. `landed` is where the arrow is, in turns."""

    text: str
    path: str
    place: str
    size: float
    fill: str
    ink: str
    landed: float | None


class DieView(TypedDict):
    """One face. `text` is empty before the roll, and `pips` is 0 where it is written out."""

    shape: Shape
    colour: int
    text: str
    pips: int
    sectors: list[Sector]
    marks: NotRequired[str]
    paint: NotRequired[str]


def die_view(die: Die, face: Any = None, index: int = 0) -> DieView:
    """`die` showing `face`, or not yet rolled. Its place among the dice gives its colour."""
    shape = shape_of(die)
    if shape == "spinner":
        if face is None:
            return spinner_view(die, None, index)
        if die.worded:  # At this size a word would not fit on the hub.
            return counter_view(die.name(face), face_paints(die)[face])
        return spinner_view(die, face, index) | {"text": die.name(face)}
    return {
        "shape": shape,
        "colour": index % len(_COLOURS),
        "text": "" if face is None else die.name(face),
        "pips": pips_of(die, face),
        "sectors": [],
    }


def pips_of(die: Die, face: Any) -> int:
    """0 if the face is written out."""
    dotted = shape_of(die) == "d6" and not die.names and die.faces[-1] <= _MOST_PIPS
    return (face or 0) if dotted else 0


def counter_view(text: str, paint: Paint) -> DieView:
    """A coloured counter with a word on it."""
    return {
        "shape": "coin",
        "colour": 1,
        "text": text,
        "pips": 0,
        "sectors": [],
        "paint": paint.style,
    }


def spinner_view(die: Die, face: Any = None, index: int = 0) -> DieView:
    """Any die as a spinner whose arrow points to `face`."""
    sectors: list[Sector] = []
    for (each, paint), wedge in zip(face_paints(die).items(), wedges(die.weights), strict=True):
        name = die.name(each)
        sectors.append(
            {
                "text": name,
                "path": wedge.path,
                "place": f"translate({wedge.x} {wedge.y}) rotate({wedge.tilt(name)})",
                "size": round(min(22 if die.worded else 36, 92 / len(name), 260 * wedge.share), 1),
                "fill": paint.fill,
                "ink": paint.ink,
                # Off the middle, so that the arrow leaves the name in view.
                "landed": round(wedge.start + wedge.share / 4, 4) if each == face else None,
            }
        )
    return {
        "shape": "spinner",
        "colour": 1 if die.worded else index % len(_COLOURS),  # A red rim would pass for "red".
        "text": "",
        "pips": 0,
        "sectors": sectors,
        "marks": rim_marks(die.weights),
    }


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
