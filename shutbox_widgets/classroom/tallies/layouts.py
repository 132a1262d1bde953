"""Deciding what a table is, from its headings first and its numbers second."""

from .cells import Kind
from .columns import Column, Table
from .context import Context, refusal
from .counts import read_bare_counts, read_frequencies, read_grid
from .headings import Role
from .rolls import read_list, read_log
from .runs import counts_up, is_sorted, lists_totals
from .tally import Tally

_ROLLS = "Each number is the total of one roll"


def read_table(table: Table, context: Context) -> Tally | None:
    """The table's rolls, or None if it has none."""
    columns = _data_columns(table, context)
    if not columns:
        return None
    if _is_labelled_grid(table, columns, context):
        return read_grid(table, columns[1:], context)
    if key := _key_column(table, columns, context):
        return read_frequencies(table, key, [c for c in columns if c is not key], context)
    columns = _without_numbering(table, columns, context)
    return _read_rolls(table, columns, context) if columns else None


def _data_columns(table: Table, context: Context) -> list[Column]:
    columns = []
    named = any(column.role is Role.DIE for column in table.columns)
    for column in table.columns:
        rolled = column.role is Role.ROLL and column.share(Kind.DATE) > 0
        expected = column.values and (rolled or column.role in (Role.DIE, Role.TOTAL, Role.COUNT))
        about = column.role is Role.ABOUT and not _is_key_or_class(column, table, context)
        if not any(cell.text for cell in column.cells) and column.role is not Role.DIE:
            continue
        if column.role is Role.DERIVED and not lists_totals(column.numbers, context):
            table.skip([column], "it is worked out or predicted, not rolled", context)
        elif about or (column.is_words and not expected and column.role is not Role.DIE):
            _check_words(table, column, context)
            table.skip([column], "it has names or notes", context)
        elif column.share(Kind.DATE) == 1 and not expected and (named or len(column.values) == 1):
            if len(table.columns) == 1:
                raise refusal(table.body, 0, column.at, "")
            table.skip([column], "it has dates", context)
        else:
            columns.append(column)
    return columns


def _is_key_or_class(column: Column, table: Table, context: Context) -> bool:
    """Whether "Group" heads the totals of a transposed table, or "Class" heads counts."""
    keyed = [other for other in table.columns if lists_totals(other.numbers, context)]
    if keyed and column.heading.lower() == "class":
        return len(column.values) > 2
    if keyed:
        return column is keyed[0] and not any(
            other.role in (Role.TOTAL, Role.DIE) for other in keyed[1:]
        )
    return table.body.flipped and column.at == 0 and bool(column.values)


def _check_words(table: Table, column: Column, context: Context) -> None:
    """A word in a lone line of rolls is a mistyped roll, not a column of notes."""
    if len(table.body.rows) > 1 or column.heading:
        return
    before, after = table.columns[: column.at], table.columns[column.at + 1 :]
    one_word = " " not in column.cells[0].text
    if any(c.values for c in before) and (one_word or any(c.values for c in after)):
        raise refusal(table.body, 0, column.at, context.impossible(column.cells[0]))


def _is_labelled_grid(table: Table, columns: list[Column], context: Context) -> bool:
    faces = list(context.faces)
    if context.dice != 2 or len(table.body.rows) > len(faces) + 1:
        return False
    across = [column.heading for column in table.columns if column.heading.isdecimal()]
    return columns[0].numbers == faces and across == list(map(str, faces))


def _key_column(table: Table, columns: list[Column], context: Context) -> Column | None:
    """The column that lists the totals, if the others say how often each came up."""
    if any(column.role is Role.DIE for column in columns):
        return None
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
    if len(columns) == 2 and all(_mostly_faces(column, context) for column in columns):
        return None
    doubtful = sorted_keys or (len(columns) == 2 and (size > 2 or is_sorted(first.numbers)))
    if first.role is Role.TOTAL and columns[1].role is Role.UNKNOWN:
        doubtful = not _adds_up(columns[1:], first)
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
    return _ask(table, columns, {"rolls": _ROLLS, "counts": counts}, context) == "counts"


def _ask(table: Table, columns: list[Column], choices: dict[str, str], context: Context) -> str:
    return context.ask("numbers", f"What are the numbers in {table.area_name(columns)}?", choices)


def _without_numbering(table: Table, columns: list[Column], context: Context) -> list[Column]:
    has_dice = any(column.role is Role.DIE for column in columns)
    has_totals = any(column.role is Role.TOTAL for column in columns)

    def numbers_rows(column: Column) -> bool:
        if column.role is Role.INDEX:
            return True
        if column.role is Role.ROLL and (has_dice or has_totals) and column.share(Kind.NUMBER) == 1:
            return True
        if column.role in (Role.DIE, Role.TOTAL) or len(table.columns) == 1:
            return False
        if len(column.numbers) < 5:
            from_one = column.numbers == list(range(1, len(column.numbers) + 1))
            spare = len(columns) != context.dice or not _all_faces(columns, context)
            first = column is columns[0] and from_one and len(column.numbers) > 2
            return (first and spare) or (
                column.role is Role.ROLL and from_one and bool(column.numbers)
            )
        return counts_up(column.numbers)

    numbering = [column for column in columns if numbers_rows(column)]
    table.skip(numbering, "it numbers the rolls", context)
    return [column for column in columns if column not in numbering]


def _read_rolls(table: Table, columns: list[Column], context: Context) -> Tally | None:
    dice = [column for column in columns if column.role is Role.DIE]
    totals = [column for column in columns if column.role is Role.TOTAL]
    rest = [column for column in columns if column.role not in (Role.DIE, Role.TOTAL)]
    if dice:
        return read_log(table, dice, totals, rest, context)
    if totals:
        pairs = [
            column for column in rest if column.share(Kind.DICE, Kind.SEVERAL, Kind.DATE) > 0.5
        ]
        faces = [column for column in rest if _mostly_faces(column, context)]
        if len(pairs) == len(totals) and _mostly_one_roll(pairs[0], context):
            return read_log(table, pairs, totals, [c for c in rest if c not in pairs], context)
        if len(faces) == context.dice * len(totals) and context.dice > 1:
            return read_log(table, faces, totals, [c for c in rest if c not in faces], context)
        if len(totals) == 1 and len(rest) > 1 and _adds_up(rest, totals[0]):
            table.skip(totals, "it adds up the others", context)
            return _read_unnamed(table, rest, context)
        table.skip(rest, f"the rolls are in {table.describe(totals[0])}", context)
        if len(totals) == len(context.totals) or totals[0].numbers == list(context.totals):
            return _read_unnamed(table, totals, context)
        return read_list(table, totals, context)
    return _read_unnamed(table, columns, context)


def _read_unnamed(table: Table, columns: list[Column], context: Context) -> Tally | None:
    """Read numbers whose headings, if any, do not say what they are."""
    *parts, last = columns
    if len(parts) == context.dice > 1:
        for dice, total in ((parts, last), (columns[1:], columns[0])):
            if all(_mostly_faces(die, context) for die in dice) and _adds_up(dice, total):
                return read_log(table, dice, [total], [], context)
    if len(parts) == 1 and _mostly_one_roll(parts[0], context) and last.share(Kind.NUMBER) > 0.5:
        return read_log(table, parts, [last], [], context)
    choices = {"rolls": _ROLLS} | _other_meanings(table, columns, context)
    meaning = _evident_meaning(columns, choices, context) or _ask(table, columns, choices, context)
    if meaning == "dice":
        return read_log(table, columns, [], [], context)
    if meaning == "rolls":
        return read_list(table, columns, context)
    if _is_square(table, columns, context):
        return read_grid(table, columns, context)
    return read_bare_counts(table, columns, context)


def _other_meanings(table: Table, columns: list[Column], context: Context) -> dict[str, str]:
    totals, meanings = context.totals, {}
    if any(column.share(Kind.DICE, Kind.SEVERAL) for column in columns):
        return {}
    paired = len(columns) == context.dice or (
        len(columns) % context.dice == 0 and len(table.body.rows) * len(columns) > 11
    )
    if context.dice > 1 and paired and _all_faces(columns, context):
        meanings["dice"] = "Each number is one die, and neighbours in a row make a roll"
    if _is_square(table, columns, context):
        meanings["counts"] = "They say how often each pair of faces came up"
    elif len(totals) in (len(columns), len(table.body.rows)) and not any(
        column.role is Role.ROLL or column.heading.lower().startswith("roll") for column in columns
    ):
        meanings["counts"] = (
            f"They say how often each total from {totals[0]} to {totals[-1]} came up"
        )
    return meanings


def _evident_meaning(
    columns: list[Column], choices: dict[str, str], context: Context
) -> str | None:
    numbers = [number for column in columns for number in column.numbers]
    counted = all(c.role is Role.COUNT or c.share(Kind.STROKES) > 0.5 for c in columns)
    if "counts" in choices:
        # One impossible number may be a slip of the finger; several are not.
        beyond = sum(number == 0 or number > context.totals[-1] for number in numbers)
        if counted or beyond > max(1, len(numbers) // 12):
            return "counts"
        if "dice" not in choices or len(columns) != context.dice:
            return None
    if "dice" in choices:
        if len(columns) == context.dice and min(numbers) < context.dice:
            return "dice"
        return None if max(numbers) <= context.sides or 1 in numbers else "rolls"
    return "rolls"


def _is_square(table: Table, columns: list[Column], context: Context) -> bool:
    return context.dice == 2 and len(columns) == len(table.body.rows) == context.sides


def _mostly_faces(column: Column, context: Context) -> bool:
    return _all_faces([column], context, 0.6)


def _all_faces(columns: list[Column], context: Context, share: float = 0.85) -> bool:
    """Whether the numbers could be single dice, but for the odd slip."""
    faces = sum(n for c in columns for cell, n in c.values.items() if cell.number in context.faces)
    return faces > 0 and faces >= share * sum(column.values.total() for column in columns)


def _mostly_one_roll(column: Column, context: Context) -> bool:
    rolls = sum(n for cell, n in column.values.items() if context.shows_dice(cell))
    return rolls * 2 >= column.values.total()


def _adds_up(parts: list[Column], total: Column) -> bool:
    """Whether `total` is, in most rows, the sum of `parts`."""
    rows = [row for row, cell in enumerate(total.cells[:200]) if cell.is_value]
    agreeing = sum(
        total.cells[row].kind is Kind.FORMULA
        or total.cells[row].number == sum(part.cells[row].number or 0 for part in parts)
        for row in rows
    )
    return agreeing >= 0.6 * len(rows) and (len(rows) > 1 or total.role is Role.TOTAL)
