"""What perfect play aims for, as costs of the ways that a turn can end."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from ...arguments import ArgumentError, not_negative, one_of
from ...text import marked, tr
from .graph import Graph
from .nodes import Array

GoalName = Literal["score", "shut", "target"]
Measure = Literal["score", "shut", "target", "worst"]

# The first measure is the goal; each later one settles the ties that are left.
_MEASURES: dict[Measure, tuple[Measure, ...]] = {
    "score": ("score", "shut"),
    "shut": ("shut", "score"),
    "target": ("target", "score", "shut"),
    "worst": ("worst",),
}
_PLAYERS = {
    "score": marked("Perfect for score"),
    "shut": marked("Perfect for shutting"),
    "target": marked("Perfect for {target} or less"),
    "worst": marked("Worst"),
}


@dataclass(frozen=True)
class Goal:
    """A goal and, for "target", the highest penalty that reaches it."""

    name: Measure
    target: int | None = None

    @property
    def measures(self) -> tuple[Measure, ...]:
        """What is optimised, most important first."""
        return _MEASURES[self.name]

    @property
    def moves_help(self) -> bool:
        """Whether any move serves the goal at least as well as being stuck would."""
        return self.name != "worst"

    @property
    def player_id(self) -> str:
        """The id of the strategy that plays for this goal."""
        aim = self.name if self.target is None else f"{self.name}_{self.target}"
        return aim if aim == "worst" else f"perfect_{aim}"

    def player_name(self) -> str:
        """A readable name for that strategy."""
        return tr(_PLAYERS[self.name], target=self.target)

    def rewards(self, graph: Graph, measure: Measure) -> tuple[Array, int]:
        """A measure's value, as a float, for ending in each position, and for shutting the box."""
        if measure == "shut":
            return np.zeros(graph.size), 1
        if measure == "target":
            return (graph.penalties <= (self.target or 0)).astype(float), 1
        return graph.float_penalties, 0

    def reward(self, measure: Measure, penalty: int, shut: bool) -> int:
        """A measure's exact value for one ending."""
        if measure in ("score", "worst"):
            return penalty
        return int(shut if measure == "shut" else penalty <= (self.target or 0))


def sign(measure: Measure) -> int:
    """What turns a measure into a cost: 1 if less is sought, -1 if more is."""
    return 1 if measure == "score" else -1


def checked_goal(goal: object, target: object = None) -> Goal:
    """The goal that a public function's `goal` and `target` arguments name."""
    name: Measure = one_of("goal", goal, get_args(GoalName))
    if name == "target":
        return Goal(name, not_negative("target", target))
    if target is not None:
        slots = {"right": "goal='target'", "wrong": f"goal={name!r}"}
        raise ArgumentError(tr("To aim for a target, use {right}, not {wrong}.", **slots))
    return Goal(name)
