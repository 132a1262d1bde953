"""Strategies that users write as functions."""

from collections.abc import Callable
from itertools import count
from typing import Any

import numpy as np

from ..arguments import shown, whole
from ..game.dice import outcomes, seeded_roll
from ..game.errors import IllegalMove
from ..game.rules import Move, Rules, Tiles
from ..game.turn import Turn
from ..game.words import dice_name
from ..text import listed
from .strategy import Branches, Strategy, StrategyError, in_play
from .tables import THROWS, Array, Tables

Chooser = Callable[[Turn], Any]

_TRIAL_TURNS = 200


class Custom(Strategy):
    """A function `turn -> move`, and perhaps one `turn -> number of dice`, with answers checked."""

    def __init__(self, move: Chooser, name: str | None = None, dice: Chooser | None = None) -> None:
        if not callable(move) or not (dice is None or callable(dice)):
            raise StrategyError(
                "A strategy is a function that takes a turn, such as strategies.highest_first, "
                f"not {shown(dice if callable(move) else move)}."
            )
        own_name = getattr(move, "__name__", "<lambda>")
        super().__init__(name or ("My strategy" if own_name == "<lambda>" else own_name))
        self._choose_move = move
        self._choose_dice = dice

    def dice(self, turn: Turn) -> int:
        """How many dice to roll in this turn's position."""
        if self._choose_dice is None or len(in_play(turn).dice_choices) == 1:
            return super().dice(turn)
        answer = self._ask(self._choose_dice, turn)
        dice = whole(answer)
        if dice is None or dice not in turn.dice_choices:
            raise self._failure(turn, f"returned {shown(answer)}, but it must choose 1 or 2 dice.")
        return dice

    def _move(self, turn: Turn) -> Move:
        answer = self._ask(self._choose_move, turn)
        if answer is None:
            raise self._failure(turn, "returned None. Is a `return` missing?")
        plain = type(answer) is tuple and all(type(tile) is int for tile in answer)
        if plain and answer in turn.legal_moves:  # The usual case, which needs no new Turn.
            return tuple(answer)
        try:
            tiles = answer if np.iterable(answer) else (answer,)
            return turn.shut(*tiles).steps[-1].move or ()
        except IllegalMove as error:
            raise self._failure(turn, f"returned {shown(answer)}. {error}") from None

    def _dice(self, tables: Tables, positions: Array) -> Array:
        turns = (Turn(tables.rules, tables.tiles(position)) for position in positions.tolist())
        return np.array([self.dice(turn) for turn in turns])

    def _branches(self, tables: Tables, positions: Array, dice: Array) -> Branches:
        nodes = np.empty((len(positions), len(THROWS)), np.int32)
        for row, position, number in zip(nodes, positions.tolist(), dice.tolist(), strict=True):
            turn = Turn(tables.rules, tables.tiles(position))
            rolls = [turn.roll(*faces) for faces in outcomes(number)]
            after = [
                tables.size + position if roll.over else tables.node(turn.open, self._move(roll))
                for roll in rolls
            ]
            row[:] = np.repeat(after, len(THROWS) // len(after))
        return Branches.certain(nodes)

    def _wavers(self, rules: Rules, start: Tiles) -> str:
        # Trial turns put each question twice, once with its history and once without.
        rolls = (seeded_roll("trial", number) for number in count())
        for _ in range(_TRIAL_TURNS):
            turn = Turn(rules, start)
            while not turn.over:
                fresh = Turn(rules, turn.open)
                if (dice := self.dice(turn)) != self.dice(fresh):
                    return f"{_situation(turn)}, {self.name} does not always roll the same dice."
                turn = turn.roll(*next(rolls)[:dice])
                if turn.over:
                    break
                if (move := self._move(turn)) != self._move(fresh.roll(*turn.faces)):
                    return f"{_situation(turn)}, {self.name} does not always make the same move."
                turn = turn.shut(*move)
        return ""

    def _ask(self, function: Chooser, turn: Turn) -> Any:
        try:
            return function(turn)
        except Exception as error:
            raise self._failure(turn, f"raised {type(error).__name__}: {error}") from error

    def _failure(self, turn: Turn, what: str) -> StrategyError:
        return StrategyError(f"{_situation(turn)}, {self.name} {what}")


def as_strategy(strategy: Strategy | Chooser) -> Strategy:
    """A strategy or plain function as passed to a public function."""
    return strategy if isinstance(strategy, Strategy) else Custom(strategy)


def _situation(turn: Turn) -> str:
    position = f"With {listed(turn.open)} open"
    if not turn.faces:
        return position
    faces = " + ".join(map(str, turn.faces)) if len(turn.faces) > 1 else dice_name(1)
    return f"{position} and a roll of {turn.total} ({faces})"
