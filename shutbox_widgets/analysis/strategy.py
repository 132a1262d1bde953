"""What every strategy can do: decide for one turn, or for many positions at once."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from ..arguments import shown
from ..game.errors import IllegalMove, RulesError
from ..game.rules import Move, Rules, Tiles
from ..game.turn import Turn
from .tables import THROWS, Array, Tables

#: A strategy that only chooses moves takes one die, if it may, at this open total or below.
ONE_DIE_TOTAL = 6


class StrategyError(ValueError):
    """A strategy cannot be used, failed, or made a choice that the rules do not allow."""


class Branches(NamedTuple):
    """Where a strategy goes from some positions.

    `counts[position, throw]` equally likely nodes follow each throw: just one, unless the
    strategy picks at random. `nodes` lists them all, by position and then by throw.
    """

    counts: Array
    nodes: Array

    @classmethod
    def certain(cls, nodes: Array) -> "Branches":
        """Branches from `nodes[position, throw]`."""
        return cls(np.ones(nodes.shape, np.uint8), nodes.ravel())


class Strategy(ABC):
    """A way to play. Call it with a rolled turn for its move; `name` is for people to read."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, turn: Turn) -> Move:
        """The tiles to shut for the roll that waits."""
        return self._move(awaiting_move(turn))

    def dice(self, turn: Turn) -> int:
        """How many dice to roll in this turn's position."""
        choices = in_play(turn).dice_choices
        return min(choices) if sum(turn.open) <= ONE_DIE_TOTAL else max(choices)

    def __repr__(self) -> str:
        return f"<Strategy: {self.name}>"

    @abstractmethod
    def _move(self, turn: Turn) -> Move:
        """The move for a turn that has at least one."""

    @abstractmethod
    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        """`_move` for every throw in many positions, rolling `dice[position]` dice."""

    def _dice(self, tables: Tables, positions: Array) -> Array:
        """`dice` for many positions."""
        one, two = tables.may_roll[:, positions]
        return np.where(one & (~two | (tables.totals[positions] <= ONE_DIE_TOTAL)), 1, 2)

    def _wavers(self, rules: Rules, start: Tiles) -> str:
        """Evidence, as a sentence, that `_branches` cannot describe this strategy; else ''."""
        return ""


def cheapest(tables: Tables, positions: Array, dice: Array, nodes: Array, costs: Array) -> Branches:
    """Take each throw's cheapest option, or the first of equals; illegal ones must cost most."""
    columns = np.arange(len(positions))
    picks = np.array([nodes[g][costs[g].argmin(axis=0), columns] for g in tables.groups])
    picks = np.where(picks == tables.illegal, (positions + tables.size).astype(np.int32), picks)
    return Branches.certain(picks[tables.group_of[dice - 1], columns[:, None]])


def any_option(tables: Tables, positions: Array, dice: Array) -> Branches:
    """Take each throw's legal options with equal chances."""
    nodes = tables.successors(positions)
    width = max(group.stop - group.start for group in tables.groups)
    padded = np.full((len(positions), len(tables.groups), width + 1), tables.illegal, np.int32)
    for index, group in enumerate(tables.groups):
        padded[:, index, : group.stop - group.start] = nodes[group].T
    stuck = (padded == tables.illegal).all(axis=2)
    padded[:, :, width] = np.where(stuck, positions[:, None] + tables.size, tables.illegal)
    thrown = padded[np.arange(len(positions))[:, None], tables.group_of[dice - 1]]
    legal = thrown != tables.illegal
    return Branches(legal.sum(axis=2, dtype=np.uint8).reshape(-1, len(THROWS)), thrown[legal])


def checked_turn(turn: object) -> Turn:
    """`turn` as passed to a public function."""
    if not isinstance(turn, Turn):
        raise RulesError(f"Expected a turn, such as Turn(rules, open={{3, 4}}), not {shown(turn)}.")
    return turn


def in_play(turn: Turn) -> Turn:
    """`turn`, which must not be over."""
    if checked_turn(turn).over:
        raise IllegalMove(f"This turn is over. {turn.why_over}")
    return turn


def awaiting_move(turn: Turn) -> Turn:
    """`turn`, which must have a roll that waits for a move."""
    if not in_play(turn).faces:
        raise IllegalMove("Roll first: the move depends on the dice.")
    return turn
