"""Who sits at which shared table: inviting, joining, starting, leaving and playing again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...chance.die import Die
from ...classroom.link import ClassLink
from ...classroom.table_rows import Kind, Seat, Table
from ...game.players import Player
from ...game.table import TableGame
from ...text import tr
from ...ui.class_data.given import given_rules
from ...ui.intents import BadIntent, intent
from .setup_form import SetupForm
from .shared_game import game_of, has_room, new_table, started

_COIN_SIDES = {"heads", "tails", "cara", "cruz"}


@dataclass
class Seating:
    """`table` is this pupil's, and the `offers` are those that they could go to.

    Each intent hands the tables that it has changed to `save`.
    """

    link: ClassLink
    form: SetupForm
    save: Callable[[Sequence[Table]], None]
    alias: str = ""
    table: Table | None = None
    offers: Sequence[Table] = ()

    @property
    def is_free(self) -> bool:
        return not self.table or self.table.stage == "over"

    @property
    def is_host(self) -> bool:
        return bool(self.table and self.table.seats[self.table.host].alias == self.alias)

    @property
    def rematch(self) -> Table | None:
        """The table at which somebody from this one waits to play again."""
        id = self.table and self.table.id
        waiting = (offer for offer in self.offers if offer.stage == "open")
        return next((offer for offer in waiting if offer.noted("after") == id), None)

    def read(self) -> None:
        self.alias, table = self.link.alias(), self.link.table()
        # The server may not have noticed yet that this pupil is back.
        self.table = table and table.marking(self.alias, "here")
        offers = self.link.tables_offered() if self.is_free else []
        self.offers = [each for each in offers if each.stage != "open" or has_room(each)]

    def _move_to(self, table: Table) -> None:
        self.save([self.table.marking(self.alias, "left"), table] if self.table else [table])

    def _hosted(self) -> Table:
        if not (self.table and self.table.stage == "open" and self.is_host):
            raise ValueError(tr("Only the host can do that, before the game starts."))
        return self.table

    @intent(once=True)
    def _on_invite(self) -> None:
        if not self.is_free:
            return
        game = _without_words(self.form.game([Player("1"), Player("2")]))
        # The first person on the form is the host, and one with no name is a seat to be filled.
        people = [seat for seat in self.form.seats.all if not seat.kind]
        seats = [
            Seat("pupil", self.alias),
            *(Seat("guest", self.alias) for seat in people[1:] if seat.name.strip()),
            *(Seat(it.kind) for it in self.form.seats.all if it.kind and it.kind != "program"),
        ]
        table = new_table(game, seats, self.form.options.hints)
        while not has_room(table):
            table = table._replace(seats=table.seats[:-1])
        self._move_to(table)

    @intent(limit=100)
    def _on_join(self, table: str) -> None:
        if self.table and self.table.id == table:
            return
        if not self.is_free:
            raise ValueError(tr("You are at another table. Leave it first."))
        if not (chosen := next((each for each in self.offers if each.id == table), None)):
            raise ValueError(tr("That table is full, or is no longer open."))
        if chosen.stage == "open":
            chosen = chosen._replace(seats=(*chosen.seats, Seat("pupil", self.alias)))
        self._move_to(chosen.marking(self.alias, "here"))

    @intent(limit=100)
    def _on_leave(self, table: str) -> None:
        own = self.table
        if not own or own.id != table:
            return
        if own.stage == "open":
            self.save([own.without(own.seats.index(Seat("pupil", self.alias)))])
        else:
            self.save([own.marking(self.alias, "left")])

    @intent(limit=100)
    def _on_fill_seat(self, kind: Kind) -> None:
        table = self._hosted()
        if kind == "pupil":
            raise BadIntent
        if not has_room(table):
            raise ValueError(tr("Every seat is taken."))
        seat = Seat(kind, self.alias if kind == "guest" else "")
        self.save([table._replace(seats=(*table.seats, seat))])

    @intent(once=True)
    def _on_clear_seat(self, place: int) -> None:
        table = self._hosted()
        if place in range(len(table.seats)) and may_be_cleared(table.seats[place]):
            self.save([table.without(place)])

    @intent()
    def _on_begin(self) -> None:
        if self.table and self.table.stage != "open":
            return
        if len((table := self._hosted()).seats) < 2:
            raise ValueError(tr("Wait for a classmate, or add a computer or a guest."))
        self.save([started(table)])

    @intent()
    def _on_rematch(self) -> None:
        """The first to ask is the host of a new table, which the others then join."""
        old = self.table
        if not old or old.stage != "over":
            return
        if self.rematch:
            self._on_join(self.rematch.id)
            return
        brought = [s for s in old.seats if s.kind != "pupil" and s.alias in ("", self.alias)]
        seats = [Seat("pupil", self.alias), *(Seat(seat.kind, seat.alias) for seat in brought)]
        self._move_to(new_table(game_of(old), seats, old.noted("hints"), old.id))


def may_be_cleared(seat: Seat) -> bool:
    """A host cannot turn away a classmate who is there."""
    return seat.kind != "pupil" or seat.is_absent


def _without_words(game: TableGame) -> TableGame:
    """A pupil can write anything on a die's faces, so others are shown only the numbers."""
    rules = game.rules
    if rules == given_rules():
        return game
    dice = [
        die
        if set(die.names or ()) <= _COIN_SIDES
        else Die(dict(zip(die.faces, die.weights, strict=True)))
        for die in rules.dice
    ]
    return game._changed(rules=rules.replace(dice=tuple(dice)))._afresh()
