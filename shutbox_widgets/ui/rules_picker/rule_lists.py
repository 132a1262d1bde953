"""A drop-down list for each choice in a rule set."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from ...chance.die import Die
from ...game.rule_fields import MOST_DICE, MOST_TILES
from ...game.rule_wording import name_dice
from ...game.rules import Rules
from ...game.words import dice_count, tiles_name
from ...text import marked, number, tr
from ..intents import BadIntent
from ..look.controls import Choice, choice

RuleValue = str | int | bool | None

_SIDES = (2, 4, 6, 8, 10, 12, 20)
_MOVES = {
    "sum": marked("Any that add up"),
    "jackpot": marked("Jackpot: total or both dice"),
    "thai": marked("Thai: one tile"),
}
_SCORING = {
    "sum": marked("Add the open tiles"),
    "count": marked("Missionary: count them"),
    "digits": marked("Pub digits"),
}
_COMBINE = {
    "add": marked("Add"),
    "subtract": marked("Subtract"),
    "multiply": marked("Multiply"),
    "add subtract": marked("Add or subtract"),
    "add multiply": marked("Add or multiply"),
    "subtract multiply": marked("Subtract or multiply"),
    "add subtract multiply": marked("Add, subtract or multiply"),
}
_SEVEN = {False: marked("Is like any roll"), True: marked("Ends the turn")}
_DOUBLES = {False: marked("Are like any roll"), True: marked("Roll again if stuck")}


class RuleList(TypedDict):
    """`field` and an option's value go back to `changed`."""

    field: str
    choice: Choice[RuleValue]


def rule_lists(rules: Rules) -> list[RuleList]:
    """Every list that has a meaning under `rules`."""
    several = len(rules.dice) > 1
    counts = {count: number(count) for count in range(1, MOST_DICE + 1)}
    most = {n: tr("At most {count}", count=n) for n in sorted({1, 2, 3, rules.max_tiles or 1})}
    any_tile = {None: tr("Any tile")} | {tile: tr("The {tile}", tile=tile) for tile in rules.tiles}
    lists = [
        several and rule_list("one_die", tr("Dice"), rules.one_die, _one_die(rules).items()),
        _tiles(rules),
        rule_list("dice", tr("Number of dice"), len(rules.dice), counts.items()),
        *(_die(at, die) for at, die in enumerate(rules.dice)),
        several and _marked("combine", tr("Use the dice"), " ".join(rules.combine), _COMBINE),
        several and _marked("free_doubles", tr("Doubles"), rules.free_doubles, _DOUBLES),
        _marked("moves", tr("Tiles to shut"), rules.moves, _MOVES),
        rule_list(
            "max_tiles",
            tr("Tiles in a move"),
            rules.max_tiles,
            [(None, tr("No limit")), *most.items()],
        ),
        _marked("unlucky_seven", tr("A seven"), rules.unlucky_seven, _SEVEN),
        _marked("scoring", tr("Scoring"), rules.scoring, _SCORING),
        rule_list("start_with", tr("Start with"), rules.start_with, any_tile.items()),
        rule_list("finish_with", tr("Finish with"), rules.finish_with, any_tile.items()),
    ]
    return [each for each in lists if each]


def changed(rules: Rules, field: str, value: RuleValue) -> Rules:
    """`rules` with the option that was chosen from one list."""
    places = {f"die {at}": at for at in range(len(rules.dice))}
    if value is None and field in ("tiles", *places):
        return rules
    if field in places and isinstance(value, int):
        at = places[field]
        return rules.replace(dice=(*rules.dice[:at], Die(value), *rules.dice[at + 1 :]))
    if field == "dice" and isinstance(value, int) and 1 <= value <= MOST_DICE:
        return rules.replace(dice=(*rules.dice, *rules.dice[-1:] * value)[:value])
    if field == "combine":
        return rules.replace(combine=str(value).split())
    if field not in vars(rules):
        raise BadIntent
    return rules.replace(**{field: value})


def rule_list(
    field: str, label: str, value: RuleValue, options: Iterable[tuple[RuleValue, str]]
) -> RuleList:
    """One list, from each option's value and label."""
    return {"field": field, "choice": choice(label, value, options)}


def _marked(
    field: str, label: str, value: RuleValue, options: Mapping[str, str] | Mapping[bool, str]
) -> RuleList:
    return rule_list(field, label, value, [(each, tr(text)) for each, text in options.items()])


def _one_die(rules: Rules) -> dict[str, str]:
    top, every = rules.dice[0].faces[-1], dice_count(len(rules.dice))
    return {
        "choice": tr("One die or two once no tile is above {top}", top=top)
        if len(rules.dice) == 2
        else tr("One die or all once no tile is above {top}", top=top),
        "auto": tr("One die once the tiles total {top} or less", top=top),
        "never": tr("Always {dice}", dice=every),
        "always": tr("Always one die"),
    }


def _tiles(rules: Rules) -> RuleList:
    count = len(rules.tiles) if rules.tiles[-1] == len(rules.tiles) else None
    sizes = [(size, number(size)) for size in range(1, MOST_TILES + 1)]
    own = [] if count else [(None, tiles_name(rules.tiles))]
    return rule_list("tiles", tr("Tiles"), count, [*sizes, *own])


def _die(at: int, die: Die) -> RuleList:
    sides = next((sides for sides in _SIDES if die == Die(sides)), None)
    kinds = [(n, tr("{sides} sides", sides=n) if n > 2 else tr("Coin: 1 or 2")) for n in _SIDES]
    own = [] if sides else [(None, name_dice([die]))]
    return rule_list(f"die {at}", tr("Die {number}", number=at + 1), sides, [*kinds, *own])
