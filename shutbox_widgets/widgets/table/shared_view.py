"""All that shared.js draws: the tables on offer, the wait for a start, and an empty seat."""

from typing import TypedDict

from ...classroom.aliases import alias_name
from ...classroom.table_rows import Kind, Table
from ...game.match import Match
from ...game.players import LEVELS, Player
from ...game.rules import Rules
from ...text import listed, tr
from ...ui.class_data.given import given_rules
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
    join: str


class WaitingSeat(TypedDict):
    name: str
    note: str
    clear: str | None


class SeatFiller(TypedDict):
    kind: Kind
    label: str


class WaitingRoomView(TypedDict):
    id: str
    game: str
    rules: str
    status: str
    seats: list[WaitingSeat]
    fill: str
    fillers: list[SeatFiller]
    start: str | None
    ready: bool
    leave: str


class MissingPlayer(TypedDict):
    place: int
    text: str
    skip: str
    standIn: str


class SharedSeat(TypedDict):
    id: str
    position: int
    over: bool
    missing: MissingPlayer | None
    note: str
    leave: str


class SharedView(TypedDict):
    title: str
    note: str
    offers: list[TableOffer]
    invite: str | None
    waiting: WaitingRoomView | None
    seat: SharedSeat | None


def shared_view(shared: SharedTable) -> SharedView:
    table, seating, is_on = shared.table, shared.seating, shared.is_on
    return {
        "title": tr("Classmates’ tables"),
        "note": shared.note,
        "offers": list(map(_offer, seating.offers)) if is_on else [],
        "invite": tr("Invite classmates") if is_on else None,
        "waiting": _waiting(table, shared) if table and not shared.in_play else None,
        "seat": _seat(table, shared) if table and shared.in_play else None,
    }


def _terms(table: Table) -> str:
    game = game_of(table)
    if game.game == "lucky7":
        return ""
    hints = tr("hints allowed") if table.noted("hints") else tr("no hints")
    return f"{game.rules.label} · {hints}"


def _offer(table: Table) -> TableOffer:
    game = game_of(table)
    is_usual = game.game == "lucky7" or game.rules == (given_rules() or Rules())
    return {
        "id": table.id,
        "players": listed(player.name for player in players_at(table)),
        "game": game_title(game),
        "rules": "" if is_usual or table.stage != "open" else game.rules.label,
        "join": tr("Join") if table.stage == "open" else tr("Back to the table"),
    }


def _waiting(table: Table, shared: SharedTable) -> WaitingRoomView:
    is_host, players = shared.seating.is_host, players_at(table)
    seats: list[WaitingSeat] = []
    for seat, player in zip(table.seats, players, strict=True):
        if seat.is_absent:
            note = tr("Not here")
        elif seat.kind == "guest":
            note = tr("Plays on {name}’s screen", name=alias_name(seat.alias))
        elif player.computer:
            note = kind_of_player(player)
        else:
            note = tr("You") if seat.alias == shared.seating.alias else ""
        clear = tr("Remove player {number}", number=len(seats) + 1)
        may_clear = is_host and may_be_cleared(seat)
        seats.append({"name": player.name, "note": note, "clear": clear if may_clear else None})
    fillers: list[SeatFiller] = [{"kind": "guest", "label": tr("Guest")}]
    fillers += [{"kind": it, "label": kind_of_player(Player("-", it))} for it in LEVELS]
    if not is_host:
        status = tr("Waiting for {name} to start.", name=host_of(table))
    elif len(seats) > 1:
        status = tr("Press Start when everyone is here.")
    else:
        status = tr("Your classmates can now join you, on Play together.")
    return {
        "id": table.id,
        "game": game_title(game_of(table)),
        "rules": _terms(table),
        "status": status,
        "seats": seats,
        "fill": tr("Fill a spare seat"),
        "fillers": fillers if is_host and has_room(table) else [],
        "start": tr("Start") if is_host else None,
        "ready": len(seats) > 1,
        "leave": tr("Leave the table"),
    }


def _seat(table: Table, shared: SharedTable) -> SharedSeat:
    game = shared.sitting.game
    has_guests = any(seat.kind == "guest" for seat in table.seats)
    return {
        "id": table.id,
        "position": shared.position,
        "over": game.over,
        "missing": _missing(shared),
        "note": tr("Guests’ turns do not count in your class.") if has_guests else "",
        "leave": tr("Leave the table"),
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
    return {
        "place": shared.missing,
        "text": " ".join(said),
        "skip": tr("Skip their turn"),
        "standIn": tr("Seat a computer"),
    }
