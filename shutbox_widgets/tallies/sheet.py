"""A rectangle of cells that remembers where each one came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter

from ..arguments import shown
from .cells import BLANK, Cell, Kind
from .errors import TallyError
from .limits import check_area

Line = tuple[Cell, ...]


@dataclass(frozen=True)
class Sheet:
    """Rows of equal length. Parts and transposes still name cells as the user sees them."""

    rows: Sequence[Line]
    row_numbers: Sequence[int]
    column_numbers: Sequence[int]
    name: str = ""
    flipped: bool = False

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Sheet":
        """A sheet of lines that may be ragged, without its empty rows and columns."""
        width = max(map(len, lines), default=0)
        check_area(width * len(lines))
        rows = [line + (BLANK,) * (width - len(line)) for line in lines]
        return cls(rows, range(1, len(rows) + 1), range(1, width + 1)).trimmed()

    @cached_property
    def columns(self) -> Sequence[Line]:
        width = len(self.column_numbers)
        if width < len(self.rows):  # zip is very slow with a million arguments.
            return [tuple(map(itemgetter(at), self.rows)) for at in range(width)]
        return list(zip(*self.rows, strict=True))

    def transposed(self) -> "Sheet":
        return Sheet(
            self.columns, self.column_numbers, self.row_numbers, self.name, not self.flipped
        )

    def with_rows(self, rows: Sequence[int]) -> "Sheet":
        if len(rows) == len(self.rows):
            return self
        numbers = [self.row_numbers[row] for row in rows]
        return replace(self, rows=[self.rows[row] for row in rows], row_numbers=numbers)

    def with_columns(self, columns: Sequence[int]) -> "Sheet":
        if len(columns) == len(self.column_numbers):
            return self
        return self.transposed().with_rows(columns).transposed()

    def trimmed(self) -> "Sheet":
        """Without empty rows and columns; the gaps still show in the numbers."""
        sheet = self.with_rows(_filled(self.rows))
        if any(BLANK not in row for row in sheet.rows):
            return sheet
        return sheet.with_columns(_filled(sheet.columns)) if sheet.rows else sheet

    def cell_name(self, row: int, column: int) -> str:
        """'B7', or 'Monday!B7' in a workbook with several sheets."""
        return self._prefix + self._address(row, column)

    def area_name(self, columns: Iterable[int] | None = None) -> str:
        """'A2:B12': the rectangle around these columns, or around all of them."""
        chosen = [0, -1] if columns is None else sorted(columns)
        first, last = self._address(0, chosen[0]), self._address(-1, chosen[-1])
        return self._prefix + (first if first == last else f"{first}:{last}")

    def row_name(self, row: int) -> str:
        """'row 3', or 'column C' if this sheet has been transposed."""
        return self._line_name(self.row_numbers[row], is_row=not self.flipped)

    def column_name(self, column: int) -> str:
        return self._line_name(self.column_numbers[column], is_row=self.flipped)

    def error(self, row: int, column: int, problem: str) -> TallyError:
        """An error that names and quotes a cell."""
        name, text = self.cell_name(row, column), self.rows[row][column].text
        said = f"says {shown(text)}" if text else "is empty"
        return TallyError(f"Cell {name} {said}, {problem}", name)

    @property
    def _prefix(self) -> str:
        return f"{self.name}!" if self.name else ""

    def _address(self, row: int, column: int) -> str:
        down, across = self.row_numbers[row], self.column_numbers[column]
        return f"{_letters(down)}{across}" if self.flipped else f"{_letters(across)}{down}"

    def _line_name(self, number: int, is_row: bool) -> str:
        line = f"row {number}" if is_row else f"column {_letters(number)}"
        return f"{line} of {self.name}" if self.name else line


def _filled(lines: Sequence[Line]) -> list[int]:
    return [at for at, line in enumerate(lines) if line.count(BLANK) < len(line)]


def _letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)


def has_data(row: Line) -> bool:
    return row[0].is_value or any(cell.is_value for cell in row)


def label_of(row: Line) -> str:
    """The words that start the row, if it starts with words."""
    for cell in row:
        if cell is not BLANK:
            return cell.text if cell.kind is Kind.TEXT else ""
    return ""
