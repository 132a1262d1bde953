"""Reading a class's own dice rolls, however they were typed.

`text` and `workbook` make sheets of `cells`; `tables` finds the tables on them; `roles` proposes
what each column holds, from its `headings` and its `patterns`, and asks about the rest; `counting`
follows the roles. `reader` leads the way through.
"""

from .reader import preview, read_rolls
from .tally import MAX_BYTES, MAX_ROLLS, AmbiguousTally, Tally, TallyError

__all__ = [
    "MAX_BYTES",
    "MAX_ROLLS",
    "AmbiguousTally",
    "Tally",
    "TallyError",
    "preview",
    "read_rolls",
]
