"""Keeps one pupil's page in step with the table that they share with classmates.

The class's file is the truth. A tap is played on the table as last read, and stored with its
ticket and reports. If the table has changed meanwhile, it is read afresh and the tap played again.
"""

import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...classroom.errors import ClassError, Stale
from ...classroom.link import ClassLink, order_in
from ...classroom.reports import Report, Score
from ...classroom.table_rows import Table
from ...game.players import Player
from ...game.table import TableGame
from ...text import tr
from ...ui.intents import intent
from ...ui.play_area.play_area import random_roll
from ...ui.widget import BaseWidget
from .class_reports import ClassReports
from .options import Options
from .seating import Seating
from .setup_form import SetupForm
from .shared_game import game_of, host_of, players_at, stage_of, started, stored
from .sitting import Sitting

# Enough for a whole table to tap at once.
_MOST_TRIES = 10


class SharedTable:
    """`missing` is the place of the player on turn, if the others need not wait for them.

    `stand_ins` are the places at which a computer plays for somebody who is not there.
    """

    def __init__(self, widget: BaseWidget, link: ClassLink, form: SetupForm) -> None:
        self._widget, self._link = widget, link
        self._reports: list[Report] = []
        reports = ClassReports(lambda *made: self._reports.extend(made), self._id, seeded=False)
        self.sitting = Sitting(widget, random_roll, reports)
        self.seating = Seating(link, form, self._save)
        self.stand_ins: list[int] = []
        self.missing: int | None = None
        self.is_on, self._note = False, ""
        self._agreed: object = None
        self._skipped: int | None = None

    @property
    def table(self) -> Table | None:
        """Where this pupil sits, unless the teacher has switched tables off."""
        return self.seating.table if self.is_on else None

    @property
    def in_play(self) -> bool:
        return bool(self.table and self.table.stage != "open")

    @property
    def note(self) -> str:
        """Why this pupil's table is no longer on show."""
        if self.is_on or self.seating.is_free:
            return self._note
        return tr("Your teacher has switched off playing with classmates. Your table is kept.")

    @property
    def position(self) -> int:
        """Changes with each roll and move, and from one table to another."""
        return zlib.crc32(f"{self.table.id} {self.table.game}".encode()) if self.table else 0

    def intent_owners(self) -> Sequence[object]:
        if self.in_play:
            return self, self.seating, self.sitting.area
        return (self, self.seating) if self.is_on else (self,)

    def hear(self, orders: dict[str, str]) -> None:
        """Take on what others have done. This comes before every message."""
        seating = self.seating
        was_on, table, offers = self.is_on, seating.table, seating.offers
        self.is_on = not order_in(orders, "tables_off")
        with suppress(ClassError):  # A tap will say what is wrong.
            seating.read()
        if (was_on, table, offers) == (self.is_on, seating.table, seating.offers):
            return
        with self._widget._one_refresh():
            if seating.table or table:
                self._follow(table if was_on == self.is_on else None)
            elif self.is_on and seating.offers and not offers:
                self._widget._say(tr("You can join {name}.", name=host_of(seating.offers[0])))

    def play(self, run: Callable[[], Any]) -> Any:
        """Run an intent, and store whatever it has done to the game."""
        for _ in range(_MOST_TRIES):
            try:
                result, self._note = run(), ""
                if self.table and self.in_play and self._state() != self._agreed:
                    self._save_game(self.table)
            except Stale:
                self.seating.read()
                self._show()
                if self._link.has_tap(self._widget._ticket):
                    return None
            except BaseException:
                self._show()  # Nobody is shown a roll that has not been stored.
                raise
            else:
                return result
            finally:
                self._reports.clear()
        raise ClassError(tr("The class's file is busy."))

    def _id(self) -> str:
        return f"table {self.table.id}" if self.table else ""

    def _state(self) -> object:
        sitting = self.sitting
        return sitting.game, sitting.holding, self._area(), list(self.stand_ins), self._skipped

    def _area(self) -> dict[str, Any]:
        return {**self.sitting.area.save(), "entered": []}

    def _save_game(self, table: Table) -> None:
        sitting = self.sitting
        board = json.loads(table.board) | sitting.reports.save() | {"skipped": self._skipped}
        board |= {"holding": sitting.holding, "area": self._area(), "stand_ins": self.stand_ins}
        game = sitting.game
        changed = table._replace(stage=stage_of(game), game=stored(game), board=json.dumps(board))
        # A guest's turn counts for nobody.
        place = game_of(table).seat
        counts = place is not None and table.seats[place][:2] == ("pupil", self.seating.alias)
        reports = [replace(it, guest=0) if isinstance(it, Score) else it for it in self._reports]
        self._store([changed], reports if counts else [])
        sitting.following = False
        if self.missing is not None or board["skipped"] is not None:
            self._widget._say(self._news())

    def _save(self, tables: Sequence[Table]) -> None:
        self._store(tables, [])
        self._widget._say(self._news())

    def _store(self, tables: Sequence[Table], reports: Sequence[Report]) -> None:
        if refusal := self._link.save_tables(self._widget._ticket, tables, reports):
            self._widget._notice = tr("Not counted in your class. {reason}", reason=refusal)
        self.seating.read()
        self._show()

    def _show(self) -> None:
        """Put the table on this page's own `Sitting`."""
        table, sitting = self.seating.table, self.sitting
        if not table or table.stage == "open":
            return
        board, game = json.loads(table.board), game_of(table)
        self.stand_ins = [
            at for at in board.get("stand_ins", ()) if _is_played_for(at, table, game)
        ]
        players = tuple(
            Player(player.name, "highest_first") if at in self.stand_ins else player
            for at, player in enumerate(game.players)
        )
        sitting.own = {
            at for at, seat in enumerate(table.seats) if seat.alias == self.seating.alias
        }
        if game.seat not in sitting.own:  # A hint or a slip is for the player's eyes.
            board["area"] = {**board.get("area", {}), "note": ""}
        sitting.resume(game._changed(players=players), Options(hints=board["hints"]), board)
        place = None if game.seat in self.stand_ins else game.seat
        seat = None if place is None else table.seats[place]
        is_slow = bool(seat and seat.alias) and table.is_stalled
        is_missed = seat and (seat.is_absent or is_slow) and place not in sitting.own
        self.missing = place if is_missed else None
        sitting.aside = self._aside(is_slow and not is_missed, board.get("skipped"))
        self._skipped = None
        self._agreed = self._state()

    def _aside(self, is_awaited: bool, skipped: int | None) -> str:
        place, players = self.sitting.game.seat, self.sitting.game.players
        if rematch := self.seating.rematch:
            return tr("{name} wants to play again.", name=host_of(rematch))
        if place is not None and place in self.stand_ins:
            return tr("A computer is playing for {name}.", name=players[place].name)
        if is_awaited:
            return tr("Are you still there?")
        return "" if skipped is None else tr("{name} was skipped.", name=players[skipped].name)

    def _follow(self, before: Table | None) -> None:
        """Show and say what is new since the table was as `before`."""
        table, sitting = self.seating.table, self.sitting
        headline, waiting, missing = sitting.headline(), sitting.area.waiting, self.missing
        self._show()
        if not table and before and before.stage == "open":
            self._note = tr("You are no longer at that table.")
        elif not table and before and before.stage == "playing":
            self._note = tr("The game is going on without you.")
        is_new = not table or not before or before.id != table.id or before.stage == "open"
        if is_new or sitting.headline() != headline:
            said = self._news()
        elif self.missing != missing:
            said = self.absence()
        else:
            said = sitting.area.waiting if sitting.area.waiting != waiting else ""
        if said:
            self._widget._say(said)

    def _news(self) -> str:
        """What a screen reader says of a table as a whole."""
        if not (table := self.table):
            return self.note
        if self.in_play:
            return f"{self.sitting.spoken()} {self.absence()}".strip()
        names = ", ".join(player.name for player in players_at(table))
        return tr("At the table: {names}.", names=names)

    def absence(self) -> str:
        """Says why the others need not wait for the player on turn."""
        if (place := self.missing) is None or not self.table:
            return ""
        name = self.sitting.game.players[place].name
        if self.table.seats[place].is_absent:
            return tr("{name} is not here.", name=name)
        return tr("{name} has not moved for a while.", name=name)

    def _require_missing(self, place: int) -> Table:
        if place != self.missing or not (self.table and self.in_play):
            raise ValueError(tr("That player is here, or it is no longer their turn."))
        return self.table

    @intent()
    def _on_tick(self, step: int) -> None:
        if self.in_play:
            self.sitting._on_tick(step)

    @intent(once=True)
    def _on_skip(self, place: int) -> None:
        table, sitting = self._require_missing(place), self.sitting
        if (game := sitting.game._skipped()) is sitting.game:
            # The box of 1-on-1 is full, as at the start, so the other player can only begin afresh.
            self.seating.table = table = started(table._replace(seats=table.seats[::-1]))
            game, place = game_of(table), 1
        self._skipped = place
        sitting.move_on(game)

    @intent(once=True)
    def _on_stand_in(self, place: int) -> None:
        table = self._require_missing(place)
        if not (seat := table.seats[place]).is_absent:
            # Their page is open, so they must ask for the seat back.
            self.seating.table = table.marking(seat.alias, "left")
        self.stand_ins.append(place)
        self.sitting.area.picked = []


def _is_played_for(place: int, table: Table, game: TableGame) -> bool:
    """A computer finishes a turn that it has a hand in, so that no pupil is credited with it."""
    is_mid_turn = game.seat == place and bool(game._current_turn().steps)
    return table.seats[place].is_absent or is_mid_turn
