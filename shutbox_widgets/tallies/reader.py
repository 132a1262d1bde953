"""`read_rolls`: from a file or text to one tally."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ..arguments import shown, whole
from ..game.words import counted
from .cells import Cells
from .columns import as_table
from .context import Context
from .errors import TallyError, Uncalculated
from .files import file_bytes, file_sheets
from .layouts import read_table
from .limits import check_bytes
from .sheet import Sheet
from .tables import find_tables
from .tally import Tally
from .text import text_sheet

_MAX_NOTES = 30


def read_rolls(
    path: str | PathLike[str] | None = None,
    *,
    text: str | None = None,
    data: bytes | bytearray | memoryview | None = None,
    name: str = "",
    dice: int = 2,
    sides: int = 6,
    answers: Mapping[str, str] | None = None,
) -> Tally:
    """Read real rolls from a CSV, text or .xlsx file, pasted `text`, or an upload's `data`.

    Only `path` is ever opened; `name` is an upload's file name, for messages. Raises `TallyError`
    if something is wrong, and `AmbiguousTally` with a question that `answers` can settle.
    """
    if sum(source is not None for source in (path, text, data)) != 1:
        raise TypeError("Give read_rolls one of a path, text= or data=.")
    if whole(dice) not in range(1, 7) or whole(sides) not in range(2, 21):
        raise TallyError("Rolls can be read for 1 to 6 dice with 2 to 20 sides.")
    context = Context(int(dice), int(sides), answers or {})
    cells = Cells(context.sides)
    if path is not None:
        data, name = file_bytes(Path(path).expanduser()), Path(path).name
    if text is not None:
        check_bytes(len(text))
        check_bytes(len(text.encode("utf-8", "replace")))
        sheets = [text_sheet(text, cells)]
    else:
        sheets = file_sheets(bytes(data or b""), name, cells, context.notes)
    tally = _read_sheets([sheet for sheet in sheets if sheet.rows], context)
    for placeholder in cells.placeholders():
        context.notes.append(f"Cells that say {shown(placeholder)} were read as empty.")
    notes = list(dict.fromkeys(context.notes))
    if tally is None:
        advice = "Give a list of totals such as 7 4 11, or a table of totals and their counts."
        raise TallyError(" ".join(["No rolls were found.", *notes[:3], advice]))
    if len(notes) > _MAX_NOTES:
        notes[_MAX_NOTES:] = [f"And {counted(len(notes) - _MAX_NOTES, 'more note')}."]
    return replace(tally, notes=tuple(notes))


def _read_sheets(sheets: list[Sheet], context: Context) -> Tally | None:
    if len(sheets) == 1:
        return _read_sheet(sheets[0], context)
    # A sheet's notes and errors matter only if that sheet is used.
    contexts = {sheet.name: replace(context, notes=[]) for sheet in sheets}
    results: dict[str, Tally | TallyError] = {}
    for sheet in sheets:
        try:
            if tally := _read_sheet(sheet, contexts[sheet.name]):
                results[sheet.name] = tally
            else:
                context.skip(f"the sheet {shown(sheet.name)}", "", "it has no rolls")
        except TallyError as error:
            results[sheet.name] = error
    tallies = []
    for name in _choose(results, "sheet", context):
        if isinstance(result := results[name], TallyError):
            raise result
        tallies.append(result)
        context.notes.extend(contexts[name].notes)
    return context.added(tallies)


def _read_sheet(sheet: Sheet, context: Context) -> Tally | None:
    tallies: dict[str, Tally] = {}
    uncalculated = None
    for part in find_tables(sheet, context):
        table = as_table(part, context)
        try:
            tally = read_table(table, context) if table else None
        except Uncalculated as error:
            context.skip(part.area_name(), "", "its formulas have no saved results")
            uncalculated = error
        else:
            if tally and tally.size:
                tallies[tally.cells] = tally
    if uncalculated and not tallies:
        raise uncalculated
    return context.added([tallies[name] for name in _choose(tallies, "table", context)])


def _choose(results: Mapping[str, Tally | TallyError], noun: str, context: Context) -> list[str]:
    """Which of several sheets or tables to add up, so that no roll counts twice."""
    if len(results) < 2:
        return list(results)
    tallies = {name: each for name, each in results.items() if isinstance(each, Tally)}
    if len(tallies) == len(results) and context.answers.get(noun) not in results:
        together = sum((Counter(each.counts) for each in tallies.values()), Counter[int]())
        repeats = [
            name
            for name, each in tallies.items()
            if each.size > 5 and all(2 * n == together[total] for total, n in each.counts.items())
        ]
        if repeats:
            repeat = min(reversed(repeats), key=lambda name: tallies[name].rolls is not None)
            context.skip(f"the {noun} {repeat}", "", "it counts the same rolls again")
            return [name for name in results if name != repeat]
        if noun == "table" and all(each.rolls for each in tallies.values()):
            return list(results)
    choices = {"*": "All of them, added together"} | {
        name: f"{name} ({counted(each.size, 'roll')})" if isinstance(each, Tally) else name
        for name, each in results.items()
    }
    question = f"There are numbers in {len(results)} {noun}s. Which should be used?"
    answer = context.ask(noun, question, choices)
    for name in results:
        if answer not in ("*", name):
            context.skip(f"the {noun} {name}", "", "another was chosen")
    return list(results) if answer == "*" else [answer]
