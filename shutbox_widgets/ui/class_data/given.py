"""The game that the teacher has given the class."""

from ...game.rules import Rules
from ...text import tr
from .orders import class_order


def given_rules() -> Rules | None:
    """The rules that take the place of a pupil's own choice, if there are any."""
    id = class_order("given_rules")
    return Rules.from_id(id) if id else None


def given_note(given: Rules | None, playing: Rules) -> str:
    """Says that this is the class's game, or that that comes after the one in hand."""
    if given is None:
        return ""
    if given != playing:
        return tr("Your teacher has chosen another game for the class. New game starts it.")
    return tr("Your teacher has chosen this game for the class.")
