"""One table as headed columns: turned the right way up, without its titles and summary lines."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from ..arguments import shown
from .cells import BLANK, Cell, Kind
from .context import Context
from .headings import Role, is_summary, role_of
from .runs import counts_up, is_sorted, lists_totals, numbers_in
from .sheet import Line, Sheet, has_data, label_of
from .summaries import sort_rows

# Wider than any class: such a table is a list written across the page.
_WIDEST = 300


@dataclass(frozen=True, eq=False)
class Column:
    at: int
    heading: str
    role: Role
    cells: Line

    @cached_property
    def numbers(self) -> list[int]:
        return numbers_in(self.cells)

    @cached_property
    def values(self) -> Counter[Cell]:
        return Counter({cell: n for cell, n in Counter(self.cells).items() if cell.is_value})

    def share(self, *kinds: Kind) -> float:
        """How much of what is written in the column is of these kinds."""
        matching = sum(n for cell, n in self.values.items() if cell.kind in kinds)
        return matching / max(1, len(self.cells) - self.cells.count(BLANK))

    @cached_property
    def is_words(self) -> bool:
        """Whether it holds names or remarks, even if one or two look like numbers."""
        words = sum(cell.kind is Kind.TEXT and not cell.parts for cell in self.cells)
        return words > self.values.total()


@dataclass(frozen=True)
class Table:
    body: Sheet
    columns: list[Column]
    summaries: Sheet
    """The lines left out of the body that may state its totals."""

    def skip(self, columns: Iterable[Column], reason: str, context: Context) -> None:
        for column in columns:
            context.skip(self.body.column_name(column.at), column.heading, reason)

    def area_name(self, columns: Iterable[Column]) -> str:
        return self.body.area_name(column.at for column in columns)

    def describe(self, column: Column) -> str:
        return shown(column.heading) if column.heading else self.body.column_name(column.at)


def as_table(part: Sheet, context: Context) -> Table | None:
    """The part's data and headings, or None if it has only summary lines."""
    part = _with_corner(part, context)
    first = _first_data_row(part)
    titles, rest = part.with_rows(range(first)), part.with_rows(range(first, len(part.rows)))
    if _runs_across(titles, rest, context):
        if first and BLANK not in titles.rows[-1] and len(part.column_numbers) > 2:
            first -= 1  # A full row of names is part of the table.
        for row in range(first):
            context.skip_row(titles, row, "it is a title or heading")
        rest = part.with_rows(range(first, len(part.rows)))
        part = _without_remarks(rest, context).trimmed().transposed()
        first = _first_data_row(part)
    if _is_numbered_headings(part, first, context):
        first = next(at for at in range(first + 1, len(part.rows)) if has_data(part.rows[at]))
    headings = _headings(part, first, context)
    kept, summaries = sort_rows(part, first, context)
    if not kept:
        return None
    body = part.with_rows(kept)
    columns = [
        Column(at, *_meaning([row[at].text for row in headings if row[at].text]), cells)
        for at, cells in enumerate(body.columns)
    ]
    return Table(body, columns, part.with_rows(summaries))


def _with_corner(part: Sheet, context: Context) -> Sheet:
    """Restore the empty corner of a grid, which pasting and typing tend to lose."""
    faces = list(context.faces)
    first = _first_data_row(part)
    top = part.rows[first]
    if top[-1] is not BLANK or [cell.number for cell in top[:-1]] != faces:
        return part
    if numbers_in(part.columns[0][first + 1 :]) != faces:
        return part
    return replace(part, rows=[*part.rows[:first], (BLANK, *top[:-1]), *part.rows[first + 1 :]])


def _first_data_row(part: Sheet) -> int:
    rows = (at for at, row in enumerate(part.rows) if has_data(row))
    first = next(rows)
    row = part.rows[first]
    # Dates may head the columns, or stand in a title.
    only_dates = all(cell.kind is Kind.DATE for cell in row if cell.is_value)
    if only_dates and label_of(row) and first == 0:
        return next(rows, first)
    if first > 1 and len(row) == 1 and re.fullmatch(r"\d+[a-z]+", label_of(part.rows[first - 1])):
        return first - 1  # A mistyped roll straight under the heading.
    return first


def _runs_across(titles: Sheet, rest: Sheet, context: Context) -> bool:
    """Whether the table is transposed, with its headings down the side."""
    if len(rest.column_numbers) > max(_WIDEST, len(rest.rows)):
        return True
    across = numbers_in(rest.rows[0])
    down = next(
        (numbers for column in rest.columns[:3] if (numbers := numbers_in(column[:200]))), []
    )
    if any(sum(role_of(c.text) is not Role.UNKNOWN for c in row) > 1 for row in titles.rows[-1:]):
        return len(across) > 5 and lists_totals(across, context)
    if lists_totals(across, context) != lists_totals(down, context):
        return lists_totals(across, context)
    if lists_totals(across, context):
        return len(across) > len(down) or across == list(context.totals) != down
    roles = [role_of(label_of(row)) for row in rest.rows[:20] if has_data(row)]
    if len(across) == 1 and roles[1:] and roles[0] in roles[1:]:
        return False
    if roles and roles[0] in (Role.TOTAL, Role.ROLL, Role.INDEX, Role.DIE, Role.COUNT):
        return True
    if _has_dice_above_sums(rest, context):
        return True
    if counts_up(across) and (len(across) > 4 or rest.rows[0][0].number is None):
        return True
    return len(rest.rows) == 2 and len(across) > 3 and is_sorted(across)


def _has_dice_above_sums(rest: Sheet, context: Context) -> bool:
    *dice, sums = (numbers_in(row) for row in rest.rows[: context.dice + 1])
    if len(dice) != context.dice or len(dice) < 2 or len(sums) < 4:
        return False
    rolls = zip(*dice, sums, strict=False)
    agreeing = sum(sum(faces) == total and max(faces) <= context.sides for *faces, total in rolls)
    return agreeing > 0.7 * len(sums)


def _without_remarks(sheet: Sheet, context: Context) -> Sheet:
    """Drop the lines below a transposed table that would otherwise pass for columns."""
    kept: list[int] = []
    for at, row in enumerate(sheet.rows):
        values = sum(cell.is_value for cell in row)
        apart = at > 0 and sheet.row_numbers[at] > sheet.row_numbers[at - 1] + 1
        label = label_of(row)
        remark = values == 1 and label and (apart or is_summary(label) or len(kept) < at)
        if at > 1 and (remark or (not values and len(row) - row.count(BLANK) < 3)):
            context.skip_row(sheet, at, "it is a summary or remark")
        else:
            kept.append(at)
    return sheet.with_rows(kept)


def _is_numbered_headings(part: Sheet, first: int, context: Context) -> bool:
    """Whether the first row with numbers names the columns, as in "Sum, 1, 2, 3" for groups."""
    across = sorted(numbers_in(part.rows[first]))
    numbered = len(across) > 1 and across == list(range(across[0], across[0] + len(across)))
    for column in part.columns[:3]:
        if below := numbers_in(column[first + 1 : first + 200]):
            orderly = lists_totals(below, context) or (counts_up(below) and below[0] < 2)
            orderly = orderly or sorted(below) == list(context.faces)
            corner = column[first]
            named = role_of(corner.text) is not Role.UNKNOWN
            return orderly and not corner.is_value and (numbered or named or not across)
    return False


def _headings(part: Sheet, first: int, context: Context) -> list[Line]:
    """The rows above the data that head its columns, nearest first."""
    headings: list[Line] = []
    filled = [at for at, cells in enumerate(part.columns) if has_data(cells[first:])]
    for at in range(first):
        row = part.rows[at]
        written = [column for column, cell in enumerate(row) if cell is not BLANK]
        lone = written == filled and (len(row) > 1 or len(label_of(row).split()) < 4)
        if (len(written) > 1 and at >= first - 3) or (lone and at == first - 1):
            headings.insert(0, row)
        else:
            context.skip_row(part, at, "it is a title")
    return headings


def _meaning(headings: list[str]) -> tuple[str, Role]:
    """The heading that says most about a column, and its role."""
    known = [(text, role_of(text)) for text in headings if role_of(text) is not Role.UNKNOWN]
    roles = [role for _, role in known]
    if roles[:2] == [Role.COUNT, Role.DERIVED]:  # "Expected" above "Frequency".
        return known[1]
    if known and (known[0][0] == headings[0] or roles[0] not in (Role.ABOUT, Role.ROLL)):
        return known[0]
    return (headings[0] if headings else ""), Role.UNKNOWN
