"""Exact counting: ways to roll a total, ways to shut it, and what chance alone can do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, exp, factorial, lgamma, log, prod, sqrt
from typing import TypeVar

from ..arguments import shown, whole, within
from ..game.dice import Faces, outcomes
from ..game.rules import Move, Rules
from ..game.turn import checked_rules

DICE = range(1, 7)
SIDES = range(4, 21)
TOTALS = range(2, 13)
FAIR = (1, 1, 1, 1, 1, 1)
ORDINARY = 0.95

_Weight = TypeVar("_Weight", int, Fraction)


def ways_to_roll(dice: int = 2, sides: int = 6, *, ordered: bool = True) -> dict[int, int]:
    """{total: outcomes that give it}. `ordered=False` counts 3+4 and 4+3 as one, the mistake."""
    dice, sides = within("dice", dice, DICE), within("sides", sides, SIDES)
    if ordered:
        return _add_dice([1] * sides, dice)
    ways = [Counter({0: 1})] + [Counter[int]() for _ in range(dice)]
    # Taking the faces in rising order reaches each unordered outcome exactly once.
    for face in range(1, sides + 1):
        for used in range(dice):
            ways[used + 1].update({total + face: count for total, count in ways[used].items()})
    return dict(sorted(ways[dice].items()))


def ways_in_event(
    ways: dict[int, int], totals: Iterable[int], all_alike: int | None = None
) -> dict[int, int]:
    """The part of `ways` that gives `totals`, or in which `all_alike` dice show one face."""
    if all_alike:
        return {total: int(total % all_alike == 0) for total in ways}
    picked = set(totals)
    return {total: count if total in picked else 0 for total, count in ways.items()}


def chance_of(totals: Iterable[int], dice: int = 2, sides: int = 6) -> Fraction:
    """The chance that fair dice give one of `totals`."""
    ways = ways_to_roll(dice, sides)
    return Fraction(sum(ways_in_event(ways, totals).values()), sum(ways.values()))


def checked_weights(weights: Iterable[float]) -> tuple[float, ...]:
    """Six relative weights, one for each face of a die."""
    found = tuple(weights) if isinstance(weights, Iterable) else ()
    try:
        usable = len(found) == 6 and all(0 <= weight <= 1e9 for weight in found) and any(found)
    except TypeError:
        usable = False
    if not usable:
        raise ValueError(
            f"weights must be six numbers, none negative and not all 0, not {shown(weights)}."
        )
    return tuple(float(weight) if whole(weight) is None else int(weight) for weight in found)


def total_chances(weights: Iterable[float] = FAIR, dice: int = 2) -> dict[int, Fraction]:
    """{total: chance} for dice whose six faces come up in proportion to `weights`."""
    exact = [Fraction(str(weight)) for weight in checked_weights(weights)]
    return _add_dice([weight / sum(exact) for weight in exact], within("dice", dice, DICE))


def unordered_rolls(total: int, dice: int, sides: int, lowest: int = 1) -> Iterator[Faces]:
    """Each set of faces that makes `total`, in rising order."""
    if dice == 0:
        yield ()
        return
    for face in range(max(lowest, total - (dice - 1) * sides), min(sides, total // dice) + 1):
        for rest in unordered_rolls(total - face, dice - 1, sides, face):
            yield (face, *rest)


def orders(faces: Faces) -> int:
    """How many ordered outcomes show these faces."""
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))


def shuttable_totals(rules: Rules) -> range:
    """The totals worth asking about: up to the highest roll or the whole box."""
    return range(1, max(TOTALS[-1], sum(rules.tiles)) + 1)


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
        for faces in outcomes(dice)
        if sum(faces) == total
    ] or [(total,)]
    moves = {move for faces in rolls for move in rules.legal_moves(tiles, faces)}
    return tuple(sorted(moves, key=lambda move: (len(move), move)))


def surviving_rolls(rules: Rules, open: Iterable[int] | None, dice: int = 2) -> tuple[Faces, ...]:
    """The ordered rolls of `dice` dice that allow a move."""
    tiles = checked_rules(rules).position(open)
    rolls = outcomes(within("dice", dice, range(1, 3)))
    return tuple(faces for faces in rolls if checked_rules(rules).legal_moves(tiles, faces))


def survival_chance(rules: Rules, open: Iterable[int] | None, dice: int = 2) -> Fraction:
    """The chance that the next roll of `dice` dice allows a move."""
    return Fraction(len(surviving_rolls(rules, open, dice)), len(outcomes(dice)))


def chance_of_at_least(hits: int, trials: int, chance: Fraction) -> Fraction:
    """The chance of `hits` or more successes in `trials` independent tries."""
    win, out_of = Fraction(chance).as_integer_ratio()
    ways = sum(
        comb(trials, count) * win**count * (out_of - win) ** (trials - count)
        for count in range(max(hits, 0), trials + 1)
    )
    return Fraction(ways, out_of**trials)


@lru_cache(maxsize=4096)
def ordinary_range(trials: int, chance: float) -> tuple[int, int]:
    """The fewest and most successes left once 2.5% at most is cut from each binomial tail."""
    if chance in (0, 1):
        return round(trials * chance), round(trials * chance)
    return _lower_cut(trials, chance), trials - _lower_cut(trials, 1 - chance)


def _lower_cut(trials: int, chance: float) -> int:
    # What lies over seven standard deviations below the mean is too small to move the cut.
    hits = max(0, int(trials * chance - 7 * sqrt(trials * chance * (1 - chance))) - 7)
    ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    below = step = exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
    while below <= (1 - ORDINARY) / 2:
        step *= (trials - hits) / (hits + 1) * chance / (1 - chance)
        below += step
        hits += 1
    return hits


def _add_dice(faces: Sequence[_Weight], dice: int) -> dict[int, _Weight]:
    totals = dict(enumerate(faces, 1))
    for _ in range(dice - 1):
        before, totals = totals, {}
        for total, ways in before.items():
            for face, weight in enumerate(faces, 1):
                totals[total + face] = totals.get(total + face, 0) + ways * weight
    return totals
