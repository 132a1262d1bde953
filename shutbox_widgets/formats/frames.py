"""Results as pandas tables, for those who have pandas."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..text import tr

if TYPE_CHECKING:
    from pandas import DataFrame


def frame(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> "DataFrame":
    """The columns' names are for programs, and so are the same in every language."""
    try:
        from pandas import DataFrame
    except ImportError as error:
        problem = tr("to_frame() needs pandas. Install it with: pip install pandas")
        raise ImportError(problem) from error
    return DataFrame(list(rows), columns=list(columns))
