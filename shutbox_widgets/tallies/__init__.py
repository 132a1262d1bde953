"""Reading a class's own dice rolls, however they were typed.

`reader` goes one way through four steps. `text` and `workbook` make sheets of `cells`. `tables`
finds the tables on them. `roles` proposes what each column holds, from its `headings` and
`patterns`, and asks about the rest. `counting` and `frequencies` then follow the roles.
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
