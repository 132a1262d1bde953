"""What perfect play aims for, as costs of the ways that a turn can end."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arguments import shown, whole
from .tables import Array, Tables

GoalName = Literal["score", "shut", "target"]
Measure = Literal["score", "shut", "target", "worst"]

# The first measure is the goal; each later one settles the ties that are left.
_MEASURES: dict[Measure, tuple[Measure, ...]] = {
    "score": ("score", "shut"),
    "shut": ("shut", "score"),
    "target": ("target", "score", "shut"),
    "worst": ("worst",),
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
    def player(self) -> str:
        """A readable name for the strategy that plays for this goal."""
        return {
            "score": "Perfect for score",
            "shut": "Perfect for shutting",
            "target": f"Perfect for {self.target} or less",
            "worst": "Worst",
        }[self.name]

    def rewards(self, tables: Tables, measure: Measure, dtype: type) -> tuple[Array, int]:
        """A measure's value for ending in each position, and for shutting the box."""
        if measure == "shut":
            return np.zeros(tables.size, int).astype(dtype), 1
        if measure == "target":
            return (tables.penalties <= (self.target or 0)).astype(int).astype(dtype), 1
        return (tables.penalties if dtype is object else tables.float_penalties), 0


def sign(measure: Measure) -> int:
    """What turns a measure into a cost: 1 if less is sought, -1 if more is."""
    return 1 if measure == "score" else -1


def checked_goal(goal: object, target: object = None) -> Goal:
    """The goal that a public function's `goal` and `target` arguments name."""
    if goal == "target":
        limit = whole(target)
        if limit is None or limit < 0:
            raise ValueError(f"target must be a whole number, 0 or more, not {shown(target)}.")
        return Goal("target", limit)
    if goal not in ("score", "shut"):
        raise ValueError(f"goal must be 'score', 'shut' or 'target', not {shown(goal)}.")
    if target is not None:
        raise ValueError(f"To aim for a target, use goal='target', not goal={goal!r}.")
    return Goal("score" if goal == "score" else "shut")
