"""One table as headed columns: turned the right way up, without its titles and summary lines."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...game.words import shown
from .cells import BLANK, Cell, Kind
from .context import Context
from .headings import Role, is_detail, is_extreme, is_summary, role_of
from .runs import counts_up, is_sorted, lists_totals, numbers_in
from .sheet import Line, Sheet
from .tables import label_of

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
        first += 1
    headings = _headings(part, first, context)
    kept, summaries = _sort_rows(part, first, context)
    if not kept:
        return None
    body = part.with_rows(kept)
    columns = [
        Column(at, *_meaning([row[at].text for row in headings if row[at].text]), cells)
        for at, cells in enumerate(body.columns)
    ]
    return Table(body, columns, part.with_rows(summaries))


def _has_data(row: Line) -> bool:
    return any(cell.is_value for cell in row)


def _first_data_row(part: Sheet) -> int:
    rows = (at for at, row in enumerate(part.rows) if _has_data(row))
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
    down = next((numbers for column in rest.columns[:3] if (numbers := numbers_in(column))), [])
    if any(sum(role_of(c.text) is not Role.UNKNOWN for c in row) > 1 for row in titles.rows[-1:]):
        return len(across) > 5 and lists_totals(across, context)
    if lists_totals(across, context) != lists_totals(down, context):
        return lists_totals(across, context)
    if lists_totals(across, context):
        return len(across) > len(down) or across == list(context.totals) != down
    roles = [role_of(label_of(row)) for row in rest.rows[:20] if _has_data(row)]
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
    kept = []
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
    across = numbers_in(part.rows[first])
    numbered = len(across) > 1 and across == list(range(across[0], across[0] + len(across)))
    for column in part.columns[:3]:
        if below := numbers_in(column[first + 1 : first + 200]):
            orderly = lists_totals(below, context) or (counts_up(below) and below[0] < 2)
            corner = column[first]
            named = role_of(corner.text) is not Role.UNKNOWN
            return orderly and not corner.is_value and (numbered or named or not across)
    return False


def _sort_rows(part: Sheet, first: int, context: Context) -> tuple[list[int], list[int]]:
    """Which rows are data and which are summaries."""
    rows = part.rows
    unusual = {row for row in set(rows[first:]) if not row[0].is_value}
    kept: list[int] = []
    summaries: list[int] = []
    last = next((at for at in reversed(range(len(rows))) if _is_entry(rows[at])), first)
    for at in range(first, len(rows)):
        row = rows[at]
        if row not in unusual:
            kept.append(at)
        elif not _has_data(row):
            if kept and _is_stray_word(part, at, first, kept[-1], at < last):
                kept.append(at)  # To be reported by whatever reads that cell.
            else:
                context.skip_row(part, at, "it has no rolls")
        elif _is_summary_row(part, at, kept, summaries):
            summaries.append(at)
            context.skip_row(part, at, "it is a total or summary")
        else:
            kept.append(at)
    return kept, summaries


def _is_entry(row: Line) -> bool:
    return _has_data(row) and not is_summary(label_of(row))


def _is_stray_word(part: Sheet, at: int, first: int, previous: int, amid_rolls: bool) -> bool:
    """Whether words under rolls are a mistyped roll, not a name, a subheading or a remark."""
    label = label_of(part.rows[at])
    column = next(column for column, cell in enumerate(part.rows[at]) if cell is not BLANK)
    if not part.rows[previous][column].is_value or role_of(label) is not Role.UNKNOWN:
        return False
    after_gap = part.row_numbers[at] > part.row_numbers[at - 1] + 1
    if after_gap or label.startswith("#") or label.endswith(":"):
        return False
    if " " in label:
        return amid_rolls and label[0].isdecimal()
    named_above = first > 0 and role_of(label_of(part.rows[first - 1])) is Role.UNKNOWN
    return label.islower() or (amid_rolls and not named_above)


def _is_summary_row(part: Sheet, at: int, kept: list[int], summaries: list[int]) -> bool:
    row = part.rows[at]
    label = label_of(row)
    if not label:
        return False
    values = sum(cell.is_value for cell in row)
    if not kept:
        return values == 1 and is_detail(label)
    model = part.rows[kept[0]]
    if is_summary(label):
        return role_of(label_of(model)) is not role_of(label)
    if is_extreme(label):
        beside = [label_of(line) for line in (*part.rows[at - 1 : at], *part.rows[at + 1 : at + 2])]
        beside = [other for other in beside if other != label]
        statistics = any(is_extreme(other) or role_of(other) is Role.DERIVED for other in beside)
        if not label_of(model) or (statistics and _among(row, [part.rows[k] for k in kept])):
            return True
    # Any other label marks a summary only where it breaks the table's pattern.
    apart = at - 1 in summaries[-1:] or part.row_numbers[at] > part.row_numbers[kept[-1]] + 1
    if label_of(model):
        return apart and values == 1 < sum(cell.is_value for cell in model)
    at_foot = all(label_of(line) for line in part.rows[at : at + 20])
    if not at_foot or apart:
        return at_foot
    phrase = (" " in label or label.endswith(":")) and not any(map(str.isdecimal, label))
    return phrase or all(
        cell.number == sum(part.rows[above][column].number or 0 for above in kept)
        for column, cell in enumerate(row)
        if cell.kind is Kind.NUMBER
    )


def _among(row: Line, others: list[Line]) -> bool:
    """Whether every number in the row could have been picked from the others."""
    return set(numbers_in(row)) <= {number for other in others for number in numbers_in(other)}


def _headings(part: Sheet, first: int, context: Context) -> list[Line]:
    """The rows above the data that head its columns, nearest first."""
    headings: list[Line] = []
    filled = [at for at, cells in enumerate(part.columns) if _has_data(cells[first:])]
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
