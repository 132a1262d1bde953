"""Playing to win: what the two-player solvers share."""

from collections.abc import Iterable

import numpy as np

from ..game.errors import RulesError
from ..game.rules import Move
from ..game.turn import Turn
from .solver import RankedDice, RankedMove
from .strategy import Branches, Strategy, awaiting_move, cheapest, in_play
from .sweep import dice_costs
from .tables import SHUT, THROWS, Array, Tables

# Chances that agree to this many decimal places tie, so that rounding never picks a move.
_PLACES = 12


class Sweeper:
    """Backward induction to be repeated often, for many sets of endings side by side.

    It visits only `positions`: those in which every tile that no roll can flip is still open.
    There are at most 4,095, since no roll is above 12.
    """

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.fixed = tables.full & ~tables.mask({tile for move in tables.moves for tile in move})
        levels = [level[level & self.fixed == self.fixed] for level in tables.levels]
        self.positions = np.concatenate(levels)
        self._levels = [(level, self._options(level)) for level in levels if len(level)]
        self._weights = tables.weights / len(THROWS)

    def chances(self, stuck: Array, shut: Array | float = 1, emptied: Array | float = 0) -> Array:
        """[node, column] -> the best chance to win, given each column's chance at every ending.

        `stuck[i, column]` is for being stuck at `positions[i]`, and `emptied` for a box that is
        empty but not shut.
        """
        tables = self.tables
        chances = np.zeros((tables.illegal + 1, stuck.shape[1]))
        chances[SHUT], chances[tables.size] = shut, emptied
        chances[tables.size + self.positions] = stuck
        for level, options in self._levels:
            best = chances.take(options[0], axis=0)
            for option in options[1:]:
                np.maximum(best, chances.take(option, axis=0), out=best)
            by_dice = np.einsum("dg,gpc->dpc", self._weights, best)
            chances[level] = (by_dice * tables.may_roll[:, level, None]).max(axis=0)
        return chances

    def _options(self, level: Array) -> Array:
        """[n, group, position] -> where the nth legal move leads, or the ending if none does."""
        tables = self.tables
        nodes = tables.successors(level)
        groups = [np.sort(nodes[group], axis=0) for group in tables.groups]
        options = np.full((max(map(len, groups)), len(groups), len(level)), tables.illegal, np.intp)
        for index, group in enumerate(groups):
            options[: len(group), index] = group
        options[0] = np.where(options[0] == tables.illegal, level + tables.size, options[0])
        needed: Array = options[(options != tables.illegal).any(axis=(1, 2))]
        return needed


class PlayToWin(Strategy):
    """The best play for one side of a two-player game. Ties go to the highest tiles, or one die."""

    def __init__(self, name: str, sweeper: Sweeper, chances: Array) -> None:
        super().__init__(name)
        self.rules = sweeper.tables.rules
        self._sweeper, self._tables, self._chances = sweeper, sweeper.tables, chances
        self._costs = -chances.round(_PLACES)
        self._costs[self._tables.illegal] = 1

    def value(self, open: Iterable[int] | None = None) -> float:
        """This side's chance to win, before rolling with `open` left to flip."""
        return float(self._chances[self._position(self.rules.position(open))])

    def best_move(self, turn: Turn) -> Move:
        """The best tiles to flip for the roll that waits."""
        return self.rank_moves(turn)[0].move

    def best_dice(self, turn: Turn) -> int:
        """The best number of dice to roll in the turn's position."""
        return self.rank_dice(turn)[0].dice

    def rank_moves(self, turn: Turn) -> tuple[RankedMove, ...]:
        """Every legal move with the chance to win after it, best first."""
        self._checked(awaiting_move(turn))
        nodes = {move: self._tables.node(turn.open, move) for move in turn.legal_moves}
        ranked = sorted(nodes, key=lambda move: self._costs[nodes[move]])
        return tuple(RankedMove(move, float(self._chances[nodes[move]])) for move in ranked)

    def rank_dice(self, turn: Turn) -> tuple[RankedDice, ...]:
        """Every allowed number of dice with the chance to win on choosing it, best first."""
        costs = self._dice_costs(np.array([self._checked(in_play(turn))]))[:, 0]
        ranked = sorted(turn.dice_choices, key=lambda dice: costs[dice - 1])
        return tuple(RankedDice(dice, abs(float(costs[dice - 1]))) for dice in ranked)

    def dice(self, turn: Turn) -> int:
        """The same as `best_dice`."""
        return self.best_dice(turn)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.value():.6f} ({self.rules.label})>"

    def _move(self, turn: Turn) -> Move:
        return self.best_move(turn)

    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        nodes = tables.successors(positions)
        return cheapest(tables, positions, dice, nodes, self._costs.take(nodes))

    def _dice(self, tables: Tables, positions: Array) -> Array:
        self._checked(Turn(tables.rules))
        dice: Array = self._dice_costs(positions).argmin(axis=0) + 1
        return dice

    def _dice_costs(self, positions: Array) -> Array:
        return dice_costs(self._tables, self._costs, positions).round(_PLACES)

    def _checked(self, turn: Turn) -> int:
        if turn.rules != self.rules:
            raise RulesError(f"This solution is for {self.rules}, not {turn.rules}.")
        return self._position(turn.open)

    def _position(self, open: tuple[int, ...]) -> int:
        if missing := self._tables.tiles(self._sweeper.fixed & ~self._tables.mask(open)):
            raise RulesError(f"No roll can shut tile {missing[0]}, so it is always open.")
        return self._tables.node(open)
