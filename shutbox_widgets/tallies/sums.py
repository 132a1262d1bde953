"""Totals that a table states: checked against its counts, and never counted again."""

from .cells import BLANK, Kind
from .columns import Column, Table
from .context import Context
from .headings import Role, is_extreme, role_of, says_total
from .sheet import label_of

Series = dict[Column, list[int]]


def drop_sums(table: Table, series: Series, context: Context) -> None:
    """Remove columns that add up others, so that no roll counts twice."""
    _drop_extremes(table, series, context)
    marked = [c for c in series if c.role is Role.TOTAL or says_total(c.heading)]
    marked += [
        c
        for c in series
        if c.heading.lower().startswith("class") and c.role is not Role.UNKNOWN and c not in marked
    ]
    parts = [column for column in series if column not in marked]
    if not parts:
        marked, parts = [], list(series)
    if not marked and len(parts) > 2:
        whole = [sum(row) for row in zip(*series.values(), strict=True)]
        marked = [c for c in (parts[-1], parts[0]) if [2 * n for n in series[c]] == whole][:1]
        parts = [column for column in parts if column not in marked]
    previous = -1
    for column in marked:
        since = [part for part in parts if previous < part.at < column.at]
        previous = column.at
        expected = [sum(row) for row in zip(*(series[part] for part in parts), strict=True)]
        subtotal = [sum(row) for row in zip(*(series[part] for part in since), strict=True)]
        wrong = [
            row
            for row, count in enumerate(series[column])
            if count != expected[row] and column.cells[row] is not BLANK
        ]
        if wrong and series[column] != subtotal:
            cell = table.body.cell_name(wrong[0], column.at)
            instead = f"Use {table.describe(column)} alone"
            if _trusts_total(cell, series[column][wrong[0]], expected[wrong[0]], context, instead):
                others = [other for other in series if other is not column]
                table.skip(others, f"{table.describe(column)} was chosen instead", context)
                for other in others:
                    del series[other]
                return
        table.skip([column], "it adds up the others", context)
        del series[column]


def _drop_extremes(table: Table, series: Series, context: Context) -> None:
    """Max and Min are pupils, unless they follow the other summaries or come last as a pair."""
    summaries = [c.at for c in table.columns[2:] if c.role in (Role.TOTAL, Role.DERIVED)]
    last_two = [column.heading.lower() for column in table.columns[-2:]]
    extremes = [
        column
        for column in series
        if is_extreme(column.heading)
        and (
            any(at < column.at for at in summaries)
            or (sorted(last_two) == ["max", "min"] and column in table.columns[-2:])
        )
    ]
    if len(extremes) < len(series):
        table.skip(extremes, "it is a summary", context)
        for column in extremes:
            del series[column]


def check_foot(table: Table, series: Series, context: Context) -> None:
    """Compare a Total line under the table with the counts above it."""
    foot = table.summaries
    totals = [row for row, line in enumerate(foot.rows) if says_total(label_of(line))]
    if len(totals) != 1 or role_of(label_of(foot.rows[totals[0]])) is Role.DERIVED:
        return
    everything = sum(map(sum, series.values()))
    for column, counts in series.items():
        stated = foot.rows[totals[0]][column.at].number
        if stated is not None and stated not in (sum(counts), everything):
            _trusts_total(foot.cell_name(totals[0], column.at), stated, sum(counts), context)


def _trusts_total(cell: str, stated: int, actual: int, context: Context, instead: str = "") -> bool:
    mismatch = f"Cell {cell} says {stated:,}, but the counts add up to {actual:,}."
    choices = {"counts": "Use the counts and ignore the total"}
    if instead:
        choices["total"] = instead
    answer = context.ask("mismatch", f"{mismatch} Correct it, or carry on?", choices, cell)
    context.notes.append(mismatch)
    return answer == "total"


def adds_up(parts: list[Column], total: Column) -> bool:
    """Whether `total` is, in most rows, the sum of `parts`."""
    rows = [row for row, cell in enumerate(total.cells[:200]) if cell.is_value]
    agreeing = sum(
        total.cells[row].kind is Kind.FORMULA
        or total.cells[row].number == sum(part.cells[row].number or 0 for part in parts)
        for row in rows
    )
    return agreeing >= 0.6 * len(rows) and (len(rows) > 1 or total.role is Role.TOTAL)
