"""The game at a shared table. It is stored with numbers for players, and named for each reader."""

import json
import secrets
from collections.abc import Sequence
from functools import lru_cache

from ...classroom.aliases import alias_name
from ...classroom.table_rows import Seat, Stage, Table
from ...game.players import MOST_PLAYERS, Player
from ...game.saved_games import game_from_json, game_to_json
from ...game.table import TableGame
from ...text import tr


def new_table(game: TableGame, seats: Sequence[Seat], hints: bool, after: str = "") -> Table:
    """An invitation to a game like this one. A rematch comes `after` another table."""
    board = json.dumps({"hints": hints, "after": after})
    return Table(tuple(seats), secrets.token_hex(8), 0, "open", stored(game._afresh()), board)


def started(table: Table) -> Table:
    """`table` with everyone who has a seat dealt in."""
    game = game_of(table)._changed(players=players_at(table))._afresh()
    return table._replace(stage="playing", game=stored(game))


def stored(game: TableGame) -> str:
    numbered = tuple(Player(str(place + 1)) for place in range(len(game.players)))
    return json.dumps(game_to_json(game._changed(players=numbered)), separators=(",", ":"))


def stage_of(game: TableGame) -> Stage:
    return "over" if game.over else "playing"


def game_of(table: Table) -> TableGame:
    """Until it starts, it has only its kind and rules to give."""
    game = _replayed(table.game)
    return game if table.stage == "open" else game._changed(players=players_at(table))


def has_room(table: Table) -> bool:
    return len(table.seats) < (2 if _replayed(table.game).game == "duel" else MOST_PLAYERS)


def players_at(table: Table) -> tuple[Player, ...]:
    """No name is one that a pupil has typed, which would be a way to chat."""
    return tuple(_player(place + 1, seat) for place, seat in enumerate(table.seats))


def host_of(table: Table) -> str:
    return players_at(table)[table.host].name


def _player(number: int, seat: Seat) -> Player:
    if seat.kind == "pupil":
        return Player(alias_name(seat.alias) or tr("Player {number}", number=number))
    if seat.kind == "guest":
        return Player(tr("Guest {number}", number=number))
    return Player(tr("Computer {number}", number=number), seat.kind)


@lru_cache(maxsize=128)
def _replayed(text: str) -> TableGame:
    return game_from_json(json.loads(text), {})
