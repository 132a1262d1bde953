"""Exact counting: ways to shut a total, rolls that allow a move, and what chance alone can do."""

from bisect import bisect
from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate, islice

from ..arguments import within
from ..chance.binomial import binomial_weights
from ..game.cache import by_length, cached
from ..game.dice import Faces, throws, unordered_rolls
from ..game.rules import Move, Rules, checked_rules

ORDINARY = 0.95


@cached(lambda found: sum(map(by_length, found.values())))
def rolls_by_result(rules: Rules, dice: int) -> dict[int, list[Faces]]:
    """The unordered rolls that may stand for each number."""
    found: dict[int, list[Faces]] = {}
    for faces in unordered_rolls(rules.dice_for(dice)):
        for result in rules.results(faces):
            found.setdefault(result, []).append(faces)
    return found


def shuttable_totals(rules: Rules) -> range:
    """The totals worth asking about: up to the highest total of the dice, or the whole box."""
    highest = sum(die.faces[-1] for die in rules.dice)
    return range(1, max(12, highest, sum(rules.tiles)) + 1)


def ways_to_shut(
    total: int, rules: Rules | None = None, open: Iterable[int] | None = None
) -> tuple[Move, ...]:
    """Every move that some roll of `total` allows: fewest tiles first, then lowest tile first."""
    rules = checked_rules(rules)
    tiles = rules.position(open)
    total = within("total", total, shuttable_totals(rules))
    # A total that the dice cannot show is asked about as if one big die had shown it.
    rolls = [
        faces
        for dice in rules.dice_choices(tiles)
        for faces in rolls_by_result(rules, dice).get(total, ())
    ] or [(total,)]
    if rules.moves == "sum":
        # Any one roll that offers the total offers every way to make it.
        rolls = list(islice((faces for faces in rolls if total in rules._offer(faces)[0]), 1))
    moves = {
        move
        for faces in rolls
        for move in rules.legal_moves(tiles, faces)
        # Where a roll has several results, the moves for its others are another question.
        if sum(move) == total or (rules.moves != "sum" and _uses_faces(rules, move, faces))
    }
    return tuple(sorted(moves, key=lambda move: (len(move), move)))


def _uses_faces(rules: Rules, move: Move, faces: Faces) -> bool:
    return set(move) <= set(faces) and (len(move) > 1 or rules.moves == "thai")


def survival_chance(rules: Rules, open: Iterable[int] | None, dice: int = 2) -> Fraction:
    """The chance that the next roll of `dice` dice allows a move."""
    rules = checked_rules(rules)
    tiles, every = rules.position(open), throws(rules.dice_for(dice))
    kinds = unordered_rolls(rules.dice_for(dice)).items()
    return Fraction(sum(ways for faces, ways in kinds if rules.legal_moves(tiles, faces)), every)


@cached(lambda chance: chance.denominator.bit_length() // 4)
def chance_of_at_least(hits: int, trials: int, chance: Fraction) -> Fraction:
    """The chance of `hits` or more successes in `trials` independent tries."""
    weights = binomial_weights(trials, Fraction(chance))
    enough = (weight for count, weight in weights.items() if count >= hits)
    return sum(enough, Fraction()) / sum(weights.values())


@cached()
def ordinary_range(trials: int, chance: float) -> tuple[int, int]:
    """The fewest and most successes left once 2.5% at most is cut from each binomial tail."""
    weights = binomial_weights(trials, chance, negligible=1e-12)
    tail = sum(weights.values()) * (1 - ORDINARY) / 2
    below = bisect(list(accumulate(weights.values())), tail)
    above = bisect(list(accumulate(reversed(weights.values()))), tail)
    return min(weights) + below, max(weights) - above
