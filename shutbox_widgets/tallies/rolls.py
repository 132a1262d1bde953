"""Layouts that record each roll: lists of totals, and logs of the dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from ..game.words import counted
from .cells import BLANK, Cell, Kind
from .columns import Column, Table
from .context import Context
from .counts import count_in
from .errors import TallyError
from .headings import Role, names_a_roll
from .limits import check_rolls
from .sheet import Line
from .tally import Tally


def read_list(table: Table, columns: list[Column], context: Context) -> Tally:
    """Every cell of these columns is a roll, or several."""
    check_rolls(sum(column.values.total() for column in columns))
    # "3 4" is one roll where all cells are like it, and two where others hold longer lists.
    values = set(chain.from_iterable(column.values for column in columns))
    lists = any(cell.kind is Kind.SEVERAL and len(cell.parts) != context.dice for cell in values)
    plain = any(cell.kind is Kind.NUMBER for cell in values)
    rolls_in: dict[Cell, Sequence[int]] = {BLANK: ()}
    for column in columns:
        for cell in dict.fromkeys(column.cells):
            if cell not in rolls_in:
                row = column.cells.index(cell)
                if cell.kind is Kind.SEVERAL and (lists or plain):
                    rolls_in[cell] = _several_totals(table, row, column, lists, context)
                else:
                    rolls_in[cell] = (context.total(table.body, row, column.at),)
    lines = [column.cells for column in columns]
    by_column = len(columns) == 1 or table.body.flipped or _has_a_column_each(table, columns)
    cells = chain.from_iterable(lines if by_column else zip(*lines, strict=True))
    rolls = list(chain.from_iterable(map(rolls_in.__getitem__, cells)))
    layout = "a list of totals" if plain or lists else "a list of rolls, each with its dice"
    if len(columns) > 1 and len(table.body.rows) > 1:
        layout += ", column by column" if by_column != table.body.flipped else ", row by row"
    return context.ordered_tally(rolls, layout, table.area_name(columns))


def _has_a_column_each(table: Table, columns: list[Column]) -> bool:
    """Whether each pupil filled in a column, as opposed to a row."""
    side = table.columns[0]
    names_rows = side.is_words and not names_a_roll(side.cells[0].text)
    return all(c.heading and not names_a_roll(c.heading) for c in columns) and not names_rows


def _several_totals(
    table: Table, row: int, column: Column, lists: bool, context: Context
) -> Sequence[int]:
    cell = column.cells[row]
    if not lists and ("," in cell.text or context.shows_dice(cell)):
        problem = "which could be one roll or two. Type 3+4 for dice, or one total to a cell."
        raise table.body.error(row, column.at, problem)
    for total in cell.parts:
        if total not in context.totals:
            raise table.body.error(
                row, column.at, f"with {total} in it, {context.impossible(cell)}"
            )
    return cell.parts


def read_log(
    table: Table, dice: list[Column], totals: list[Column], rest: list[Column], context: Context
) -> Tally:
    """Each row has a roll's dice, or several such sets; a stated total must agree with them."""
    together = dice[0].share(Kind.DICE, Kind.SEVERAL, Kind.DATE) > 0.5
    size = 1 if together else context.dice
    if len(dice) % size:
        found, wanted = counted(len(dice), "die", "dice"), counted(size, "die", "dice")
        raise TallyError(f"{table.area_name(dice)} records {found}, but a roll has {wanted}.")
    sets = [dice[at : at + size] for at in range(0, len(dice), size)]
    stated = _stated_totals(sets, totals)
    weights = next((column for column in rest if column.role is Role.COUNT), None)
    used = [*dice, *filter(None, [*stated, weights])]
    unused = [column for column in (*totals, *rest) if column not in used]
    table.skip(unused, "it is neither a die nor the total", context)
    check_rolls(sum(columns[0].values.total() for columns in sets))

    rolls: list[int] = []
    counts: Counter[int] = Counter()
    for columns, total in zip(sets, stated, strict=True):
        known: dict[Line, int | None] = {}
        lines = zip(*(c.cells for c in (*columns, total) if c), strict=True)
        for row, line in enumerate(lines):
            if line not in known:
                known[line] = _roll(table, row, columns, total, together, context)
            if (roll := known[line]) is not None:
                rolls.append(roll)
                if weights:
                    counts[roll] += count_in(table.body, row, weights.at)
    if weights:
        layout = "a table of dice and how often they came up"
        return context.tally(counts, layout, table.area_name(used))
    layout = "a log of the dice" + (", checked against their totals" if any(stated) else "")
    return context.ordered_tally(rolls, layout, table.area_name(used))


def _stated_totals(sets: list[list[Column]], totals: list[Column]) -> Sequence[Column | None]:
    if len(totals) == len(sets):
        return totals
    if len(sets) == 1 and totals:  # "Sum" beside "Score": the one that fits best is the sum.
        sums = [
            sum(die.cells[row].number or 0 for die in sets[0])
            for row in range(len(totals[0].cells))
        ]
        return [
            max(
                totals, key=lambda c: sum(a.number == b for a, b in zip(c.cells, sums, strict=True))
            )
        ]
    return [None] * len(sets)


def _roll(
    table: Table,
    row: int,
    dice: list[Column],
    total: Column | None,
    together: bool,
    context: Context,
) -> int | None:
    body = table.body
    stated = total.cells[row] if total else BLANK
    # A formula filled down past the last roll gives 0, or has no result yet.
    unstated = stated is BLANK or stated.kind is Kind.FORMULA
    if all(die.cells[row] is BLANK for die in dice):
        if not total or unstated or stated.number == 0:
            return None
        return context.total(body, row, total.at)
    if together:
        roll = context.total(body, row, dice[0].at)
        faces = dice[0].cells[row].parts or (roll,)
    else:
        faces = tuple(context.face(body, row, die.at) for die in dice)
    if total and not unstated:
        said = stated.number if stated.kind is Kind.NUMBER else context.total(body, row, total.at)
        if said != sum(faces):
            raise body.error(row, total.at, context.disagreement(faces))
    return sum(faces)
