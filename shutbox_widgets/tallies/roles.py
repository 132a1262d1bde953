"""Giving each column of a table its role. What neither heading nor numbers explain is asked."""

from ..text import tr
from .cells import bundles, words_in
from .count_roles import propose_counts
from .headings import ALSO_A_NAME, says
from .patterns import lists_totals
from .roll_roles import propose_rolls
from .sheet import Column, give, unexplained
from .tally import AmbiguousTally, Reading, TallyError


def role_names() -> dict[str, str]:
    return {
        "rolls": tr("Rolls"),
        "die": tr("A die"),
        "totals": tr("Totals"),
        "counts": tr("Counts"),
        "names": tr("Names"),
        "ignore": tr("Ignore"),
    }


def assign_roles(table: list[Column], reading: Reading) -> None:
    """Propose roles, let the user's answers overrule them, and ask about what is left."""
    names = role_names()
    chosen = {c: role for c in table if (role := reading.answers.get(c.id)) in names}
    keyed = [column for column in table if lists_totals(column.numbers, reading)]
    data = [c for c in table if chosen.get(c) not in ("names", "ignore")]
    data = [column for column in data if not _set_aside(column, table, keyed)]
    try:
        if data and not propose_counts(data, table, reading):
            propose_rolls(data, table, reading)
    except TallyError:
        if chosen.keys().isdisjoint(data):
            raise
    finally:
        for column, role in chosen.items():
            give(role, [column], tr("you chose to leave it out"))
    for column in table:
        if column.role is None:
            question = tr("What does {column} hold?", column=column.name)
            raise AmbiguousTally(question, column.id, names)
        if column.role in ("names", "ignore") and column.written:
            reading.skip(column.body.line_name(column.at, False), [column.heading], column.reason)


def _set_aside(column: Column, table: list[Column], keyed: list[Column]) -> bool:
    """Whether it holds names or dates, or is headed as worked out."""
    hint, dates = column.hint, column.share("date")
    if hint == "die" or (column.size and hint in ("total", "count")) or (hint == "roll" and dates):
        return False
    words = sum(column.written[cell] for cell in words_in(column.written) if not bundles(cell))
    if not column.written:
        give("ignore", [column])
    elif words > column.size or (hint == "about" and not _only_sounds_like_names(column, keyed)):
        give("names", [column], tr("it has names or notes"))
    elif hint == "derived" and column not in keyed:
        among_names = any(c.heading and c.size and not c.hint and c not in keyed for c in table)
        if among_names and says(ALSO_A_NAME, column.heading) and not column.share("inexact"):
            return True  # A pupil called Chance, perhaps: it stays unexplained.
        give("ignore", [column], tr("it is worked out or predicted, not rolled"))
    elif dates == 1 and len(table) > 1 and (len(column.written) == 1 or unexplained(table, "die")):
        give("ignore", [column], tr("it has dates"))
    return column.role is not None


def _only_sounds_like_names(column: Column, keyed: list[Column]) -> bool:
    """Whether "Group" heads the totals of a transposed table, or "Class" heads counts."""
    if not keyed:
        return column.body.turned and column.at == 0
    if says("class", column.heading):
        return column.size > 2
    return column is keyed[0] and not unexplained(keyed[1:], "total", "die")
