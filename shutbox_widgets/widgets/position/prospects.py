"""One level of the decision tree: what each roll and each move is worth under both goals."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ...analysis.pacing.limits import is_quick
from ...analysis.pacing.slices import Work
from ...game.dice import Faces, unordered_rolls
from ...game.rules import Move, Rules
from ...game.turn import Turn
from ...ui.play_area.adviser import GOAL_NAMES, Goal

if TYPE_CHECKING:
    from ...analysis.solving.evaluation import Odds
    from ...analysis.solving.solver import Solution

_MOST_TILES_IN_FRACTIONS = 8


def solution(rules: Rules, goal: Goal) -> "Solution":
    """Perfect play. numpy loads only now, so a screen that only counts rolls does without it."""
    from ...analysis.solving.solver import solve

    return solve(rules, goal)


def is_slow(position: Turn) -> bool:
    """Whether so many tiles are open in a big box that perfect play takes a while."""
    return not is_quick(position.rules, len(position.rules.tiles) - len(position.open))


def solving(position: Turn, goal: Goal) -> Work[None]:
    """Solves a big box, if `position` needs it, a slice at a time."""
    from ...analysis.solving import solver

    if is_slow(position):
        yield from solver.solving(position.rules, goal, position.open)


def odds_after(position: Turn, dice: int, goal: Goal) -> "Work[Odds[Any]]":
    """Rolling so many dice and then playing perfectly; in fractions if those may be short."""
    from ...analysis.solving.evaluation import evaluating
    from ...analysis.strategies import by_id

    odds = yield from evaluating(
        position.rules, by_id[f"perfect_{goal}"], open=position.open, dice=dice
    )
    return odds.exact() if len(position.open) <= _MOST_TILES_IN_FRACTIONS else odds


def value_after(rolled: Turn, move: Move, goal: Goal) -> Fraction:
    """The goal's exact value once `move` is made, with perfect play for that goal from there."""
    after = rolled.shut(*move)
    if after.open:
        return solution(after.rules, goal).exact(after.open)
    return Fraction(goal == "shut" and after.shut_the_box)


@dataclass
class Branch:
    """The rolls that have the same results and legal moves; `turn` has made the first of them."""

    turn: Turn
    faces: Faces
    rolls: list[Faces] = field(default_factory=list)
    ways: int = 0

    @cached_property
    def best(self) -> dict[Goal, Move]:
        """The best move for each goal; empty if there is no move."""
        if not self.turn.legal_moves:
            return {}
        return {goal: solution(self.turn.rules, goal).best_move(self.turn) for goal in GOAL_NAMES}

    def has(self, faces: Faces) -> bool:
        """Whether these faces, in any order, are one of the rolls."""
        return tuple(sorted(faces)) in self.rolls


def branches(position: Turn, dice: int) -> list[Branch]:
    """Every roll from `position`, grouped, in order of result."""
    rules, found = position.rules, dict[object, Branch]()
    kinds = unordered_rolls(rules.dice_for(dice))
    for faces in sorted(kinds, key=rules.results):
        moves = rules.legal_moves(position.open, faces)
        key = rules.results(faces), moves, not moves and rules.is_free(faces)
        if key not in found:
            found[key] = Branch(position.roll(*faces), faces)
        found[key].rolls.append(tuple(sorted(faces)))
        found[key].ways += kinds[faces]
    return list(found.values())
