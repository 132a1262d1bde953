"""Perfect play under any rules."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ...game.cache import cached
from ...game.rules import Move, Rules, Tiles, checked_rules
from ...game.turn import Turn
from ..pacing.limits import exact_bytes
from ..pacing.slices import Work, paced
from .costs import Costs
from .goals import Goal, GoalName, checked_goal
from .graph import Graph, graph_of
from .nodes import Array
from .offers import Offers
from .options import Branches
from .strategy import Strategy, awaiting_move, in_play, require_rules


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

    _solves = True

    def __init__(self, rules: Rules, goal: Goal) -> None:
        super().__init__(goal.player_name, goal.player_id)
        self.rules = rules
        self.goal = goal.name
        self.target = goal.target
        self._graph = graph_of(rules)
        self._costs = Costs(self._graph, goal)

    def value(self, open: Iterable[int] | None = None) -> float:
        """The mean penalty, or the chance of the goal, before rolling with `open` open."""
        return self._costs.roughly(self._node(open))

    def exact(self, open: Iterable[int] | None = None) -> Fraction:
        """`value` as an exact fraction."""
        return self._costs.read(self._costs.exact(np.array([self._node(open)]))[0])

    def best_move(self, turn: Turn) -> Move:
        """The best tiles to shut for the roll that waits."""
        return next(iter(self._move_costs(turn)))

    def best_dice(self, turn: Turn) -> int:
        """The best number of dice to roll in the turn's position."""
        require_rules(self.rules, in_play(turn).rules)
        return int(self._costs.best_dice(np.array([self._graph.mask(turn.open)]))[0])

    def rank_moves(self, turn: Turn) -> tuple[RankedMove, ...]:
        """Every legal move with its value, best first."""
        costs = self._move_costs(turn).items()
        return tuple(RankedMove(move, float(self._costs.read(cost))) for move, cost in costs)

    def rank_dice(self, turn: Turn) -> tuple[RankedDice, ...]:
        """Every allowed number of dice with its value, best first."""
        costs = self._dice_costs(turn).items()
        return tuple(RankedDice(dice, float(self._costs.read(cost))) for dice, cost in costs)

    def dice(self, turn: Turn) -> int:
        """The same as `best_dice`."""
        return self.best_dice(turn)

    def __repr__(self) -> str:
        return f"<Solution: {self.name.lower()}, {self.value():.6g} ({self.rules.label})>"

    def _most_bytes(self) -> int:
        # Two nodes for each position, and best play reaches at most about half of them.
        return (35 + exact_bytes(self.rules) // 2) * self._graph.size

    def _node(self, open: Iterable[int] | None) -> int:
        return self._graph.node(self.rules.position(open))

    def _move_costs(self, turn: Turn) -> dict[Move, int]:
        require_rules(self.rules, awaiting_move(turn).rules)
        nodes = np.array([self._graph.node(turn.open, move) for move in turn.legal_moves])
        options = zip(turn.legal_moves, self._costs.exact(nodes), strict=True)
        return dict(sorted(options, key=lambda option: option[1]))

    def _dice_costs(self, turn: Turn) -> dict[int, int]:
        require_rules(self.rules, in_play(turn).rules)
        position = np.array([self._graph.mask(turn.open)])
        options = [
            (offers.dice, self._costs.of_rolling(offers, position, just_once=True)[0])
            for offers, _ in self._graph.rolling(position)
        ]
        return dict(sorted(options, key=lambda option: option[1]))

    def _move(self, turn: Turn) -> Move:
        return self.best_move(turn)

    def _preparing(self, graph: Graph, nodes: Array) -> Work[None]:
        require_rules(self.rules, graph.rules)
        return self._costs.working(nodes)

    def _branches(self, offers: Offers, positions: Array) -> Branches:
        return self._costs.best_moves(offers, positions)

    def _dice(self, graph: Graph, positions: Array) -> Array:
        return self._costs.best_dice(positions)


def solve(
    rules: Rules | None = None, goal: GoalName = "score", *, target: int | None = None
) -> Solution:
    """Perfect play for a goal: a strategy that also knows what each position is worth.

    >>> best = sb.solve(sb.Rules(tiles=9))
    >>> round(best.value(), 2), best.exact({7}), best.best_move(sb.Turn().roll(4, 5))
    (11.01, Fraction(35, 6), (9,))
    """
    return solution_for(checked_rules(rules), checked_goal(goal, target))


def solving(rules: Rules, goal: GoalName = "score", open: Tiles | None = None) -> Work[Solution]:
    """`solve` a slice at a time, after which its answers from the position `open` come at once."""
    solution = solve(rules, goal)
    # A player's first move may be any, and all but a few later positions follow from those.
    first = np.array([solution._node(open)])
    rolling = solution._graph.rolling(first)
    nodes = [offers.options(first).every_move().nodes for offers, _ in rolling]
    yield from paced(solution._costs.working(np.concatenate([first, *nodes])))
    return solution


@cached(Solution._most_bytes)
def solution_for(rules: Rules, goal: Goal) -> Solution:
    """The solution for checked arguments, shared by all callers."""
    return Solution(rules, goal)
