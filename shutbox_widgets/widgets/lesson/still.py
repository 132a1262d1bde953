"""As much of a lesson as has been reached, as a still picture."""

from collections.abc import Iterator

from ...ui.stills.cards import card
from ...ui.stills.layout import Piece, note, words
from .section import SectionParts


def draw(view: SectionParts) -> Iterator[Piece]:
    if header := view.get("header"):
        yield from (note(header["about"]), words(header["title"], 22, bold=True))
    yield from map(card, view["cards"])
