"""Roles in a table that says how often each total came up."""

from itertools import pairwise

from ..text import listed, tr
from .frequencies import disagrees, is_tally
from .headings import SIMULATED, SUM_OF_CELLS, is_series, says
from .patterns import (
    adds_up,
    could_be_counts,
    is_one_sorted_list,
    is_sorted,
    is_theory,
    lists_totals,
    row_sums,
)
from .roll_roles import ask_numbers, ask_to_add
from .sheet import Column, give, unexplained
from .tally import Reading


def propose_counts(columns: list[Column], table: list[Column], reading: Reading) -> bool:
    """Give what roles can be explained, if this is a table of counts."""
    side, grid = columns[0], [column for column in table if column.heading.isdecimal()]
    across = sorted(int(column.heading) for column in grid)
    if reading.dice == 2 and sorted(side.numbers) == across == list(reading.faces):
        give("ignore", columns, tr("it is no part of a grid of counts"))
        if not all(c.amounts == [face + int(c.heading) for face in side.amounts] for c in grid):
            give("die", [side])
            give("counts", grid)
        return True
    if len(table) == 1 or is_one_sorted_list(columns, reading):
        return False
    if not (key := _key(columns, reading)):
        return False
    # The pattern may repeat across the page.
    again = [c for c in columns if c.heading == key.heading != "" and is_sorted(c.numbers)]
    keys = [key, *(column for column in again if column.mostly(reading.totals))]
    others = [column for column in columns if column not in keys]
    _set_aside_figures(key, others, reading)
    checked = _set_aside_sums([c for c in others if c.role != "ignore"], reading)
    empty = all(column.role == "ignore" for column in others)
    give("ignore" if empty else "totals", keys, tr("there are no counts beside it"))
    rest = unexplained(others)
    settled = checked or len(set(keys)) > 1 or "numbers" in reading.answers
    counted = rest if settled else _counted(key, rest, table, reading)
    give("counts", [column for column in counted if column.hint != "total"])
    return True


def _key(columns: list[Column], reading: Reading) -> Column | None:
    """The column that lists the totals, if the others say how often each came up."""
    first, totals = columns[0], list(reading.totals)
    every = [column for column in columns if reading.dice > 1 and column.numbers == totals]
    if unexplained(columns, "die"):  # "Red dice" may also name a group.
        return first if first in every and not adds_up(columns[1:], first) else None
    counted = [c for c in columns if c.hint == "count" or c.share("strokes") > 0.5]
    others = [c for c in columns if c not in counted and (c.hint != "index" or c in every)]
    named = unexplained(others, "total") or unexplained(others, "roll")
    listing = [c for c in (*named, *others[:3], *others[-1:]) if _lists_all(c, columns, reading)]
    runs = [c for c in named[:1] or others[:3] if _is_in_runs(c, reading)]
    distinct = [c for c in others if len(c.written) == c.size < 2 * len(c.numbers)]
    if counted:
        in_order = [column for column in named if is_sorted(column.numbers)]
        return next(iter(listing + in_order + named + distinct + runs), None)
    if listing and (reading.dice > 1 or listing[0].hint == "total"):
        return listing[0]
    doubtful = listing or [column for column in runs if column is not columns[-1]]
    if not doubtful and first in distinct and named[:1] in ([], [first]) and first.size > 1:
        headed, rising = first.hint == "total", first.size > 3 and is_sorted(first.numbers)
        beside = columns[1:]
        if headed and beside and says("rolls|throws", beside[0].heading):
            return first
        if not beside or not first.mostly(totals, 1):
            return None
        if headed and rising:
            return first
        pair = len(beside) == 1 and (first.size > 2 or is_sorted(first.numbers))
        dice = len(beside) == 1 and all(column.mostly(reading.faces) for column in columns)
        unsure = rising or pair or first.size > 8 or (headed and not beside[0].hint)
        if unsure and not dice and not (headed and adds_up(beside, first)):
            doubtful = [first]
    if not doubtful or len(columns) == 1:
        return None
    key = doubtful[0]
    meaning = tr("The numbers beside {column} say how often each total came up", column=key.name)
    return key if ask_numbers(columns, {"counts": meaning}, reading) == "counts" else None


def _lists_all(column: Column, columns: list[Column], reading: Reading) -> bool:
    """Worksheets often list 1 as well, to let pupils find that it never comes up."""
    most = reading.totals[-1]
    from_one = column.numbers[:most] == list(range(1, most + 1)) and column.size < most + 3
    return lists_totals(column.numbers, reading) or (
        from_one and not any(other.amounts[0] for other in columns if other is not column)
    )


def _is_in_runs(column: Column, reading: Reading) -> bool:
    """Whether it goes through the totals once for each group, or has a row for each of both."""
    numbers = column.numbers
    rises = sum(a < b for a, b in pairwise(numbers)) >= 0.75 * len(numbers)
    even = len(column.written) == len(reading.totals) and len({*column.written.values()}) == 1
    return len(numbers) > 11 and column.mostly(reading.totals, 1) and (rises or even)


def _set_aside_figures(key: Column, columns: list[Column], reading: Reading) -> None:
    """Leave out what is plainly no count, and ask about what stands beside a named one."""
    give("counts", filter(is_tally, columns))
    for column in unexplained(columns) if len(columns) > 1 else ():
        if column.share("inexact", "dice", "several", "date") > 0.5:
            give("ignore", [column], tr("it has fractions, not counts"))
        elif column.share("formula") == 1 and column.hint:
            give("ignore", [column], tr("its formulas have no saved results"))
    named = [c for c in unexplained(columns, "count") if not says(SUM_OF_CELLS, c.heading)]
    unnamed = unexplained(columns, "", "die", "roll") if named else []
    if len(unnamed) > 1 and any(adds_up(unnamed, column) for column in named):
        give("ignore", named, tr("it adds up the others"))
        give("counts", unnamed)
    elif any(
        could_be_counts(c, key, named, reading) or "columns" in reading.answers for c in unnamed
    ):
        names = listed(column.name for column in unnamed[:4])
        ask_to_add(unnamed, tr("Are {names} counts of rolls too?", names=names), "counts", reading)
    others = unexplained(unnamed) + unexplained(columns, "index", "derived")
    give("ignore", others, tr("it is not headed as a count"))


def _set_aside_sums(columns: list[Column], reading: Reading) -> bool:
    """Find the columns that add up others, so that no roll counts twice. True if any does."""
    sums = [c for c in columns if c.hint in ("total", "about") or says(SUM_OF_CELLS, c.heading)]
    parts = [column for column in columns if column not in sums]
    if not sums and len(parts) > 2:
        splits = [(parts[at], parts[:at]) for at in range(2, len(parts))[-6:]]
        splits.append((parts[0], parts[1:]))
        sums = [c for c, rest in splits if c.size and c.amounts == row_sums(rest)][:1]
        parts = [column for column in parts if column not in sums]
    for column in [c for c in parts[2:] if says("max|min", c.heading)]:
        rows = zip(*(c.amounts for c in parts[: parts.index(column)]), strict=True)
        if column.amounts == list(map(max if says("max", column.heading) else min, rows)):
            give("ignore", [column], tr("it is a total or summary"))
            parts.remove(column)
    if any(column.hint == "count" and not is_tally(column) for column in parts):
        parts = [column for column in parts if not is_tally(column)]
    if not parts and (len(sums) == 1 or all(" " in column.heading for column in sums)):
        give("counts", sums)  # "Ann's total" beside "Bo's total".
    expected, previous = row_sums(parts), -1
    for column in sums if parts else ():
        since, previous = [c for c in parts if previous < c.at < column.at], column.at
        rows = zip(column.cells, column.amounts, expected, strict=False)
        wrong = [at for at, (cell, said, made) in enumerate(rows) if cell != "" and said != made]
        if wrong and not (since and adds_up(since, column, 1)):
            like_a_part = sum(column.amounts) <= sum(expected) and not adds_up(parts, column)
            if like_a_part and "mismatch" not in reading.answers:
                continue  # A pupil called Soma, perhaps: it stays unexplained.
            at, alone = wrong[0], tr("Use {column} alone", column=column.name)
            cell = column.body.address((at, column.at))
            if disagrees(cell, column.amounts[at], expected[at], reading, total=alone) == "total":
                give("ignore", columns, tr("you chose to leave it out"))
                give("counts", [column])
                return True
        give("ignore", [column], tr("it adds up the others"))
    # Only what stands before a sum is vouched for by it.
    return any(c.role == "ignore" and (c is columns[0] or c.at > parts[-1].at) for c in sums)


def _counted(
    key: Column, rest: list[Column], table: list[Column], reading: Reading
) -> list[Column]:
    """Those that are a group's own counts, and not theory or a forecast under another name."""
    if len(rest) == 1:
        amounts = rest[0].amounts
        cumulative = len(set(amounts)) > 6 and amounts == sorted(amounts)
        return [] if cumulative and reading.dice > 1 and not rest[0].hint else rest
    real = [column for column in rest if not says(SIMULATED, column.heading)] or rest
    if key.hint == "about" or is_series([column.heading for column in rest]):
        return [column for column in real if not is_theory(column, key, reading)]
    beside = [column for column in table if column.size and column.role != "totals"]
    return [column for column in real if could_be_counts(column, key, beside, reading)]
