"""The label and the colour of an outcome, wherever it is drawn or written."""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from ..text import marked, tr

_DARK, _LIGHT = "#2b2118", "#fff"


class Paint(NamedTuple):
    """A `fill`, and the `ink` that can be read on it."""

    fill: str
    ink: str = _DARK

    @property
    def style(self) -> str:
        """As the CSS variables that dice, counters and labels are coloured by."""
        return f"--body:{self.fill};--ink:{self.ink}"


class Colour(NamedTuple):
    """`printed` is light, so that lines and words on it survive a photocopier."""

    paint: Paint
    printed: Paint
    other_names: str


COLOURS = {
    marked("red"): Colour(Paint("#d2352b", _LIGHT), Paint("#f28b78"), "rojo roja"),
    marked("blue"): Colour(Paint("#1f6fd0", _LIGHT), Paint("#86b8f0"), "azul"),
    marked("green"): Colour(Paint("#1e8745", _LIGHT), Paint("#8fd0a0"), "verde"),
    marked("yellow"): Colour(Paint("#ffd426"), Paint("#ffc940"), "amarillo amarilla"),
    marked("orange"): Colour(Paint("#f58a1f"), Paint("#ffb066"), "naranja anaranjado"),
    marked("purple"): Colour(
        Paint("#8348b5", _LIGHT), Paint("#c9a5e8"), "violet morado morada violeta púrpura"
    ),
    marked("pink"): Colour(Paint("#f79ac8"), Paint("#fbc4df"), "rosa rosado rosada"),
    marked("brown"): Colour(Paint("#84532b", _LIGHT), Paint("#c79f7a"), "marrón marron café"),
    marked("grey"): Colour(Paint("#a3a7ad"), Paint("#ccc"), "gray gris"),
    marked("white"): Colour(Paint("#fff"), Paint("#fff"), "blanco blanca"),
    marked("black"): Colour(Paint("#222", _LIGHT), Paint("#555", _LIGHT), "negro negra"),
}
COLOUR_NAMES = {
    word: name for name, colour in COLOURS.items() for word in (name, *colour.other_names.split())
}
_PASTELS = ("#ffd98a", "#9fd8d2", "#f7b7a3", "#c3c1f0", "#cfe39a", "#f0c2e0", "#a9d1f5")
# Beside named colours, a hue would be taken for one more.
_NEUTRALS = ("#f6e3b8", "#dccfb8", "#fdfaf2")


def colour_of(outcome: object) -> str | None:
    """The key in `COLOURS` of a word such as "Red" or "rojo"."""
    return COLOUR_NAMES.get(outcome.casefold()) if isinstance(outcome, str) else None


def label(outcome: object) -> str:
    """A colour's English name in the reader's language, and anything else as it was given."""
    text = str(outcome)
    if text.lower() not in COLOURS:
        return text
    name = tr(text.lower())
    return name if text.islower() else name.upper() if text.isupper() else name.capitalize()


def shortened(name: str, names: Iterable[str]) -> str:
    """A number whole, and of a word as much as tells it from the other `names`: 'r', or 'blu'."""
    if name.lstrip("-").isdigit():
        return name
    others = [other for other in names if other != name]
    starts = (name[:length] for length in range(1, len(name)))
    return next((it for it in starts if not any(other.startswith(it) for other in others)), name)


def paints(outcomes: Iterable[object]) -> dict[object, Paint]:
    """The colour that each outcome names, or else one that tells it from its neighbours."""
    named = {outcome: colour_of(outcome) for outcome in outcomes}
    spare = cycle(_NEUTRALS if any(named.values()) else _PASTELS)
    return {it: COLOURS[name].paint if name else Paint(next(spare)) for it, name in named.items()}
