"""One level of the decision tree: what each roll and each move is worth under both goals."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from ...game.dice import Faces, outcomes
from ...game.rules import Move, Rules
from ...game.turn import Turn
from ...ui.play_area.adviser import GOAL_NAMES, Goal

if TYPE_CHECKING:
    from ...analysis.solver import Solution


def solution(rules: Rules, goal: Goal) -> "Solution":
    """Perfect play. numpy loads only now, so a screen that only counts rolls does without it."""
    from ...analysis.solver import solve

    return solve(rules, goal)


def value_after(rolled: Turn, move: Move, goal: Goal) -> Fraction:
    """The goal's exact value once `move` is made, with perfect play for that goal from there."""
    after = rolled.shut(*move)
    if after.open:
        return solution(after.rules, goal).exact(after.open)
    return Fraction(goal == "shut" and after.shut_the_box)


@dataclass(frozen=True)
class Branch:
    """The rolls that have one total and the same legal moves; `turn` has made one of them."""

    rolls: list[Faces]
    turn: Turn

    def best(self) -> dict[Goal, Move]:
        """The best move for each goal; empty if there is no move."""
        if not self.turn.legal_moves:
            return {}
        return {goal: solution(self.turn.rules, goal).best_move(self.turn) for goal in GOAL_NAMES}


def branches(position: Turn, dice: int) -> list[Branch]:
    """Every roll from `position`, grouped, in order of total."""
    found: dict[object, Branch] = {}
    for faces in sorted(outcomes(dice), key=sum):
        key = sum(faces), position.rules.legal_moves(position.open, faces)
        if key not in found:
            found[key] = Branch([], position.roll(*faces))
        found[key].rolls.append(faces)
    return list(found.values())
