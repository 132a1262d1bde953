"""Simulating many turns from a table of all that a strategy does."""

import numpy as np

from ..solving.nodes import Array
from ..solving.plan import Plan
from .batches import BatchSimulator, Endings, combined
from .seeded_dice import SeededDice, Words

#: A column for each throw saves a look-up, while all the columns fit in the processor's cache.
_MOST_CELLS = 2**21


class TableSimulator(BatchSimulator):
    """Each roll is one look-up.

    Only the positions that the plan reaches are states, those with fewer dice first, and endings
    that score alike are one state. That keeps the table small enough for the processor's cache.
    """

    def __init__(self, plan: Plan, seeded: SeededDice, generator: np.random.Generator) -> None:
        stages = sorted(plan.stages(), key=lambda stage: stage.offers.dice)
        kinds = [stages[0].columns, stages[-1].columns]
        super().__init__(kinds, seeded, generator)
        in_play = np.concatenate([stage.positions for stage in stages])
        self._in_play = len(in_play)
        self._fewer = sum(len(s.positions) for s in stages if s.columns is not kinds[1])
        self._width = max(map(len, self._chances))
        ended = plan.reached.copy()
        ended[in_play] = False
        self._penalties, alike = Endings.of(plan.graph, np.flatnonzero(ended))
        count = self._in_play + len(self._penalties)
        states = np.arange(count, dtype=np.min_scalar_type(count))
        state_of = np.zeros(plan.graph.illegal, states.dtype)
        state_of[in_play], state_of[ended] = states[: self._in_play], self._in_play + alike
        self._start = state_of[plan.start]

        # A cell holds the next state or, if one is picked at random, where the choice begins.
        # An ending leads to itself, so finished turns need not be picked out after each roll.
        picks = any(len(stage.branches.nodes) > stage.branches.counts.size for stage in stages)
        self._cells = (states.astype(np.intp) if picks else states)[:, None].repeat(self._width, 1)
        self._counts = np.ones(self._cells.shape, np.uint16) if picks else None
        choices, listed = [states], count
        for stage in stages:
            at = state_of[stage.positions], slice(len(stage.columns.chances))
            if self._counts is None:
                self._cells[at] = state_of[stage.branches.firsts()]
            else:
                self._cells[at] = stage.branches.starts + listed
                self._counts[at] = stage.branches.counts
                choices.append(state_of[stage.branches.nodes])
                listed += len(choices[-1])
        self._choices = np.concatenate(choices)

        self._by_throw: Array | None = None
        self._openings: Array | None = None
        if not picks:
            self._spread()

    def play(self, words: Words, turns: int) -> Endings:
        """How each of so many turns ends."""
        return Endings(self._penalties, self._play(words) - self._in_play)

    def _spread(self) -> None:
        """Make the look-ups that trade memory for speed."""
        sides = self._seeded.sides
        if len(self._cells) * sides <= _MOST_CELLS:
            fewer, more = self._cells[: self._fewer], self._cells[self._fewer :]
            self._by_throw = np.concatenate(
                [fewer.take(self._columns[:sides], 1), more.take(self._columns[-sides:], 1)]
            )
        self._openings = self._begin(np.arange(sides**self._opened, dtype=np.uint32))

    def _begin(self, opening: Array) -> Array:
        if self._openings is None:
            return super()._begin(opening)
        return self._openings.take(opening, mode="wrap")

    def _roll(self, states: Array, word: Array) -> tuple[Array, Array]:
        if self._by_throw is None:
            return super()._roll(states, word)
        sides = self._seeded.sides
        rest = word // sides
        return self._by_throw.take(combined(states, sides, word, rest), mode="wrap"), rest

    def _rolls_most(self, states: Array) -> Array:
        return states >= self._fewer

    def _follow(self, states: Array, columns: Array) -> Array:
        cells = states * np.uint32(self._width)
        cells += columns
        if self._counts is None:
            return self._cells.take(cells, mode="wrap")
        picks = self._generator.random(len(cells)) * self._counts.take(cells)
        return self._choices.take(self._cells.take(cells) + picks.astype(np.intp))
