"""Roles in a table that records each roll, or whose numbers have no labels at all."""

from collections import Counter

from ..text import listed, tr
from .cells import Cell, numbers_in, words_in
from .counting import faces_in, is_joined, other_dice
from .headings import ONE_ROLL, is_series, says, which_die
from .patterns import adds_up, could_be_rolls, counts_up, is_one_sorted_list, is_sorted, lists_rolls
from .sheet import Column, area, give, unexplained
from .tally import Reading


def propose_rolls(columns: list[Column], table: list[Column], reading: Reading) -> None:
    """Give what roles can be explained."""
    # Sorting makes columns rise, and add up, by accident.
    if is_one_sorted_list(columns, reading) and _meaning(columns, reading) == "rolls":
        return give("rolls", columns)
    numbering = [c for c in columns if _is_numbering(c, columns, reading)]
    give("ignore", numbering, tr("it numbers the rolls"))
    columns = unexplained(columns)
    if not columns or _propose_dice(columns, reading):
        return None
    for total in (columns[-1], columns[0]) if len(columns) > 2 else ():
        parts = [column for column in columns if column is not total]
        if (total.hint == "total" or not total.mostly(reading.totals)) and adds_up(parts, total):
            give("ignore", [total], tr("it adds up the others"))
    columns = unexplained(columns)
    named = unexplained(columns, "total", "roll")
    if 0 < len(named) < len(reading.totals) and not _is_run_together(named, reading):
        dice = reading.dice > 1 and not unexplained(named, "total") and _are_faces(columns, reading)
        if not dice and named[0].numbers != list(reading.totals):
            return _propose_named(named, [c for c in columns if c not in named], reading)
    meaning = _meaning(columns, reading) if columns else ""
    doubts = meaning == "rolls" and "numbers" not in reading.answers
    role = "die" if meaning == "dice" else meaning
    return give(role, _likely_rolls(columns, table, reading) if doubts else columns)


def ask_numbers(columns: list[Column], others: dict[str, str], reading: Reading) -> str:
    question = tr("What are the numbers in {cells}?", cells=area(columns))
    choices = {"rolls": tr("Each number is the total of one roll")} | others
    return reading.ask("numbers", question, choices)


def ask_to_add(columns: list[Column], question: str, role: str, reading: Reading) -> None:
    choices = {"add": tr("Yes, add them"), "skip": tr("No, skip them")}
    added = reading.ask("columns", question, choices) == "add"
    give(role if added else "ignore", columns, tr("you chose to leave it out"))


def _are_faces(columns: list[Column], reading: Reading) -> bool:
    """Whether the numbers could be single dice, but for the odd slip."""
    faces = sum(column.written[face] for column in columns for face in reading.faces)
    return faces >= max(1, 0.85 * sum(column.size for column in columns))


def _is_numbering(column: Column, columns: list[Column], reading: Reading) -> bool:
    numbers, hint = column.numbers, column.hint
    if hint in ("index", "die", "total") or len(column.body.across) == 1:
        return hint == "index"
    if hint == "roll" and unexplained(columns, "total") and numbers and is_sorted(numbers):
        return True
    if 0 < len(numbers) < 5 and numbers == list(range(1, len(numbers) + 1)):
        spare = len(columns) != reading.dice or not _are_faces(columns, reading)
        return hint == "roll" or (column is columns[0] and len(numbers) > 2 and spare)
    return counts_up(numbers)


def _propose_dice(columns: list[Column], reading: Reading) -> bool:
    """Find dice, by their headings or by a column that adds them up. True if there are any."""
    dice, totals, size = unexplained(columns, "die"), unexplained(columns, "total"), reading.dice
    different = {which_die(column.heading) for column in dice}
    if len(different) > size > 1 and not dice[0].share("dice"):
        raise other_dice(dice, len(different), reading)
    others = [column for column in columns if column not in totals]
    joined = [
        c for c in others if c.share("dice", "several", "date") > 0.5 and is_joined(c, reading)
    ]
    faces = [column for column in others if column.mostly(reading.faces)]
    if len(columns) == 2 and joined == columns[:1] and columns[1].mostly(reading.totals, 0.9):
        totals = columns[1:]
    if totals and not dice:
        dice = (
            joined if len(joined) == len(totals) else faces * (len(faces) == size * len(totals) > 1)
        )
    if size > 1 and len(columns) < 30 and (dice or len(columns) == size + 1 or columns[0].size > 4):
        sets = [columns[at : at + size] for at in range(len(columns) - size + 1)]
        sets = [each for each in sets if set(each) <= set(dice or faces)]
        sums = {c: s for s in sets for c in columns if c not in s + dice and adds_up(s, c)}
        dice = dice or list(dict.fromkeys(die for each in sums.values() for die in each))
        totals = list(sums) or totals
    if not dice:
        return False
    give("die", dice)
    give("totals", totals[: len(dice) if dice == joined else len(dice) // size or 1])
    give("counts", unexplained(columns, "count")[:1])
    if not lists_rolls(dice) or any(column.role == "counts" for column in columns):
        rest = [c for c in unexplained(columns) if c.heading or not could_be_rolls(c, reading)]
        give("ignore", rest, tr("it is neither a die nor the total"))
    return True


def _propose_named(named: list[Column], rest: list[Column], reading: Reading) -> None:
    """Columns headed "Sum" or "Roll". Two that differ, as "Roll" and "Score" do, are a question."""
    likely = [column for column in named if could_be_rolls(column, reading)] or named
    if not set.intersection(*({*column.heading.lower().split()} for column in likely)):
        return
    give("rolls", likely)
    if lists_rolls(likely[:1]):
        return
    if more := [column for column in rest if could_be_rolls(column, reading)]:
        names = listed(column.name for column in more[:4])
        ask_to_add(more, tr("Are there rolls in {names} too?", names=names), "rolls", reading)
    rest = rest + [column for column in named if not column.mostly(reading.totals, 0.8)]
    give("ignore", unexplained(rest), tr("the rolls are in {column}", column=likely[0].name))


def _is_run_together(columns: list[Column], reading: Reading) -> bool:
    """Whether every cell is like 3.4 or 34, and could be the faces of the dice."""
    plain = all(c.mostly(reading.totals, 1) or c.share("dice", "several") for c in columns)
    faces = all(faces_in(cell, reading) for column in columns for cell in column.written)
    return faces and not plain and sum(column.size for column in columns) > 1


def _meaning(columns: list[Column], reading: Reading) -> str:
    """Whether numbers that no heading explains are "rolls", "counts" or "dice"."""
    if any(column.share("dice", "several") for column in columns):
        return "rolls"
    width, height, totals = len(columns), len(columns[0].cells), reading.totals
    seen, others = sum((column.written for column in columns), Counter[Cell]()), {}
    if _is_run_together(columns, reading):
        question = tr("Is {cell} one roll, with a digit for each die?", cell=next(iter(seen)))
        return reading.ask("numbers", question, {"dice": tr("Yes, each digit is a die")})
    row = height if width == 1 and columns[0].body.turned else width
    paired = row == reading.dice or (row % reading.dice == 0 and seen.total() > 11)
    if reading.dice > 1 and paired and _are_faces(columns, reading):
        others["dice"] = tr("Each number is one die, and neighbours in a row make a roll")
    if reading.dice == 2 and width == height == reading.sides:
        others["counts"] = tr("They say how often each pair of faces came up")
    elif len(totals) in (width, height) and not any(says("roll.*", c.heading) for c in columns):
        ends = {"least": totals[0], "most": totals[-1]}
        others["counts"] = tr(
            "They say how often each total from {least} to {most} came up", **ends
        )
    # One impossible number may be a slip of the finger; several are not.
    beyond = sum(seen[number] for number in numbers_in(seen) if not 0 < number <= totals[-1])
    counted = all(c.hint == "count" or c.share("strokes") > 0.5 for c in columns)
    if "counts" in others and (counted or beyond > max(1, seen.total() // 12)):
        return "counts"
    if "dice" in others and row == reading.dice and min(numbers_in(seen)) < reading.dice:
        return "dice"
    if "counts" in others or (others and (seen[1] or max(numbers_in(seen)) <= reading.sides)):
        return ask_numbers(columns, others, reading)
    return "rolls"


def _likely_rolls(columns: list[Column], table: list[Column], reading: Reading) -> list[Column]:
    """Those that nothing sets apart from the rolls, as an age or a score would be."""
    headings = [column.heading for column in columns]
    if len(columns) == 1 or is_series(headings):
        return columns
    likely = [column for column in columns if could_be_rolls(column, reading)]
    if not all(headings):
        return likely if likely and len(columns[0].cells) > 7 else columns
    # Where the rows have the names, two differently headed columns are two different things.
    names = [words for c in table if c.role == "names" for words in words_in(c.cells[:1])]
    return [] if len(likely) == 2 and names and not says(ONE_ROLL, names[0]) else likely
