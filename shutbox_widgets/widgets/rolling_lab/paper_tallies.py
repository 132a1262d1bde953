"""Counts that each table made on paper, typed into a grid. A table is one entry of real rolls."""

from dataclasses import dataclass
from typing import TypedDict

from ...arguments import within
from ...text import number, tr
from ...ui.intents import intent
from .real_rolls import MOST_TABLES, RealRolls

MOST_IN_A_CELL = 9999


class TallyColumn(TypedDict):
    result: int
    label: str
    total: str


class PaperTalliesView(TypedDict):
    """`tables` has the counts of each table up to the last that has any, in the columns' order."""

    wrong: str
    dice: str
    columns: list[TallyColumn]
    tables: list[list[int]]
    most_tables: int


@dataclass
class PaperTallies:
    """Drawn by paper_tallies.js."""

    real: RealRolls

    def view(self) -> PaperTalliesView:
        experiment, tables = self.real.experiment(), self.real.tables()
        rows = [
            [tables[table][result] for result in experiment.results]
            for table in range(1, max(tables, default=0) + 1)
        ]
        return {
            "wrong": tr(
                "A red box is not counted. Type a whole number up to {most}.", most=MOST_IN_A_CELL
            ),
            "dice": experiment.name(),
            "columns": [
                {
                    "result": result,
                    "label": experiment.label(result),
                    "total": number(sum(row[at] for row in rows)),
                }
                for at, result in enumerate(experiment.results)
            ],
            "tables": rows,
            "most_tables": MOST_TABLES,
        }

    @intent()
    def _on_tally(self, table: int, result: int, count: int) -> None:
        table = within("table", table, range(1, MOST_TABLES + 1))
        counts = self.real.tables()[table]
        result = self.real.experiment().numbered(tr("A total"), result)
        counts[result] = within("count", count, range(MOST_IN_A_CELL + 1))
        self.real.set_table(table, +counts)
