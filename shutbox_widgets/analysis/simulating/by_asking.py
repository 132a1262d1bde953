"""Simulating turns in a large box, where a table of every position would cost more than they do."""

import numpy as np

from ..solving.graph import Graph
from ..solving.nodes import Array
from ..solving.offers import STEP
from ..solving.strategy import Strategy
from .batches import BatchSimulator, Endings
from .seeded_dice import SeededDice, Words


class AskingSimulator(BatchSimulator):
    """Asks a ready-made strategy about just the positions and rolls that come up.

    A state is a node less one, which makes the shut box wrap round to join the other endings.
    """

    def __init__(
        self,
        graph: Graph,
        strategy: Strategy,
        start: int,
        seeded: SeededDice,
        generator: np.random.Generator,
    ) -> None:
        self._offers = [graph.offers[graph.dice[0]], graph.offers[graph.dice[-1]]]
        super().__init__([offers.grouped for offers in self._offers], seeded, generator)
        self._graph, self._strategy = graph, strategy
        self._start, self._in_play = np.uint32((start - 1) % 2**32), graph.full

    def play(self, words: Words, turns: int) -> Endings:
        """How each of so many turns ends."""
        return Endings.of(self._graph, self._play(words, turns) + 1)

    def _rolls_most(self, states: Array) -> Array:
        most, going = np.ones(len(states), bool), states < self._in_play
        most[going] = self._strategy._dice(self._graph, states[going] + 1) == self._graph.dice[-1]
        return most

    def _follow(self, states: Array, columns: Array) -> Array:
        nodes, going = states + 1, np.flatnonzero(states < self._in_play)
        at_random = self._strategy._picks_at_random
        draws = self._generator.random(len(states)) if at_random else np.zeros(len(states))
        rolls = (2 * columns + self._rolls_most(states))[going]
        order = rolls.argsort()
        different, firsts = np.unique(rolls[order], return_index=True)
        for roll, alike in zip(different, np.split(going[order], firsts[1:]), strict=False):
            offers = self._offers[roll % 2].each_group[roll // 2]
            for turns in np.array_split(alike, 1 + len(alike) * len(offers.moves) // STEP):
                branches = self._strategy._branches(offers, nodes[turns])
                picks = (draws[turns] * branches.counts.ravel()).astype(np.intp)
                nodes[turns] = branches.nodes[branches.starts.ravel() + picks]
        after: Array = nodes - 1
        return after
