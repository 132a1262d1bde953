"""From text to a sheet: delimited as a spreadsheet writes it, or loose as a person types it."""

import csv
import io
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise

from ..text import tr
from .cells import Cell, Cells, Line, bundles, is_kind, numbers_in, values_in, words_in
from .headings import NUMBERED, hint_of
from .patterns import lists_totals
from .sheet import Sheet, check_area
from .tally import MAX_ROLLS, Reading, TallyError, check_rolls

# Digits become 0, separators become spaces, and all else becomes the letter a.
_SHAPES = bytes(48 if b in b"0123456789" else 32 if b in b" ,;\t\n" else 97 for b in range(256))
_GAPS = str.maketrans(",;:[]", "     ")
_FULL_WIDTH = str.maketrans("，、；：\xa0\u3000", ",,;:  ")
# These commas join dice; they do not divide columns.
_JOINED = re.compile(r"[(\[] ?\d\d?(?: ?[,;] ?\d\d?){1,5} ?[)\]]|^ *+\d,\d(?: +\d,\d)++ *$", re.M)
_ENTRY = r'"?(\d{1,7})"? ?[:=] ?(\d{1,7})'
_ENTRIES = re.compile(rf"^\{{?(?:{_ENTRY}[,;] ?){{2,150}}{_ENTRY}\}}?$", re.M)
# The sign × comes out as another letter when a short file's encoding is mistaken.
_TIMES = re.compile(r"(?<![\w.])(\d{1,7})( ?[×xX*Чﾗ] ?)(\d{1,7})(?:[,;] ?| +|$)\n?", re.M)
# R starts each line with the place of its first number.
_R_INDEX = re.compile(r"^ *\[\d+\](?= +\d)", re.M)
_ROLL_THEN_NUMBER = re.compile(r"^(rolls?|throws?|dice) +(?=\d+ \d+ )", re.I | re.M)
_NOT_A_NUMBER = re.compile(r"[^\d ,;]")
_RULE = re.compile(r"^(?=.*---)(?=.*\|)[-|:+ ]+$", re.M)
_NAME_THEN_ROLLS = re.compile(
    rf"\[|[^\W\d][^,:]*?: ?\d+ ?, ?\d+ ?(,|$)|(?!{NUMBERED} \d)[^\W\d][^,:]*? \d+, \d+ ?(,|$)"
)
_TOKEN = re.compile(
    rf"""^\ *\#.* | (?<=\d\ )\#\ .*                               # A comment
    | ^\ *[^\W\d][^:]{{0,200}}(?=:(?!\d\d:))                      # A label before a colon
    | ^\ *{NUMBERED}\ (?!1\ +2\ +3\ +4\b|2\ +3\ +4\ +5\b)\d+(?![^\s,;.)])  # Group 2
    | (?i:sum|total|score)\ of\ \d+
    | \(?\d+(?:\ ?(?:[+&]|and)\ ?\d+)++\)?(?:\ ?=\ ?\d+)?         # 3 + 4 = 7
    | \d+(?:\ times?\b|\ ?\([^\d()]+\)|(?=[|=]|\)\ |->|→))        # 7 times, 7 (double), 7=
    | \d+:\d\d:\d\d | (?!->|[-–=)]\ |(?<=\d)=)[^\s,;:\[\]{{}}"→]+(?<!>)""",
    re.VERBOSE,
)
Placed = list[tuple[Cell, int, int]]


def text_sheet(text: str, cells: Cells, reading: Reading) -> Sheet:
    """The cells of pasted text, or of a CSV or text file."""
    text = re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", text.removeprefix("\ufeff"))
    text = cells.tidied(text.rstrip(",;\t\n\0"))
    _check_bulk(text, bool(_delimiter(text)), cells)
    text = _tidied(text)
    if declared := re.match(r'"?sep=(.)"?[,;]*$', text, re.I | re.M):
        lines = _delimited(text[declared.end() :], declared[1], cells)
    elif _RULE.search(text, 0, 10_000):
        lines = _delimited(_RULE.sub("", text), "|", cells)
    elif delimiter := _delimiter(text):
        lines = _delimited(text, delimiter, cells)
    else:
        lines = _loose(text.expandtabs().split("\n"), cells, reading)
    width = max([1, *map(len, lines)])
    check_area(width * len(lines))
    rows = [line if len(line) == width else line + ("",) * (width - len(line)) for line in lines]
    return Sheet(rows, range(1, len(rows) + 1), range(1, width + 1)).trimmed()


def _check_bulk(text: str, delimited: bool, cells: Cells) -> None:
    """Refuse what cannot succeed by counting bytes, before the slow work of laying it out."""
    shape = b" " + text.encode("utf-8", "replace").translate(_SHAPES) + b" "
    numbers, words, lines = shape.count(b" 0"), shape.count(b" a"), text.count("\n") + 1
    long = shape.count(b"0000 ")
    wordy = words + long > 50_000 + min(2 * (numbers - long), 20 * lines)
    if (wordy and not delimited) or b"a" * 100_000 in shape.replace(b"0", b"a"):
        raise TallyError(tr("That is mostly words or long numbers. Copy only the rolls."))
    check_area(lines + sum(map(text.count, ",;\t")), 20 * (numbers + words) + MAX_ROLLS // 2)
    cells.most = 100_000 + 2 * (shape.count(b" 0 ") + shape.count(b" 00 "))
    check_rolls(min(lines, numbers + words) - 1000)
    # Without headings or signs to pair them, the numbers in one column or many are all rolls.
    if b"a" not in shape and not lines < numbers < 8 * lines:
        check_rolls(numbers)


def _tidied(text: str) -> str:
    text = text if text.isascii() else text.translate(_FULL_WIDTH)
    if text.count(" and ") == 1:
        text = re.sub(r"(\d, \d\d?),? and (?=\d)", r"\1, ", text)
    if re.search(r"^ *\[1\] ", text[:1000], re.M):
        text = _R_INDEX.sub("", text)
    text = _JOINED.sub(lambda dice: re.sub(" ?[,;] ?", "+", dice[0]), text)
    if len(text) > 10_000:
        return text
    if len(_ROLL_THEN_NUMBER.findall(text)) == 1:  # Alone, "Roll 7 4 9" is not the seventh roll.
        text = _ROLL_THEN_NUMBER.sub(r"\1: ", text)
    if alone := re.fullmatch(r" *(\d+)(?:: | ×)(\d+) *", text):
        return f"{alone[1]}\t×{alone[2]}"
    if len(times := _TIMES.findall(text)) > 1:
        count_first = times[0][1][0] != " " == times[0][1][-1]  # 3× 7
        return _TIMES.sub(r"\1×\t\3\n" if count_first else r"\1\t×\3\n", text)
    return _ENTRIES.sub(lambda line: "\n".join(map(": ".join, re.findall(_ENTRY, line[0]))), text)


def _delimiter(text: str) -> str | None:
    sample = [line[:500] for line in text.split("\n", 300)[:300] if re.search(r"\d", line[:500])]
    # Titles and notes have punctuation of their own, so lines of bare data decide if they can.
    sample = [line for line in sample if not re.search(r"[^\W\d]{2} [^\W\d]{2}", line)] or sample
    uses = {mark: sum(mark in line for line in sample) for mark in "\t;,"}
    uses["|"] = sum(bool(re.search(r"\d ?\| ?\d", line)) for line in sample)
    most = max(uses.values())
    delimiter = next(mark for mark in uses if uses[mark] >= 0.6 * most)
    typed = delimiter == "," and any(map(_NAME_THEN_ROLLS.match, sample))
    return None if typed or most < max(1, 0.4 * len(sample)) else delimiter


def _delimited(text: str, delimiter: str, cells: Cells) -> list[Line]:
    if '"' not in text:  # Long files repeat a few lines, and each is split once.
        split = lru_cache(10_000)(lambda line: tuple(map(cells.__getitem__, line.split(delimiter))))
        return list(map(split, io.StringIO(text)))
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    lines: list[Line] = []
    shared: dict[Line, Line] = {}
    try:
        for row in reader:
            line = tuple(map(cells.__getitem__, row))
            lines.append(shared.setdefault(line, line) if len(shared) < 10_000 else line)
    except csv.Error:
        lines.append(("",))
    if lines.pop():  # The empty line added above was swallowed.
        problem = tr("Line {line} has a quotation mark without a partner.", line=len(lines) + 1)
        raise TallyError(problem)
    return lines


def _loose(texts: list[str], cells: Cells, reading: Reading) -> list[Line]:
    split = {text: _split(text, cells) for text in dict.fromkeys(texts)}
    one_list = len(texts) == 1 and len(cells) < 100
    plain = one_list or not any(map(_NOT_A_NUMBER.search, split))
    if plain and sum(map(len, split)) > 100_000:
        return [split[text] for text in texts]  # A long list, with nothing to line up.
    data = {text: line for text, line in split.items() if values_in(line)}
    mostly_labelled = sum(isinstance(line[0], str) for line in data.values()) * 2 > len(data)
    data = {text: line for text, line in data.items() if not _is_prose(line, mostly_labelled)}

    above_data = {text for text, below in pairwise(texts[:1000]) if below in data}
    widths = set(map(len, data.values()))
    model = max(data, key=lambda text: len(data[text]), default="")
    keyed = next((t for t in data if lists_totals(numbers_in(data[t]), reading)), None)
    # Lines without a name are indented past the others' names, unless they are as long already.
    named = [
        len(line) for line in data.values() if words_in(line[:1]) and len(line) > 3 * bool(keyed)
    ]
    if not keyed and not words_in(next(iter(data.values()), ())[:1]):
        named = []
    for text, line in split.items():
        if text not in data:
            split[text] = _as_headings(text, widths, text in above_data, cells) if line else ()
            continue
        if keyed and len(values_in(line)) < len(values_in(data[keyed])) and len(texts) < 1000:
            line = _under_totals(text, keyed, data.values(), cells, reading)
            if not line:
                split[text] = ()
                continue
        elif len(line) < len(data[model]) < 100 and "  " in text and len(texts) < 1000:
            line = _lined_up(_placed(text, cells), _placed(model, cells)) or line
        indent = named and not words_in(line[:1]) and not (keyed and len(line) >= max(named))
        split[text] = ("", *line) if indent and (keyed or line[0] != "") else line
    return [split[text] for text in texts]


def _split(text: str, cells: Cells) -> Line:
    if not _NOT_A_NUMBER.search(text) or (len(text) > 100_000 and " + " not in text):
        return tuple(map(cells.__getitem__, text.translate(_GAPS).split()))
    if len(text) < 40 and (isinstance(cells[text], int) or is_kind(cells[text], "date", "formula")):
        return (cells[text],)
    return tuple(cell for cell, _, _ in _placed(text, cells))


def _placed(text: str, cells: Cells, join_strokes: bool = True) -> Placed:
    """Each number or roll, and each run of words or of strokes, with where it starts and ends."""
    runs: list[tuple[str, int, int]] = []
    for token in _TOKEN.finditer(text):
        cell, (start, end) = cells[token[0]], token.span()
        sort = "strokes" * join_strokes if bundles(cell) else "words" * bool(words_in([cell]))
        if sort and runs and runs[-1][0] == sort and not text[runs[-1][2] : start].strip():
            start = runs.pop()[1]
        runs.append((sort, start, end))
    return [(cells[text[start:end]], start, end) for _, start, end in runs]


def _lined_up(placed: Placed, model: Placed) -> Line:
    """The cells under those of `model`, with gaps left empty, if each is plainly under one."""
    line: list[Cell] = [""] * len(model)
    for cell, start, end in placed:
        under = [at for at, (_, left, right) in enumerate(model) if start < right and left < end]
        if len(under) != 1 or line[under[0]] != "":
            return ()
        line[under[0]] = cell
    return tuple(line)


def _under_totals(
    text: str, totals: str, others: Iterable[Line], cells: Cells, reading: Reading
) -> Line:
    """A line with fewer counts than there are totals: nothing may slide into a gap."""
    above, apart = _placed(totals, cells), _placed(text, cells, join_strokes=False)
    if any(_spells_out(other, _cells(apart), _cells(above)) for other in others):
        reading.skip(repr(text.strip()[:60]), (), tr("it counts the same rolls again"))
        return ()
    wide = [(cells[m[0]], *m.span()) for m in re.finditer(r"\S+(?: \S+)*", text)]
    for line in (_cells(apart), _cells(wide), tuple(cells[word] for word in text.split(" "))):
        named = bool(words_in(line[:1])) and not bundles(line[0])
        if len(line) - named == len(values_in(_cells(above))):
            return line
    line = _split(text, cells)
    if len(values_in(line)) == 1 and not any(map(bundles, line)):
        return line  # A total or a remark.
    if "  " in text.rstrip() + totals.rstrip() and (
        lined_up := _lined_up(apart, above) or _lined_up(wide, above)
    ):
        return lined_up
    question = tr(
        "The line {line} does not have one count for each total. Type 0 where there were none.",
        line=repr(text.strip()[:60]),
    )
    reading.ask("gaps", question, {"end": tr("The missing counts are the last ones")})
    return _cells(apart)


def _spells_out(figures: Line, strokes: Line, totals: Line) -> bool:
    """Whether the bundles, taken in turn, make up a frequency for each of the totals."""
    counts = numbers_in(figures)
    drawn = [size for cell in strokes for size in bundles(cell)]
    named = hint_of(figures[0]) == hint_of(strokes[0]) == "count"
    whole = len(counts) == len(values_in(totals)) and sum(counts) == sum(drawn)
    return named and whole and {*accumulate(counts)} <= {0, *accumulate(drawn)}


def _cells(placed: Placed) -> Line:
    return tuple(cell for cell, _, _ in placed)


def _is_prose(line: Line, mostly_labelled: bool) -> bool:
    """Whether this is a title or remark that happens to have a number in it."""
    phrases = [words for words in words_in(line) if not bundles(words)]
    is_entry = mostly_labelled and isinstance(line[0], str) and not isinstance(line[-1], str)
    return len(values_in(line)) <= len(phrases) and not is_entry


def _as_headings(text: str, widths: set[int], above_data: bool, cells: Cells) -> Line:
    """The line as one heading for each column if it divides that way, or else as one cell."""
    for headings in (
        re.split(r"\s{2,}|[,;:]", text[:500].strip()),
        re.findall(r"(?:(?i:first|second|red|blue) (?=[Dd]i))?\S+(?: \d\b)?", text[:500]),
    ):
        if len(headings) in widths and len(headings) > 1:
            line = tuple(cells[heading] for heading in headings)
            known = sum(bool(hint_of(cell)) for cell in line) * 2 > len(line)
            if not values_in(line) and (
                known or (above_data and len(text.split()) < 2 * len(line))
            ):
                return line
    return (" ".join(text.split()),)
