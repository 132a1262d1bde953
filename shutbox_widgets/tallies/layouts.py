"""Deciding what a table is, from its headings first and its numbers second."""

from .cells import Kind
from .columns import Column, Table
from .context import Context, refusal
from .counts import read_bare_counts, read_frequencies, read_grid
from .headings import Role
from .keys import ROLLS, all_faces, ask_meaning, key_column, mostly_faces
from .rolls import read_list, read_log
from .runs import counts_up, lists_totals
from .sums import adds_up
from .tally import Tally


def read_table(table: Table, context: Context) -> Tally | None:
    """The table's rolls, or None if it has none."""
    columns = _data_columns(table, context)
    if not columns:
        return None
    if _is_labelled_grid(table, columns, context):
        return read_grid(table, columns[0], columns[1:], context)
    if key := key_column(table, columns, context):
        return read_frequencies(table, key, columns, context)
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
    return sorted(columns[0].numbers) == sorted(map(int, across)) == faces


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
            spare = len(columns) != context.dice or not all_faces(columns, context)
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
        faces = [column for column in rest if mostly_faces(column, context)]
        if len(pairs) == len(totals) and _mostly_one_roll(pairs[0], context):
            return read_log(table, pairs, totals, [c for c in rest if c not in pairs], context)
        if len(faces) == context.dice * len(totals) and context.dice > 1:
            return read_log(table, faces, totals, [c for c in rest if c not in faces], context)
        if len(totals) == 1 and len(rest) > 1 and adds_up(rest, totals[0]):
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
            if all(mostly_faces(die, context) for die in dice) and adds_up(dice, total):
                return read_log(table, dice, [total], [], context)
    if len(parts) == 1 and _mostly_one_roll(parts[0], context) and last.share(Kind.NUMBER) > 0.5:
        return read_log(table, parts, [last], [], context)
    choices = {"rolls": ROLLS} | _other_meanings(table, columns, context)
    meaning = _evident_meaning(columns, choices, context) or ask_meaning(
        table, columns, choices, context
    )
    if meaning == "dice":
        return read_log(table, columns, [], [], context)
    if meaning == "rolls":
        return read_list(table, columns, context)
    if _is_square(table, columns, context):
        return read_grid(table, None, columns, context)
    return read_bare_counts(table, columns, context)


def _other_meanings(table: Table, columns: list[Column], context: Context) -> dict[str, str]:
    totals, meanings = context.totals, {}
    if any(column.share(Kind.DICE, Kind.SEVERAL) for column in columns):
        return {}
    paired = len(columns) == context.dice or (
        len(columns) % context.dice == 0 and len(table.body.rows) * len(columns) > 11
    )
    if context.dice > 1 and paired and all_faces(columns, context):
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


def _mostly_one_roll(column: Column, context: Context) -> bool:
    rolls = sum(n for cell, n in column.values.items() if context.shows_dice(cell))
    return rolls * 2 >= column.values.total()
