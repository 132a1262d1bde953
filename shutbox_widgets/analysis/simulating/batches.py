"""Simulating a whole batch of turns at once, a roll at a time.

Every look-up is within its table. `mode="wrap"` is just numpy's quickest way to make one.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..solving.graph import Graph
from ..solving.nodes import SHUT, Array
from ..solving.offers import Columns
from .seeded_dice import BATCH, SeededDice, Words, some

#: Loaded dice can show free doubles for ages, so after this many throws those are left out.
MOST_THROWS = 60
#: The penalty that marks a shut box, since a box can also be emptied without being shut.
SHUT_PENALTY = -1

#: All turns begin alike, so one look-up among this many can play their first few throws.
_OPENINGS = 36**3
#: Dropping finished turns from a batch pays once fewer than this share are still in play.
_WORTH_DROPPING = 0.2


class Endings(NamedTuple):
    """Turn i ended with `penalties[indices[i]]`."""

    penalties: Array
    indices: Array

    @classmethod
    def of(cls, graph: Graph, nodes: ArrayLike) -> "Endings":
        """The endings at these nodes, with each penalty listed once."""
        different, index = np.unique(nodes, return_inverse=True)
        penalties = np.array(graph.penalties_at(different), graph.penalty_type)
        penalties[different == SHUT] = SHUT_PENALTY
        penalties, alike = np.unique(penalties, return_inverse=True)
        return cls(penalties, alike[index])


class BatchSimulator(ABC):
    """Each turn is in a *state*: a number, which is below `_in_play` until the turn has ended.

    Every subclass draws its random numbers in this one order, so a seed gives each the same run.
    `kinds` are the rolls that the strategy tells apart, with its fewest dice and with its most.
    """

    batch = BATCH
    _start: np.unsignedinteger
    _in_play: int

    def __init__(
        self, kinds: list[Columns], seeded: SeededDice, generator: np.random.Generator
    ) -> None:
        self._seeded, self._generator = seeded, generator
        self._chances = [kind.chances for kind in kinds]
        rolls = int(seeded.roll_of[-1]) + 1
        by_throw = [kind.of_roll[seeded.roll_of // (rolls // len(kind.of_roll))] for kind in kinds]
        self._columns = np.array(by_throw).astype(np.uint32)
        self._opened = sum(seeded.sides ** (n + 1) <= _OPENINGS for n in range(seeded.per_word))

    @abstractmethod
    def play(self, words: Words, turns: int) -> Endings:
        """How each of so many turns ends."""

    @abstractmethod
    def _rolls_most(self, states: Array) -> Array:
        """Whether the strategy rolls its most dice in each state."""

    @abstractmethod
    def _follow(self, states: Array, columns: Array) -> Array:
        """The states after these kinds of roll. An ending stays as it is."""

    def _play(self, words: Words, turns: int) -> Array:
        """Each turn's last state."""
        return self._finish(self._begin(words, turns), words, self._opened)

    def _begin(self, words: Words, turns: int) -> Array:
        """The states after the first `_opened` throws."""
        states = np.full(turns, self._start)
        for thrown in range(self._opened):
            states, _ = self._roll(states, words, thrown)
        return states

    def _finish(self, states: Array, words: Words, thrown: int) -> Array:
        """Play on after `thrown` throws."""
        while count := np.count_nonzero(in_play := states < self._in_play):
            if count < len(states) * _WORTH_DROPPING:
                going = np.flatnonzero(in_play)
                states[going] = self._finish(states.take(going), some(words, going), thrown)
                break
            if thrown >= MOST_THROWS:
                self._leave(states)
            else:
                states, thrown = self._roll(states, words, thrown)
        return states

    def _roll(self, states: Array, words: Words, thrown: int) -> tuple[Array, int]:
        """The states after the next throw or throws, and how many have then been thrown."""
        throws = self._rolls_most(states) * np.uint32(self._seeded.sides)
        throws += self._seeded.throws(words, thrown)
        return self._follow(states, self._columns.take(throws, mode="wrap")), thrown + 1

    def _leave(self, states: Array) -> None:
        """Give each turn in play a roll that is not a free double."""
        going = np.flatnonzero(states < self._in_play)
        # Drawn in the turns' order, since each simulator numbers its states in its own way.
        before, draws = states[going], self._generator.random(len(going))
        for state in np.unique(before)[:, None]:
            chances = self._chances[self._rolls_most(state).item()]
            columns = np.arange(len(chances), dtype=np.uint32)
            limits = np.cumsum(
                chances * (self._follow(state.repeat(len(columns)), columns) != state)
            )
            alike = before == state
            chosen = columns[(limits / limits[-1]).searchsorted(draws[alike], "right")]
            states[going[alike]] = self._follow(before[alike], chosen)
