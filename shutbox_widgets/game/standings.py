"""Reading a match's entries, round by round, to find totals, who is out and who has won."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from .scores import TypedScore
from .turn import Turn

if TYPE_CHECKING:
    from .match import Match

Entry = Turn | TypedScore

MOST_ROUNDS = 200


class Place(NamedTuple):
    """A box on the score sheet. Rounds count from 1 and seats from 0."""

    round: int
    seat: int


@dataclass
class Standings:
    """What the entries add up to, as far as the first box that is still to be filled."""

    totals: list[int]
    running: dict[Place, int] = field(default_factory=dict)  # Every counted entry, in order.
    out_after: dict[int, int] = field(default_factory=dict)  # Seat: its last round.
    waiting: Place | None = None
    winners: tuple[int, ...] = ()
    round: int = 1


def standings(match: Match, entries: dict[Place, Entry]) -> Standings:
    """Worked out afresh from the entries, so that a corrected slip corrects all that follows."""
    seats = list(range(len(match.players)))
    table = Standings(totals=[0] * len(seats))
    for table.round in count(1):
        for seat in seats:
            place = Place(table.round, seat)
            entry = entries.get(place)
            if entry is None or not entry.over:
                table.waiting = place
                return table
            table.totals[seat] += entry.penalty
            table.running[place] = table.totals[seat]
            if entry.shut_the_box and match.shut_wins:
                table.winners = (seat,)
                return table
        left = [seat for seat in seats if match.limit is None or table.totals[seat] < match.limit]
        table.out_after.update((seat, table.round) for seat in seats if seat not in left)
        # Playing alone there is nobody to outlast, so a knockout goes on up to the limit.
        last_one_in = len(left) == 1 and len(seats) > 1
        if not left or last_one_in or table.round == (match.rounds or MOST_ROUNDS):
            finalists = left or seats
            lowest = min(table.totals[seat] for seat in finalists)
            table.winners = tuple(seat for seat in finalists if table.totals[seat] == lowest)
            break
        seats = left
    return table
