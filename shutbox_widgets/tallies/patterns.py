"""Lines of numbers too orderly to be chance: possible totals, row numbers, sums and theory."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations, pairwise
from math import log, sqrt

from .cells import is_kind, numbers_in
from .sheet import SAMPLE, Column
from .tally import Reading


def is_sorted(numbers: Sequence[int]) -> bool:
    """Whether they strictly rise, or strictly fall."""
    return all(a < b for a, b in pairwise(numbers)) or all(a > b for a, b in pairwise(numbers))


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether they number the rows, allowing for a few gaps and fresh starts."""
    numbers = list(numbers)
    if len(numbers) < 5:
        return len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))
    if len(numbers) < 10 and 1 < numbers[0] < 10:  # Rolls can go 5, 6, 7, 8, 9 by chance.
        return False
    steps = sum(b == a + 1 for a, b in pairwise(numbers))
    restarts = sum(b == 1 and a > 2 for a, b in pairwise(numbers)) if steps > 5 else 0
    return steps >= 0.6 * len(numbers) and steps + restarts >= 0.85 * (len(numbers) - 1)


def lists_totals(numbers: Sequence[int], reading: Reading) -> bool:
    """Whether they are most of the possible totals in order, perhaps with a slip or a sum."""
    totals = reading.totals
    if len(numbers) > len(totals) + 3 or (reading.dice > 1 and 1 in numbers[:2]):
        return False
    if sum(a == b for a, b in zip(numbers, totals, strict=False)) >= max(4, 0.8 * len(totals)):
        return True
    possible = [number for number in numbers if number in totals]
    if len(set(possible)) == len(numbers) == len(totals) > 8:
        return True  # Each just once, in any order.
    return len(possible) >= max(4, 0.6 * len(totals), len(numbers) - 1) and is_sorted(possible)


def lists_rolls(columns: Sequence[Column]) -> bool:
    """Whether no row repeats, as chance would make it, so that a column beside may count them."""
    rolls = list(zip(*(column.cells[:SAMPLE] for column in columns), strict=True))
    in_order = rolls == sorted(rolls, key=str)
    return len(set(rolls)) == len(rolls) > (5 if in_order else 11)


def is_one_sorted_list(columns: Sequence[Column], reading: Reading) -> bool:
    """Whether they are totals put in order, and then wrapped along the rows or down the columns."""
    lines = [column.cells[:SAMPLE] for column in columns]
    if len(lines) <= reading.dice + 1 or any(
        c.heading or not c.mostly(reading.totals, 1) for c in columns
    ):
        return False
    orders = (numbers_in(chain(*each)) for each in (lines, zip(*lines, strict=True)))
    return any(len(order) > 11 and sorted(order) in (order, order[::-1]) for order in orders)


def row_sums(columns: Sequence[Column]) -> list[int]:
    return [sum(row) for row in zip(*(column.amounts for column in columns), strict=True)]


def adds_up(parts: Sequence[Column], total: Column, share: float = 0.6) -> bool:
    """Whether `total` is the sum of `parts`, in this share of the rows that it fills."""
    rows = zip(total.cells, row_sums(parts), strict=False)
    agree = [cell == n or is_kind(cell, "formula") for cell, n in rows if not isinstance(cell, str)]
    return sum(agree) >= share * len(agree) and len(agree) > (total.hint != "total")


@cache
def _chances(dice: int, sides: int) -> dict[int, float]:
    fewer = _chances(dice - 1, sides) if dice > 1 else {0: 1.0}
    totals = range(dice, dice * sides + 1)
    return {t: sum(fewer.get(t - face - 1, 0) for face in range(sides)) / sides for t in totals}


def _is_sample(counts: Counter[int], reading: Reading) -> bool:
    """Whether dice could give these counts. Generous: fair dice fail about once in 5,000."""
    chances = _chances(reading.dice, reading.sides)
    seen = {total: counts[total] for total in chances if counts[total] > 0}
    size = sum(seen.values())
    misfit = 2 * sum(n * log(n / size / chances[total]) for total, n in seen.items())
    drift = sum(n * (total - reading.dice * (reading.sides + 1) / 2) for total, n in seen.items())
    spread = sqrt(size * reading.dice * (reading.sides**2 - 1) / 12)
    return misfit <= 2 * len(chances) + 10 + 0.4 * size and abs(drift) <= 3.7 * spread + 0.3 * size


def could_be_rolls(column: Column, reading: Reading) -> bool:
    """Whether it looks rolled, unlike an age, a running score or the number of a round."""
    numbers = column.numbers
    if column.share("dice", "several") > 0.5:
        return True
    drifts = len(numbers) > 7 and numbers in (sorted(numbers), sorted(numbers, reverse=True))
    possible = column.mostly(reading.totals, 0.8 if column.size > 4 else 0.5)
    return possible and not drifts and _is_sample(Counter(numbers), reading)


def is_theory(column: Column, key: Column, reading: Reading) -> bool:
    chances = _chances(reading.dice, reading.sides)
    theory = [chances.get(total, 0) for total in key.amounts]
    return _in_proportion(column.amounts, theory)


def could_be_counts(column: Column, key: Column, others: list[Column], reading: Reading) -> bool:
    """Whether it looks counted, unlike theory, a forecast, or figures made from `others`."""
    mine = column.amounts
    if len(mine) < 5:
        return True
    peak = mine.index(max(mine))
    smooth = mine[:peak] == sorted(mine[:peak]) and mine[peak:] == sorted(mine[peak:])[::-1]
    made = [other.amounts for other in others if other.at < column.at][:5]
    gaps = [[abs(a - b) for a, b in zip(*pair, strict=True)] for pair in combinations(made, 2)]
    made += [[a * b for a, b in zip(line, key.amounts, strict=True)] for line in made]
    return (
        not (smooth and len(mine) > 6 and sum(mine) > 15)
        and not is_theory(column, key, reading)
        and not (mine in gaps or any(_in_proportion(mine, line) for line in made))
        and _is_sample(Counter(dict(zip(key.amounts, mine, strict=True))), reading)
    )


def _in_proportion(counts: Sequence[int], model: Sequence[float]) -> bool:
    """Whether `counts` are `model` scaled and rounded. Tiny counts always nearly are."""
    scale = sum(counts) / (sum(model) or 1)
    close = all(abs(a - scale * b) < 0.9 for a, b in zip(counts, model, strict=True))
    return close and len(counts) > 4 and sum(counts) > 1.5 * len(counts)
