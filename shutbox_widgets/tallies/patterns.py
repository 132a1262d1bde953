"""What a line of numbers can be: the possible totals, row numbers, or something that dice gave."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import log, sqrt

from .tally import Reading


def rises(numbers: Sequence[int]) -> bool:
    return all(a < b for a, b in pairwise(numbers))


def in_order(numbers: list[int]) -> bool:
    return sorted(numbers) in (numbers, numbers[::-1])


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether each is one more than the last, or starts again from 1."""
    steps = [b == a + 1 or (b == 1 and a > 2) for a, b in pairwise(numbers)]
    return bool(numbers) and all(steps) and (numbers[0] < 2 or len(numbers) > 11)


def lists_totals(numbers: Sequence[int], reading: Reading) -> bool:
    """Whether they are most of the possible totals in order, or every one just once."""
    totals = reading.totals
    if len(numbers) > len(totals) + 3 or (reading.dice > 1 and 1 in numbers[:2]):
        return False
    possible = [number for number in numbers if number in totals]
    if len(set(possible)) == len(numbers) == len(totals) > 8:
        return True
    enough = len(set(possible)) >= max(4, 0.6 * len(totals), len(numbers) - 1)
    return enough and in_order(possible)


@cache
def chances(dice: int, sides: int) -> dict[int, float]:
    fewer = chances(dice - 1, sides) if dice > 1 else {0: 1.0}
    totals = range(dice, dice * sides + 1)
    return {t: sum(fewer.get(t - face - 1, 0) for face in range(sides)) / sides for t in totals}


def is_sample(counts: Counter[int], reading: Reading) -> bool:
    """Whether dice could give these counts: a G-test and a test of the mean, both generous."""
    chance = chances(reading.dice, reading.sides)
    seen = {total: counts[total] for total in chance if counts[total] > 0}
    size = sum(seen.values())
    misfit = 2 * sum(n * log(n / size / chance[total]) for total, n in seen.items())
    drift = sum(n * (total - reading.dice * (reading.sides + 1) / 2) for total, n in seen.items())
    spread = sqrt(size * reading.dice * (reading.sides**2 - 1) / 12)
    return misfit <= 2 * len(chance) + 10 + 0.1 * size and abs(drift) <= 3.7 * spread + 0.1 * size


def could_be_rolls(numbers: list[int], reading: Reading) -> bool:
    """Whether they look rolled, but for a slip, unlike ages or a running score."""
    slips = sum(number not in reading.totals for number in numbers)
    drifts = len(numbers) > 7 and in_order(numbers)
    return slips <= 1 + len(numbers) // 10 and not drifts and is_sample(Counter(numbers), reading)


def in_proportion(counts: Sequence[int], model: Sequence[float]) -> bool:
    """Whether `counts` are `model` scaled and rounded. Tiny counts always nearly are."""
    scale = sum(counts) / (sum(model) or 1)
    close = all(abs(a - scale * b) < 0.9 for a, b in zip(counts, model, strict=True))
    return close and len(counts) > 4 and sum(counts) > 1.5 * len(counts)
