"""Reading a class's own dice rolls, however they were typed.

`reader` goes one way through four steps. `text` and `workbook` make sheets of `cells`. `tables`
finds the tables on them. `roles` matches each table to a layout of the manual, by its `headings`
and `patterns`, and asks about every column that is left. `counting` and `frequencies` then follow
the roles alone; a cell becomes an outcome only in `counting`.
"""

from .reader import read_rolls
from .tally import MAX_BYTES, MAX_ROLLS, AmbiguousTally, Tally, TallyError

__all__ = [
    "MAX_BYTES",
    "MAX_ROLLS",
    "AmbiguousTally",
    "Tally",
    "TallyError",
    "read_rolls",
]
