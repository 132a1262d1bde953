"""The results of dice with words. Words have no total, so a result is the faces, in any order."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any, TypeVar

from ..arguments import ArgumentError
from ..game.dice import Faces
from ..text import tr

# A chart of more bars cannot be read, and a long run keeps each result in one byte.
MOST_RESULTS = 250

Weight = TypeVar("Weight", int, Fraction)


def check_results(count: int) -> None:
    """Refuse dice that give too many different results."""
    if count > MOST_RESULTS:
        raise ArgumentError(
            tr(
                "These dice give over {most} different results. Take fewer dice or faces.",
                most=MOST_RESULTS,
            )
        )


def unordered(faces: Iterable[object]) -> tuple[str, ...]:
    """What is the same for these faces in every order."""
    return tuple(sorted(map(str, faces)))


def word_rolls(dice: Sequence[Mapping[Any, Weight]]) -> dict[int, tuple[Faces, Weight]]:
    """Each result's first roll and its weight, by the result's number.

    Numbers follow the results' sorted order, so they do not depend on the order of the dice or
    their faces. Records and pools store them, so this can never change.
    """
    found: dict[tuple[str, ...], tuple[Faces, Any]] = {(): ((), 1)}
    earlier: Faces
    for die in dice:
        before, found = found, {}
        for (earlier, ways), (face, weight) in product(before.values(), die.items()):
            roll = (*earlier, face)
            first, so_far = found.get(unordered(roll), (roll, 0))
            found[unordered(roll)] = first, so_far + ways * weight
        check_results(len(found))
    numbers = {result: number for number, result in enumerate(sorted(found))}
    return {numbers[result]: roll for result, roll in found.items()}
