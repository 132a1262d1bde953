"""The players on the set-up form, as they have been typed so far."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypedDict

from ...game.players import LONGEST_NAME, MOST_PLAYERS, Player
from ...game.saved_games import Programs
from ...text import marked, tr
from ...ui.intents import BadIntent, intent
from ...ui.look.controls import Choice, choice

SeatKind = Literal["random", "highest_first", "perfect", "program"] | None

_KINDS: dict[SeatKind, str] = {
    None: marked("Person"),
    "random": marked("Random computer"),
    "highest_first": marked("Highest-first computer"),
    "perfect": marked("Perfect computer"),
    "program": marked("Program"),
}


class Seat(NamedTuple):
    """An empty name stands for the usual one, such as Player 2."""

    name: str = ""
    kind: SeatKind = None


class SeatView(TypedDict):
    name: str
    usual: str
    longest: int
    kind: Choice[SeatKind]


def kind_of_player(player: Player) -> str:
    """'Person', 'Perfect computer' and so on."""
    return tr(_KINDS[_kind(player)])


@dataclass
class Seats:
    """A program is known by its player's name in `programs`, so that name cannot be changed."""

    programs: Programs
    undoable: Callable[[str], AbstractContextManager[None]]
    all: Sequence[Seat] = (Seat(), Seat())

    def fill_from(self, players: Iterable[Player]) -> None:
        """Offer the same players again."""
        seats = [Seat(player.name, _kind(player)) for player in players]
        self.all = [
            Seat("", seat.kind) if seat.name == usual and seat.kind != "program" else seat
            for seat, usual in _with_usual_names(seats)
        ]

    def checked(self, saved: Any) -> list[Seat]:
        """The seats that a record holds. A program that is not here gives way to a person."""
        seats = [Seat(*each) for each in saved]
        fit = all(isinstance(name, str) and kind in _KINDS for name, kind in seats)
        if not fit or not 1 <= len(seats) <= MOST_PLAYERS:
            raise ValueError(saved)
        return [seat if seat.kind in self._kinds_for(seat) else Seat(seat.name) for seat in seats]

    def players(self, duel: bool) -> list[Player]:
        """Who would play."""
        return [
            Player(name.strip() or usual, self.programs[name] if kind == "program" else kind)
            for (name, kind), usual in self._taken(duel)
        ]

    def view(self, duel: bool) -> list[SeatView]:
        """What to draw."""
        return [
            {
                "name": seat.name,
                "usual": usual,
                "longest": LONGEST_NAME,
                "kind": choice(
                    tr("Who is player {number}", number=at + 1),
                    seat.kind,
                    {kind: tr(_KINDS[kind]) for kind in self._kinds_for(seat)},
                ),
            }
            for at, (seat, usual) in enumerate(self._taken(duel))
        ]

    def _taken(self, duel: bool) -> list[tuple[Seat, str]]:
        return _with_usual_names([*self.all, Seat()][:2] if duel else self.all)

    def _kinds_for(self, seat: Seat) -> list[SeatKind]:
        return [kind for kind in _KINDS if kind != "program" or seat.name in self.programs]

    def _change(self, at: int, **changes: Any) -> None:
        seats = list(self.all) + [Seat()] * (at == len(self.all) == 1)  # 1-on-1 always shows two.
        if at not in range(len(seats)):
            raise BadIntent
        seats[at] = seats[at]._replace(**changes)
        self.all = self.checked(seats)

    @intent(limit=1000)
    def _on_name(self, seat: int, name: str) -> None:
        self._change(seat, name=sendable(name))

    @intent()
    def _on_computer(self, seat: int, computer: SeatKind) -> None:
        self._change(seat, kind=computer)

    @intent()
    def _on_add_seat(self) -> None:
        self.all = [*self.all, Seat()][:MOST_PLAYERS]

    @intent(once=True)
    def _on_remove_seat(self, seat: int) -> None:
        if len(self.all) > 1 and seat in range(len(self.all)):
            (name, _), usual = _with_usual_names(self.all)[seat]
            with self.undoable(tr("{name} has left the table.", name=name.strip() or usual)):
                self.all = [*self.all[:seat], *self.all[seat + 1 :]]


def sendable(text: str) -> str:
    """`text` without half an emoji, which a length limit can leave and JSON cannot carry."""
    return text.encode(errors="ignore").decode()


def _kind(player: Player) -> SeatKind:
    return "program" if callable(player.computer) else player.computer


def _with_usual_names(seats: Sequence[Seat]) -> list[tuple[Seat, str]]:
    alone = sum(seat.kind is not None for seat in seats) == 1

    def usual(number: int, seat: Seat) -> str:
        if not seat.kind:
            return tr("Player {number}", number=number)
        return tr("Computer") if alone else tr("Computer {number}", number=number)

    return [(seat, usual(number, seat)) for number, seat in enumerate(seats, 1)]
