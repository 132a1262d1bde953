"""Simulating real turns, one by one."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from ...game.dice import Faces
from ...game.rules import Tiles
from ...game.turn import Turn
from ..solving.graph import Graph
from ..solving.nodes import SHUT, Array
from ..solving.strategy import Strategy
from .batches import MOST_THROWS, Endings
from .seeded_dice import SeededDice, Words


class TurnSimulator:
    """Plays real turns one by one, for a function that uses chance or the turn's history."""

    batch = 512  # Few enough for a progress bar to keep moving.

    def __init__(
        self,
        graph: Graph,
        strategy: Strategy,
        start: Tiles,
        seeded: SeededDice,
        generator: np.random.Generator,
    ) -> None:
        self._graph, self._strategy = graph, strategy
        self._seeded, self._generator = seeded, generator
        self._start = Turn(graph.rules, start)
        self._rolls = list(graph.rules.rolls(len(graph.rules.dice)))

    def play(self, words: Words, turns: int) -> Endings:
        """How each of so many turns ends."""
        throws = cache(partial(self._seeded.throws, words))
        return Endings.of(self._graph, [self._ending(throws, index) for index in range(turns)])

    def _ending(self, throws: Callable[[int], Array], index: int) -> int:
        turn, seeded = self._start, self._seeded
        while not turn.over:
            dice = self._strategy.dice(turn)
            if len(turn.steps) < MOST_THROWS:
                throw = throws(len(turn.steps)).item(index)
                turn = turn.roll(*self._rolls[seeded.roll_of[throw]][:dice])
            else:
                turn = turn.roll(*self._roll_that_stands(turn, dice))
            if turn.legal_moves:
                turn = turn.shut(*self._strategy(turn))
        return SHUT if turn.shut_the_box else self._graph.size + self._graph.mask(turn.open)

    def _roll_that_stands(self, turn: Turn, dice: int) -> Faces:
        rolls = self._graph.offers[dice].ungrouped
        chances = rolls.chances * [not turn.roll(*faces).free_roll for faces in rolls.faces]
        return rolls.faces[self._generator.choice(len(chances), p=chances / chances.sum())]
