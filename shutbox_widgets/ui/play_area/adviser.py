"""Where hints come from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from ...analysis.pacing.limits import is_quick
from ...game.rules import Move, Rules
from ...game.turn import Turn
from ...game.words import dice_count
from ...text import listed, marked, tr

Goal = Literal["score", "shut"]
Aim = Literal["score", "shut", "win"]

GOAL_NAMES: dict[Goal, str] = {"score": marked("Lowest penalty"), "shut": marked("Shut the box")}

_ROLL: dict[Aim, str] = {
    "score": marked("Roll {dice}, for the lowest penalty on average."),
    "shut": marked("Roll {dice}, for the best chance to shut the box."),
    "win": marked("Roll {dice}, for the best chance to win."),
}
_SHUT: dict[Aim, str] = {
    "score": marked("Shut {tiles}, for the lowest penalty on average."),
    "shut": marked("Shut {tiles}, for the best chance to shut the box."),
    "win": marked("Shut {tiles}, for the best chance to win."),
}
_OPEN: dict[Aim, str] = {
    "score": marked("Open {tiles}, for the lowest penalty on average."),
    "shut": marked("Open {tiles}, for the best chance to open the box."),
    "win": marked("Open {tiles}, for the best chance to win."),
}


class Adviser(Protocol):
    """Knows the best choice for some aim."""

    @property
    def aim(self) -> Aim: ...

    def preparing(self, rules: Rules) -> Iterator[float]:
        """Any long work that advice needs, in slices that each yield the fraction done."""

    def best_dice(self, turn: Turn) -> int: ...

    def best_move(self, turn: Turn) -> Move: ...


@dataclass(frozen=True)
class PerfectPlay:
    """The single-turn solver, which is loaded only when a hint is asked for."""

    aim: Goal = "score"

    def preparing(self, rules: Rules) -> Iterator[float]:
        if not is_quick(rules):
            from ...analysis.solving.solver import solving

            yield from solving(rules, self.aim)

    def best_dice(self, turn: Turn) -> int:
        from ...analysis.solving.solver import solve

        return solve(turn.rules, self.aim).best_dice(turn)

    def best_move(self, turn: Turn) -> Move:
        from ...analysis.solving.solver import solve

        return solve(turn.rules, self.aim).best_move(turn)


def dice_hint(count: int, aim: Aim) -> str:
    """The advice to roll this many dice."""
    return tr(_ROLL[aim], dice=dice_count(count))


def move_hint(tiles: list[int], aim: Aim, reopening: bool) -> str:
    """The advice to flip these tiles."""
    return tr((_OPEN if reopening else _SHUT)[aim], tiles=listed(tiles))
