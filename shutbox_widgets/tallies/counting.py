"""Rolls from columns of totals or dice. A cell that does not suit its role is reported by name."""

import re
from collections.abc import Sequence
from itertools import chain

from ..arguments import shown
from ..text import listed, marked, tr, tr_plural
from .cells import Cell, Mark, is_kind, numbers_in
from .headings import ONE_ROLL, says
from .sheet import Column, area, with_role
from .tally import OtherDice, Reading, TallyError, check_rolls

_DATE = marked(
    "Cell {cell} says {text}, which is a date. Spreadsheets turn 3-4 and 3/4 into dates: "
    "type 3+4 instead."
)
_FORMULA = marked(
    "Cell {cell} says {text}, a formula without a usable result. Type the number, or open the file "
    "in a spreadsheet, check the formula and save it again."
)
EMPTY = marked("Cell {cell} is empty, but the rest of its line needs a number there.")
_NO_TOTAL = marked(
    "Cell {cell} says {text}, but the total of {dice} is a whole number from {least} to {most}."
)
_NO_DICE = marked("Cell {cell} says {text}, but a roll has {dice}, showing 1 to {sides}.")
_NO_FACE = marked("Cell {cell} says {text}, but a die shows 1 to {sides}.")
_WRONG_SUM = marked("Cell {cell} says {text}, but the dice show {faces}, a total of {total}.")
_ONE_OR_TWO = marked(
    "Cell {cell} says {text}, which could be one roll or two. Type 3+4 for dice, "
    "or one total to a cell."
)


class Uncalculated(TallyError):
    """A table of formulas without results, which matters only if there is no other table."""


def count_rolls(table: list[Column], reading: Reading) -> tuple[list[int], str]:
    """The rolls in order, and what the table was taken to be."""
    if dice := with_role(table, "die"):
        totals = with_role(table, "totals")
        rolls = [*filter(None, logged(dice, totals, reading))]
        rolls += _list(table, with_role(table, "rolls"), reading)
        checked = tr("a log of the dice, checked against their totals")
        return rolls, checked if totals else tr("a log of the dice")
    columns = with_role(table, "rolls", "totals")
    joined = all(column.share("dice") == 1 for column in columns)
    layout = tr("a list of rolls, each with its dice") if joined else tr("a list of totals")
    return _list(table, columns, reading), layout


def _dice(count: int) -> str:
    return tr_plural("{count} die", "{count} dice", count)


def refusal(
    column: Column, row: int, message: str, reading: Reading, **slots: object
) -> TallyError:
    cell, name = column.cells[row], column.body.address((row, column.at))
    if cell == "" or is_kind(cell, "date", "formula"):
        message = EMPTY if cell == "" else _DATE if is_kind(cell, "date") else _FORMULA
    slots |= {
        "dice": _dice(reading.dice),
        "sides": reading.sides,
        "least": reading.dice,
        "most": reading.totals[-1],
    }
    text = tr(message, cell=name, text=shown(str(cell)), **slots)
    if cell in range(36_000, 60_000):
        text += " " + tr("It may be a roll such as 3-4 that a spreadsheet turned into a date.")
    elif message in (_NO_TOTAL, _NO_DICE, _NO_FACE) and (
        isinstance(cell, int) or is_kind(cell, "dice")
    ):
        return OtherDice(text, name)
    return (Uncalculated if column.share("formula") == 1 else TallyError)(text, name)


def other_dice(columns: list[Column], count: int, reading: Reading) -> TallyError:
    return OtherDice(
        tr(
            "{cells} records {found}, but a roll has {wanted}.",
            cells=area(columns),
            found=_dice(count),
            wanted=_dice(reading.dice),
        )
    )


def faces_in(cell: Cell, reading: Reading) -> tuple[int, ...]:
    """The face of each die, if the cell can be read so: 3+4, 3 4, 3.4 or 34."""
    faces = cell.parts if isinstance(cell, Mark) and cell.kind in ("dice", "several") else ()
    if reading.dice > 1 and re.fullmatch(r"\d(\.?\d){1,5}", str(cell)):
        faces = tuple(map(int, str(cell).replace(".", "")))
    return faces if len(faces) == reading.dice and set(faces) <= set(reading.faces) else ()


def is_joined(column: Column, reading: Reading) -> bool:
    """Whether most cells hold all the dice of a roll, or a date that was made of them."""
    cells = (cell for cell in column.written if is_kind(cell, "date") or faces_in(cell, reading))
    return column.mostly(list(cells), 0.5)


def total_at(column: Column, row: int, reading: Reading) -> int:
    """The cell as one roll: a total, or the dice that make it."""
    cell = column.cells[row]
    faces = (
        faces_in(cell, reading) if column.role == "die" or is_kind(cell, "dice", "several") else ()
    )
    if isinstance(cell, int) and cell in reading.totals and not faces:
        return cell
    if not faces:
        raise refusal(column, row, _NO_DICE if is_kind(cell, "dice") else _NO_TOTAL, reading)
    if isinstance(cell, Mark) and cell.total not in (None, sum(faces)):
        raise refusal(column, row, _WRONG_SUM, reading, faces=listed(faces), total=sum(faces))
    return sum(faces)


def face_at(column: Column, row: int, reading: Reading) -> int:
    if isinstance(cell := column.cells[row], int) and cell in reading.faces:
        return cell
    raise refusal(column, row, _NO_FACE, reading)


def _list(table: list[Column], columns: list[Column], reading: Reading) -> list[int]:
    """Every cell of these columns is a roll, or several."""
    check_rolls(sum(column.size for column in columns))
    # "3 4" is one roll where all cells are like it, and two where others hold longer lists.
    lists = any(
        isinstance(cell, Mark) and cell.kind == "several" and len(cell.parts) != reading.dice
        for c in columns
        for cell in c.written
    )
    plain = any(numbers_in(column.written) for column in columns)
    rolls_in: dict[Cell, Sequence[int]] = {"": ()}
    for column in columns:
        for cell in (cell for cell in column.written if cell not in rolls_in):
            row = column.cells.index(cell)
            if not (isinstance(cell, Mark) and cell.kind == "several" and (lists or plain)):
                rolls_in[cell] = (total_at(column, row, reading),)
            elif not lists and ("," in cell.text or faces_in(cell, reading)):
                raise refusal(column, row, _ONE_OR_TWO, reading)
            elif not set(cell.parts) <= set(reading.totals):
                raise refusal(column, row, _NO_TOTAL, reading)
            else:
                rolls_in[cell] = cell.parts
    # The order is down the columns where each pupil filled in one, and otherwise along the rows.
    names_rows = (
        table[0].role == "names" and not table[0].size and not says(ONE_ROLL, table[0].cells[0])
    )
    down = not names_rows and all(c.heading and not says(ONE_ROLL, c.heading) for c in columns)
    lines = [column.cells for column in columns]
    cells = chain.from_iterable(
        lines if down or table[0].body.turned or len(lines) == 1 else zip(*lines, strict=True)
    )
    return list(chain.from_iterable(map(rolls_in.__getitem__, cells)))


def logged(dice: list[Column], totals: list[Column], reading: Reading) -> list[int]:
    """The roll in each row, or 0, for one set of dice after another."""
    first = dice[0]
    joined = is_joined(first, reading)
    size = 1 if joined else reading.dice
    if len(dice) == 1 < size and not first.hint and len(first.cells) % size == 0:
        faces = [face_at(first, row, reading) for row in range(len(first.cells))]
        return [sum(faces[at : at + size]) for at in range(0, len(faces), size)]
    if len(dice) % size:
        raise other_dice(dice, len(dice), reading)
    rolls: list[int] = []
    for at in range(0, len(dice), size):
        columns = dice[at : at + size]
        stated = totals[at // size] if len(totals) * size == len(dice) else None
        lines = [column.cells for column in (*columns, stated) if column]
        # Each different line is checked once, where it first stands.
        backwards = zip(*map(reversed, lines), strict=True)
        firsts = dict(zip(backwards, reversed(range(len(lines[0]))), strict=True))
        in_order = sorted(firsts, key=firsts.__getitem__)
        known = {line: _roll(columns, stated, firsts[line], joined, reading) for line in in_order}
        rolls += map(known.__getitem__, zip(*lines, strict=True))
    return rolls


def _roll(
    dice: list[Column], total: Column | None, row: int, joined: bool, reading: Reading
) -> int:
    # A formula filled down past the last roll gives 0, or has no result yet.
    stated = "" if not total or is_kind(total.cells[row], "formula") else total.cells[row]
    if not stated and len(dice) > 1 and all(die.cells[row] == 0 for die in dice):
        reading.notes.append(tr("Rows in which every die is 0 were read as empty."))
        return 0
    if all(die.cells[row] == "" for die in dice):
        return total_at(total, row, reading) if total and stated else 0
    faces = [(total_at if joined else face_at)(die, row, reading) for die in dice]
    if (
        total
        and stated != ""
        and sum(faces) != (stated if isinstance(stated, int) else total_at(total, row, reading))
    ):
        shows = listed(faces_in(dice[0].cells[row], reading) or faces)
        raise refusal(total, row, _WRONG_SUM, reading, faces=shows, total=sum(faces))
    return sum(faces)
