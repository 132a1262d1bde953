"""The result of reading rolls."""

from dataclasses import dataclass, field

from ..game.words import counted


@dataclass(frozen=True)
class Tally:
    """Real rolls, with an account of how they were understood."""

    counts: dict[int, int]
    """How often each possible total came up, including those that never did."""
    rolls: tuple[int, ...] | None = field(repr=False)
    """The totals in order, or None if only counts were recorded."""
    layout: str
    """What the data was taken to be, such as "a list of totals"."""
    cells: str
    """Where it was found, such as "A2:B12"."""
    notes: tuple[str, ...] = ()
    """What was skipped or assumed, and why."""

    @property
    def size(self) -> int:
        """The number of rolls."""
        return sum(self.counts.values())

    @property
    def summary(self) -> str:
        """One sentence that says what was read."""
        return f"Read {counted(self.size, 'roll')} from {self.cells} as {self.layout}."

    def __str__(self) -> str:
        return "\n".join((self.summary, *self.notes))
