"""Matches of whole turns: one round, knockout and golf."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from ..arguments import shown, suggestion, whole
from ..formats.spreadsheet import LARGEST_EXACT, spreadsheet, to_csv
from ..text import tr
from .errors import IllegalMove, RulesError
from .players import Player, seated
from .rules import Rules, checked_rules
from .scores import TypedScore, typed_score
from .standings import MOST_ROUNDS, Entry, Square, Standings, add_up
from .table import TableGame
from .turn import Turn

Penalty = int | str | Collection[int]

MATCH_GAMES = ("round", "knockout", "golf")
GOLF_ROUNDS = 9
_HIGHEST_LIMIT = 10**43  # Above 200 rounds of the longest digit score.


@dataclass(frozen=True, init=False, repr=False)
class Match(TableGame):
    """A match under some `rules`. Turns are played (`roll`, `shut`, `play`) or typed (`score`).

    Args:
        players: From 1 to 8 names or `Player`s.
        game: One "round", a "knockout" or "golf".
        limit: The total that puts a player out of a knockout; by default a full box's penalty.
        rounds: The length of golf; by default nine.
        shut_wins: A shut box wins the whole match. By default it does so in one round only.

    >>> sb.Match(["Ada", "Bo"], game="knockout", limit=40).score(34).score([7, 8]).totals
    {'Ada': 34, 'Bo': 15}
    """

    limit: int | None
    rounds: int | None
    shut_wins: bool
    _entries: dict[Square, Entry] = field(hash=False)
    _standings: Standings = field(compare=False)

    def __init__(
        self,
        players: Iterable[Player | str],
        rules: Rules | None = None,
        game: Literal["round", "knockout", "golf"] = "round",
        *,
        limit: int | None = None,
        rounds: int | None = None,
        shut_wins: bool | None = None,
    ) -> None:
        rules = checked_rules(rules)
        if game not in MATCH_GAMES:
            problem = tr("A match is 'round', 'knockout' or 'golf', not {game}.", game=shown(game))
            raise RulesError(problem + suggestion(game, MATCH_GAMES))
        if shut_wins not in (None, True, False):
            raise RulesError(
                tr("shut_wins must be True or False, not {value}.", value=shown(shut_wins))
            )
        vars(self).update(
            game=game,
            players=seated(players),
            rules=rules,
            limit=_limit(game, rules, limit),
            rounds=_rounds(game, rounds),
            shut_wins=game == "round" if shut_wins is None else bool(shut_wins),
            _entries={},
        )
        vars(self)["_standings"] = self._add_up({})

    @property
    def seat(self) -> int | None:
        """The index of the player on turn; None once the match is over."""
        waiting = self._standings.waiting
        return None if waiting is None else waiting.seat

    @property
    def round(self) -> int:
        """The round under way, from 1; the last one once the match is over."""
        return self._standings.round

    @property
    def totals(self) -> dict[str, int]:
        """Each player's total penalty, by name."""
        return dict(zip(self._names(), self._standings.totals, strict=True))

    @property
    def out(self) -> tuple[str, ...]:
        """The names of those who have reached a knockout's limit, the earliest first."""
        return self._names(self._standings.out_after)

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those who won, several in a tie; empty while the match goes on."""
        return self._names(self._standings.winners)

    def score(self, penalty: Penalty, *, shut_the_box: bool | None = None) -> Self:
        """The match with a typed penalty, or the tiles left open, for the player on turn."""
        self._turn_to_play()
        return self._with_turn(typed_score(self.rules, penalty, shut_the_box))

    def correct(
        self, round: int, name: str, penalty: Penalty | None, *, shut_the_box: bool | None = None
    ) -> Self:
        """The match with one entry put right, or rubbed out if `penalty` is None.

        Entries that no longer count, as when their player is now out, are kept aside and count
        again if a later correction calls for them.
        """
        names = self._names()
        square = Square(whole(round) or 0, names.index(name) if name in names else -1)
        if square not in self._entries:
            problem = tr(
                "There is no entry for {name} in round {round}.",
                name=shown(name),
                round=shown(round),
            )
            raise IllegalMove(problem + ("" if name in names else suggestion(name, names)))
        entries = {at: entry for at, entry in self._entries.items() if at != square}
        if penalty is not None:
            entries[square] = typed_score(self.rules, penalty, shut_the_box)
        return self._with_entries(entries)

    def to_csv(self) -> str:
        """The score sheet as CSV, one line for each counted turn."""
        return to_csv(self._sheet_rows())

    def to_xlsx(self) -> bytes:
        """The same table as an Excel workbook."""
        return spreadsheet(self._sheet_rows(), "xlsx")

    def _sheet_rows(self) -> list[tuple[object, ...]]:
        standings = self._standings
        last_round = {square.seat: square.round for square in standings.running}
        results = dict.fromkeys(standings.out_after, "out") | dict.fromkeys(
            standings.winners, "won"
        )
        # Not for readers alone: programs find a column by its name, in any language.
        rows: list[tuple[object, ...]] = [
            ("Round", "Player", "Penalty", "Total", "Shut the box", "Result", "Rules")
        ]
        for (round, seat), total in standings.running.items():
            entry = self._entries[Square(round, seat)]
            rows.append(
                (
                    round,
                    self.players[seat].name,
                    _exact_in_a_spreadsheet(entry.penalty),
                    _exact_in_a_spreadsheet(total),
                    "yes" if entry.shut_the_box else "no",
                    results.get(seat) if round == last_round[seat] else None,
                    self.rules.label,
                )
            )
        return rows

    def _current_turn(self) -> Turn:
        begun = self._entries.get(self._square())
        return begun if isinstance(begun, Turn) else Turn(self.rules)

    def _last_played(self) -> tuple[int, Turn] | None:
        square = next(reversed(self._standings.running), None)
        entry = self._entries[square] if square else None
        return (square.seat, entry) if square and isinstance(entry, Turn) else None

    def _with_turn(self, turn: Entry) -> Self:
        return self._with_entries({**self._entries, self._square(): turn})

    def _with_entries(self, entries: dict[Square, Entry]) -> Self:
        return self._changed(_entries=entries, _standings=self._add_up(entries))

    def _with_last_played(self, turn: Turn) -> Self:
        return self._with_entries({**self._entries, next(reversed(self._standings.running)): turn})

    def _skipped(self) -> Self:
        return self._with_turn(TypedScore(self._turn_to_play().penalty, False))

    def _afresh(self) -> Self:
        return self._with_entries({})

    def _add_up(self, entries: dict[Square, Entry]) -> Standings:
        players = len(self.players)
        return add_up(
            entries, players, limit=self.limit, rounds=self.rounds, shut_wins=self.shut_wins
        )

    def _square(self) -> Square:
        assert self._standings.waiting is not None
        return self._standings.waiting

    def _names(self, seats: Iterable[int] | None = None) -> tuple[str, ...]:
        seats = range(len(self.players)) if seats is None else seats
        return tuple(self.players[seat].name for seat in seats)


def _limit(game: str, rules: Rules, limit: object) -> int | None:
    if game != "knockout":
        if limit is not None:
            raise RulesError(tr("Only a knockout has a limit."))
        return None
    if limit is None:
        if rules.scoring == "digits":
            raise RulesError(
                tr("With pub-digit scoring, choose the knockout's limit, such as 10000.")
            )
        return rules.penalty(rules.tiles)
    number = whole(limit)
    if number is None or number < 1:
        raise RulesError(
            tr("The limit is a whole number, 1 or more, not {value}.", value=shown(limit))
        )
    if number > _HIGHEST_LIMIT:
        raise RulesError(tr("That limit is too high for anybody to reach."))
    return number


def _rounds(game: str, rounds: object) -> int | None:
    usual = {"round": 1, "knockout": None, "golf": GOLF_ROUNDS}[game]
    if rounds is None or (usual and whole(rounds) == usual):
        return usual
    if game != "golf":
        raise RulesError(tr("Only golf lets you choose the number of rounds."))
    number = whole(rounds)
    if number is None or not 1 <= number <= MOST_ROUNDS:
        raise RulesError(
            tr("Golf has 1 to {most} rounds, not {value}.", most=MOST_ROUNDS, value=shown(rounds))
        )
    return number


def _exact_in_a_spreadsheet(score: int) -> int | str:
    return score if score <= LARGEST_EXACT else str(score)
