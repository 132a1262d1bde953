"""A table game in words: whose turn it is, what is at stake, and how it has gone."""

from typing import NamedTuple, TypedDict

from ...game.duel import Duel
from ...game.match import Match
from ...game.players import in_sentence
from ...game.relay import LuckySeven, Relay
from ...game.roll_wording import name_results
from ...game.standings import Square
from ...game.table import GAME_NAMES, TableGame, verdict
from ...game.turn import Turn
from ...text import listed, marked, percent, tr, tr_plural
from .advice import shutters_chance

_RECENT_TURNS = 6
# By whether the player reopens tiles.
FLIPPED = {False: marked("{name} shut {tiles}."), True: marked("{name} reopened {tiles}.")}


class ToldTurn(TypedDict):
    seat: int
    text: str


class PlayerChance(TypedDict):
    name: str
    share: float
    text: str


class WinningChances(TypedDict):
    title: str
    rules: str
    rows: list[PlayerChance]


class StoryView(TypedDict):
    title: str
    count: str
    turns: list[ToldTurn]
    chances: WinningChances | None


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
    if game.seat is None:
        return _result(game)
    name = _name(game, game.seat)
    if not holding or not (last := game._last_played()):
        return Headline(tr("{name}’s turn", name=name), _stakes(game), game.seat)
    seat, turn = last
    if seat == game.seat:
        next_up = tr("{name} is next again.", name=name)
    else:
        next_up = tr("{name} is next.", name=name)
    return Headline(_ending(game, seat, turn), f"{_just_out(game)} {next_up}".strip(), seat)


def game_title(game: TableGame) -> str:
    """'Knockout at 45' or 'Golf, 9 rounds'."""
    if isinstance(game, Match) and game.limit:
        return tr("Knockout at {limit}", limit=game.limit)
    if isinstance(game, Match) and game.game == "golf":
        return tr_plural("Golf, {count} round", "Golf, {count} rounds", game.rounds or 0)
    return tr(GAME_NAMES[game.game])


def rolled(turn: Turn) -> str:
    """What the roll on the tray stands for: '8', or '8 or 4'."""
    return name_results(turn.rules, turn.faces)


def last_square(match: Match) -> Square:
    """That of the latest score that counts."""
    return next(reversed(match._standings.running))


def story_view(game: Relay, odds: bool) -> StoryView:
    """The latest turns of a duel or Lucky Number 7, and each player's chances."""
    played = game._played()
    recent = [(at % len(game.players), game.turns[at]) for at in played[: -_RECENT_TURNS - 1 : -1]]
    return {
        "title": game_title(game),
        "count": tr_plural("{count} turn played", "{count} turns played", len(played)),
        "turns": [{"seat": seat, "text": _turn_told(game, seat, turn)} for seat, turn in recent],
        "chances": _chances(game, odds),
    }


def _chances(game: Relay, odds: bool) -> WinningChances | None:
    if isinstance(game, LuckySeven) and game.over and len(game.players) > 1:
        title = tr("Was it fair? Each player’s chance at the start")
        rows = [(float(each), f"{each} ≈ {percent(each)}") for each in game.chances.values()]
    elif isinstance(game, Duel) and odds and (chance := shutters_chance(game)) is not None:
        title = tr("Chance to win from here, if both play perfectly")
        rows = [(each, percent(each)) for each in (chance, 1 - chance)]
    else:
        return None
    return {
        "title": title,
        "rules": game.rules.label,
        "rows": [
            {"name": player.name, "share": share, "text": text}
            for player, (share, text) in zip(game.players, rows, strict=True)
        ],
    }


def _turn_told(game: Relay, seat: int, turn: Turn) -> str:
    name, flipped = _name(game, seat), sorted(set(turn.start) - set(turn.open))
    if not flipped:
        return tr("{name} rolled {roll}: no move.", name=name, roll=rolled(turn))
    slots = {"name": name, "tiles": listed(flipped)}
    reopening = isinstance(game, Duel) and seat == 1
    if not turn.open:
        return tr(FLIPPED[reopening], **slots)
    if reopening:
        return tr("{name} reopened {tiles}, then was stuck on {roll}.", roll=rolled(turn), **slots)
    return tr("{name} shut {tiles}, then was stuck on {roll}.", roll=rolled(turn), **slots)


def _name(game: TableGame, seat: int) -> str:
    return in_sentence(game.players[seat].name)


def _ending(game: TableGame, seat: int, turn: Turn) -> str:
    name = _name(game, seat)
    if isinstance(game, Duel):
        return tr("{name} is stuck", name=name)
    if not isinstance(game, Match):
        return tr("{name} rolled {roll}", name=name, roll=rolled(turn))
    if turn.shut_the_box:
        return tr("{name} shut the box!", name=name)
    return tr("{name} scored {penalty}", name=name, penalty=turn.penalty)


def _just_out(game: TableGame) -> str:
    if not isinstance(game, Match):
        return ""
    last = last_square(game)
    out = [_name(game, seat) for seat, at in game._standings.out_after.items() if at == last.round]
    if not out:
        return ""
    return tr_plural("{names} is out.", "{names} are out.", len(out), names=listed(out))


def _stakes(game: TableGame) -> str:
    if isinstance(game, Duel):
        return tr("Reopen every shut tile to win.") if game.seat else tr("Shut every tile to win.")
    if not isinstance(game, Match):
        return tr("Roll a 7 to win.")
    totals, seat = list(game.totals.values()), game.seat or 0
    if game.rounds == 1 and seat:
        return tr("Score to beat: {penalty}.", penalty=min(totals[:seat]))
    if game.rounds == 1:
        return tr("The lowest penalty wins.")
    slots = {"round": game.round, "total": totals[seat]}
    if game.limit:
        return tr("Round {round}. Total {total}; out at {limit}.", limit=game.limit, **slots)
    return tr("Round {round} of {rounds}. Total so far: {total}.", rounds=game.rounds, **slots)


def _result(game: TableGame) -> Headline:
    winners = game.winners
    seat = [player.name for player in game.players].index(winners[0])
    title = tr("{verdict}!", verdict=verdict(winners))
    if isinstance(game, Duel):
        detail = tr("Every tile is open.") if seat else tr("Every tile is shut.")
    elif isinstance(game, Relay):
        detail = tr("The first 7 came on roll {number}.", number=len(game._played()))
    else:
        assert isinstance(game, Match)
        total, detail = game.totals[winners[0]], _why_won(game)
        if len(game.players) == 1 and not _won_by_shutting(game):
            title = tr("{name} finished on {total}", name=_name(game, seat), total=total)
    if len(winners) > 2:
        title = tr_plural("{count} player ties!", "{count} players tie!", len(winners))
        detail = f"{verdict(winners)}. {detail}"
    return Headline(title, detail, seat if len(winners) == 1 else None)


def _won_by_shutting(match: Match) -> bool:
    return match.shut_wins and match._entries[last_square(match)].shut_the_box


def _why_won(match: Match) -> str:
    total = match.totals[match.winners[0]]
    if _won_by_shutting(match):
        return tr("A shut box wins at once.")
    if len(match.players) == 1:
        return tr_plural("That took {count} round.", "That took {count} rounds.", match.round)
    if match.winners[0] in match.out:
        return tr(
            "All who were left went out together, so the lowest total wins: {total}.", total=total
        )
    if len(match.out) == len(match.players) - 1:
        return tr_plural(
            "The last player left, on {total} after {count} round.",
            "The last player left, on {total} after {count} rounds.",
            match.round,
            total=total,
        )
    if match.round == 1:
        return tr("The lowest penalty: {total}.", total=total)
    return tr("The lowest total: {total}.", total=total)
