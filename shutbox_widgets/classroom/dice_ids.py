"""The name of a pool of rolls: `2d6`, `1d4-1d8` or `2d6-product`. Like dice share one pool."""

from collections.abc import Iterable
from itertools import groupby

from ..analysis.experiment import Experiment, Result, checked_experiment
from ..chance.die import Die
from ..game.rule_codes import die_code, die_of


def dice_id(dice: Iterable[Die], result: Result = "sum") -> str:
    """Neither the dice's order nor what a pupil has called their faces makes another pool."""
    codes = sorted(die_code(Die(dict(zip(it.faces, it.weights, strict=True)))) for it in dice)
    words = [f"{len(list(alike))}{code}" for code, alike in groupby(codes)]
    return "-".join(words if result == "sum" or len(codes) == 1 else [*words, result])


def experiment_of(id: str) -> Experiment:
    """The dice and the result that `id` stands for."""
    words = id.split("-")
    result = words.pop() if words[-1].isalpha() else "sum"
    dice = [die for word in words for die in [die_of(word[1:])] * int(word[0])]
    return checked_experiment(dice, result)
