"""Reading a class's own dice rolls, however they were typed.

Bytes become sheets (`files`, `text`, `workbook`), sheets are cut into tables (`tables`), and
tables into headed columns (`columns`, `summaries`). Each layout is then recognised (`layouts`,
`keys`) and read (`counts`, `sums`, `rolls`), and `reader` combines the results.
"""

from .errors import AmbiguousTally, TallyError
from .limits import MAX_BYTES, MAX_ROLLS
from .reader import read_rolls
from .tally import Tally

__all__ = ["MAX_BYTES", "MAX_ROLLS", "AmbiguousTally", "Tally", "TallyError", "read_rolls"]
