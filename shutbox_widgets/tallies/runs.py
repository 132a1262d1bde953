"""Lines of numbers too orderly to be rolls: the possible totals, or 1, 2, 3 and so on."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from .cells import Cell, Kind
from .context import Context


def numbers_in(line: Iterable[Cell]) -> list[int]:
    return [cell.number for cell in line if cell.number is not None and cell.kind is Kind.NUMBER]


def is_sorted(numbers: Sequence[int]) -> bool:
    """Whether they strictly rise, or strictly fall."""
    return all(a < b for a, b in pairwise(numbers)) or all(a > b for a, b in pairwise(numbers))


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether they number the rows, allowing for a few gaps and fresh starts."""
    if len(numbers) < 5:
        return len(numbers) > 2 and list(numbers) == list(range(1, len(numbers) + 1))
    if len(numbers) < 10 and 1 < numbers[0] < 10:  # Rolls can go 5, 6, 7, 8, 9 by chance.
        return False
    steps = sum(b == a + 1 for a, b in pairwise(numbers))
    restarts = sum(b == 1 and a > 2 for a, b in pairwise(numbers)) if steps > 5 else 0
    return steps >= 0.6 * len(numbers) and steps + restarts >= 0.85 * (len(numbers) - 1)


def lists_totals(numbers: Sequence[int], context: Context) -> bool:
    """Whether they are most of the possible totals in order, perhaps with a slip or a sum."""
    totals = context.totals
    if len(numbers) > len(totals) + 3 or (context.dice > 1 and 1 in numbers[:2]):
        return False
    if sum(a == b for a, b in zip(numbers, totals, strict=False)) >= max(4, 0.8 * len(totals)):
        return True
    possible = [number for number in numbers if number in totals]
    return len(possible) >= max(4, 0.6 * len(totals), len(numbers) - 1) and is_sorted(possible)
