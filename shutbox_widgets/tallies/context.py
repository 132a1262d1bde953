"""What every layout needs while it reads: the dice, the user's answers and the notes so far."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..arguments import shown
from ..game.words import counted
from ..text import listed
from .cells import Cell, Kind
from .errors import AmbiguousTally, TallyError
from .limits import check_rolls
from .sheet import Sheet
from .tally import Tally


@dataclass
class Context:
    dice: int
    sides: int
    answers: Mapping[str, str]
    notes: list[str] = field(default_factory=list)

    @property
    def totals(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)

    def ask(
        self, key: str, question: str, choices: Mapping[str, str], cell: str | None = None
    ) -> str:
        """The user's answer, if they have given one."""
        # A second table may offer other choices, and then needs an answer of its own.
        keys = (key, f"{key} ({'/'.join(choices)})")
        for each in keys:
            if self.answers.get(each) in choices:
                return self.answers[each]
        raise AmbiguousTally(question, keys[key in self.answers], choices, cell)

    def skip(self, place: str, text: str, reason: str) -> None:
        self.notes.append(f"Skipped {place}{f' ({shown(text)})' if text else ''}: {reason}.")

    def skip_row(self, sheet: Sheet, row: int, reason: str) -> None:
        text = ", ".join(cell.text for cell in sheet.rows[row][:20] if cell.text)
        self.skip(sheet.row_name(row), text, reason)

    def tally(
        self, counts: Mapping[int, int], layout: str, cells: str, rolls: Sequence[int] | None = None
    ) -> Tally:
        check_rolls(sum(counts.values()))
        complete = {total: counts.get(total, 0) for total in self.totals}
        return Tally(complete, None if rolls is None else tuple(rolls), layout, cells)

    def ordered_tally(self, rolls: Sequence[int], layout: str, cells: str) -> Tally:
        return self.tally(Counter(rolls), layout, cells, rolls)

    def added(self, tallies: Sequence[Tally]) -> Tally | None:
        """The tallies as one, in order if they all have an order."""
        if len(tallies) < 2:
            return tallies[0] if tallies else None
        counts = sum((Counter(tally.counts) for tally in tallies), Counter[int]())
        ordered = all(tally.rolls for tally in tallies)
        rolls = [roll for tally in tallies for roll in tally.rolls or ()] if ordered else None
        layout = listed(dict.fromkeys(tally.layout for tally in tallies))
        return self.tally(counts, layout, listed(tally.cells for tally in tallies), rolls)

    def face(self, sheet: Sheet, row: int, column: int) -> int:
        """The cell as the face of one die."""
        cell = sheet.rows[row][column]
        if cell.kind is Kind.NUMBER and cell.number and cell.number in self.faces:
            return cell.number
        raise refusal(sheet, row, column, f"but a die shows 1 to {self.sides}.")

    def total(self, sheet: Sheet, row: int, column: int) -> int:
        """The cell as one roll: a total, or the dice that make it."""
        cell = sheet.rows[row][column]
        if cell.kind is Kind.NUMBER and cell.number and cell.number in self.totals:
            return cell.number
        if not self.shows_dice(cell):
            raise refusal(sheet, row, column, self.impossible(cell))
        if cell.number not in (None, sum(cell.parts)):
            raise sheet.error(row, column, self.disagreement(cell.parts))
        return sum(cell.parts)

    def shows_dice(self, cell: Cell) -> bool:
        """Whether the cell holds a possible face for each die."""
        several = cell.kind in (Kind.DICE, Kind.SEVERAL) and len(cell.parts) == self.dice
        return several and all(face in self.faces for face in cell.parts)

    def impossible(self, cell: Cell) -> str:
        """Why the cell is not a roll, to follow "Cell B7 says 13, "."""
        dice = counted(self.dice, "die", "dice")
        if cell.kind is Kind.DICE:
            return f"but a roll has {dice}, showing 1 to {self.sides}."
        reason = f"but the total of {dice} is a whole number from {self.dice} to {self.totals[-1]}."
        if cell.number in range(36_000, 60_000):
            return f"{reason} It may be a roll such as 3-4 that a spreadsheet turned into a date."
        return reason

    @staticmethod
    def disagreement(faces: Sequence[int]) -> str:
        return f"but the dice show {listed(faces)}, a total of {sum(faces)}."


def refusal(sheet: Sheet, row: int, column: int, otherwise: str) -> TallyError:
    """The error for an unusable cell; dates and formulas have explanations of their own."""
    reasons = {
        Kind.DATE: "which is a date. Spreadsheets turn 3-4 and 3/4 into dates: type 3+4 instead.",
        Kind.FORMULA: "a formula without a usable result. Type the number, or open the file in a "
        "spreadsheet, check the formula and save it again.",
    }
    return sheet.error(row, column, reasons.get(sheet.rows[row][column].kind, otherwise))
