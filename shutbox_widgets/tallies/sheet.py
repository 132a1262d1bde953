"""Rectangles and columns of cells that remember where each one came from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter

from ..arguments import shown
from ..text import tr
from .cells import Cell, Kind, Line, bundles, is_kind, numbers_in, values_in
from .headings import Hint
from .tally import TallyError

# Patterns are looked for in this many rows. Every row is still checked and counted.
SAMPLE = 1000


def check_area(area: int, limit: int = 6_000_000) -> None:
    """Scattered cells are cheap to store and dear to lay out."""
    if area > limit:
        raise TallyError(
            tr("The cells are spread over too many rows and columns. Copy only the rolls.")
        )


@dataclass(frozen=True)
class Sheet:
    """Rows of equal length. Parts and transposes still name cells as the user sees them."""

    rows: Sequence[Line]
    down: Sequence[int]
    across: Sequence[int]
    name: str = ""
    turned: bool = False

    @cached_property
    def columns(self) -> Sequence[Line]:
        if len(self.across) < len(self.rows):  # zip is very slow with a million arguments.
            return [tuple(map(itemgetter(at), self.rows)) for at in range(len(self.across))]
        return list(zip(*self.rows, strict=True))

    def transposed(self) -> "Sheet":
        return Sheet(self.columns, self.across, self.down, self.name, not self.turned)

    def part(self, start: int | None, end: int | None = None) -> "Sheet":
        return replace(self, rows=self.rows[start:end], down=self.down[start:end])

    def without(self, rows: Collection[int]) -> "Sheet":
        if not rows:
            return self
        kept = [at for at in range(len(self.rows)) if at not in rows]
        return replace(self, rows=[self.rows[at] for at in kept], down=[self.down[a] for a in kept])

    def trimmed(self) -> "Sheet":
        """Without empty rows and columns; the gaps still show in their numbers."""
        sheet = self.without(_empty(self.rows))
        if any("" not in row for row in sheet.rows) or not sheet.rows:
            return sheet
        return sheet.transposed().without(_empty(sheet.columns)).transposed()

    def follows_gap(self, row: int) -> bool:
        return row > 0 and self.down[row] > self.down[row - 1] + 1

    def address(self, *corners: tuple[int, int]) -> str:
        """'B7' for one (row, column), 'A2:B12' for two; 'Monday!B7' among several sheets."""
        places = [(self.down[row], self.across[column]) for row, column in corners]
        names = [f"{_letters(a)}{b}" if self.turned else f"{_letters(b)}{a}" for a, b in places]
        return (self.name and f"{self.name}!") + ":".join(dict.fromkeys(names))

    def line_name(self, at: int, is_row: bool = True) -> str:
        """'row 3' or 'column C', as it was before any transposing."""
        place = self.down[at] if is_row else self.across[at]
        if is_row == self.turned:
            line = tr("column {letter}", letter=_letters(place))
        else:
            line = tr("row {number}", number=place)
        return tr("{line} of {sheet}", line=line, sheet=self.name) if self.name else line


def _empty(lines: Sequence[Line]) -> set[int]:
    blank = ("",) * len(lines[0]) if lines else ()
    return {at for at, line in enumerate(lines) if line == blank} if blank in lines else set()


def _letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)


@dataclass(eq=False)
class Column:
    """A column of a table, once that is the right way up."""

    body: Sheet
    at: int
    heading: str
    hint: Hint
    stated: tuple[str, int] | None
    """The address and figure of a Total underneath."""
    role: str | None = None
    """One of `roles.role_names`, or None for as long as the column is unexplained."""
    reason: str = ""
    """Why it is not counted."""

    def __post_init__(self) -> None:
        self.cells = self.body.columns[self.at]
        self.id = area([self])
        self.numbers = numbers_in(self.cells[:SAMPLE])
        self.written = Counter(self.cells)
        del self.written[""]
        self.size = sum(map(self.written.__getitem__, values_in(self.written)))

    @cached_property
    def amounts(self) -> list[int]:
        """Each cell as a count, leniently: for comparing columns."""
        return [c if isinstance(c, int) else sum(bundles(c)) for c in self.cells[:SAMPLE]]

    @property
    def name(self) -> str:
        return shown(self.heading) if self.heading else self.body.line_name(self.at, is_row=False)

    def share(self, *kinds: Kind) -> float:
        """How much of what is written in the column is of these kinds."""
        matching = sum(n for cell, n in self.written.items() if is_kind(cell, *kinds))
        return matching / max(1, self.written.total())

    def mostly(self, allowed: Collection[Cell], share: float = 0.6) -> bool:
        return sum(self.written[cell] for cell in allowed) >= max(1, share * self.size)


def area(columns: Sequence[Column]) -> str:
    """'A2:B12': the rectangle around these columns of one table."""
    places = [column.at for column in columns]
    return columns[0].body.address((0, min(places)), (-1, max(places)))


def row_sums(columns: Sequence[Column]) -> list[int]:
    return [sum(row) for row in zip(*(column.amounts for column in columns), strict=True)]


def adds_up(parts: Sequence[Column], total: Column) -> bool:
    """Whether `total` is the sum of `parts` in most of the rows that it fills."""
    rows = zip(total.cells, row_sums(parts), strict=False)
    agree = [cell == n or is_kind(cell, "formula") for cell, n in rows if not isinstance(cell, str)]
    return sum(agree) >= 0.6 * len(agree) and len(agree) > (total.hint != "total")


def give(role: str | None, columns: Iterable[Column], reason: str = "") -> None:
    for column in columns:
        column.role, column.reason = role, reason


def with_role(columns: Iterable[Column], *roles: str) -> list[Column]:
    return [column for column in columns if column.role in roles]


def unexplained(columns: Iterable[Column], *hints: Hint) -> list[Column]:
    """Those that have no role yet, and one of these hints if any is given."""
    return [c for c in columns if c.role is None and (not hints or c.hint in hints)]
