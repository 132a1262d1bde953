"""How much is read, so that one upload cannot stall a class's server."""

from .errors import TallyError

MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ROLLS = 1_000_000
MAX_TABLES = 200
# A million rolls, with room for headings and notes.
MAX_LINES = MAX_WORKBOOK_CELLS = MAX_ROLLS + 1000
# Used rows times used columns: scattered cells are cheap to store and dear to lay out.
MAX_AREA = 6_000_000


def check_bytes(size: int) -> None:
    """Refuse a file or pasted text that is too large."""
    if size > MAX_BYTES:
        raise TallyError("That is more than 5 MB, the most that can be read.")


def check_rolls(size: int) -> None:
    """Refuse too many rolls."""
    if size > MAX_ROLLS:
        raise TallyError("That is more than a million rolls, the most that can be read.")


def check_area(area: int, limit: int = MAX_AREA) -> None:
    """Refuse cells that are strewn over a vast sheet."""
    if area > limit:
        raise TallyError(
            "The cells are spread over too many rows and columns. Copy the rolls to a new sheet."
        )


def check_tables(count: int) -> None:
    """Refuse too many sheets or separate tables."""
    if count > MAX_TABLES:
        raise TallyError(f"There are more than {MAX_TABLES} tables or sheets. Put them together.")
