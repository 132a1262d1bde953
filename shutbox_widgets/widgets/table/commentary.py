"""A table game in words: whose turn it is, what is at stake, and how it has gone."""

from typing import NamedTuple

from ...formats.records import Json
from ...game.duel import Duel
from ...game.match import Match
from ...game.players import in_sentence
from ...game.relay import LuckySeven, Relay
from ...game.table import GAME_NAMES, TableGame, verdict
from ...game.turn import Turn
from ...game.words import counted
from ...text import listed
from .advice import shutters_chance

_RECENT_TURNS = 6


class Headline(NamedTuple):
    """The banner above the board, in the colour of `seat`."""

    title: str
    detail: str
    seat: int | None

    @property
    def spoken(self) -> str:
        return f"{self.title}{'' if self.title.endswith('!') else '.'} {self.detail}"


def headline(game: TableGame, holding: bool) -> Headline:
    """`holding` means that a finished turn is still on the board."""
    if game.player is None:
        return _result(game)
    name = in_sentence(game.player.name)
    if not holding or not (last := game._last_played()):
        return Headline(f"{name}’s turn", _stakes(game), game.seat)
    seat, turn = last
    again = " again" if seat == game.seat else ""
    news = f"{_just_out(game)}{name} is next{again}."
    return Headline(f"{_name(game, seat)} {_ending(game, turn)}", news, seat)


def game_title(game: TableGame) -> str:
    """'Knockout at 45' or 'Golf, 9 rounds'."""
    title = GAME_NAMES[game.game]
    if isinstance(game, Match) and game.limit:
        return f"{title} at {game.limit}"
    if isinstance(game, Match) and game.game == "golf":
        return f"{title}, {counted(game.rounds or 0, 'round')}"
    return title


def story_view(game: Relay, odds: bool) -> Json:
    """The latest turns of a duel or Lucky Number 7, and each player's chances."""
    played = [(at % len(game.players), t) for at, t in enumerate(game.turns) if t.over and t.steps]
    recent = played[: -_RECENT_TURNS - 1 : -1]
    return {
        "title": game_title(game),
        "count": counted(len(played), "turn") + " played",
        "turns": [{"seat": seat, "text": _turn_told(game, seat, turn)} for seat, turn in recent],
        "chances": _chances(game, odds),
    }


def _chances(game: Relay, odds: bool) -> Json | None:
    if isinstance(game, LuckySeven) and game.over and len(game.players) > 1:
        title = "Was it fair? Each player’s chance at the start"
        rows = [(float(chance), f"{chance} ≈ ") for chance in game.chances.values()]
    elif isinstance(game, Duel) and odds and not game.over:
        title = "Chance to win from here, if both play perfectly"
        chance = shutters_chance(game)
        rows = [(chance, ""), (1 - chance, "")]
    else:
        return None
    return {
        "title": title,
        "rules": game.rules.label,
        "rows": [
            {"name": player.name, "share": share, "text": f"{exact}{share:.1%}"}
            for player, (share, exact) in zip(game.players, rows, strict=True)
        ],
    }


def _turn_told(game: Relay, seat: int, turn: Turn) -> str:
    flipped = sorted(set(turn.start) - set(turn.open))
    verb = "reopened" if isinstance(game, Duel) and seat else "shut"
    if not flipped:
        return f"{_name(game, seat)} rolled {turn.total}: no move."
    stuck = f", then was stuck on {turn.total}" if turn.open else ""
    return f"{_name(game, seat)} {verb} {listed(flipped)}{stuck}."


def _name(game: TableGame, seat: int) -> str:
    return in_sentence(game.players[seat].name)


def _ending(game: TableGame, turn: Turn) -> str:
    if isinstance(game, Match):
        return "shut the box!" if turn.shut_the_box else f"scored {turn.penalty}"
    return "is stuck" if isinstance(game, Duel) else f"rolled {turn.total}"


def _just_out(game: TableGame) -> str:
    if not isinstance(game, Match):
        return ""
    table = game._standings
    last = next(reversed(table.running))
    names = [_name(game, seat) for seat, round in table.out_after.items() if round == last.round]
    return f"{listed(names)} {'is' if len(names) == 1 else 'are'} out. " if names else ""


def _stakes(game: TableGame) -> str:
    if isinstance(game, Duel):
        return "Reopen every shut tile to win." if game.seat else "Shut every tile to win."
    if not isinstance(game, Match):
        return "Roll a 7 to win."
    totals, seat = list(game.totals.values()), game.seat or 0
    if game.rounds == 1:
        return f"Score to beat: {min(totals[:seat])}." if seat else "The lowest penalty wins."
    if game.limit:
        return f"Round {game.round}. Total {totals[seat]}; out at {game.limit}."
    return f"Round {game.round} of {game.rounds}. Total so far: {totals[seat]}."


def _result(game: TableGame) -> Headline:
    names = [player.name for player in game.players]
    seat = names.index(game.winners[0])
    title = f"{verdict(game.winners)}!"
    if isinstance(game, Duel):
        return Headline(title, f"Every tile is {'open' if seat else 'shut'}.", seat)
    if isinstance(game, Relay):
        return Headline(title, f"The first 7 came on roll {len(game.turns)}.", seat)
    assert isinstance(game, Match)
    total, rounds = game.totals[names[seat]], counted(game.round, "round")
    if game.shut_wins and game._entries[next(reversed(game._standings.running))].shut_the_box:
        detail = "A shut box wins at once."
    elif len(names) == 1:
        title, detail = f"{_name(game, seat)} finished on {total}", f"That took {rounds}."
    elif game.winners[0] in game.out:
        detail = f"All who were left went out together, so the lowest total wins: {total}."
    elif len(game.out) == len(names) - 1:
        detail = f"The last player left, on {total} after {rounds}."
    else:
        detail = f"The lowest {'penalty' if game.round == 1 else 'total'}: {total}."
    if len(game.winners) > 2:
        title, detail = f"{len(game.winners)} players tie!", f"{verdict(game.winners)}. {detail}"
    return Headline(title, detail, seat if len(game.winners) == 1 else None)
