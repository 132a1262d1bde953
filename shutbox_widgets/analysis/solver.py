"""Perfect play under any rules."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ..game.errors import RulesError
from ..game.rules import Move, Rules
from ..game.turn import Turn, checked_rules
from .exact import ExactCosts
from .goals import Goal, GoalName, checked_goal, sign
from .strategy import Branches, Strategy, awaiting_move, cheapest, in_play
from .sweep import dice_costs, sweep
from .tables import Array, Tables, tables_for


class RankedMove(NamedTuple):
    """A move, and the goal's value after making it."""

    move: Move
    value: float


class RankedDice(NamedTuple):
    """A number of dice, and the goal's value on choosing to roll them."""

    dice: int
    value: float


class Solution(Strategy):
    """Perfect play for one goal under one rule set. It is also a strategy.

    Choices are compared exactly. Those equal for the goal go to the lower mean penalty, then to
    the better chance to shut the box, then to the highest tiles or to one die.
    """

    def __init__(self, rules: Rules, goal: Goal) -> None:
        super().__init__(goal.player)
        self.rules = rules
        self.goal = goal.name
        self.target = goal.target
        self._goal = goal
        self._tables = tables_for(rules)

    def value(self, open: Iterable[int] | None = None) -> float:
        """The mean penalty, or the chance of the goal, before rolling with `open` open."""
        return abs(float(self._float_costs[self._node(open)]))

    def exact(self, open: Iterable[int] | None = None) -> Fraction:
        """`value` as an exact fraction."""
        node = self._node(open)
        return self._exact.read(self._exact.costs[node])

    def best_move(self, turn: Turn) -> Move:
        """The best tiles to shut for the roll that waits."""
        return self.rank_moves(turn)[0].move

    def best_dice(self, turn: Turn) -> int:
        """The best number of dice to roll in the turn's position."""
        return self.rank_dice(turn)[0].dice

    def rank_moves(self, turn: Turn) -> tuple[RankedMove, ...]:
        """Every legal move with its value, best first."""
        costs = self._move_costs(turn).items()
        return tuple(RankedMove(move, float(self._exact.read(cost))) for move, cost in costs)

    def rank_dice(self, turn: Turn) -> tuple[RankedDice, ...]:
        """Every allowed number of dice with its value, best first."""
        costs = self._dice_costs(turn).items()
        return tuple(RankedDice(dice, float(self._exact.read(cost))) for dice, cost in costs)

    def dice(self, turn: Turn) -> int:
        """The same as `best_dice`."""
        return self.best_dice(turn)

    def __repr__(self) -> str:
        return f"<Solution: {self.name.lower()}, {self.value():.6g} ({self.rules.label})>"

    @cached_property
    def _float_costs(self) -> Array:
        # Chances are negated, not taken from 1, so that tiny ones keep all their digits.
        rewards, shut_reward = self._goal.rewards(self._tables, self.goal, float)
        costs = sign(self.goal) * rewards, sign(self.goal) * shut_reward
        return sweep(self._tables, *costs, moves_help=self._goal.moves_help)

    @cached_property
    def _exact(self) -> ExactCosts:
        return ExactCosts(self._tables, self._goal)

    def _node(self, open: Iterable[int] | None) -> int:
        return self._tables.node(self.rules.position(open))

    def _move_costs(self, turn: Turn) -> dict[Move, int]:
        self._require(awaiting_move(turn).rules)
        costs, node = self._exact.costs, self._tables.node
        options = [(move, costs[node(turn.open, move)]) for move in turn.legal_moves]
        return dict(sorted(options, key=lambda option: option[1]))

    def _dice_costs(self, turn: Turn) -> dict[int, int]:
        self._require(in_play(turn).rules)
        position = np.array([self._tables.mask(turn.open)])
        costs = dice_costs(self._tables, self._exact.costs, position)
        options = [(dice, costs[dice - 1, 0]) for dice in turn.dice_choices]
        return dict(sorted(options, key=lambda option: option[1]))

    def _move(self, turn: Turn) -> Move:
        return self.best_move(turn)

    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        nodes = tables.successors(positions)
        return cheapest(tables, positions, dice, nodes, self._exact.costs.take(nodes))

    def _dice(self, tables: Tables, positions: Array) -> Array:
        self._require(tables.rules)
        dice = super()._dice(tables, positions)
        if (free := tables.may_roll[:, positions].all(axis=0)).any():
            dice[free] = dice_costs(tables, self._exact.costs, positions[free]).argmin(axis=0) + 1
        return dice

    def _require(self, rules: Rules) -> None:
        if rules != self.rules:
            raise RulesError(f"This solution is for {self.rules}, not {rules}. Solve those rules.")


def solve(
    rules: Rules | None = None, goal: GoalName = "score", *, target: int | None = None
) -> Solution:
    """Perfect play for a goal.

    "score" is the lowest mean penalty, "shut" the best chance to shut the box, and "target" the
    best chance of a penalty of `target` or less.
    """
    return solution_for(checked_rules(rules), checked_goal(goal, target))


@lru_cache(maxsize=8)
def solution_for(rules: Rules, goal: Goal) -> Solution:
    """The solution for checked arguments, shared by recent callers."""
    return Solution(rules, goal)
