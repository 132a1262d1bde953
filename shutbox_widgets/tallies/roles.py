"""Giving each column of a table its role. What no layout of the manual accounts for is asked."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import chain, pairwise

from ..text import listed, tr
from .cells import bundles, numbers_in, words_in
from .counting import faces_in, other_dice
from .frequencies import disagrees, is_tally
from .headings import ONE_ROLL, SUM_OF_CELLS, says, stem, which_die
from .patterns import (
    chances,
    could_be_rolls,
    counts_up,
    in_order,
    in_proportion,
    is_sample,
    lists_totals,
    rises,
)
from .sheet import SAMPLE, Column, adds_up, area, give, row_sums, unexplained, with_role
from .tally import AmbiguousTally, Reading, TallyError, check_rolls

COUNTED = ("rolls", "die", "totals", "counts")


def role_names() -> dict[str, str]:
    return {
        "rolls": tr("Rolls"),
        "die": tr("A die"),
        "totals": tr("Totals"),
        "counts": tr("Counts"),
        "names": tr("Names"),
        "ignore": tr("Ignore"),
    }


def assign_roles(table: list[Column], reading: Reading) -> None:
    """Propose roles, let the user's answers overrule them, and ask about what is left."""
    names = role_names()
    chosen = {c: role for c in table if (role := reading.answers.get(c.id)) in names}
    used = [(column, role) for column, role in chosen.items() if role in COUNTED]
    for column in chosen.keys() - dict(used):
        give(chosen[column], [column], tr("you chose to leave it out"))
    data = [column for column in unexplained(table) if not _set_aside(column, table, reading)]
    try:
        for layout in (_grid, _frequencies, _log, _headed_list, _bare_numbers):
            if not unexplained(data) or layout(unexplained(data), table, reading):
                break
    except TallyError:
        if not used:
            raise
    listed_rolls = with_role(table, "rolls")
    if any(c.role != role and (c.role or (listed_rolls and role != "rolls")) for c, role in used):
        give(None, with_role(table, *COUNTED))  # It is not the layout that it was taken for.
    for column, role in used:
        give(role, [column])
    for column in table:
        if column.role is None:
            question = tr("What does {column} hold?", column=column.name)
            raise AmbiguousTally(question, column.id, names)
        if column.role not in COUNTED and column.written:
            reading.skip(column.body.line_name(column.at, False), [column.heading], column.reason)


def _set_aside(column: Column, table: list[Column], reading: Reading) -> bool:
    """Whether it holds names, dates or row numbers, or is headed as worked out."""
    hint = column.hint
    words = sum(column.written[cell] for cell in words_in(column.written) if not bundles(cell))
    if hint == "die" or (column.size and hint in ("total", "count")):
        return False
    if not column.written:
        give("ignore", [column])
    elif column.at == 0 and _is_key(column, table, reading):
        return False
    elif _numbers_rows(column, table, reading):
        give("ignore", [column], tr("it numbers the rolls"))
    elif words > column.size or (hint == "about" and not says("class", column.heading)):
        give("names", [column], tr("it has names or notes"))
    elif hint == "derived":
        give("ignore", [column], tr("it is worked out or predicted, not rolled"))
    elif column.share("date") == 1 and any(other.hint in ("die", "total") for other in table):
        give("ignore", [column], tr("it has dates"))
    return column.role is not None


def _numbers_rows(column: Column, table: list[Column], reading: Reading) -> bool:
    """Whether every cell counts up, and too far or beside too much to be a die's 1, 2, 3."""
    numbers, others = column.numbers, [other for other in table if other is not column]
    if not others or len(numbers) < len(column.cells[:SAMPLE]) or not counts_up(numbers):
        return False
    if column.hint in ("index", "roll"):
        return not _is_key(column, table, reading)
    rolls = reading.dice > 1 and not all(other.mostly(reading.faces, 1) for other in others)
    return numbers[-1] > reading.sides or (len(numbers) > 2 and rolls)


def _is_key(column: Column, table: list[Column], reading: Reading) -> bool:
    """Whether it lists the totals. Worksheets may start at 1, to show that it never comes up."""
    never = column.numbers[:1] == [1] and not any(c.amounts[0] for c in table if c is not column)
    return lists_totals(column.numbers[never:], reading)


def _grid(columns: list[Column], table: list[Column], reading: Reading) -> bool:
    """One die down the side, and the other along the top."""
    side, grid = table[0], [column for column in table if column.heading.isdecimal()]
    across = sorted(int(column.heading) for column in grid)
    if reading.dice != 2 or not sorted(side.numbers) == across == list(reading.faces):
        return False
    if all(c.amounts == [face + int(c.heading) for face in side.amounts] for c in grid):
        give("ignore", table, tr("it is worked out or predicted, not rolled"))
    else:
        give("die", [side])
        give("counts", grid)
        give("ignore", unexplained(columns, "total"), tr("it adds up the others"))
    return True


def _frequencies(columns: list[Column], table: list[Column], reading: Reading) -> bool:
    """A column of totals, and beside it counts, strokes, or each group's counts."""
    named = [c for c in columns if c.hint == "count" or c.share("strokes") > 0.5]
    others = [column for column in columns if column not in named]
    if not others or len(table) == 1 or _is_sorted_list(columns, reading):
        return False
    key = (unexplained(others, "total", "roll") or others)[0]
    key = others[0] if _is_key(others[0], table, reading) else key
    rest = [column for column in columns if column is not key]
    logged = unexplained(rest, "die") and key.numbers != list(reading.totals)
    if logged or key.hint == "die" or (key.hint and len(rest) > 1 and adds_up(rest, key)):
        return False
    if not _is_key(key, table, reading) and not (named and _each_once([key], table)):
        if named or not rest or key is not columns[0] or len(key.written) < max(2, key.size):
            return False
        faces = all(column.mostly(reading.faces) for column in columns)
        ordered = key.size > 3 and rises(key.numbers)
        if faces or not key.mostly(reading.totals, 1) or not (ordered or len(rest) == 1):
            return False
        if key.hint != "total" or not ordered:
            meaning = tr(
                "The numbers beside {column} say how often each total came up", column=key.name
            )
            if _ask_numbers(columns, {"counts": meaning}, reading) == "rolls":
                return False
    elif reading.dice == 1 and not named and key.hint != "total" and rest:
        return True  # Faces in order may as well number the rows.
    # The pattern may repeat across the page.
    give("totals", [key, *(c for c in rest if c.heading == key.heading != "")])
    inexact = [c for c in rest if c.share("inexact") > 0.5 and c.hint != "count"]
    give("ignore", inexact, tr("it has fractions, not counts"))
    _counts(key, unexplained(rest), table, reading)
    if not with_role(rest, "counts") + unexplained(rest):
        give("ignore", [key], tr("there are no counts beside it"))
    return True


def _counts(key: Column, columns: list[Column], table: list[Column], reading: Reading) -> None:
    """Give the role to those that a heading, a Total or their own figures show to be counts."""
    strokes = list(filter(is_tally, columns))
    give("counts", strokes)
    parts = unexplained(columns) if unexplained(columns, "count") else columns
    sums = [c for c in parts if c.hint in ("total", "about") or says(SUM_OF_CELLS, c.heading)]
    sums += [c for at, c in enumerate(parts) if at > 1 and c.amounts == row_sums(parts[:at])]
    if len(parts) > 2 and parts[0].amounts == row_sums(parts[1:]):
        sums.append(parts[0])
    if sums and len(parts) > 1:
        total = min(sums, key=parts.index)
        parts = parts[: parts.index(total)] or parts[1:]
        ends = [c for c in columns if c not in parts and says("max|min", c.heading)]
        give("ignore", ends, tr("it is a total or summary"))
        return _check_total(total, parts, reading)
    figures = unexplained(columns)
    named = unexplained(figures, "count")
    beside = named or [c for c in table if c.size and c.role not in COUNTED]
    if not (_headed_alike(named) if named else all(c.heading for c in figures) or not figures[1:]):
        return None
    if named or len(figures) != len(strokes):
        figures = _accounted(named or figures, lambda c: _could_count(c, key, beside, reading))
    give("counts", figures)
    if named and (more := [column for column in unexplained(columns) if column not in named]):
        question = tr("Are {names} counts of rolls too?", names=listed(c.name for c in more[:4]))
        if all(_could_count(column, key, columns, reading) for column in more):
            _ask_to_add(more, question, "counts", reading)
    return None


def _check_total(total: Column, parts: list[Column], reading: Reading) -> None:
    """A Total vouches for the counts that it adds up, and does not count again."""
    rows = zip(total.cells, row_sums(parts), strict=False)
    wrong = [(at, a, b) for at, (a, b) in enumerate(rows) if isinstance(a, int) and a != b]
    if wrong and not adds_up(parts, total) and sum(total.amounts) <= sum(row_sums(parts)):
        return None  # A pupil called Suma, perhaps, or a stray column among the parts.
    for at, stated, made in wrong[:1]:
        alone = tr("Use {column} alone", column=total.name)
        cell = total.body.address((at, total.at))
        if disagrees(cell, stated, made, reading, total=alone) == "total":
            give("ignore", parts, tr("you chose to leave it out"))
            return give("counts", [total])
    give("ignore", [total], tr("it adds up the others"))
    return give("counts", parts)


def _could_count(column: Column, key: Column, columns: list[Column], reading: Reading) -> bool:
    """Whether it looks counted, unlike theory, a forecast or figures made from other columns."""
    mine, others = column.amounts, [other for other in columns if other is not column]
    if not any(c.role is None for c in others) or len(mine) < 5:
        return not (len(set(mine)) > 6 and mine == sorted(mine) and not column.hint)  # Cumulative.
    theory = [chances(reading.dice, reading.sides).get(total, 0) for total in key.amounts]
    if in_proportion(mine, theory):
        return False
    if any(stem(other.heading) == stem(column.heading) is not None for other in others):
        return True
    peak = mine.index(max(mine))
    smooth = in_order(mine[: peak + 1]) and in_order(mine[peak:]) and sum(mine) > 15
    earlier = [other.amounts for other in others if other.at < column.at][:50]
    made = [list(map(f, *earlier)) for f in (max, min) if earlier[1:]] + earlier
    made += [[abs(a - b) for a, b in zip(*two, strict=True)] for two in pairwise(earlier)]
    sizes = {sum(other.amounts) for other in others[:50] if other.size} or {sum(mine)}
    # Groups roll about equally often, the more so if all the others agree.
    leeway = 1.4 if len(others) > 1 == len(sizes) else 2.5
    return not (
        (smooth and key.hint != "about")
        or not min(sizes) / leeway <= sum(mine) <= max(sizes) * leeway
        or any(mine == line or in_proportion(mine, line) for line in made if sum(line) > 5)
    ) and is_sample(Counter(dict(zip(key.amounts, mine, strict=True))), reading)


def _log(columns: list[Column], table: list[Column], reading: Reading) -> bool:
    """Dice, known by their headings, or by a sum that follows them."""
    size, totals = reading.dice, unexplained(columns, "total")
    dice = unexplained(columns, "die")
    different = len({which_die(column.heading) for column in dice})
    if different > size == 1 or any(_names_other_die(column, reading) for column in columns):
        return True  # Only the user knows which die is meant.
    if different > size and not dice[0].share("dice"):
        raise other_dice(dice, different, reading)
    if not dice and len(columns) == 2 and columns[0].share("dice", "date") > 0.5:
        dice, totals = (columns[:1], totals) if columns[1:] == totals else ([], [])
    for at, column in enumerate(columns[size:30] if size > 1 else ()):
        before = columns[at : at + size]
        faces = all(die.mostly(reading.faces, 0.9) for die in before) and column not in dice
        sure = column.size > 4 or len(columns) == size + 1
        if faces and sure and adds_up(before, column) and column not in totals[1:] + before:
            dice += [die for die in before if die not in dice]
            totals += [column] * (column not in totals)
    if not dice:
        return False
    give("die", dice)
    give("totals", totals[: len(dice) // size or 1])
    if _each_once(dice, table):
        give("counts", unexplained(columns, "count")[:1])
    _skip_beside(dice, table, reading)
    return True


def _names_other_die(column: Column, reading: Reading) -> bool:
    """Whether its heading is like d8 or 8-sided, where the dice have another number of sides."""
    named = re.search(r"(?<=\b[dw])\d\d?\b|\d\d?(?=[- ]?side)", column.heading, re.I)
    return named is not None and reading.dice < int(named[0]) != reading.sides


def _headed_list(columns: list[Column], table: list[Column], reading: Reading) -> bool:
    """Rolls under "Sum" or "Roll". Two headings that differ are a question."""
    if len(columns) > 2 and columns[-1].hint == "total" and adds_up(columns[:-1], columns[-1]):
        give("ignore", columns[-1:], tr("it adds up the others"))
    named = unexplained(columns, "total", "roll")
    faces = all(c.hint == "roll" and c.mostly(reading.faces, 1) for c in named) and named[1:]
    if not named or _is_run_together(named, reading) or faces:
        return False
    if _headed_alike(named):
        give("rolls", [c for c in named if not named[1:] or could_be_rolls(c.numbers, reading)])
        _skip_beside(named, table, reading)
        more = [column for column in unexplained(columns) if column not in named]
        if more and all(could_be_rolls(column.numbers, reading) for column in more):
            names = listed(column.name for column in more[:4])
            _ask_to_add(more, tr("Are there rolls in {names} too?", names=names), "rolls", reading)
    return True


def _headed_alike(columns: list[Column]) -> bool:
    """As "Ann's total" and "Bo's total" are, but not "Score" and "Test score"."""
    words = [column.heading.lower().split() for column in columns]
    return len(set(map(len, words))) == 1 and bool(set.intersection(*map(set, words)))


def _skip_beside(rolled: list[Column], table: list[Column], reading: Reading) -> None:
    """Leave out what can be neither more rolls nor how often these came up."""
    possible = range(reading.totals.stop)
    if all(c.mostly(possible) for c in rolled) and not _each_once(rolled, table):
        rest = [c for c in unexplained(table, "") if not c.share("dice", "several")]
        rest = [column for column in rest if not column.mostly(possible, 0.2)]
        give("ignore", rest, tr("the rolls are in {column}", column=rolled[0].name))


def _each_once(columns: list[Column], table: list[Column]) -> bool:
    """Whether no outcome has two rows, unless for different groups."""
    names = with_role(table, "names")
    groups = [c for c in names if len(c.written) < len(c.cells) or says("group|team", c.heading)]
    rows = list(zip(*(column.cells[:SAMPLE] for column in columns + groups), strict=True))
    return len(set(rows)) == len(rows)


def _bare_numbers(columns: list[Column], table: list[Column], reading: Reading) -> bool:
    """Numbers that no heading explains: each pupil's rolls, unless their shape fits more."""
    if _is_run_together(columns, reading):
        cell = next(iter(columns[0].written))
        question = tr("Is {cell} one roll, with a digit for each die?", cell=cell)
        reading.ask("numbers", question, {"dice": tr("Yes, each digit is a die")})
        give("die", columns)
        return True
    check_rolls(sum(column.size for column in columns if column.mostly(reading.totals, 0.9)))
    likely = _accounted(columns, lambda c: len(columns) == 1 or could_be_rolls(c.numbers, reading))
    alike = len({stem(column.heading) for column in columns}) == 1
    meaning = _meaning(columns, reading) if alike or likely == columns else "rolls"
    if meaning != "rolls" or "numbers" in reading.answers or _is_sorted_list(columns, reading):
        give("die" if meaning == "dice" else meaning, columns)
        return True
    # Where the rows have the names, each has one, and the columns cannot be pupils as well.
    names = [c for c in with_role(table, "names") if not says(ONE_ROLL, c.cells[0])]
    if not names or (alike and "" not in names[0].cells):
        give("rolls", [column for column in likely if column.hint in ("", "roll")])
    return True


def _meaning(columns: list[Column], reading: Reading) -> str:
    """Whether a block of numbers holds "rolls", "counts" or "dice"."""
    width, height, totals = len(columns), len(columns[0].cells), reading.totals
    if any(column.share("dice", "several") for column in columns):
        return "rolls"
    numbers, others = [n for column in columns for n in column.numbers], {}
    row = height if width == 1 and columns[0].body.turned else width
    paired = row == reading.dice or (row % reading.dice == 0 and len(numbers) > 11)
    if reading.dice > 1 and paired and all(c.mostly(reading.faces, 0.85) for c in columns):
        if row == reading.dice and min(numbers) < reading.dice:
            return "dice"
        others["dice"] = tr("Each number is one die, and neighbours in a row make a roll")
    grid = reading.dice == 2 and width == height == reading.sides
    if grid:
        others["counts"] = tr("They say how often each pair of faces came up")
    elif len(totals) in (width, height) and not says(ONE_ROLL, columns[0].heading):
        ends = {"least": totals[0], "most": totals[-1]}
        others["counts"] = tr(
            "They say how often each total from {least} to {most} came up", **ends
        )
    # One impossible total may be a slip, and a line of them a stray; more make it counts.
    beyond = [sum(number not in totals for number in column.numbers) > 1 for column in columns]
    plain = not any(c.heading for c in columns) and (sum(beyond) > 1 if grid else beyond == [True])
    if "counts" in others and (plain or all(column.hint == "count" for column in columns)):
        return "counts"
    return _ask_numbers(columns, others, reading) if others else "rolls"


def _accounted(columns: list[Column], fits: Callable[[Column], bool]) -> list[Column]:
    """Those that fit, and are not the odd one out of a series such as Group 1, Group 2."""
    stems = Counter(stem(column.heading) for column in columns)
    series = {each for each, count in stems.items() if count > 1} or set(stems) - {None}
    return [c for c in columns if (len(stems) == 1 or stem(c.heading) in series) and fits(c)]


def _is_sorted_list(columns: list[Column], reading: Reading) -> bool:
    """Whether they are totals put in order, and then wrapped along the rows or down the columns."""
    lines = [c.cells[:SAMPLE] for c in columns if not c.heading and c.mostly(reading.totals, 1)]
    orders = (numbers_in(chain(*each)) for each in (lines, zip(*lines, strict=True)))
    return len(lines) == len(columns) > reading.dice + 1 and any(map(in_order, orders))


def _is_run_together(columns: list[Column], reading: Reading) -> bool:
    """Whether every cell is like 3.4 or 34, and could be the faces of the dice."""
    plain = all(c.mostly(reading.totals, 1) or c.share("dice", "several") for c in columns)
    faces = all(faces_in(cell, reading) for column in columns for cell in column.written)
    return faces and not plain and sum(column.size for column in columns) > 1


def _ask_numbers(columns: list[Column], others: dict[str, str], reading: Reading) -> str:
    question = tr("What are the numbers in {cells}?", cells=area(columns))
    choices = {"rolls": tr("Each number is the total of one roll")} | others
    return reading.ask("numbers", question, choices)


def _ask_to_add(columns: list[Column], question: str, role: str, reading: Reading) -> None:
    choices = {"add": tr("Yes, add them"), "skip": tr("No, skip them")}
    added = reading.ask("columns", question, choices) == "add"
    give(role if added else "ignore", columns, tr("you chose to leave it out"))
