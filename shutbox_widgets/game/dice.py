"""Rolls of any dice: every outcome, and repeatable random ones."""

import hashlib
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from math import prod

from ..chance.die import ORDINARY, Die
from .cache import cached

Faces = tuple[int, ...]

FACES = range(1, 7)
ORDINARY_PAIR = (ORDINARY, ORDINARY)


def throws(dice: Sequence[Die]) -> int:
    """In how many equally likely ways these dice can fall."""
    return prod(sum(die.weights) for die in dice)


def weighted_rolls(dice: Sequence[Die]) -> Iterator[tuple[Faces, int]]:
    """Each ordered roll, and in how many of the `throws` it comes up."""
    weights = map(prod, product(*(die.weights for die in dice)))
    return zip(product(*(die.faces for die in dice)), weights, strict=True)


@cached()
def unordered_rolls(dice: tuple[Die, ...]) -> dict[Faces, int]:
    """`weighted_rolls`, with the first roll of some faces standing for them in any order."""
    rolls: dict[Faces, int] = {(): 1}
    for die in dice:
        before, rolls = rolls, {}
        first: dict[Faces, Faces] = {}
        for faces, weight in before.items():
            for face, ways in zip(die.faces, die.weights, strict=True):
                roll = first.setdefault(tuple(sorted((*faces, face))), (*faces, face))
                rolls[roll] = rolls.get(roll, 0) + weight * ways
    return rolls


def thrown(dice: Sequence[Die], throw: int) -> Faces:
    """The faces of throw number `throw`, counting from 0 and starting again after the last."""
    faces: Faces = ()
    for die in reversed(dice):
        throw, side = divmod(throw, sum(die.weights))
        faces = (die.faces[bisect(list(accumulate(die.weights)), side)], *faces)
    return faces


def seeded_roll(seed: str, number: int, dice: Sequence[Die] = ORDINARY_PAIR) -> Faces:
    """The faces of roll `number` under `seed`; a one-die roll uses the first.

    A hash, not a generator, so that no Python version or earlier choice can change a roll.
    """
    digest = hashlib.sha256(f"{seed}:{number}".encode()).digest()
    return thrown(dice, int.from_bytes(digest, "big"))
