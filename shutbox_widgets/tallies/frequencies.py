"""Counts from frequency tables, groups' tables, tally charts and grids."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ..text import listed, marked, number, tr, tr_plural
from .cells import bundles, is_kind
from .counting import EMPTY, face_at, logged, refusal, total_at
from .sheet import Column, area, with_role
from .tally import Reading, TallyError

_NO_COUNT = marked(
    "Cell {cell} says {text}, but a count is a whole number, 0 or more, or tally strokes."
)
_TWICE = marked("Cell {cell} says {text}, but that total is already in the table.")
_WRONG_STROKES = marked("Cell {cell} says {text}, but {beside} has {strokes}.")


def disagrees(cell: str, stated: int, actual: int, reading: Reading, **choices: str) -> str:
    """Ask what to do about a stated total that is not the sum of its counts."""
    problem = tr(
        "Cell {cell} says {stated}, but the counts add up to {actual}.",
        cell=cell,
        stated=number(stated),
        actual=number(actual),
    )
    reading.notes.append(problem)
    choices = {"counts": tr("Use the counts and ignore the total")} | choices
    return reading.ask("mismatch", problem + " " + tr("Correct it, or carry on?"), choices, cell)


def count_frequencies(table: list[Column], reading: Reading) -> tuple[Counter[int], str]:
    """How often each total came up, and what the table was taken to be."""
    dice, keys = with_role(table, "die"), with_role(table, "totals", "rolls")
    columns = with_role(table, "counts")
    if (rolls := with_role(table, "rolls")) and len(dice + keys) > 1:
        problem = tr(
            "{column} lists rolls, beside counts. Ignore one or the other.", column=rolls[0].name
        )
        raise TallyError(problem)
    series = checked_series(columns, reading)
    rows, totals = range(len(columns[0].cells)), reading.totals
    layout = tr("a table of totals and how often each came up")
    grid = tr("a {sides}×{sides} grid of how often each pair of faces came up", sides=reading.sides)
    if (
        len(dice) == 1
        and reading.dice == 2
        and all(c.heading in map(str, reading.faces) for c in series)
    ):
        labels = {
            c: [face_at(dice[0], row, reading) + int(c.heading) for row in rows] for c in series
        }
        layout = grid
    elif dice:
        labels = dict.fromkeys(series, logged(dice, keys, reading))
        layout = tr("a table of dice and how often they came up")
    elif keys:
        # Counts belong to the nearest totals on their left.
        owner = {c: ([keys[0]] + [key for key in keys if key.at < c.at])[-1] for c in series}
        grouped = any(column.role == "names" for column in table)
        listings = {
            key: _listed_totals(
                key, [series[c] for c in series if owner[c] is key], grouped, reading
            )
            for key in keys
        }
        labels = {column: listings[owner[column]] for column in series}
        if len(series) > 1:
            names = (
                listed(c.name for c in series)
                if len(series) < 5
                else tr_plural("{count} group", "{count} groups", len(series))
            )
            layout = tr(
                "a table of totals and how often each came up, adding {groups}", groups=names
            )
    elif reading.dice == 2 and len(series) == len(rows) == reading.sides:
        labels, layout = {c: [at + row + 2 for row in rows] for at, c in enumerate(series)}, grid
    elif len(totals) in (len(series), len(rows)):
        lines = list(
            zip(*series.values(), strict=True) if len(series) == len(totals) else series.values()
        )
        sums = [sum(each) for each in zip(*lines, strict=True)]
        layout = tr(
            "how often each total from {least} to {most} came up", least=totals[0], most=totals[-1]
        )
        return Counter(dict(zip(totals, sums, strict=True))), layout
    else:
        raise TallyError(
            tr("The counts in {cells} need a column of totals beside them.", cells=area(columns))
        )
    counts: Counter[int] = Counter()
    for column, amounts in series.items():
        for row, (total, amount) in enumerate(zip(labels[column], amounts, strict=False)):
            if amount and not total:
                raise refusal(dice[0], row, EMPTY, reading)
            counts[total] += amount
    return counts, layout


def checked_series(columns: list[Column], reading: Reading) -> dict[Column, list[int]]:
    """Each column's counts, which agree with any Total underneath."""
    series = _series(columns, reading)
    everything = sum(map(sum, series.values()))
    for column, amounts in series.items():
        if column.stated and column.stated[1] not in (sum(amounts), everything):
            disagrees(*column.stated, sum(amounts), reading)
    return series


def _listed_totals(
    key: Column, series: list[list[int]], grouped: bool, reading: Reading
) -> list[int]:
    """The total that each row counts, or 0 where a row counts nothing and names no total."""
    repeats = grouped or key.id in reading.answers
    totals, seen = [], set()
    for row, (cell, *amounts) in enumerate(zip(key.cells, *series, strict=True)):
        idle = not any(amounts) and cell not in reading.totals and not is_kind(cell, "date")
        if cell in seen and not idle and not repeats:
            raise refusal(key, row, _TWICE, reading)
        seen.add(cell)
        totals.append(0 if idle else total_at(key, row, reading))
    return totals


def is_tally(column: Column) -> bool:
    return any(map(bundles, column.written)) or _is_typed_with_ones(column)


def _is_typed_with_ones(column: Column) -> bool:
    texts = [str(cell).replace(" ", "") for cell in column.written if cell != 0]
    return all(set(text) == {"1"} for text in texts) and any(len(text) > 2 for text in texts)


def _bundles(column: Column, reading: Reading) -> list[Sequence[int]]:
    """Each row's bundles of strokes; a figure is one bundle."""
    if _is_typed_with_ones(column):
        return [[len(ones) for ones in str(cell or "").split()] for cell in column.cells]
    for cell in column.written:
        if not isinstance(cell, int) and not bundles(cell):
            raise refusal(column, column.cells.index(cell), _NO_COUNT, reading)
    return [(cell,) if isinstance(cell, int) else bundles(cell) for cell in column.cells]


def _series(columns: list[Column], reading: Reading) -> dict[Column, list[int]]:
    """Each column's counts. Strokes beside their own frequencies count only once."""
    drawn = {column: _bundles(column, reading) for column in columns}
    series = {column: list(map(sum, drawn[column])) for column in columns}
    unchecked = [column for column in columns if is_tally(column)]
    for strokes, figures in (*pairwise(columns), *pairwise(reversed(columns))):
        if strokes not in unchecked or is_tally(figures) or figures not in drawn:
            continue
        same = sum(a == b for a, b in zip(series[strokes], series[figures], strict=True))
        if figures.hint == "count" or len(columns) == 2 or same * 2 > len(strokes.cells):
            for row, count in enumerate(series.pop(strokes)):
                # A keyboard cannot strike through four strokes, so each such bundle may mean five.
                spare = series[figures][row] - count
                if figures.cells[row] == "":
                    series[figures][row] = count
                elif strokes.cells[row] != "" and not 0 <= spare <= drawn[strokes][row].count(4):
                    beside, has = (
                        strokes.body.address((row, strokes.at)),
                        tr_plural("{count} stroke", "{count} strokes", count),
                    )
                    raise refusal(figures, row, _WRONG_STROKES, reading, beside=beside, strokes=has)
            unchecked.remove(strokes)
            del drawn[figures]
    for column in unchecked:
        fours = [each[:-1].count(4) for each in drawn[column]]
        if any(fours) and not any(5 in each[:-1] for each in drawn[column]):
            cell = column.body.address((next(row for row, n in enumerate(fours) if n), column.at))
            question = tr(
                "Cell {cell} has a bundle of four strokes before more. How many is that bundle?",
                cell=cell,
            )
            choices = {"five": tr("Five: the stroke across it is not shown"), "four": tr("Four")}
            if reading.ask("bundles", question, choices, cell) == "five":
                reading.notes.append(
                    tr("Four strokes count as five where more strokes follow them.")
                )
                series[column] = [a + b for a, b in zip(series[column], fours, strict=True)]
    return series
