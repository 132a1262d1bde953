"""A rule set in words. Each rule is a whole clause, and a sentence is a list of them."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..chance.die import ORDINARY, Die, only_dice, shape_of
from ..text import listed, marked, number, tr, tr_plural
from .rule_fields import RuleFields
from .words import dice_count, tiles_name

_PLAY = {
    "choice": marked("Play {tiles} with {dice}, or just one if no tile above {top} is left"),
    "auto": marked("Play {tiles} with {dice}, then just one when the tiles total {top} or less"),
    "fixed": marked("Play {tiles} with {dice}"),
}
_ROLL = {
    "choice": marked("roll {dice} (or one, if you like, once no open tile is above {top})"),
    "auto": marked("roll {dice} (one, once the open tiles total {top} or less)"),
    "fixed": marked("roll {dice}"),
}
_USING = {
    "coin": marked("toss {dice}"),
    "spinner": marked("spin {dice}"),
}
_JUST_ONE = {
    "choice": marked("once no open tile is above {top}, you may use just one"),
    "auto": marked("once the open tiles total {top} or less, use just one"),
}
_COMBINE = {
    ("subtract",): marked("take the smaller number from the larger"),
    ("multiply",): marked("multiply the dice"),
    ("add", "subtract"): marked("add or subtract the dice"),
    ("add", "multiply"): marked("add or multiply the dice"),
    ("subtract", "multiply"): marked("subtract or multiply the dice"),
    ("add", "subtract", "multiply"): marked("add, subtract or multiply the dice"),
}
_MOVES = {
    "sum": marked("shut tiles that add up to the roll"),
    "jackpot": marked("shut the tile for the total or the tiles for both dice"),
    "thai": marked("shut one tile that matches a die or the total"),
}
_MOVES_FOR_A_RESULT = {
    "sum": marked("shut tiles that add up to the result"),
    "jackpot": marked("shut the tile for the result or a tile for each die"),
    "thai": marked("shut one tile that matches a die or the result"),
}
_SCORING = {
    "sum": marked("your penalty is the total of the tiles left open"),
    "count": marked("your penalty is the number of tiles left open"),
    "digits": marked("your penalty is the tiles left open, read as one number"),
}
_SEVERAL = {
    2: marked("two"),
    3: marked("three"),
    4: marked("four"),
    5: marked("five"),
    6: marked("six"),
}
_MOST_SIDES_LISTED = 12


def label_rules(rules: RuleFields) -> str:
    """The tiles, the dice, and whatever else differs from the classic game."""
    plays = _PLAY if _only_dice(rules) else {"fixed": _PLAY["fixed"]}
    play = "; ".join([_with_dice(plays, rules), *_just_one(rules)])
    move = [_move(rules)] if rules.moves != "sum" else []
    scoring = [tr(_SCORING[rules.scoring])] if rules.scoring != "sum" else []
    return "; ".join([play, *_dice_clauses(rules), *move, *_house_clauses(rules), *scoring])


def describe_rules(rules: RuleFields) -> str:
    """The whole rule set in one sentence."""
    steps = listed([_throw(rules), *_dice_clauses(rules), _move(rules)])
    play = tr("With {tiles}, {steps}", tiles=tiles_name(rules.tiles), steps=steps)
    return (
        "; ".join([play, *_just_one(rules), *_house_clauses(rules), tr(_SCORING[rules.scoring])])
        + "."
    )


def describe_changes(rules: RuleFields, usual: RuleFields) -> str:
    """Only what `rules` does differently, in one sentence."""
    changes = ", ".join(clause for clause in clauses(rules) if clause not in clauses(usual))
    return f"{changes[:1].upper()}{changes[1:]}."


def clauses(rules: RuleFields) -> list[str]:
    """Every rule on its own, in the order of play, as on a rule card."""
    return [
        tr("with {tiles}", tiles=tiles_name(rules.tiles)),
        _throw(rules),
        *_dice_clauses(rules),
        _move(rules),
        *_just_one(rules),
        *_house_clauses(rules),
        tr(_SCORING[rules.scoring]),
    ]


def name_dice(dice: Iterable[Die]) -> str:
    """'two dice', or 'one 8-sided die and one 6-sided die'."""
    kinds = [(die, len(list(alike))) for die, alike in groupby(dice)]
    if len(kinds) == 1 and kinds[0][0] == ORDINARY:
        return dice_count(kinds[0][1])
    return listed(_name_alike(die, count) for die, count in kinds)


def _name_alike(die: Die, count: int) -> str:
    shape = shape_of(die)
    slots = {"several": tr(_SEVERAL[count]) if count > 1 else "", "faces": _name_faces(die)}
    if shape == "coin":
        return tr_plural("one coin ({faces})", "{several} coins ({faces})", count, **slots)
    if shape == "spinner":
        return tr_plural("one spinner ({faces})", "{several} spinners ({faces})", count, **slots)
    if die.counts_up and not die.names:
        slots["sides"] = str(len(die.faces))
        return tr_plural("one {sides}-sided die", "{several} {sides}-sided dice", count, **slots)
    return tr_plural("one die ({faces})", "{several} dice ({faces})", count, **slots)


def _name_faces(die: Die) -> str:
    """'1, 1, 2, 3', '3 red and 5 blue', or '1 on 30 parts and 2 on 1 part'."""
    faces = [f"{die.name(face)} = {face}" if die.names else die.name(face) for face in die.faces]
    if len(set(die.weights)) == 1:
        return ", ".join(faces)
    weighted = list(zip(faces, die.weights, strict=True))
    if die.worded:
        return listed(tr("{copies} {thing}", copies=number(n), thing=face) for face, n in weighted)
    if sum(die.weights) <= _MOST_SIDES_LISTED:
        return ", ".join(face for face, n in weighted for _ in range(n))
    return listed(
        tr_plural("{face} on {count} part", "{face} on {count} parts", n, face=face)
        for face, n in weighted
    )


def _rolled(rules: RuleFields) -> tuple[Die, ...]:
    return rules.dice[:1] if rules.one_die == "always" else rules.dice


def _with_dice(clauses: dict[str, str], rules: RuleFields) -> str:
    dice = _rolled(rules)
    clause = clauses.get(rules.one_die if len(dice) > 1 else "fixed", clauses["fixed"])
    return tr(clause, tiles=tiles_name(rules.tiles), dice=name_dice(dice), top=dice[0].faces[-1])


def _only_dice(rules: RuleFields) -> bool:
    return only_dice(_rolled(rules))


def _throw(rules: RuleFields) -> str:
    """A die is rolled, a coin tossed and a spinner spun."""
    if _only_dice(rules):
        return _with_dice(_ROLL, rules)
    verbs = groupby(_rolled(rules), lambda die: _USING.get(shape_of(die), _ROLL["fixed"]))
    return ", ".join(tr(verb, dice=name_dice(dice)) for verb, dice in verbs)


def _just_one(rules: RuleFields) -> Iterator[str]:
    """For dice, `_ROLL` says this in brackets. Coins and spinners have their faces there."""
    if not _only_dice(rules) and len(rules.dice) > 1 and rules.one_die in _JUST_ONE:
        yield tr(_JUST_ONE[rules.one_die], top=rules.dice[0].faces[-1])


def _dice_clauses(rules: RuleFields) -> Iterator[str]:
    if rules.combine in _COMBINE and len(_rolled(rules)) > 1:
        yield tr(_COMBINE[rules.combine])


def _move(rules: RuleFields) -> str:
    if not _only_dice(rules) and rules.moves == "sum" and rules.combine == ("add",):
        return tr("shut tiles that add up to the total shown")
    just_added = rules.combine == ("add",) and (len(rules.dice) == 2 or rules.moves != "jackpot")
    return tr((_MOVES if just_added else _MOVES_FOR_A_RESULT)[rules.moves])


def _house_clauses(rules: RuleFields) -> Iterator[str]:
    if rules.one_die in ("choice", "auto") and len(set(rules.dice)) > 1:
        rolled = marked("when you roll just one, it is the first")
        yield tr(rolled) if _only_dice(rules) else tr("when you use just one, it is the first")
    if most := rules.max_tiles:
        yield tr_plural(
            "shut at most {count} tile at a time", "shut at most {count} tiles at a time", most
        )
    if rules.free_doubles and len(_rolled(rules)) > 1:
        yield tr("roll again if the dice all match and you cannot move")
    if rules.unlucky_seven:
        yield tr("a 7 ends your turn")
    if first := rules.start_with:
        yield tr("your first move must use the {tile}", tile=first)
    if last := rules.finish_with:
        yield tr("the box counts as shut only if your last move uses the {tile}", tile=last)
