"""A strategy written out for every position that it can reach."""

import math
from typing import NamedTuple

import numpy as np

from ..game.rules import Tiles
from .strategy import Branches, Strategy, StrategyError
from .tables import THROWS, Array, Tables


class Stage(NamedTuple):
    """What a strategy does in positions with the same number of open tiles."""

    positions: Array
    dice: Array
    branches: Branches


class Plan:
    """The stages of play from a starting position, fullest first.

    `first_dice` overrides the strategy's number of dice for the first roll.
    """

    def __init__(
        self, tables: Tables, strategy: Strategy, start: Tiles, first_dice: int | None = None
    ) -> None:
        self.tables = tables
        self.start = tables.node(start)
        self.stages: list[Stage] = []
        self.reached = reached = np.zeros(tables.illegal, bool)
        reached[self.start] = True
        for level in reversed(tables.levels):
            if len(positions := level[reached[level]]):
                dice = strategy._dice(tables, positions)
                if first_dice and not self.stages:
                    dice[:] = first_dice
                branches = strategy._branches(tables, positions, dice)
                reached[branches.nodes] = True
                self.stages.append(Stage(positions, dice, branches))

    def visits(self) -> Array:
        """Each node's chance of being reached."""
        chances = np.zeros(self.tables.illegal)
        chances[self.start] = 1
        for positions, _, (counts, nodes) in self.stages:
            shares = chances[positions, None] / len(THROWS) / counts
            chances += np.bincount(nodes, shares.repeat(counts.ravel()), len(chances))
        return chances

    def exact_visits(self) -> tuple[Array, int]:
        """`visits` as whole numbers, and their common denominator."""
        scale = 1
        for stage in self.stages:
            scale *= len(THROWS) * math.lcm(*set(stage.branches.counts.ravel().tolist()))
        chances = np.zeros(self.tables.illegal, object)
        chances[self.start] = scale
        for positions, _, (counts, nodes) in self.stages:
            shares = chances[positions, None] // len(THROWS) // counts
            np.add.at(chances, nodes, shares.repeat(counts.ravel()))
        return chances, scale


def require_settled(tables: Tables, strategy: Strategy, start: Tiles) -> None:
    """Refuse a strategy that a plan would misrepresent."""
    if evidence := strategy._wavers(tables.rules, start):
        raise StrategyError(
            f"{evidence} Exact answers need a choice that depends only on the open tiles and "
            "the roll. Use simulate instead, or strategies.random."
        )
