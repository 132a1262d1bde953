"""Table games as versioned JSON. Opening one replays it, so only a legal game comes out."""

import json
from typing import Any

from ..arguments import shown, whole
from ..formats.records import Json, RecordError, open_record
from .duel import Duel
from .errors import IllegalMove, RulesError
from .match import MATCH_GAMES, Match
from .players import Player
from .records import rules_from_json, rules_to_json, turn_from_json, turn_to_json
from .relay import LuckySeven, Relay
from .rules import Rules
from .scores import TypedScore, typed_score
from .standings import MOST_ROUNDS, Entry, Place
from .table import TableGame

FORMAT = "shutbox-game"
VERSION = 1
MAX_BYTES = 2_000_000
MOST_TURNS = 5_000

_AFTER_THE_END = "It has a turn after the game was won."
_OUT_OF_TURN = "It has somebody playing out of turn."


def save_game(game: TableGame) -> str:
    """A Match, Duel or LuckySeven as JSON text, one turn to a line."""
    lines = []
    for key, value in {"format": FORMAT, "version": VERSION, **game_to_json(game)}.items():
        if isinstance(value, list) and value:
            items = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
            lines.append(f'  "{key}": [\n{items}\n  ]')
        else:
            lines.append(f'  "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def open_game(text: str | bytes) -> TableGame:
    """The game that `save_game` wrote. Anything else raises `RecordError`, which says why."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"Expected the text of a saved game, not {shown(text)}.")
    data = text[: MAX_BYTES + 1]
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise RecordError("This file is over 2 MB, which is too big to be a saved game.")
    return game_from_json(open_record(data, FORMAT, VERSION))


def game_to_json(game: TableGame) -> Json:
    """The body of a saved game, which a page's own record holds too."""
    names = [player.name for player in game.players]
    data: Json = {
        "game": game.game,
        "rules": rules_to_json(game.rules),
        "players": [dict(vars(player)) for player in game.players],
    }
    if isinstance(game, Relay):
        data["turns"] = [
            {"player": names[index % len(names)], **turn_to_json(turn)}
            for index, turn in enumerate(game.turns)
            if turn.steps
        ]
    elif isinstance(game, Match):
        data |= {"limit": game.limit, "rounds": game.rounds, "shut_wins": game.shut_wins}
        data |= {"turns": [], "set_aside": []}
        for place, entry in sorted(game._entries.items()):
            counts = place in game._standings.running or place == game._standings.waiting
            data["turns" if counts else "set_aside"].append(
                {"round": place.round, "player": names[place.seat], **_entry_to_json(entry)}
            )
    return data


def game_from_json(data: Any) -> TableGame:
    """Replay what `game_to_json` wrote."""
    try:
        game = _new_game(data)
        if isinstance(game, Match):
            return _replay_match(game, _list(data["turns"]), _list(data["set_aside"]))
        for item in _list(data["turns"]):
            game = _replay(game, item)
        return game
    except (IllegalMove, RulesError) as error:
        raise RecordError(f"This saved game breaks the rules. {error}") from error
    except (KeyError, TypeError) as error:
        raise RecordError("This saved game is damaged: part of it is missing.") from error


def _new_game(data: Any) -> TableGame:
    game, rules = data["game"], rules_from_json(data["rules"])
    players = (Player(seat["name"], seat["computer"]) for seat in _list(data["players"]))
    if game in MATCH_GAMES:
        options = {key: data[key] for key in ("limit", "rounds", "shut_wins")}
        return Match(players, rules, game, **options)
    if game == "duel":
        return Duel(players, rules)
    if game != "lucky7":
        raise RulesError(f"There is no game called {shown(game)}.")
    lucky = LuckySeven(players)
    if rules != lucky.rules:
        raise RulesError("Lucky Number 7 is played with tile 7 and two dice.")
    return lucky


def _replay(game: TableGame, item: Any) -> TableGame:
    if game.player is None:
        raise IllegalMove(_AFTER_THE_END)
    if item["player"] != game.player.name or game._current_turn().steps:
        raise IllegalMove(_OUT_OF_TURN)
    return game.play(turn_from_json(game.rules, item))


def _replay_match(match: Match, turns: list[Any], set_aside: list[Any]) -> Match:
    seats = {player.name: seat for seat, player in enumerate(match.players)}
    entries: dict[Place, Entry] = {}
    for item in turns + set_aside:
        place = Place(whole(item["round"]) or 0, seats[item["player"]])
        if place in entries or not 1 <= place.round <= (match.rounds or MOST_ROUNDS):
            raise IllegalMove("It has an entry with no place on the score sheet.")
        entries[place] = _entry_from_json(match.rules, item)
    match = match._with_entries(entries)
    due = [
        place for place in (*match._standings.running, match._standings.waiting) if place in entries
    ]
    if list(entries)[: len(turns)] != due:
        raise IllegalMove(_AFTER_THE_END if match.over and len(turns) > len(due) else _OUT_OF_TURN)
    return match


def _entry_to_json(entry: Entry) -> Json:
    return dict(vars(entry)) if isinstance(entry, TypedScore) else turn_to_json(entry)


def _entry_from_json(rules: Rules, item: Any) -> Entry:
    if "steps" not in item:
        if not isinstance(item["shut_the_box"], bool):
            raise TypeError("shut_the_box")
        return typed_score(rules, item["penalty"], item["shut_the_box"])
    turn = turn_from_json(rules, item)
    if turn.start != rules.tiles:
        raise IllegalMove("Every turn of a match begins with a full box.")
    return turn


def _list(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("not a list")
    if len(value) > MOST_TURNS:
        raise RecordError(f"A saved game holds at most {MOST_TURNS:,} turns.")
    return value
