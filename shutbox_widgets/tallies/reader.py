"""`read_rolls`: from a file or text to one tally."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ..analysis.experiment import checked_experiment
from ..arguments import ArgumentError, of_kind, shown, whole
from ..chance.die import Die
from ..formats.plain_text import decoded
from ..text import listed, marked, tr, tr_plural
from .cells import Cells
from .counting import Uncalculated, count_rolls
from .frequencies import count_frequencies
from .roles import COUNTED, assign_roles
from .sheet import Column, Sheet, area, with_role
from .tables import find_tables
from .tally import MAX_BYTES, Reading, Tally, TallyError
from .text import text_sheet
from .words import WordCells, count_words

DICE, SIDES = range(1, 7), range(2, 21)
_MOST_NOTES = 30
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": marked("{file} is an old Office file, or one with a password."),
    rb"%PDF|\x89PNG|\xff\xd8\xff": marked("{file} is a PDF or a picture."),
    rb"\{\\rtf|<\?xml|<html|<!(?i:doctype)": marked("{file} is formatted text, a web page or XML."),
}


def read_rolls(
    path: str | PathLike[str] | None = None,
    *,
    text: str | None = None,
    data: bytes | bytearray | memoryview | None = None,
    name: str = "",
    dice: int | Die | Iterable[Die] = 2,
    sides: int = 6,
    answers: Mapping[str, str] | None = None,
) -> Tally:
    """Read real rolls from a CSV, text or .xlsx file, pasted `text`, or an upload's `data`.

    Only `path` is ever opened; `name` is an upload's file name, for messages. The rolls are of 1 to
    6 `dice` with 2 to 20 `sides`; for words, `dice` are the dice themselves. Raises `TallyError` if
    something is wrong, and `AmbiguousTally` with a question that `answers` can settle.

    >>> sb.read_rolls(text="7 8 7 12").counts[7]
    2
    """
    sources = [(path, str | PathLike), (text, str), (data, bytes | bytearray | memoryview)]
    if [isinstance(source, kind) for source, kind in sources if source is not None] != [True]:
        raise ArgumentError(tr("Give read_rolls one of a path, text= as a str or data= as bytes."))
    words = None
    if isinstance(dice, Die | list | tuple) and (given := checked_experiment(dice)).worded:
        words, dice = given, len(given.dice)
    if (count := whole(dice) or 0) not in DICE or whole(sides) not in SIDES:
        raise TallyError(tr("Rolls can be read for 1 to 6 dice with 2 to 20 sides."))
    if path is not None:
        name = Path(path).name
        try:
            with Path(path).expanduser().open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError) as error:
            problem = tr(
                "The file {name} cannot be opened ({reason}). "
                "If these are the rolls themselves, pass them as text=.",
                name=shown(name),
                reason=getattr(error, "strerror", None) or error,
            )
            raise TallyError(problem) from error
    reading = Reading(count, int(sides), of_kind("answers", answers or {}, Mapping), [], words)  # type: ignore[type-abstract]
    return _read(bytes(data or b"") if text is None else text, name, reading, [])


def preview(
    source: str | bytes, name: str, reading: Reading
) -> tuple[Tally | TallyError, list[list[Column]]]:
    """The tally or what stands in its way, and the tables met so far with their roles."""
    tables: list[list[Column]] = []
    try:
        return _read(source, name, reading, tables), tables
    except TallyError as error:
        return error.with_traceback(None), tables


def _read(source: str | bytes, name: str, reading: Reading, tables: list[list[Column]]) -> Tally:
    cells = WordCells(reading.words) if reading.words else Cells(reading.sides)
    sheets = [sheet for sheet in _sheets(source, name, cells, reading) if sheet.rows]
    # A sheet's notes and errors matter only if that sheet is used.
    results: dict[str, Tally | TallyError] = {}
    met: dict[str, list[list[Column]]] = {sheet.name: [] for sheet in sheets}
    readings = {
        sheet.name: replace(reading, notes=[]) if len(sheets) > 1 else reading for sheet in sheets
    }
    for sheet in sheets:
        try:
            if tally := _read_sheet(sheet, readings[sheet.name], met[sheet.name]):
                results[sheet.name] = tally
            elif sheet.name:
                reading.skip_sheet(sheet.name, tr("it has no rolls"))
                met[sheet.name].clear()
        except TallyError as error:
            results[sheet.name] = error
    tallies = []
    for chosen in _choose(results, "sheet", reading) or list(met):
        tables += met[chosen]
        reading.notes += readings[chosen].notes
        if isinstance(result := results.get(chosen), TallyError):
            raise result
        tallies += [result] if result else []
    empty = sorted({raw.strip() for raw, cell in cells.items() if cell == ""} - {""})
    notes = [
        *dict.fromkeys(reading.notes),
        *(tr("Cells that say {text} were read as empty.", text=shown(text)) for text in empty),
    ]
    if not tallies:
        advice = tr("Give a list of totals such as 7 4 11, or a table of totals and their counts.")
        if words := reading.words:
            example = ", ".join(map(words.label, words.results[:3]))
            advice = tr("Give a list such as {example}, or a table with counts.", example=example)
        raise TallyError(" ".join([tr("No rolls were found."), *notes[:3], advice]))
    if (more := len(notes) - _MOST_NOTES) > 0:
        notes[_MOST_NOTES:] = [tr_plural("And {count} more note.", "And {count} more notes.", more)]
    return replace(_added(tallies, reading), notes=tuple(notes))


def _sheets(source: str | bytes, name: str, cells: Cells, reading: Reading) -> list[Sheet]:
    """The content decides the format, since file names often mislead."""
    if (
        len(source[: MAX_BYTES + 1].encode(errors="replace") if isinstance(source, str) else source)
        > MAX_BYTES
    ):
        raise TallyError(tr("That is more than 5 MB, the most that can be read."))
    if isinstance(source, str):
        return [text_sheet(source, cells, reading)]
    problem = next((text for start, text in _OTHER_FORMATS.items() if re.match(start, source)), "")
    if source.startswith(b"PK\x03\x04"):
        from .workbook import workbook_sheets

        try:
            return workbook_sheets(source, cells, reading)
        except TallyError:
            raise
        except Exception:  # A damaged workbook can fail in zipfile, zlib, XML or openpyxl.
            problem = marked("{file} is damaged or not an .xlsx workbook.")
    if (
        not problem
        and len(re.findall(r"[\0-\b\x0e-\x19]", (text := decoded(source).rstrip("\0"))[:2000])) < 3
    ):
        return [text_sheet(text, cells, reading)]
    problem = tr(
        problem or marked("{file} is neither text nor a workbook."),
        file=shown(name) if name else tr("The file"),
    )
    raise TallyError(
        problem + " " + tr("Save it as .xlsx or CSV, or copy the cells and paste them.")
    )


def _read_sheet(sheet: Sheet, reading: Reading, met: list[list[Column]]) -> Tally | None:
    tallies: dict[str, Tally] = {}
    kinds, uncalculated = set(), None
    for table in find_tables(sheet, reading):
        met.append(table)
        try:
            found, layout = (count_words if reading.words else _count_numbers)(table, reading)
            used = with_role(table, *COUNTED)
            if found and (tally := reading.tally(found, layout, area(used))).size:
                tallies[tally.cells] = tally
                kinds.add(frozenset((c.role, c.hint and c.heading) for c in used))
        except Uncalculated as error:
            reading.skip(area(table), (), tr("its formulas have no saved results"))
            uncalculated = error
    if uncalculated and not tallies:
        raise uncalculated
    # Lists or logs with the same headings go on from one another.
    alike = len(kinds) == 1 and all(tally.rolls for tally in tallies.values())
    chosen = [tallies[name] for name in _choose(tallies, "table", reading, alike)]
    return _added(chosen, reading) if chosen else None


def _count_numbers(table: list[Column], reading: Reading) -> tuple[Counter[int] | list[int], str]:
    assign_roles(table, reading)
    return (count_frequencies if with_role(table, "counts") else count_rolls)(table, reading)


def _choose(
    results: Mapping[str, Tally | TallyError], key: str, reading: Reading, alike: bool = False
) -> list[str]:
    """Which of several sheets or tables to add up, so that no roll counts twice."""
    if len(results) < 2:
        return list(results)
    tallies = {name: each for name, each in results.items() if isinstance(each, Tally)}
    if len(tallies) == len(results) and reading.answers.get(key) not in results:
        together = sum((Counter(each.counts) for each in tallies.values()), Counter[int]())
        repeats = [
            name
            for name, each in tallies.items()
            if each.size > 5 and all(2 * n == together[t] for t, n in each.counts.items())
        ]
        if repeats:
            repeat = min(reversed(repeats), key=lambda name: tallies[name].rolls is not None)
            reading.skip(repeat, (), tr("it counts the same rolls again"))
            return [name for name in results if name != repeat]
        if alike:
            return list(results)
    choices = {"*": tr("All of them, added together")} | {name: name for name in results}
    for name, each in tallies.items():
        choices[name] = tr_plural(
            "{name} ({count} roll)", "{name} ({count} rolls)", each.size, name=name
        )
    answer = reading.ask(
        key,
        tr("There are numbers in {count} places. Which should be used?", count=len(results)),
        choices,
    )
    for name in results:
        if answer not in ("*", name):
            reading.skip(name, (), tr("another was chosen"))
    return list(results) if answer == "*" else [answer]


def _added(tallies: Sequence[Tally], reading: Reading) -> Tally:
    """The tallies as one, in order if they all have an order."""
    if len(tallies) == 1:
        return tallies[0]
    counts = sum((Counter(tally.counts) for tally in tallies), Counter[int]())
    rolls = [roll for tally in tallies for roll in tally.rolls or ()]
    layout = listed(dict.fromkeys(tally.layout for tally in tallies))
    return reading.tally(
        rolls if len(rolls) == counts.total() else counts, layout, listed(t.cells for t in tallies)
    )
