"""Table games as versioned JSON. Opening one replays it, so only a legal game comes out."""

import json
from collections.abc import Mapping
from typing import Any

from ..arguments import ArgumentError, of_kind, shown, whole
from ..formats.records import Json, RecordError, open_record
from ..text import number, tr
from .duel import Duel
from .errors import IllegalMove, RulesError
from .match import MATCH_GAMES, Match
from .players import Player, Program
from .records import rules_from_json, rules_to_json, turn_from_json, turn_to_json
from .relay import LuckySeven, Relay
from .rules import Rules
from .scores import TypedScore, typed_score
from .standings import MOST_ROUNDS, Entry, Square
from .table import TableGame

FORMAT = "shutbox-game"
VERSION = 3
MAX_BYTES = 2_000_000
MOST_TURNS = 5_000
# All that is saved of a program, so that opening a file can never run anything.
PROGRAM = "program"

Programs = Mapping[str, Program]


def save_game(game: TableGame) -> str:
    """A `game` (a Match, Duel or LuckySeven) as JSON text, one turn to a line.

    >>> text = sb.save_game(sb.Match(["Ada", "Bo"]).score(7))
    """
    return write_file(game_to_json(checked_game(game)))


def open_game(text: str | bytes, *, programs: Programs | None = None) -> TableGame:
    """The game in `text` that `save_game` wrote. Anything else raises `RecordError`.

    A file holds no code. `programs` gives players their functions again, by name; any other seat
    that a program had goes to a person.

    >>> sb.open_game(sb.save_game(sb.Match(["Ada", "Bo"]).score(7))).player.name
    'Bo'
    """
    given: Programs = {} if programs is None else of_kind("programs", programs, dict)
    data = read_file(text)
    game = game_from_json(data, given)
    for name, program in given.items():
        if not any(seat.name == name and seat.computer is program for seat in game.players):
            raise ArgumentError(tr("No program plays as {name} in this game.", name=shown(name)))
    return game


def checked_game(game: object) -> TableGame:
    """`game` as passed to a public function."""
    if not isinstance(game, TableGame):
        raise ArgumentError(
            tr("Expected a Match, a Duel or a LuckySeven, not {value}.", value=shown(game))
        )
    return game


def write_file(body: Json) -> str:
    """The text of a saved game with this body."""
    lines = []
    for key, value in {"format": FORMAT, "version": VERSION, **body}.items():
        if isinstance(value, list) and value:
            items = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
            lines.append(f'  "{key}": [\n{items}\n  ]')
        else:
            lines.append(f'  "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_file(text: str | bytes) -> Json:
    """The body of a saved game, not yet replayed."""
    if not isinstance(text, str | bytes):
        raise RecordError(tr("Expected the text of a saved game, not {value}.", value=shown(text)))
    data = text[: MAX_BYTES + 1]
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise RecordError(tr("This file is over 2 MB, which is too big to be a saved game."))
    if not data.strip():
        raise RecordError(tr("This file is empty, so it is not a saved game."))
    # Only a file that says it is a saved game can be a damaged one. UTF-16 pads with zeros.
    if f'"{FORMAT}"'.encode() not in data.replace(b"\0", b""):
        raise RecordError(tr("This is not a saved game. Choose a .json file made by Save game."))
    return open_record(data, FORMAT, VERSION)


def game_to_json(game: TableGame) -> Json:
    """The body of a saved game, which a page's own record holds too."""
    names = [player.name for player in game.players]
    data: Json = {
        "game": game.game,
        "rules": rules_to_json(game.rules),
        "players": [
            {"name": seat.name, "computer": PROGRAM if callable(seat.computer) else seat.computer}
            for seat in game.players
        ],
    }
    if isinstance(game, Relay):
        data["turns"] = []
        for index, turn in enumerate(game.turns):
            # Only at a table that a class shares.
            skipped = {} if turn.over or turn is game.turns[-1] else {"skipped": True}
            if turn.steps or skipped:
                name = names[index % len(names)]
                data["turns"].append({"player": name, **turn_to_json(turn), **skipped})
    elif isinstance(game, Match):
        data |= {"limit": game.limit, "rounds": game.rounds, "shut_wins": game.shut_wins}
        data |= {"turns": [], "set_aside": []}
        for square, entry in sorted(game._entries.items()):
            counts = square in game._standings.running or square == game._standings.waiting
            data["turns" if counts else "set_aside"].append(
                {"round": square.round, "player": names[square.seat], **_entry_to_json(entry)}
            )
    return data


def game_from_json(data: Any, programs: Programs) -> TableGame:
    """Replay what `game_to_json` wrote, in any version."""
    try:
        game = _new_game(data, programs)
        if isinstance(game, Match):
            return _replay_match(game, _list(data["turns"]), _list(data["set_aside"]))
        for item in _list(data["turns"]):
            game = _replay(game, item)
        return game
    except (IllegalMove, RulesError) as error:
        raise RecordError(tr("This saved game breaks the rules. {why}", why=error)) from error
    except (KeyError, TypeError) as error:
        raise RecordError(tr("This saved game is damaged: part of it is missing.")) from error


def _new_game(data: Any, programs: Programs) -> TableGame:
    game, rules = data["game"], rules_from_json(data["rules"])
    players = (_player(seat, programs) for seat in _list(data["players"]))
    if game in MATCH_GAMES:
        options = {key: data[key] for key in ("limit", "rounds", "shut_wins")}
        return Match(players, rules, game, **options)
    if game == "duel":
        return Duel(players, rules)
    if game != "lucky7":
        raise RulesError(tr("There is no game called {name}.", name=shown(game)))
    lucky = LuckySeven(players)
    if rules != lucky.rules:
        raise RulesError(tr("Lucky Number 7 is played with tile 7 and two dice."))
    return lucky


def _player(seat: Any, programs: Programs) -> Player:
    name, computer = seat["name"], seat["computer"]
    return Player(name, programs.get(name) if computer == PROGRAM else computer)


def _replay(game: TableGame, item: Any) -> TableGame:
    if game.player is None:
        raise _misplaced_turn(after_the_end=True)
    if item["player"] != game.player.name or game._current_turn().steps:
        raise _misplaced_turn(after_the_end=False)
    game = game.play(turn_from_json(game.rules, item))
    return game._skipped() if "skipped" in item else game


def _replay_match(match: Match, turns: list[Any], set_aside: list[Any]) -> Match:
    seats = {player.name: seat for seat, player in enumerate(match.players)}
    entries: dict[Square, Entry] = {}
    for item in turns + set_aside:
        square = Square(whole(item["round"]) or 0, seats[item["player"]])
        if square in entries or not 1 <= square.round <= (match.rounds or MOST_ROUNDS):
            raise IllegalMove(tr("It has an entry with no place on the score sheet."))
        entries[square] = _entry_from_json(match.rules, item)
    match = match._with_entries(entries)
    counted = (*match._standings.running, match._standings.waiting)
    due = [square for square in counted if square in entries]
    if list(entries)[: len(turns)] != due:
        raise _misplaced_turn(after_the_end=match.over and len(turns) > len(due))
    return match


def _misplaced_turn(*, after_the_end: bool) -> IllegalMove:
    if after_the_end:
        return IllegalMove(tr("It has a turn after the game was won."))
    return IllegalMove(tr("It has somebody playing out of turn."))


def _entry_to_json(entry: Entry) -> Json:
    return dict(vars(entry)) if isinstance(entry, TypedScore) else turn_to_json(entry)


def _entry_from_json(rules: Rules, item: Any) -> Entry:
    if "steps" not in item:
        if not isinstance(item["shut_the_box"], bool):
            raise TypeError("shut_the_box")
        return typed_score(rules, item["penalty"], item["shut_the_box"])
    turn = turn_from_json(rules, item)
    if turn.start != rules.tiles:
        raise IllegalMove(tr("Every turn of a match begins with a full box."))
    return turn


def _list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError(value)
    if len(value) > MOST_TURNS:
        raise RecordError(tr("A saved game holds at most {most} turns.", most=number(MOST_TURNS)))
    return value
