"""Finding the tables on a sheet, each the right way up, without titles and summary lines.

Nothing here depends on the user's answers, so a column keeps its name while roles are given.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..text import tr
from .cells import Line, bundles, has_values, is_kind, label_of, numbers_in, values_in, words_in
from .headings import ALSO_A_NAME, DETAIL, SUM_OF_CELLS, SUMMARY, hint_of, says, stem
from .patterns import could_be_rolls, counts_up, lists_totals, rises
from .sheet import SAMPLE, Column, Sheet
from .tally import Reading, check_tables

# More than any class has pupils: such a table is a list written across the page.
_WIDEST = 300


def find_tables(sheet: Sheet, reading: Reading) -> Iterator[list[Column]]:
    """The columns of each table that may hold rolls."""
    strips = _side_by_side(_without_details(sheet, reading))
    parts = [part for strip in strips for part in _stacked(strip, reading)]
    check_tables(len(parts))
    for part in parts:
        if not any(map(has_values, part.rows)):
            _skip(part, range(len(part.rows)), tr("it has no rolls"), reading)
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


def _side_by_side(sheet: Sheet) -> list[Sheet]:
    """An empty column parts two tables. Beside a single column it is only a spacer."""
    edges = [0, *(at for at, (a, b) in enumerate(pairwise(sheet.across), 1) if b > a + 1)]
    spans = list(pairwise([*edges, len(sheet.across)]))
    starts = [start for start, end in spans if start > 1 and end - start > 1]
    if not starts:
        return [sheet]
    check_tables(len(starts))
    turned = sheet.transposed()
    return [turned.part(*span).transposed().trimmed() for span in pairwise([0, *starts, None])]


def _stacked(sheet: Sheet, reading: Reading) -> list[Sheet]:
    """A table ends where new headings follow its data: words, or the totals or faces in order."""
    starts, last, before = [0], -1, -1
    wide, keys = len(sheet.across) > 5, (list(reading.totals), ["", *reading.faces])
    for at, row in enumerate(sheet.rows if len(sheet.across) > 1 else ()):
        if isinstance(row[0], str) and not has_values(row):
            # "Ann, off sick" straight under the data is an entry, not headings.
            begins = len(words_in(row)) > 1 and last >= starts[-1]
            if begins and (sheet.down[at] > sheet.down[last] + 1 or any(map(hint_of, row))):
                starts.append(last + 1)
                check_tables(len(starts))
            continue
        if wide and before >= starts[-1] and (numbers_in(row) in keys or list(row) in keys):
            starts.append(last + 1)
        before, last = last, at
    return [sheet.part(*span).trimmed() for span in pairwise([*starts, len(sheet.rows)])]


def _first_data(part: Sheet) -> int:
    rows = (at for at, row in enumerate(part.rows) if has_values(row))
    first = next(rows, len(part.rows))
    row = part.rows[min(first, len(part.rows) - 1)]
    if first == 0 and label_of(row) and all(is_kind(cell, "date") for cell in values_in(row)):
        return next(rows, first)  # Dates may head the columns, or stand in a title.
    return first - (first > 1 and len(row) == 1 and _is_slip(label_of(part.rows[first - 1])))


def _is_slip(words: str) -> bool:
    """Whether words among rolls were meant for one, unlike a name, a subheading or a remark."""
    return not hint_of(words) and words.isalnum() and words.islower()


def _upright(part: Sheet, reading: Reading) -> Sheet:
    """The table with its headings on top."""
    first, faces = _first_data(part), list(reading.faces)
    top = part.rows[first]
    if reading.words:
        return _words_upright(part, first, reading)
    if top == (*faces, "") and numbers_in(part.columns[0][first + 1 :]) == faces:
        # Pasting and typing tend to lose the empty corner of a grid.
        return replace(part, rows=[*part.rows[:first], ("", *faces), *part.rows[first + 1 :]])
    data = part.part(first, first + _WIDEST)
    figures = [at for at in range(1, len(data.rows)) if _is_aside(data.rows[at], top)]
    above = part.rows[first - 1] if first else ()
    tall = len(part.rows) - first > max(_WIDEST, len(part.across))
    if tall or not _runs_across(data.without(set(figures)).trimmed(), above, reading):
        return part
    part = _skip(part, [first + at for at in figures], tr("it is a total or summary"), reading)
    first -= len(words_in(above)) > max(2, len(values_in(top)) - 1)  # A row of names.
    return _skip(part, range(first), tr("it is a title"), reading).trimmed().transposed()


def _words_upright(part: Sheet, first: int, reading: Reading) -> Sheet:
    """Faces along the top head counts, or are one long list. Either way they become a column."""
    top, *below = part.rows[first:]
    named = not is_kind(top[0], "faces")
    one_roll = not below and reading.dice > 1 and len(top) < _WIDEST
    more = any(is_kind(cell, "faces") for row in below for cell in row[named:])
    if one_roll or more or sum(is_kind(cell, "faces") for cell in top) < 2:
        return part
    part = _skip(part, range(first), tr("it is a title"), reading)
    if named:  # A group's number or letter is to be a heading, not data.
        part = replace(part, rows=[(str(row[0]), *row[1:]) for row in part.rows])
    return part.trimmed().transposed()


def _is_aside(row: Line, top: Line) -> bool:
    """Whether it is a remark or a figure such as "Mean, 7.2", under a table that runs across."""
    if not has_values(row):
        return len(words_in(row)) < 3
    lone = hint_of(label_of(row)) in (*SUMMARY, "about") and len(values_in(row)) == 1
    return lone and len(values_in(top)) > 1 and row[2:].count("") == len(row[2:])


def _runs_across(data: Sheet, above: Line, reading: Reading) -> bool:
    if len(data.across) > _WIDEST:
        return True
    rows = list(map(numbers_in, data.rows))
    across, downs = rows[0], list(map(numbers_in, data.columns[:3]))
    if sum(map(bool, map(hint_of, above))) > 1:
        return len(across) > 5 and lists_totals(across, reading)
    if any(lists_totals(down, reading) for down in downs):
        return across == list(reading.totals) and across not in downs
    if across == list(reading.faces) and across in downs:
        return False  # A grid.
    hints = [hint_of(label_of(row)) for row in data.rows]
    if len(across) == 1 and (hints[0] in hints[1:] or any(map(bundles, data.rows[0]))):
        return False
    labelled = hints[0] not in ("", "about", "derived")
    if labelled or lists_totals(across, reading) or (len(across) > 4 and counts_up(across)):
        return True
    names = words_in(above[1:])
    if len(set(map(stem, names))) > 1 or len(rows) == 1:
        return 2 * len(set(names)) <= len(names)  # Headings differ; a row of groups repeats.
    # A row unlike the others becomes a column, so that it can be asked about.
    odd = [row for row in rows if len(row) > 4 and not could_be_rolls(row, reading)]
    few = len(rows) < len(across) or len(odd) == 1 < 60 - len(rows)
    return bool(odd and few) or (len(rows) == 2 and len(across) > 3 and rises(across))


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
    rows, foot = data.rows, len(data.rows) - 20
    odd = [at for at in range(1, len(rows)) if at >= foot or type(rows[at][0]) is str]
    remarks = [at for at in odd if _is_remark(data, at)]
    summaries: list[int] = []
    for at in odd:
        if has_values(rows[at]) and _is_summary(data, at, summaries, reading):
            summaries.append(at)
    _skip(data, remarks, tr("it has no rolls"), reading)
    _skip(data, summaries, tr("it is a total or summary"), reading)
    body = data.without({*remarks, *summaries})
    feet = [at for at in summaries if says(SUM_OF_CELLS, label_of(rows[at]))]
    feet = [at for at in feet if hint_of(label_of(rows[at])) != "derived"]
    columns = []
    for at in range(len(body.across) if body.rows else 0):
        figure = rows[feet[0]][at] if len(feet) == 1 else ""
        stated = (data.address((feet[0], at)), figure) if isinstance(figure, int) else None
        texts = [str(row[at]) for row in reversed(headings) if row[at] != ""] or [""]
        # "Expected" above "Frequency" says more than it does.
        heading = next((text for text in texts if hint_of(text) == "derived"), texts[0])
        columns.append(Column(body, at, heading, hint_of(heading), stated))
    return columns


def _numbers_columns(top: Sheet, reading: Reading) -> bool:
    """Whether the first row with numbers names the columns, as in "Sum, 1, 2, 3" for groups."""
    across = sorted(numbers_in(top.rows[0]))
    numbered = len(across) > 1 and across[-1] - across[0] == len(across) - 1
    sides = [numbers_in(cells) for corner, *cells in top.columns[:3] if isinstance(corner, str)]
    sides = [side for side in sides if len(side) > min(3, len(top.rows) - 2)]
    keyed = any(lists_totals(side, reading) or counts_up(sorted(side)) for side in sides)
    return keyed and (numbered or not across)


def _is_remark(data: Sheet, at: int) -> bool:
    """Words alone. Those that stand for a roll stay, to be reported by cell."""
    if has_values(data.rows[at]):
        return False
    words = label_of(data.rows[at])
    under_data = not isinstance(data.rows[at - 1][data.rows[at].index(words)], str)
    # "8 or 9" and "<i>8</i>" are spoilt rolls, and "Group 2" is a heading.
    has_figure = any(map(str.isdecimal, words.partition(" ")[0]))
    slip = _is_slip(words) or (has_figure and at < len(data.rows) - 1)
    return not (slip and under_data and not data.follows_gap(at))


def _is_summary(data: Sheet, at: int, earlier: list[int], reading: Reading) -> bool:
    """Whether its label says so, or it is made from the rows above and is not one of them."""
    row, first = data.rows[at], data.rows[0]
    label, above = label_of(row), data.rows[at - 1]
    if not label and not has_values(above) and hint_of(label_of(above)) == "derived":
        return not any(map(has_values, data.rows[at + 1 : at + 2]))  # A figure under its label.
    hints = SUMMARY if " " in label else (*SUMMARY, "about")  # "Old School" is a team.
    told = hint_of(label) in hints and hint_of(label) != hint_of(label_of(first))
    if told and not (label_of(first) and says(ALSO_A_NAME, label)):
        return True
    if not 1 < at < SAMPLE or at < len(data.rows) - 20 or len(row) == 1:
        return False
    pick = {"max": max, "min": min}.get(label.lower(), sum)
    lines = map(numbers_in, data.part(0, at).without(set(earlier)).columns)
    made = [pick(n) for n, cell in zip(lines, row, strict=True) if n and isinstance(cell, int)]
    beyond = max(numbers_in(row), default=0) > reading.totals[-1]
    unlike = told or pick is not sum or beyond or type(row[0]) is not type(first[0])
    return unlike and bool(made) and numbers_in(row) == made
