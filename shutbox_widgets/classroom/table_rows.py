"""A shared table as it passes between a page and the class's file."""

import json
from typing import Any, Literal, NamedTuple

from ..game.players import Level

# The one page on which tables are shared.
TABLES_PAGE = "notebooks/match.ipynb"

Kind = Literal["pupil", "guest"] | Level
# One who is "away" has no page open, and one who has "left" may sit at another table.
Presence = Literal["here", "away", "left"]
Stage = Literal["open", "playing", "over", "closed"]


class Seat(NamedTuple):
    """`alias` is whose device plays it: empty for a computer, or a pupil no longer in the class."""

    kind: Kind
    alias: str = ""
    presence: Presence = "here"

    @property
    def is_absent(self) -> bool:
        return self.kind in ("pupil", "guest") and (self.presence != "here" or not self.alias)


class Table(NamedTuple):
    """A write from an old `revision` is refused; a new table's is 0.

    `game` and `board` are JSON, and name nobody. `round` numbers the teacher's pairing, or is 0.
    """

    seats: tuple[Seat, ...]
    id: str
    revision: int
    stage: Stage
    game: str
    board: str
    round: int = 0

    def noted(self, key: str) -> Any:
        """One value from the board, or None."""
        return json.loads(self.board).get(key)

    @property
    def is_stalled(self) -> bool:
        """Whether it has long stood still. The mark names a revision, so any change lifts it."""
        return bool(self.noted("stalled") == self.revision)

    @property
    def host(self) -> int:
        """The place of the first pupil who is there."""
        there = (at for at, it in enumerate(self.seats) if it.kind == "pupil" and not it.is_absent)
        return next(there, 0)

    def without(self, place: int) -> "Table":
        """This open table, less one seat and its guests. It closes behind the last pupil."""
        gone = self.seats[place]
        guest = gone.kind == "pupil" and ("guest", gone.alias)
        seats = tuple(it for at, it in enumerate(self.seats) if at != place and it[:2] != guest)
        if any(seat.kind == "pupil" for seat in seats):
            return self._replace(seats=seats)
        return self._replace(stage="closed", seats=())

    def marking(self, alias: str, presence: Presence) -> "Table":
        """This table, with a pupil and their guests come back to it or gone from it."""
        seats = (it._replace(presence=presence) if it.alias == alias else it for it in self.seats)
        return self._replace(seats=tuple(seats))
