"""A game as a picture, and as a rule card."""

from typing import TypedDict

from ...game.rule_wording import clauses
from ...game.rules import Rules
from ...text import tr
from ...ui.look.die import DieView, die_at_rest


class GamePicture(TypedDict):
    tiles: tuple[int, ...]
    dice: list[DieView]


class RuleCard(TypedDict):
    title: str
    picture: GamePicture
    rules: list[str]
    code: str


def picture_of(rules: Rules) -> GamePicture:
    """A full box and its dice."""
    return {
        "tiles": rules.tiles,
        "dice": [die_at_rest(die, at) for at, die in enumerate(rules.dice)],
    }


def rule_card(rules: Rules, name: str) -> RuleCard:
    """All that someone needs to play on a real box, or to find the game again."""
    return {
        "title": name,
        "picture": picture_of(rules),
        "rules": clauses(rules),
        "code": tr("Code: {code}", code=rules.code),
    }
