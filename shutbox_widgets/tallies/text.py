"""From text to a sheet: delimited as a spreadsheet writes it, or loose as a person types it."""

import csv
import io
import re
from itertools import groupby

from .cells import BLANK, Cell, Cells, Kind
from .errors import TallyError
from .headings import NUMBERED_NOUN, Role, role_of
from .limits import MAX_LINES, MAX_ROLLS, check_area, check_rolls
from .sheet import Line, Sheet

_SAMPLE_LINES = 300
# Digits become 0, separators become spaces, and all else becomes a question mark.
_SHAPES = bytes(
    ord("0" if byte in b"0123456789" else " " if byte in b" ,;\t\r\n" else "?")
    for byte in range(256)
)
_FULL_WIDTH = str.maketrans("，、；：", ",,;:")
_BRACKETED_DICE = re.compile(r"[(\[] ?\d\d?(?: ?[,;] ?\d\d?){1,5} ?[)\]]")
_SPACED_PAIRS = re.compile(r"^ *\d,\d(?: +\d,\d)+ *$", re.M)
_INLINE_COUNT = r'"?(\d+)"? ?[:=] ?(\d+)'
_INLINE_COUNTS = re.compile(rf"^\{{?(?:{_INLINE_COUNT}[,;] ?){{2,150}}{_INLINE_COUNT}\}}?$", re.M)
_NAME_THEN_ROLLS = re.compile(r"([^\W\d][^,:]*?)(: ?\d+ ?, ?| \d+, )\d+ ?(,|$)")
_LAST_OF_LIST = re.compile(r"(\d, \d\d?),? and (?=\d)")
_MARKDOWN_RULE = re.compile(r"^[ |:]*---[-: ]*\|[-|: ]*$", re.M)
_JOINED = re.compile(r"(?<=\d) ?(?:\+|&|\band\b) ?(?=\d)")
_STATED_SUM = re.compile(r"(\+\d+) ?= ?(?=\d)")
_BREAK = re.compile(r"[,;\t\[\]{}\"]|:(?!\d\d:)| [-–=] |->|→|(?<=^\d)[.)] |(?<=^\d\d)[.)] ")


def text_sheet(text: str, cells: Cells) -> Sheet:
    """The cells of pasted text, or of a CSV or text file."""
    _check_length(text)
    text = _tidied(text)
    lines = text.rstrip("\n").split("\n")
    if declared := re.fullmatch(r'"?sep=(.)"?', lines[0], re.I):
        return _delimited(text[len(lines[0]) :], declared[1], cells)
    if _MARKDOWN_RULE.search(text):
        return _delimited(_MARKDOWN_RULE.sub("", text), "|", cells)
    delimiter = _delimiter(lines)
    return _delimited(text, delimiter, cells) if delimiter else _loose(lines, cells)


def _check_length(text: str) -> None:
    """Refuse an evident excess of rolls before the slow work of laying them out."""
    if len(text) < 2 * MAX_ROLLS:
        return
    shape = text.encode("utf-8", "replace").translate(_SHAPES)
    lines = text.splitlines()
    filled = len(lines) - lines.count("")
    numbers = shape.count(b" 0") + shape.startswith(b"0")
    # Without headings or signs to pair them, the numbers in one column or many are all rolls.
    if b"?" not in shape and not filled < numbers < 8 * filled:
        check_rolls(numbers)
    if filled > MAX_LINES:
        check_rolls(filled)
    check_area(len(lines), 3 * MAX_ROLLS)


def _tidied(text: str) -> str:
    text = re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", text.removeprefix("\ufeff"))
    if not text.isascii():
        text = text.translate(_FULL_WIDTH)
    if text.count(" and ") == 1:
        text = _LAST_OF_LIST.sub(r"\1, ", text)
    # These commas join dice or entries; they do not divide columns.
    for pattern in (_BRACKETED_DICE, _SPACED_PAIRS):
        text = pattern.sub(lambda dice: re.sub(" ?[,;] ?", "+", dice[0]), text)
    return _INLINE_COUNTS.sub(
        lambda line: "\n".join(map(": ".join, re.findall(_INLINE_COUNT, line[0]))), text
    )


def _delimiter(lines: list[str]) -> str | None:
    sample = [line[:500] for line in lines[:_SAMPLE_LINES] if re.search(r"\d", line)]
    # Titles and notes have punctuation of their own, so lines of bare data decide if they can.
    sample = [line for line in sample if not re.search(r"[^\W\d]{2} [^\W\d]{2}", line)] or sample
    uses = {mark: sum(mark in line for line in sample) for mark in "\t;,|"}
    uses["|"] = sum(bool(re.search(r"\d ?\| ?\d", line)) for line in sample)
    most = max(uses.values())
    if not most or most < 0.4 * len(sample):
        return None
    delimiter = next(mark for mark in uses if uses[mark] >= 0.6 * most)
    if delimiter == ",":
        for named in filter(None, map(_NAME_THEN_ROLLS.match, sample)):
            if ":" in named[2] or not NUMBERED_NOUN.fullmatch(named[1]):
                return None
        if sample[0].startswith("["):
            return None
    return delimiter


def _delimited(text: str, delimiter: str, cells: Cells) -> Sheet:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    lines: list[Line] = []
    shared: dict[Line, Line] = {}
    try:
        for row in reader:
            if len(row) > MAX_LINES:
                check_rolls(len(row) - row.count(""))
            line = tuple(map(cells.__getitem__, row))
            lines.append(shared.setdefault(line, line))
    except csv.Error as error:
        raise TallyError(f"Line {reader.line_num} has a cell that is far too long.") from error
    if reader.line_num > len(lines):
        _check_quotes(text, delimiter)
    return Sheet.of(lines)


def _check_quotes(text: str, delimiter: str) -> None:
    """An unclosed quotation mark would swallow all the rolls after it."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    complete = 0
    try:
        for _ in reader:
            complete = reader.line_num
    except csv.Error as error:
        raise TallyError(f"Line {complete + 1} has a quotation mark without a partner.") from error


def _loose(texts: list[str], cells: Cells) -> Sheet:
    split = {text: _split(text, cells) for text in set(texts)}
    data = [line for line in split.values() if any(cell.is_value for cell in line)]
    mostly_labelled = sum(not line[0].is_value for line in data) * 2 > len(data)
    for text, line in split.items():
        if _is_prose(line, mostly_labelled):
            split[text] = (Cell(text.strip(), Kind.TEXT),)
    data = [line for line in split.values() if any(cell.is_value for cell in line)]
    widths = set(map(len, data))
    labelled = any(not line[0].is_value for line in data)
    for text, line in split.items():
        if line and line[0].is_value and labelled:
            split[text] = (BLANK, *line)
        elif len(line) == 1 and not line[0].is_value:
            split[text] = _as_headings(text, widths, cells) or line
    return Sheet.of([split[text] for text in texts])


def _split(text: str, cells: Cells) -> Line:
    """Each number or roll is a cell, and so is each run of words or of tally strokes."""
    if text.replace(" ", "").isdecimal():
        return tuple(map(cells.__getitem__, text.split()))
    if len(text) < 40 and cells[text].kind in (Kind.NUMBER, Kind.DATE, Kind.FORMULA):
        return (cells[text],)
    if text.lstrip().startswith("#"):
        return (Cell(text.strip(), Kind.TEXT),)
    if comment := re.search(r"(?<=\d) +# .*", text):
        return (*_split(text[: comment.start()], cells), Cell(comment[0].strip(), Kind.TEXT))
    text = re.sub(r"(?<=\d)=(?=\d)", " = ", _JOINED.sub("+", text.strip()))
    text = re.sub(r"(?<=\d)(?=\|)|(?<=^\d\d\d)[.)](?= )", " ", _STATED_SUM.sub(r"\1=", text))
    label, colon, rest = text.partition(":")
    line: list[Cell] = []
    if colon and cells[label].kind is Kind.TEXT:
        line, text = [cells[label]], rest
    for part in _BREAK.split(text):
        words = part.split()
        check_rolls(len(line) + len(words) - 1)
        for kind, run in groupby(_numbered(words), lambda word: _kind(cells[word])):
            if kind in (Kind.TEXT, Kind.STROKES):
                line.append(cells[" ".join(run)])
            else:
                line.extend(map(cells.__getitem__, run))
    return tuple(line)


def _kind(cell: Cell) -> Kind:
    return Kind.STROKES if cell.kind is Kind.TEXT and cell.parts else cell.kind


def _numbered(words: list[str]) -> list[str]:
    """Keep "Group 2" together, unless the 2 starts a row of headings: "Group 2 3 4 5"."""
    if len(words) < 2 or not (NUMBERED_NOUN.fullmatch(words[0]) and words[1].isdecimal()):
        return words
    if "".join(words[1:5]) in ("1234", "2345"):
        return words
    return [" ".join(words[:2]), *words[2:]]


def _is_prose(line: Line, mostly_labelled: bool) -> bool:
    """Whether this is a title or remark that happens to have a number in it."""
    phrases = [cell.text for cell in line if cell.kind is Kind.TEXT and not cell.parts]
    if not phrases:
        return False
    values = sum(cell.is_value for cell in line)
    if line[0].is_value:
        return values <= len(phrases) and not line[1].text.startswith("(")
    if line[-1].is_value:
        return values <= len(phrases) and not mostly_labelled
    return values <= len(phrases)


def _as_headings(text: str, widths: set[int], cells: Cells) -> Line:
    """The line as one heading for each column, if it divides that way."""
    for headings in (
        re.split(r"\s{2,}|[,;:\t]", text.strip()),
        re.findall(r"(?:(?i:first|second|red|blue) (?=[Dd]i))?\S+(?: \d\b)?", text[:500]),
    ):
        line = tuple(cells[heading] for heading in headings)
        known = sum(role_of(cell.text) is not Role.UNKNOWN for cell in line)
        fits = len(line) in widths and not any(cell.is_value for cell in line)
        if fits and len(line) > 1 and (known * 2 > len(line) or len(text.split()) < 2 * len(line)):
            return line
    return ()
