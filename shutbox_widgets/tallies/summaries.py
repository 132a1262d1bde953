"""Telling a table's data from the summaries and remarks among its rows."""

from collections.abc import Callable

from .cells import has_values, label_of, numbers_in, values_in
from .headings import ALSO_A_NAME, SUM_OF_CELLS, SUMMARY, hint_of, says
from .sheet import Sheet
from .tally import Reading


def other_rows(data: Sheet, heading: str, reading: Reading) -> tuple[list[int], list[int]]:
    """Remarks, and summaries. Any other odd row stays, to be reported by cell."""
    rows, remarks, summaries = data.rows, list[int](), list[int]()
    entries = (at for at in reversed(range(len(rows))) if has_values(rows[at]))
    last = next((at for at in entries if hint_of(label_of(rows[at])) not in SUMMARY), 0)
    foot, named = len(rows) - 20, bool(heading) and not hint_of(heading)
    for at in [at for at in range(1, len(rows)) if at >= foot or type(rows[at][0]) is str]:
        row = rows[at]
        if not has_values(row):
            if not _is_mistyped_roll(data, at, at < last, named):
                remarks.append(at)
        elif hint_of(label_of(row)) in SUMMARY:
            if _is_labelled_summary(data, at, summaries, reading):
                summaries.append(at)
        elif at >= foot and _is_other_summary(data, at, summaries, heading, reading):
            summaries.append(at)
    return remarks, summaries


def _is_mistyped_roll(data: Sheet, at: int, amid_rolls: bool, under_a_name: bool) -> bool:
    """Whether words under rolls are a slip, and not a name, a subheading or a remark."""
    words = label_of(data.rows[at])
    if isinstance(data.rows[at - 1][data.rows[at].index(words)], str) or data.follows_gap(at):
        return False
    if " " in words or hint_of(words) or words[0] == "#" or words[-1] == ":":
        return amid_rolls and words[0].isdecimal()
    return words.islower() or (amid_rolls and not under_a_name)


def _is_labelled_summary(data: Sheet, at: int, earlier: list[int], reading: Reading) -> bool:
    """Soma is a pupil, not a sum, if her row is like the others and adds nothing up."""
    label, first = label_of(data.rows[at]), label_of(data.rows[0])
    hint = hint_of(label)
    like_a_name = says(ALSO_A_NAME, label) or (hint == "total" and not says(SUM_OF_CELLS, label))
    pupil = like_a_name and first and label.isalpha() and _is_possible(data, at, reading)
    pupil = pupil and not (_is_apart(data, at, earlier) or _is_made_by(sum, data, at, earlier))
    return hint != hint_of(first) and not pupil


def _is_other_summary(
    data: Sheet, at: int, earlier: list[int], heading: str, reading: Reading
) -> bool:
    """Without a telling label, a row is a summary only where it breaks the table's pattern."""
    rows, row, first = data.rows, data.rows[at], data.rows[0]
    label, above = label_of(row), label_of(rows[at - 1])
    if not label and not has_values(rows[at - 1]) and hint_of(above) in SUMMARY:
        return above != heading and not any(map(has_values, rows[at + 1 : at + 2]))
    apart = _is_apart(data, at, earlier)
    if label and not label_of(first) and all(map(label_of, rows[at:])):
        phrase = (" " in label or label.endswith(":")) and not any(map(str.isdecimal, label))
        return apart or phrase or says("max|min", label) or _is_made_by(sum, data, at, earlier)
    if says("max|min", label):
        below = "".join(map(label_of, rows[at + 1 : at + 2]))
        among = apart or says("max|min", below) or hint_of(below) == "derived"
        return among and _is_made_by(max if says("max", label) else min, data, at, earlier)
    if label and apart and len(values_in(row)) == 1 < len(values_in(first)):
        return True
    odd = not _is_possible(data, at, reading) or (row[0] == "" != first[0])
    at_end = all(label_of(line) for line in rows[at + 1 :])
    return odd and at_end and len(row) > 1 and _is_made_by(sum, data, at, earlier)


def _is_apart(data: Sheet, at: int, earlier: list[int]) -> bool:
    return earlier[-1:] == [at - 1] or data.follows_gap(at)


def _is_possible(data: Sheet, at: int, reading: Reading) -> bool:
    return max(numbers_in(data.rows[at]), default=999) <= reading.totals[-1]


def _is_made_by(pick: Callable[[list[int]], int], data: Sheet, at: int, others: list[int]) -> bool:
    """Whether the row holds the sum, greatest or least of each column above, or of them all."""
    if not 1 < at < 100_000:
        return False
    above = [numbers_in(line) for line in data.part(0, at).without(set(others)).columns]
    cells = zip(above, data.rows[at], strict=True)
    each = [pick(line) for line, cell in cells if line and isinstance(cell, int)]
    overall = [pick([pick(line) for line in above if line] or [0])]
    return bool(each) and numbers_in(data.rows[at]) in (each, overall)
