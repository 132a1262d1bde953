"""Finding the tables on a sheet, each the right way up, without titles and summary lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..text import tr
from .cells import Line, has_values, is_kind, label_of, numbers_in, values_in, words_in
from .headings import DETAIL, SUM_OF_CELLS, SUMMARY, Hint, hint_of, says
from .patterns import counts_up, is_sorted, lists_totals
from .sheet import SAMPLE, Column, Sheet
from .summaries import other_rows
from .tally import Reading, check_tables

# Wider than any class: such a table is a list written across the page.
_WIDEST = 300


def find_tables(sheet: Sheet, reading: Reading) -> Iterator[list[Column]]:
    """The columns of each table that may hold rolls."""
    strips = _side_by_side(_without_details(sheet, reading), reading)
    parts = [part for strip in strips for part in _stacked(strip, reading)]
    check_tables(len(parts))
    parts_with_data = [part for part in parts if any(map(has_values, part.rows))]
    # Lines such as "Year, 7" pass for a table only when there is nothing better.
    tables = [part for part in parts_with_data if not _is_remarks(part)] or parts_with_data
    for part in parts:
        if not any(part is table for table in tables):
            _skip(part, range(min(len(part.rows), 20)), tr("it is outside the table"), reading)
        elif columns := _columns(_upright(part, reading), reading):
            yield columns


def _skip(sheet: Sheet, rows: Sequence[int], reason: str, reading: Reading) -> Sheet:
    for at in rows[:100]:
        reading.skip(sheet.line_name(at), sheet.rows[at][:20], reason)
    return sheet.without(set(rows))


def _without_details(sheet: Sheet, reading: Reading) -> Sheet:
    """Drop lines such as "Class, 7" and "Name:, Ann, Date:, Monday" from above the data."""
    details = []
    for at, (row, below) in enumerate(pairwise([*sheet.rows[:20], ()])):
        written = [cell for cell in row[:SAMPLE] if cell != ""]
        paired = len(written) in (2, 4, 6) and all(map(_is_detail, written[::2]))
        touches = below and not sheet.follows_gap(at + 1) and not _is_detail(label_of(below))
        heads = not label_of(row).endswith(":") and (touches or any(map(hint_of, written[1:2])))
        if paired and (values_in(row) or not heads):
            details.append(at)
        elif has_values(row):
            break
    return _skip(sheet, details, tr("it describes the lesson"), reading).trimmed()


def _is_detail(label: object) -> bool:
    return says(DETAIL, label) or hint_of(label) == "about"


def _side_by_side(sheet: Sheet, reading: Reading) -> list[Sheet]:
    """An empty column parts two tables, unless it is only a spacer."""
    if not sheet.across or sheet.across[-1] - sheet.across[0] < len(sheet.across):
        return [sheet]
    gaps = [at + 1 for at, (a, b) in enumerate(pairwise(sheet.across)) if b > a + 1]
    starts = [0]
    for start, end in pairwise([*gaps, len(sheet.across)] if len(gaps) < _WIDEST else []):
        sides = left, right = sheet.columns[starts[-1] : start], sheet.columns[start:end]
        ours, theirs = (
            {
                at
                for line in side
                for at, cell in enumerate(line[:SAMPLE])
                if not isinstance(cell, str)
            }
            for side in sides
        )
        keyed = [any(lists_totals(numbers_in(c), reading) for c in side[:2]) for side in sides]
        level = len(ours & theirs) >= 0.8 * len(ours | theirs)
        spacer = not keyed[1] and (level or (keyed[0] and 1 in (len(left), len(right))))
        if not (spacer if ours else len(left) == 1):
            starts.append(start)
    if len(starts) == 1:
        return [sheet]
    spans = pairwise([*starts, len(sheet.across)])
    return [sheet.transposed().part(*span).transposed().trimmed() for span in spans]


def _stacked(sheet: Sheet, reading: Reading) -> list[Sheet]:
    """A table ends where new headings follow its data."""
    starts, last = [0], -1
    wide = len(sheet.across) > 5
    for at, row in enumerate(sheet.rows if len(sheet.across) > 1 else ()):
        if isinstance(row[0], str) and not has_values(row):
            # "Ann, off sick" straight under the data is an entry, not headings.
            begins = len(words_in(row)) > 1 and last >= starts[-1]
            if begins and (sheet.down[at] > sheet.down[last] + 1 or any(map(hint_of, row))):
                starts.append(last + 1)
                check_tables(len(starts))
            continue
        if wide and reading.dice + 1 in row[:5] and last >= starts[-1]:
            faces = isinstance(row[0], str) and numbers_in(row) == list(reading.faces)
            if faces or numbers_in(row) == list(reading.totals):
                above = list(filter(has_values, sheet.rows[max(starts[-1], at - 3) : at]))
                if len(above) != 1 or hint_of(label_of(above[0])) != "count":
                    starts.append(last + 1)
        last = at
    return [sheet.part(*span).trimmed() for span in pairwise([*starts, len(sheet.rows)])]


def _is_remarks(part: Sheet) -> bool:
    """Whether it is only a few labelled figures, or a date."""
    if len(part.rows) > 20 or len(part.across) > SAMPLE:
        return False
    figures = list(filter(has_values, part.rows))
    headed = any(len(words_in(row)) > 1 for row in part.rows[: _first_data(part)])
    if all(is_kind(cell, "date") for row in figures for cell in values_in(row)):
        return len(figures) == 1 and not headed
    if headed:
        return len(part.across) == 2 and all(hint_of(label_of(row)) in SUMMARY for row in figures)
    return all(label_of(row) and len(values_in(row)) <= len(words_in(row)) for row in figures)


def _first_data(part: Sheet) -> int:
    rows = (at for at, row in enumerate(part.rows) if has_values(row))
    first = next(rows, len(part.rows))
    row = part.rows[min(first, len(part.rows) - 1)]
    if first == 0 and label_of(row) and all(is_kind(cell, "date") for cell in values_in(row)):
        return next(rows, first)  # Dates may head the columns, or stand in a title.
    mistyped = first > 1 and len(row) == 1 and says(r"\d+ [a-z]+", above := part.rows[first - 1][0])
    return first - bool(mistyped and str(above).isalnum())


def _upright(part: Sheet, reading: Reading) -> Sheet:
    """The table with its headings on top."""
    first, faces = _first_data(part), list(reading.faces)
    top = part.rows[first]
    if top == (*faces, "") and numbers_in(part.columns[0][first + 1 :]) == faces:
        # Pasting and typing tend to lose the empty corner of a grid.
        return replace(part, rows=[*part.rows[:first], ("", *faces), *part.rows[first + 1 :]])
    if not _runs_across(part.part(first), part.rows[first - 1] if first else (), reading):
        return part
    first -= first > 0 and "" not in part.rows[first - 1] and len(top) > 2  # A row of names.
    part = _skip(part, range(first), tr("it is a title"), reading)
    remarks: list[int] = []
    for at, row in enumerate(part.rows):
        values, label = len(values_in(row[:SAMPLE])), label_of(row)
        aside = remarks or part.follows_gap(at) or hint_of(label) in SUMMARY
        if at > 1 and (
            (values == 1 and label and aside) or (not values and len(words_in(row)) < 3)
        ):
            remarks.append(at)
    return _skip(part, remarks, tr("it is a total or summary"), reading).trimmed().transposed()


def _runs_across(data: Sheet, above: Line, reading: Reading) -> bool:
    if len(data.across) > max(_WIDEST, len(data.rows)):
        return True
    top = data.part(0, 200)
    across = numbers_in(top.rows[0])
    down = next(filter(None, map(numbers_in, top.columns[:3])), [])
    if sum(map(bool, map(hint_of, above))) > 1:
        return len(across) > 5 and lists_totals(across, reading)
    if lists_totals(down, reading):
        whole = across == list(reading.totals) != down
        return lists_totals(across, reading) and (len(across) > len(down) or whole)
    rows = list(filter(has_values, top.rows[:20]))
    hints = [hint_of(label_of(row)) for row in rows]
    if len(across) == 1 and hints[0] in hints[1:]:
        return False
    return (
        lists_totals(across, reading)
        or hints[0] not in ("", "about", "derived")
        or (len(rows) == 1 and len(words_in(above)) < 2)
        or (counts_up(across) and (len(across) > 4 or isinstance(rows[0][0], str)))
        or (len(rows) == 2 and len(across) > 3 and is_sorted(across))
        or _are_unlike(rows, reading)
    )


def _are_unlike(rows: list[Line], reading: Reading) -> bool:
    """Whether the rows hold different things: dice above their sums, or ages above rolls."""
    lines = list(map(numbers_in, rows))
    means = [sum(line) / len(line) for line in lines if len(line) > 19]
    if means and all(map(label_of, rows)) and max(means) - min(means) > reading.sides / 2:
        return True
    if not 1 < reading.dice < len(lines):
        return False
    rolls = zip(*lines[: reading.dice + 1], strict=False)
    agree = [sum(dice) == total and max(dice) <= reading.sides for *dice, total in rolls]
    return len(agree) > 3 and sum(agree) > 0.7 * len(agree)


def _columns(part: Sheet, reading: Reading) -> list[Column]:
    first = _first_data(part)
    if first < len(part.rows) - 1 and _numbers_columns(part.part(first, first + 200), reading):
        first += 1 + _first_data(part.part(first + 1))
    data = part.part(first)
    filled = [has_values(line) for line in data.part(0, SAMPLE).columns]
    headings, titles = [], []
    for at, row in enumerate(part.rows[:first]):
        written = [cell != "" for cell in row]
        lone = written == filled and (len(row) > 1 or len(label_of(row).split()) < 4)
        if (sum(written) > 1 and at >= first - 3) or (lone and at == first - 1):
            headings.append(row)
        else:
            titles.append(at)
    _skip(part, titles, tr("it is a title"), reading)
    remarks, summaries = other_rows(data, label_of(part.rows[first - 1]) if first else "", reading)
    _skip(data, remarks, tr("it has no rolls"), reading)
    _skip(data, summaries, tr("it is a total or summary"), reading)
    body = data.without({*remarks, *summaries})
    labels = {at: label_of(data.rows[at]) for at in summaries}
    feet = [
        at for at in labels if says(SUM_OF_CELLS, labels[at]) and hint_of(labels[at]) != "derived"
    ]
    columns = []
    for at in range(len(body.across) if body.rows else 0):
        figure = data.rows[feet[0]][at] if len(feet) == 1 else ""
        stated = (data.address((feet[0], at)), figure) if isinstance(figure, int) else None
        above = [str(row[at]) for row in reversed(headings) if row[at] != ""]
        columns.append(Column(body, at, *_heading(above), stated))
    return columns


def _numbers_columns(top: Sheet, reading: Reading) -> bool:
    """Whether the first row with numbers names the columns, as in "Sum, 1, 2, 3" for groups."""
    across = sorted(numbers_in(top.rows[0]))
    numbered = len(across) > 1 and across == list(range(across[0], across[0] + len(across)))
    for corner, *cells in top.columns[:3]:
        if below := numbers_in(cells):
            orderly = lists_totals(below, reading) or (counts_up(below) and below[0] < 2)
            orderly = orderly or sorted(below) == list(reading.faces)
            return (
                orderly
                and isinstance(corner, str)
                and bool(numbered or hint_of(corner) or not across)
            )
    return False


def _heading(texts: list[str]) -> tuple[str, Hint]:
    """Of a column's headings, nearest first, the one that says most."""
    hints = [hint_of(text) for text in texts]
    if hints[:2] == ["count", "derived"] or (
        hints[:1] == [""] and {*hints[1:2]} - {"", "about", "roll"}
    ):
        return texts[1], hints[1]  # "Expected" above "Frequency".
    return (texts[0], hints[0]) if texts else ("", "")
