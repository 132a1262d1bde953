"""The three kinds of built-in strategy."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

from ..game.rules import Move
from ..game.turn import Turn
from .goals import Goal
from .solver import solution_for
from .strategy import Branches, Strategy, any_option, cheapest, checked_turn
from .tables import Array, Tables


class Preference(Strategy):
    """Takes the legal move whose key is least; highest first among equals."""

    def __init__(self, name: str, key: Callable[[Move], Any]) -> None:
        super().__init__(name)
        self._key = key

    def _move(self, turn: Turn) -> Move:
        return min(turn.legal_moves, key=self._key)

    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        moves = tables.moves
        order = sorted(range(len(moves)), key=lambda option: self._key(moves[option]))
        ranks = np.argsort(order).astype(np.int16)[:, None]
        nodes = tables.successors(positions)
        costs = np.where(nodes == tables.illegal, len(moves), ranks)
        return cheapest(tables, positions, dice, nodes, costs)


class AtRandom(Strategy):
    """Takes any legal move, each with the same chance."""

    def _move(self, turn: Turn) -> Move:
        return random.choice(turn.legal_moves)

    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        return any_option(tables, positions, dice)


class Perfect(Strategy):
    """Plays perfectly for a goal under whichever rules it meets."""

    def __init__(self, goal: Goal) -> None:
        super().__init__(goal.player)
        self._goal = goal

    def dice(self, turn: Turn) -> int:
        """The best number of dice to roll in this turn's position."""
        return solution_for(checked_turn(turn).rules, self._goal).best_dice(turn)

    def _move(self, turn: Turn) -> Move:
        return solution_for(turn.rules, self._goal).best_move(turn)

    def _dice(self, tables: Tables, positions: Array) -> Array:
        return solution_for(tables.rules, self._goal)._dice(tables, positions)

    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        return solution_for(tables.rules, self._goal)._branches(tables, positions, dice)
