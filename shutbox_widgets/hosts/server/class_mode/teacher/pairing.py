"""The Tables panel: whether pupils may play each other, pairing them, and how each game stands."""

import random
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from .....classroom import results, tables
from .....classroom.table_rows import TABLES_PAGE, Seat, Table
from .....game.match import Match
from .....game.rules import Rules
from .....text import tr
from .....ui.intents import intent
from .....widgets.table.commentary import game_title, headline
from .....widgets.table.shared_game import game_of, new_table, started
from ....pages.catalogue import Catalogue
from ...running_class import Classroom
from .steering import Steering

# A double lesson.
_SHOWN_SECONDS = 2 * 3600
# Over half of all draws are new, unless two pupils are the whole class.
_MOST_DRAWS = 40


class TablePlayer(TypedDict):
    name: str
    score: str
    won: bool
    absent: bool


class TableCard(TypedDict):
    id: str
    game: str
    state: str
    over: bool
    players: list[TablePlayer]


class TablesTab(TypedDict):
    """`round` is the latest pairing's number, and `pairs` are its tables."""

    on: bool
    round: int
    progress: str
    rules: str
    absent: str
    pairs: list[TableCard]
    others: list[TableCard]


@dataclass
class Pairing:
    room: Classroom
    catalogue: Catalogue

    @intent(limit=100)
    def _on_allow_tables(self, on: bool) -> None:
        self.room.background_store.order(tables_off=not on)

    @intent(limit=100)
    def _on_pair(self, after: int | None = None) -> None:
        """`after` is the round that the teacher saw, so that a request sent twice begins one."""
        room, store = self.room, self.room.background_store
        if after not in (None, latest := tables.latest_round(store)):
            return
        here = set(room.listeners.copy().values())
        pupils = {token: alias for token, alias, _ in results.pupils(store) if token in here}
        if not pupils:
            raise ValueError(tr("No pupil has a page open, so there is nobody to pair."))
        seats = [Seat("pupil", alias) for alias in pupils.values()]
        seats += [Seat("highest_first")] * (len(seats) % 2)
        before = [table.seats for table in tables.started(store, since=0) if table.round]
        given = room.order("given_rules")
        # Both have their turn, even after a shut box.
        game = Match(["1", "2"], Rules.from_id(given) if given else None, shut_wins=False)
        pairs = [new_table(game, pair, False) for pair in new_pairs(seats, before)]
        room.tables.heard(pupils)
        tables.begin_round(store, [started(each)._replace(round=latest + 1) for each in pairs])
        store.change(tables_off="false", presented="tables", presented_choice="")
        Steering(room, self.catalogue)._on_send(TABLES_PAGE)


def new_pairs(seats: list[Seat], before: Iterable[Sequence[Seat]]) -> list[list[Seat]]:
    """A random draw that, if it can, repeats no pair from `before`. A computer plays second."""
    met = {frozenset(seat.alias for seat in pair) for pair in before}
    for _ in range(_MOST_DRAWS):
        random.shuffle(seats)
        pairs = [seats[at : at + 2] for at in range(0, len(seats), 2)]
        if met.isdisjoint(frozenset(seat.alias for seat in pair) for pair in pairs):
            break
    return [sorted(pair, key=lambda seat: not seat.alias) for pair in pairs]


def tables_view(room: Classroom, choice: str) -> TablesTab:
    found = tables.started(room.background_store, since=time.time() - _SHOWN_SECONDS)
    paired = [table for table in found if table.round]
    slots = {"over": sum(table.stage == "over" for table in paired), "all": len(paired)}
    return {
        "on": not room.order("tables_off"),
        "round": tables.latest_round(room.background_store),
        "progress": tr("Games finished: {over} of {all}", **slots) if paired else tr("Tables"),
        "rules": game_of(paired[0]).rules.label if paired else "",
        "absent": tr("Not here"),
        "pairs": list(map(_card, paired)),
        "others": [_card(table) for table in found if not table.round],
    }


def _card(table: Table) -> TableCard:
    game = game_of(table)
    scored = {seat for _, seat in game._standings.running} if isinstance(game, Match) else ()
    totals = game.totals if isinstance(game, Match) else {}
    state = headline(game, holding=False).title
    if table.is_stalled and game.player:
        state = tr("{name} has not moved for a while.", name=game.player.name)
    return {
        "id": table.id,
        "game": "" if table.round else game_title(game),
        "state": state,
        "over": game.over,
        "players": [
            {
                "name": player.name,
                "score": str(totals[player.name]) if place in scored else "",
                "won": player.name in game.winners,
                "absent": table.seats[place].is_absent and not game.over,
            }
            for place, player in enumerate(game.players)
        ],
    }
