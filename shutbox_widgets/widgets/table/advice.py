"""What the hint and the computer players aim for in each game. Solvers load on first use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...game.duel import Duel
from ...game.match import Match
from ...game.players import Level
from ...game.rules import Move
from ...game.table import TableGame
from ...game.turn import Turn
from ...ui.play_area.adviser import Adviser, PerfectPlay

if TYPE_CHECKING:
    from ...analysis.strategy import Strategy
    from ...analysis.winning import PlayToWin


@dataclass(frozen=True)
class ToWin:
    """Advises the player on turn in a two-player game that has been solved."""

    game: Match | Duel
    aim = "for the best chance to win"

    def solution(self) -> PlayToWin:
        from ...analysis.duel import solve_duel
        from ...analysis.head_to_head import solve_head_to_head

        game = self.game
        if isinstance(game, Duel):
            return solve_duel(game.rules)
        first = solve_head_to_head(game.rules, shut_wins=game.shut_wins)
        return first.reply(game.totals[game.players[0].name]) if game.seat else first

    def best_dice(self, turn: Turn) -> int:
        return self.solution().best_dice(turn)

    def best_move(self, turn: Turn) -> Move:
        return self.solution().best_move(turn)


def adviser_for(game: TableGame) -> Adviser:
    """Play to win where the game is solved, and otherwise for the lowest mean penalty."""
    two_in_one_round = isinstance(game, Match) and game.rounds == 1 and len(game.players) == 2
    if isinstance(game, Match | Duel) and (two_in_one_round or isinstance(game, Duel)):
        return ToWin(game)
    return PerfectPlay()


def aim_sentence(game: TableGame) -> str:
    """What hints and perfect computers optimise in this game."""
    if game.game == "lucky7":
        return "There are no choices here: this game is all luck."
    if isinstance(adviser_for(game), ToWin):
        return "Hints and the perfect computer play for the best chance to win."
    return (
        "Hints and the perfect computer aim for the lowest penalty on average in each turn. "
        "They do not look at the other scores."
    )


def computer_dice(level: Level, game: TableGame, turn: Turn) -> int:
    """How many dice a computer player rolls."""
    if len(turn.dice_choices) == 1:
        return turn.dice_choices[0]
    return adviser_for(game).best_dice(turn) if level == "perfect" else _simple(level).dice(turn)


def computer_move(level: Level, game: TableGame, turn: Turn) -> Move:
    """The tiles that a computer player flips."""
    if len(turn.legal_moves) == 1:
        return turn.legal_moves[0]
    return adviser_for(game).best_move(turn) if level == "perfect" else _simple(level)(turn)


def shutters_chance(duel: Duel) -> float:
    """The first player's chance to win from here, if both play perfectly."""
    turn = duel.turn
    if turn is None:
        return float(not duel.open)
    solution = ToWin(duel).solution()
    chance = solution.rank_moves(turn)[0].value if turn.faces else solution.value(turn.open)
    return 1 - chance if duel.seat else chance


def _simple(level: Level) -> Strategy:
    from ...analysis import strategies

    return strategies.random if level == "random" else strategies.highest_first
