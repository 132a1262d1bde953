"""Cutting a sheet into its separate tables, side by side or one above another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .cells import BLANK, Cell, Kind
from .context import Context
from .headings import Role, is_detail, is_summary, role_of
from .limits import MAX_TABLES, check_tables
from .runs import lists_totals, numbers_in
from .sheet import Line, Sheet, has_data, label_of


def find_tables(sheet: Sheet, context: Context) -> list[Sheet]:
    """The parts of the sheet that may hold rolls, each with the text above it."""
    sheet = _without_details(sheet, context)
    if not sheet.rows:
        return []
    parts = [part for strip in _side_by_side(sheet, context) for part in _stacked(strip, context)]
    check_tables(len(parts))
    # Lines such as "Year, 7" pass for a table only when there is nothing better.
    has_table = any(_has_values(part) and not _is_labelled_figures(part) for part in parts)
    tables = []
    for part in parts:
        if not _has_values(part) or (has_table and _is_labelled_figures(part)):
            for row in range(min(len(part.rows), 20)):
                text = ", ".join(cell.text for cell in part.rows[row][:20] if cell.text)
                context.skip(part.with_rows([row]).area_name(), text, "it is outside the table")
        else:
            tables.append(part)
    return tables


def _has_values(sheet: Sheet) -> bool:
    return any(map(has_data, sheet.rows))


def _is_labelled_figures(part: Sheet) -> bool:
    if len(part.rows) > 20:
        return False
    figures = [row for row in part.rows if has_data(row)]
    if all(cell.kind is Kind.DATE for row in figures for cell in row if cell.is_value):
        return len(figures) == 1 and not any(map(_is_headings, part.rows))
    if any(map(_is_headings, part.rows[: part.rows.index(figures[0])])):
        return all(is_summary(label_of(row)) for row in figures) and len(part.columns) == 2
    return all(
        label_of(row) and sum(c.is_value for c in row) <= sum(c.kind is Kind.TEXT for c in row)
        for row in figures
    )


def _side_by_side(sheet: Sheet, context: Context) -> list[Sheet]:
    numbers = sheet.column_numbers
    gaps = [at for at in range(1, len(numbers)) if numbers[at] > numbers[at - 1] + 1]
    if not gaps or len(gaps) > MAX_TABLES:
        return [sheet]
    strips: list[list[int]] = []
    for start, end in pairwise([0, *gaps, len(numbers)]):
        right = sheet.columns[start:end]
        if strips and _belong_together([sheet.columns[at] for at in strips[-1]], right, context):
            strips[-1].extend(range(start, end))
        else:
            strips.append(list(range(start, end)))
    return [sheet.with_columns(strip).trimmed() for strip in strips]


def _belong_together(left: Sequence[Line], right: Sequence[Line], context: Context) -> bool:
    """Whether the empty column between these is only a spacer."""
    left_rows, right_rows = (
        {row for column in side for row, cell in enumerate(column) if cell.is_value}
        for side in (left, right)
    )
    left_keyed, right_keyed = (
        any(lists_totals(numbers_in(column), context) for column in side[:2])
        for side in (left, right)
    )
    if not left_rows:
        return len(left) == 1
    if right_keyed:
        return False
    if left_keyed and 1 in (len(left), len(right)):
        return True
    return len(left_rows & right_rows) >= 0.8 * len(left_rows | right_rows)


def _stacked(sheet: Sheet, context: Context) -> Iterator[Sheet]:
    """A table ends where new headings follow its data."""
    starts, last_data = [0], -1
    for at, row in enumerate(sheet.rows):
        is_data = has_data(row)
        if is_data:
            begins = len(row) > 5 and _is_numbered_headings(row, context)
            begins = begins and not _is_lone_counts(sheet, starts[-1], at)
        else:
            begins = _is_headings(row) and not _names_pupil(sheet, at, last_data)
        if last_data >= starts[-1] and begins:
            starts.append(last_data + 1)
            check_tables(len(starts))
        if is_data:
            last_data = at
    for start, end in pairwise([*starts, len(sheet.rows)]):
        yield sheet.with_rows(range(start, end)).trimmed()


def _is_lone_counts(sheet: Sheet, start: int, end: int) -> bool:
    """Whether these rows are one line of counts, whose totals may stand underneath."""
    above = [row for row in sheet.rows[start:end][-3:] if has_data(row)]
    return len(above) == 1 and role_of(label_of(above[0])) is Role.COUNT


def _is_headings(row: Line) -> bool:
    return len(row) - row.count(BLANK) > 1


def _names_pupil(sheet: Sheet, at: int, last_data: int) -> bool:
    """Whether a row of words, such as "Ann, off sick", is an entry rather than headings."""
    row = sheet.rows[at]
    adjacent = last_data >= 0 and sheet.row_numbers[at] == sheet.row_numbers[last_data] + 1
    return adjacent and all(role_of(cell.text) is Role.UNKNOWN for cell in row)


def _is_numbered_headings(row: Line, context: Context) -> bool:
    if not any(cell.number == context.dice + 1 for cell in row[:5]):
        return False
    numbers = numbers_in(row)
    faces = numbers == list(context.faces) and row[0].number is None
    return faces or numbers == list(context.totals)


def _without_details(sheet: Sheet, context: Context) -> Sheet:
    """Drop lines such as "Class, 7" and "Name:, Ann, Date:, Monday" from above the data."""
    details = []
    for at, row in enumerate(sheet.rows[:20]):
        written = [cell for cell in row if cell is not BLANK]
        paired = len(written) in (2, 4, 6) and all(is_detail(cell.text) for cell in written[::2])
        is_data = has_data(row)
        if paired and (is_data or not _could_head(sheet, at, written)):
            details.append(at)
            context.skip_row(sheet, at, "it describes the lesson")
        elif is_data:
            break
    if not details:
        return sheet
    return sheet.with_rows([at for at in range(len(sheet.rows)) if at not in details]).trimmed()


def _could_head(sheet: Sheet, at: int, written: list[Cell]) -> bool:
    if written[0].text.endswith(":") or at + 1 == len(sheet.rows):
        return False
    if any(role_of(cell.text) is not Role.UNKNOWN for cell in written[1::2]):
        return True
    return sheet.row_numbers[at + 1] == sheet.row_numbers[at] + 1 and not is_detail(
        label_of(sheet.rows[at + 1])
    )
