"""Telling a table's data from the summaries and remarks among its rows."""

from .cells import BLANK, Kind
from .context import Context
from .headings import Role, is_detail, is_extreme, is_summary, role_of
from .runs import numbers_in
from .sheet import Line, Sheet, has_data, label_of


def sort_rows(part: Sheet, first: int, context: Context) -> tuple[list[int], list[int]]:
    """Which rows are data and which are summaries."""
    rows = part.rows
    unusual = {row for row in set(rows[first:]) if not row[0].is_value}
    kept: list[int] = []
    summaries: list[int] = []
    last = next((at for at in reversed(range(len(rows))) if _is_entry(rows[at])), first)
    for at in range(first, len(rows)):
        row = rows[at]
        if at >= len(rows) - 12 and kept and _is_unlabelled_summary(part, at, kept, context):
            summaries.append(at)
            context.skip_row(part, at, "it is a total or summary")
        elif row not in unusual:
            kept.append(at)
        elif not has_data(row):
            if at == first or (kept and _is_stray_word(part, at, first, kept[-1], at < last)):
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
    return has_data(row) and not is_summary(label_of(row))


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
        if not label_of(model) or (
            statistics and _is_extreme_of(row, [part.rows[k] for k in kept])
        ):
            return True
    # Any other label marks a summary only where it breaks the table's pattern.
    apart = at - 1 in summaries[-1:] or part.row_numbers[at] > part.row_numbers[kept[-1]] + 1
    if label_of(model):
        return apart and values == 1 < sum(cell.is_value for cell in model)
    at_foot = all(label_of(line) for line in part.rows[at : at + 20])
    if not at_foot or apart:
        return at_foot
    phrase = (" " in label or label.endswith(":")) and not any(map(str.isdecimal, label))
    return phrase or _sums_columns(part, row, kept)


def _is_unlabelled_summary(part: Sheet, at: int, kept: list[int], context: Context) -> bool:
    """Whether the row is a figure under its own label, or a last line of column sums."""
    row, above = part.rows[at], part.rows[at - 1]
    if label_of(row) or not has_data(row):
        return False
    if not has_data(above):
        heading = label_of(part.rows[kept[0] - 1]) if kept[0] else ""
        alone = not any(map(has_data, part.rows[at + 1 : at + 2]))
        return alone and is_summary(label_of(above)) and label_of(above) != heading
    large = max(numbers_in(row), default=0) > context.totals[-1]
    last = at == len(part.rows) - 1 and row[0] is BLANK
    return last and large and len(kept) > 1 and _sums_columns(part, row, kept)


def _sums_columns(part: Sheet, row: Line, kept: list[int]) -> bool:
    return all(
        cell.number == sum(part.rows[above][column].number or 0 for above in kept)
        for column, cell in enumerate(row)
        if cell.kind is Kind.NUMBER
    )


def _is_extreme_of(row: Line, others: list[Line]) -> bool:
    """Whether the row holds the greatest or least number of each column, or of them all."""
    pick = max if label_of(row).lower().startswith("max") else min
    columns = [numbers_in(column) for column in zip(*others, strict=True)]
    extremes = [pick(numbers) for numbers in columns if numbers]
    return numbers_in(row) in (extremes, [pick(extremes, default=0)])
