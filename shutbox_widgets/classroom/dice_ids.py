"""The name of a pool of rolls: `2d6`, `1d4-1d8` or `2d6-product`. Like dice share one pool."""

from collections.abc import Iterable
from itertools import groupby

from ..analysis.experiment import Experiment, Result, checked_experiment
from ..chance.die import Die
from ..game.rule_codes import die_code, die_of


def dice_id(dice: Iterable[Die], result: Result = "sum") -> str:
    """Neither the dice's order nor what a pupil has called their faces makes another pool."""
    codes = sorted(map(_code, dice))
    words = [f"{len(list(alike))}{code}" for code, alike in groupby(codes)]
    return "-".join(words if result == "sum" or len(codes) == 1 else [*words, result])


def experiment_of(id: str) -> Experiment:
    """The dice and the result that `id` stands for."""
    words = id.split("-")
    result = words.pop() if words[-1].isalpha() else "sum"
    dice = [die for word in words for die in [_die(word[1:])] * int(word[0])]
    return checked_experiment(dice, result)


def _code(die: Die) -> str:
    """Only faces that are words are written as names, so a code with names stands for words."""
    weights = dict(sorted(zip(die.faces, die.weights, strict=True)))
    if die.worded:
        return die_code(Die(dict(enumerate(weights.values(), 1)), weights))
    return die_code(Die(weights))


def _die(code: str) -> Die:
    die = die_of(code)
    return Die(dict(zip(die.names, die.weights, strict=True))) if die.names else die
