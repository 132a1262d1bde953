"""What the hint and the computer players aim for in each game. Solvers load on first use."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ...analysis.pacing.limits import fits_two_players
from ...game.duel import Duel
from ...game.match import Match
from ...game.rules import Move, Rules
from ...game.table import TableGame
from ...game.turn import Turn
from ...text import tr
from ...ui.play_area.adviser import Adviser, PerfectPlay

if TYPE_CHECKING:
    from ...analysis.solving.winning import PlayToWin


@dataclass(frozen=True)
class ToWin:
    """Advises the player on turn in a two-player game that has been solved."""

    game: Match | Duel
    aim: Literal["win"] = "win"

    def solution(self) -> "PlayToWin":
        from ...analysis.solving.duel import solve_duel
        from ...analysis.solving.head_to_head import solve_head_to_head

        game = self.game
        if isinstance(game, Duel):
            return solve_duel(game.rules)
        first = solve_head_to_head(game.rules, shut_wins=game.shut_wins)
        return first.reply(game.totals[game.players[0].name]) if game.seat else first

    def preparing(self, rules: Rules) -> Iterator[float]:
        from ...analysis.solving.duel import solving_duel
        from ...analysis.solving.head_to_head import solving_round

        game = self.game
        return (
            solving_duel(rules) if isinstance(game, Duel) else solving_round(rules, game.shut_wins)
        )

    def best_dice(self, turn: Turn) -> int:
        return self.solution().best_dice(turn)

    def best_move(self, turn: Turn) -> Move:
        return self.solution().best_move(turn)


def adviser_for(game: TableGame) -> Adviser:
    """Play to win where the game can be solved, and otherwise for the lowest mean penalty."""
    if isinstance(game, Duel) and fits_two_players(game.rules, to_beat=False):
        return ToWin(game)
    if isinstance(game, Match) and (game.rounds, len(game.players)) == (1, 2):
        return ToWin(game) if fits_two_players(game.rules, to_beat=True) else PerfectPlay()
    return PerfectPlay()


def aim_sentence(game: TableGame) -> str:
    """What hints and perfect computers optimise in this game."""
    if game.game == "lucky7":
        return tr("There are no choices here: this game is all luck.")
    if isinstance(adviser_for(game), ToWin):
        return tr("Hints and the perfect computer play for the best chance to win.")
    if isinstance(game, Duel):
        return tr(
            "1-on-1 is too big to solve under these rules, so hints and the perfect computer "
            "aim for the lowest penalty on average in each turn."
        )
    return tr(
        "Hints and the perfect computer aim for the lowest penalty on average in each turn. "
        "They do not look at the other scores."
    )


def shutters_chance(duel: Duel) -> float | None:
    """The first player's chance to win from here if both play perfectly, while the game goes on."""
    turn = duel.turn
    if turn is None:
        return None
    solution = ToWin(duel).solution()
    chance = solution.rank_moves(turn)[0].value if turn.faces else solution.value(turn.open)
    return 1 - chance if duel.seat else chance
