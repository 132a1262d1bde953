"""Layouts that say how often: frequency tables, groups' tables, tally charts and grids."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ..game.words import counted
from ..text import listed
from .cells import BLANK, Cell, Kind
from .columns import Column, Table
from .context import Context, refusal
from .errors import Uncalculated
from .headings import Role, says_total
from .runs import is_sorted
from .sheet import Sheet
from .sums import Series, adds_up, check_foot, drop_sums
from .tally import Tally


def count_in(sheet: Sheet, row: int, column: int) -> int:
    """The cell as a count; an empty cell is none."""
    cell = sheet.rows[row][column]
    if cell.kind is Kind.NUMBER and cell.number is not None:
        return cell.number
    if cell is BLANK or _is_strokes(cell):
        return sum(cell.parts)
    raise refusal(sheet, row, column, "but a count is a whole number, 0 or more, or tally strokes.")


def read_frequencies(
    table: Table, key: Column, columns: list[Column], context: Context
) -> Tally | None:
    """`key` lists totals and the other columns count them; the pattern may repeat across."""
    starts = [at for at, c in enumerate(columns) if c.heading and c.heading == key.heading]
    if len(starts) < 2 or starts[0] or not _is_keys(columns[starts[1]], context):
        return _read_keyed(table, key, [c for c in columns if c is not key], context)
    blocks = [columns[start:end] for start, end in pairwise([*starts, len(columns)])]
    tallies = [_read_keyed(table, first, rest, context) for first, *rest in blocks]
    return context.added([tally for tally in tallies if tally])


def _is_keys(column: Column, context: Context) -> bool:
    return is_sorted(column.numbers) and all(n in context.totals for n in column.numbers[:3])


def _read_keyed(table: Table, key: Column, others: list[Column], context: Context) -> Tally | None:
    columns = _counting_columns(table, others, context)
    if not columns:
        return None
    if all(column.share(Kind.FORMULA) == 1 for column in columns):
        first = columns[0].cells.index(next(iter(columns[0].values)))
        error = refusal(table.body, first, columns[0].at, "")
        raise Uncalculated(str(error), error.cell)
    series = _read_series(table, columns, context)
    drop_sums(table, series, context)
    check_foot(table, series, context)
    sums = [sum(row) for row in zip(*series.values(), strict=True)]
    counts: Counter[int] = Counter()
    repeats = any(c.is_words or c.role is Role.ABOUT for c in table.columns if c is not key)
    repeats = repeats and len(key.values) < 0.75 * len(key.cells)
    seen: set[Cell] = set()
    for row, (cell, count) in enumerate(zip(key.cells, sums, strict=True)):
        if not count and cell.number not in context.totals and cell.kind is not Kind.DATE:
            continue
        if (
            row == len(sums) - 1 > 1
            and cell.number not in context.totals
            and count * 2 == sum(sums)
        ):
            context.skip_row(table.body, row, "it adds up the others")
            continue
        if cell in seen and not repeats:
            raise table.body.error(row, key.at, "but that total is already in the table.")
        seen.add(cell)
        counts[context.total(table.body, row, key.at)] += count
    layout = "a table of totals and how often each came up"
    if len(series) > 1:
        names = [table.describe(column) for column in series]
        layout += f", adding {listed(names) if len(names) < 5 else counted(len(names), 'group')}"
    return context.tally(counts, layout, table.area_name([key, *series]))


def _is_strokes(cell: Cell) -> bool:
    return cell.kind in (Kind.STROKES, Kind.TEXT) and bool(cell.parts)


def _is_tally(column: Column) -> bool:
    return any(map(_is_strokes, column.cells)) or _is_typed_with_ones(column)


def _is_typed_with_ones(column: Column) -> bool:
    texts = [cell.text.replace(" ", "") for cell in column.values if cell.number != 0]
    return all(set(text) == {"1"} for text in texts) and any(len(text) > 2 for text in texts)


def _counting_columns(table: Table, columns: list[Column], context: Context) -> list[Column]:
    named = any(
        c.role is Role.COUNT and not says_total(c.heading) and not _is_tally(c) for c in columns
    )
    unnamed = [
        c for c in columns if c.role in (Role.UNKNOWN, Role.DIE) and c.share(Kind.NUMBER) == 1
    ]
    if named and len(unnamed) > 1 and not any(adds_up(unnamed, column) for column in columns):
        question = f"Are {listed(map(table.describe, unnamed[:4]))} counts of rolls too?"
        choices = {"add": "Yes, add them", "skip": "No, skip them"}
        named = context.ask("columns", question, choices) == "skip"
    kept = []
    for column in columns:
        fractional = column.share(Kind.OTHER_NUMBER, Kind.DICE, Kind.SEVERAL, Kind.DATE) > 0.5
        wanted = column.role in (Role.COUNT, Role.TOTAL) or _is_tally(column)
        if column.role in (Role.INDEX, Role.DERIVED) or (named and not wanted):
            table.skip([column], "it is not headed as a count", context)
        elif fractional and len(columns) > 1 and not _is_tally(column):
            table.skip([column], "it has fractions, not counts", context)
        elif (
            column.share(Kind.FORMULA) == 1 and len(columns) > 1 and column.role is not Role.UNKNOWN
        ):
            table.skip([column], "its formulas have no saved results", context)
        else:
            kept.append(column)
    return kept


def _read_series(table: Table, columns: list[Column], context: Context) -> Series:
    """Each column's counts. Strokes beside their own frequencies count only once."""
    body, rows = table.body, range(len(table.body.rows))
    series: Series = {}
    strokes_of: dict[Column, Column] = {}
    for pair in (*pairwise(columns), *pairwise(reversed(columns))):
        strokes, figures = pair
        free = strokes not in strokes_of.values() and figures not in strokes_of
        if free and _is_tally(strokes) and not _is_tally(figures):
            same = sum(count_in(body, r, strokes.at) == figures.cells[r].number for r in rows)
            if figures.role is Role.COUNT or len(columns) == 2 or same * 2 > len(rows):
                strokes_of[figures] = strokes
    for column in columns:
        if column in strokes_of:
            strokes = strokes_of[column]
            series[column] = [_checked_count(table, row, column, strokes) for row in rows]
            table.skip([strokes], f"its strokes agree with {table.describe(column)}", context)
        elif column not in strokes_of.values():
            series[column] = _column_counts(table, column, context)
    return series


def _bundles(table: Table, row: int, column: Column) -> Sequence[int]:
    cell = column.cells[row]
    if set(cell.text) <= set("1 ") and _is_typed_with_ones(column):
        return [len(bundle) for bundle in cell.text.split()]
    return cell.parts if _is_strokes(cell) else [count_in(table.body, row, column.at)]


def _checked_count(table: Table, row: int, figures: Column, strokes: Column) -> int:
    bundles = _bundles(table, row, strokes)
    drawn = sum(bundles)
    if figures.cells[row] is BLANK:
        return drawn
    count = count_in(table.body, row, figures.at)
    # A keyboard cannot strike through four strokes, so each such bundle may mean five.
    if strokes.cells[row] is not BLANK and not drawn <= count <= drawn + bundles.count(4):
        beside = table.body.cell_name(row, strokes.at)
        raise table.body.error(row, figures.at, f"but {beside} has {counted(drawn, 'stroke')}.")
    return count


def _column_counts(table: Table, column: Column, context: Context) -> list[int]:
    rows = range(len(column.cells))
    if not _is_tally(column):
        return [count_in(table.body, row, column.at) for row in rows]
    bundles = [_bundles(table, row, column) for row in rows]
    doubtful = next((row for row in rows if 4 in bundles[row][:-1]), None)
    if doubtful is not None and not any(5 in each[:-1] for each in bundles):
        cell = table.body.cell_name(doubtful, column.at)
        question = f"Cell {cell} has a bundle of four strokes before more. How many is that bundle?"
        choices = {"five": "Five: the stroke across it is not shown", "four": "Four"}
        if context.ask("bundles", question, choices, cell) == "five":
            context.notes.append("Four strokes count as five where more strokes follow them.")
            return [sum(each) + each[:-1].count(4) for each in bundles]
    return [sum(each) for each in bundles]


def read_bare_counts(table: Table, columns: list[Column], context: Context) -> Tally:
    """Counts of every total in order, with nothing to label them."""
    totals = context.totals
    lines = [_column_counts(table, column, context) for column in columns]
    if len(columns) == len(totals):
        lines = [list(line) for line in zip(*lines, strict=True)]
    sums = [sum(each) for each in zip(*lines, strict=True)]
    if len(lines) > 2 and [2 * count for count in lines[-1]] == sums:
        context.notes.append("The last line adds up the others, so it was counted once.")
        sums = lines[-1]
    layout = f"how often each total from {totals[0]} to {totals[-1]} came up"
    return context.tally(dict(zip(totals, sums, strict=True)), layout, table.area_name(columns))


def read_grid(
    table: Table, side: Column | None, columns: list[Column], context: Context
) -> Tally | None:
    """One die down the side, the other across the top, and a count for each pair."""
    faces, body = context.faces, table.body
    if side:
        down = {row: cell.number for row, cell in enumerate(side.cells) if cell.number}
        across = {column: int(column.heading) for column in columns if column.heading.isdecimal()}
    else:
        down, across = dict(enumerate(faces)), dict(zip(columns, faces, strict=True))
    table.skip([c for c in columns if c not in across], "it is outside the grid", context)
    for row in set(range(len(body.rows))) - set(down):
        context.skip_row(body, row, "it is outside the grid")
    grid = body.with_rows(list(down))
    area = grid.area_name(column.at for column in across)
    cells = [(row, c, a + b) for row, a in down.items() for c, b in across.items()]
    if all(column.cells[row].number == total for row, column, total in cells):
        context.skip(area, "", "it is the table of possible totals, not counts")
        return None
    series = {column: _column_counts(table, column, context) for column in across}
    check_foot(table, series, context)
    counts: Counter[int] = Counter()
    for row, column, total in cells:
        counts[total] += series[column][row]
    layout = f"a {len(faces)}×{len(faces)} grid of how often each pair of faces came up"
    return context.tally(counts, layout, area)
