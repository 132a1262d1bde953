"""Where hints come from."""

from dataclasses import dataclass
from typing import Literal, Protocol

from ...game.rules import Move
from ...game.turn import Turn

Goal = Literal["score", "shut"]

GOAL_NAMES: dict[Goal, str] = {"score": "Lowest penalty", "shut": "Shut the box"}


class Adviser(Protocol):
    """Knows the best choice for some aim."""

    @property
    def aim(self) -> str:
        """What the hint is best for, to finish the sentence 'Shut 9 …'."""

    def best_dice(self, turn: Turn) -> int: ...

    def best_move(self, turn: Turn) -> Move: ...


@dataclass(frozen=True)
class PerfectPlay:
    """The single-turn solver, which is loaded only when a hint is asked for."""

    goal: Goal = "score"

    @property
    def aim(self) -> str:
        if self.goal == "shut":
            return "for the best chance to shut the box"
        return "for the lowest penalty on average"

    def best_dice(self, turn: Turn) -> int:
        from ...analysis.solver import solve

        return solve(turn.rules, self.goal).best_dice(turn)

    def best_move(self, turn: Turn) -> Move:
        from ...analysis.solver import solve

        return solve(turn.rules, self.goal).best_move(turn)
