"""The three kinds of built-in strategy."""

import secrets
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ...game.rules import Move
from ...game.turn import Turn
from ..pacing.slices import Work
from .goals import Goal
from .graph import Graph
from .nodes import Array
from .offers import Offers
from .options import Branches
from .solver import solution_for
from .strategy import Name, Strategy, checked_turn


class Preference(Strategy):
    """Takes the legal move whose key is least; highest first among equals."""

    def __init__(self, name: Name, id: str, key: Callable[[Move], Any]) -> None:
        super().__init__(name, id)
        self._key = key
        self._ranks: WeakKeyDictionary[Offers, Array] = WeakKeyDictionary()

    def _move(self, turn: Turn) -> Move:
        return min(turn.legal_moves, key=self._key)

    def _branches(self, offers: Offers, positions: Array) -> Branches:
        if offers not in self._ranks:
            order = []
            for group in offers.groups:
                *moves, no_move = range(group.start, group.stop)
                order += [*sorted(moves, key=lambda at: self._key(offers.moves[at])), no_move]
            self._ranks[offers] = np.argsort(order)
        return offers.options(positions).preferred(self._ranks[offers])


class AtRandom(Strategy):
    """Takes any legal move, each with the same chance."""

    _picks_at_random = True

    def _move(self, turn: Turn) -> Move:
        return secrets.choice(turn.legal_moves)

    def _branches(self, offers: Offers, positions: Array) -> Branches:
        return offers.options(positions).every_move()


class Perfect(Strategy):
    """Plays perfectly for a goal under whichever rules it meets."""

    _solves = True

    def __init__(self, goal: Goal) -> None:
        super().__init__(goal.player_name, goal.player_id)
        self._goal = goal

    def dice(self, turn: Turn) -> int:
        """The best number of dice to roll in this turn's position."""
        return solution_for(checked_turn(turn).rules, self._goal).best_dice(turn)

    def _move(self, turn: Turn) -> Move:
        return solution_for(turn.rules, self._goal).best_move(turn)

    def _preparing(self, graph: Graph, nodes: Array) -> Work[None]:
        return solution_for(graph.rules, self._goal)._preparing(graph, nodes)

    def _dice(self, graph: Graph, positions: Array) -> Array:
        return solution_for(graph.rules, self._goal)._dice(graph, positions)

    def _branches(self, offers: Offers, positions: Array) -> Branches:
        return solution_for(offers.nodes.rules, self._goal)._branches(offers, positions)
