"""Finding the column that lists the totals, which makes a table one of counts."""

from .cells import Kind
from .columns import Column, Table
from .context import Context
from .headings import Role
from .runs import counts_up, is_sorted, lists_totals
from .sums import adds_up

ROLLS = "Each number is the total of one roll"


def key_column(table: Table, columns: list[Column], context: Context) -> Column | None:
    """The column that lists the totals, if the others say how often each came up."""
    if any(column.role is Role.DIE for column in columns):
        # "Red dice" may also name a group, in a table that lists every total.
        listing = context.dice > 1 and columns[0].numbers == list(context.totals)
        return columns[0] if listing and not adds_up(columns[1:], columns[0]) else None
    named = [c for c in columns if c.role is Role.TOTAL] or [
        c for c in columns if c.role is Role.ROLL
    ]
    counted = [c for c in columns if c.role is Role.COUNT or c.share(Kind.STROKES) > 0.5]
    for column in (*named, columns[0], columns[-1]):
        if column not in counted and _has_every_total(column, columns, context):
            if len(table.columns) == 1:
                return None
            if context.dice == 1 and not counted and column.role is not Role.TOTAL:
                return column if _ask_if_counts(table, columns, column, context) else None
            return column
    others = [c for c in columns if c not in counted and c.role is not Role.INDEX]
    if counted and others:
        keys = [c for c in named if c not in counted and is_sorted(c.numbers)] or named
        return keys[0] if keys else next((c for c in others if _could_be_key(c)), None)
    first, size = columns[0], len(columns[0].numbers)
    if len(columns) < 2 or size < 2 or not _could_be_key(first) or first.role is Role.INDEX:
        return None
    if (
        first.role is Role.TOTAL
        and columns[1].role is Role.ROLL
        and not counts_up(columns[1].numbers)
    ):
        return first
    if any(number not in context.totals for number in first.numbers) or named[:1] not in (
        [],
        [first],
    ):
        return None
    sorted_keys = size > 3 and is_sorted(first.numbers)
    if sorted_keys and first.role is Role.TOTAL:
        return first
    if len(columns) == 2 and all(mostly_faces(column, context) for column in columns):
        return None
    doubtful = sorted_keys or (len(columns) == 2 and (size > 2 or is_sorted(first.numbers)))
    if first.role is Role.TOTAL and columns[1].role is Role.UNKNOWN:
        doubtful = not adds_up(columns[1:], first)
    return first if doubtful and _ask_if_counts(table, columns, first, context) else None


def _has_every_total(column: Column, columns: list[Column], context: Context) -> bool:
    if column.role is Role.INDEX:
        return column.numbers == list(context.totals) and context.dice > 1
    if lists_totals(column.numbers, context):
        return True
    # Worksheets often list 1 as well, to let pupils find that it never comes up.
    from_one = column.numbers[: context.totals[-1]] == list(range(1, context.totals[-1] + 1))
    others = [other for other in columns if other is not column]
    return (
        from_one
        and len(column.numbers) < context.totals[-1] + 3
        and not any(other.cells[0].number or other.cells[0].parts for other in others)
    )


def _could_be_key(column: Column) -> bool:
    return len(column.values) == column.values.total() and column.share(Kind.NUMBER) > 0.5


def _ask_if_counts(table: Table, columns: list[Column], key: Column, context: Context) -> bool:
    counts = f"The numbers beside {table.describe(key)} say how often each total came up"
    return ask_meaning(table, columns, {"rolls": ROLLS, "counts": counts}, context) == "counts"


def ask_meaning(
    table: Table, columns: list[Column], choices: dict[str, str], context: Context
) -> str:
    return context.ask("numbers", f"What are the numbers in {table.area_name(columns)}?", choices)


def mostly_faces(column: Column, context: Context) -> bool:
    return all_faces([column], context, 0.6)


def all_faces(columns: list[Column], context: Context, share: float = 0.85) -> bool:
    """Whether the numbers could be single dice, but for the odd slip."""
    faces = sum(n for c in columns for cell, n in c.values.items() if cell.number in context.faces)
    return faces > 0 and faces >= share * sum(column.values.total() for column in columns)
