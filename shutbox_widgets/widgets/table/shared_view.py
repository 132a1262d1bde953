"""All that shared.js draws: the tables on offer, the wait for a start, and an empty seat."""

from typing import TypedDict

from ...classroom.aliases import alias_name
from ...classroom.table_rows import Kind, Table
from ...game.match import Match
from ...game.players import LEVELS, Player
from ...game.rules import Rules
from ...text import listed, tr
from ...ui.class_data.given import given_rules
from ...ui.look.controls import Option
from .commentary import game_title
from .seating import may_be_cleared
from .seats import kind_of_player
from .shared import SharedTable
from .shared_game import game_of, has_room, host_of, players_at


class TableOffer(TypedDict):
    id: str
    players: str
    game: str
    rules: str
    open: bool


class WaitingSeat(TypedDict):
    name: str
    note: str
    clear: bool


class WaitingRoomView(TypedDict):
    id: str
    game: str
    rules: str
    waitingFor: str
    seats: list[WaitingSeat]
    fillers: list[Option[Kind]]


class MissingPlayer(TypedDict):
    place: int
    text: str


class SharedSeat(TypedDict):
    id: str
    position: int
    over: bool
    guests: bool
    missing: MissingPlayer | None


class SharedView(TypedDict):
    note: str
    offers: list[TableOffer]
    on: bool
    waiting: WaitingRoomView | None
    seat: SharedSeat | None


def shared_view(shared: SharedTable) -> SharedView:
    table, seating, is_on = shared.table, shared.seating, shared.is_on
    return {
        "note": shared.note,
        "offers": list(map(_offer, seating.offers)) if is_on else [],
        "on": is_on,
        "waiting": _waiting(table, shared) if table and not shared.in_play else None,
        "seat": _seat(table, shared) if table and shared.in_play else None,
    }


def _offer(table: Table) -> TableOffer:
    game = game_of(table)
    is_usual = game.game == "lucky7" or game.rules == (given_rules() or Rules())
    return {
        "id": table.id,
        "players": listed(player.name for player in players_at(table)),
        "game": game_title(game),
        "rules": "" if is_usual or table.stage != "open" else game.rules.label,
        "open": table.stage == "open",
    }


def _waiting(table: Table, shared: SharedTable) -> WaitingRoomView:
    is_host, game = shared.seating.is_host, game_of(table)
    seats: list[WaitingSeat] = []
    for seat, player in zip(table.seats, players_at(table), strict=True):
        if seat.is_absent:
            note = tr("Not here")
        elif seat.kind == "guest":
            note = tr("Plays on {name}’s screen", name=alias_name(seat.alias))
        elif player.computer:
            note = kind_of_player(player)
        else:
            note = tr("You") if seat.alias == shared.seating.alias else ""
        seats.append({"name": player.name, "note": note, "clear": is_host and may_be_cleared(seat)})
    fillers: list[Option[Kind]] = [{"value": "guest", "label": tr("Guest")}]
    fillers += [{"value": it, "label": kind_of_player(Player("-", it))} for it in LEVELS]
    hints = tr("hints allowed") if table.noted("hints") else tr("no hints")
    return {
        "id": table.id,
        "game": game_title(game),
        "rules": "" if game.game == "lucky7" else f"{game.rules.label} · {hints}",
        "waitingFor": "" if is_host else host_of(table),
        "seats": seats,
        "fillers": fillers if is_host and has_room(table) else [],
    }


def _seat(table: Table, shared: SharedTable) -> SharedSeat:
    return {
        "id": table.id,
        "position": shared.position,
        "over": table.stage == "over",
        "missing": _missing(shared),
        "guests": any(seat.kind == "guest" for seat in table.seats),
    }


def _missing(shared: SharedTable) -> MissingPlayer | None:
    game = shared.sitting.game
    if shared.missing is None or shared.sitting.holding:
        return None
    said = [shared.absence(), tr("You can wait for them, or play on.")]
    if isinstance(game, Match):
        said.append(tr("A skipped turn scores the tiles still open."))
    elif game._skipped() is game:
        said.append(tr("No tile is shut yet, so if you skip them, you change sides and start."))
    return {"place": shared.missing, "text": " ".join(said)}
