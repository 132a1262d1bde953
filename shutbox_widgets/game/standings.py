"""Reading a match's entries, round by round, to find totals, who is out and who has won."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from .scores import TypedScore
from .turn import Turn

Entry = Turn | TypedScore

MOST_ROUNDS = 200


class Square(NamedTuple):
    """Where an entry stands on the score sheet. Rounds count from 1 and seats from 0."""

    round: int
    seat: int


@dataclass
class Standings:
    """What the entries add up to, as far as the first square that is still to be filled."""

    totals: list[int]
    running: dict[Square, int] = field(default_factory=dict)  # Every counted entry, in order.
    out_after: dict[int, int] = field(default_factory=dict)  # Seat: its last round.
    waiting: Square | None = None
    winners: tuple[int, ...] = ()
    round: int = 1


def add_up(
    entries: dict[Square, Entry],
    players: int,
    *,
    limit: int | None,
    rounds: int | None,
    shut_wins: bool,
) -> Standings:
    """Worked out afresh from the entries, so that a corrected slip corrects all that follows."""
    seats, totals = list(range(players)), [0] * players
    standings = Standings(totals)
    for standings.round in count(1):
        for seat in seats:
            square = Square(standings.round, seat)
            entry = entries.get(square)
            if entry is None or not entry.over:
                standings.waiting = square
                return standings
            totals[seat] += entry.penalty
            standings.running[square] = totals[seat]
            if entry.shut_the_box and shut_wins:
                standings.winners = (seat,)
                return standings
        left = [seat for seat in seats if limit is None or totals[seat] < limit]
        standings.out_after.update((seat, standings.round) for seat in seats if seat not in left)
        # Playing alone there is nobody to outlast, so a knockout goes on up to the limit.
        last_one_in = len(left) == 1 and len(seats) > 1
        if not left or last_one_in or standings.round == (rounds or MOST_ROUNDS):
            finalists = left or seats
            lowest = min(totals[seat] for seat in finalists)
            standings.winners = tuple(seat for seat in finalists if totals[seat] == lowest)
            break
        seats = left
    return standings
