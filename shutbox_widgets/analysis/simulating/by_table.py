"""Simulating many turns from a table of all that a strategy does."""

import numpy as np

from ..solving.nodes import Array
from ..solving.plan import Plan
from .batches import MOST_THROWS, BatchSimulator, Endings
from .seeded_dice import SeededDice, Words

#: One look-up plays two throws, while a column for each two kinds fits in the processor's cache.
_MOST_CELLS = 2**21


class TableSimulator(BatchSimulator):
    """Each roll, or each two, is one look-up.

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

        # Throws that are alike for the strategy, with few dice and with many, are of one kind.
        pairs = self._columns[0] * self._width + self._columns[1]
        different, self._kind_of = np.unique(pairs, return_inverse=True)
        self._kinds = len(different)
        self._kinds_by_code: dict[tuple[int, int], Array] = {}
        self._after: Array | None = None
        if not picks and count * self._kinds <= _MOST_CELLS:
            self._spread(*np.divmod(different, self._width))

    def play(self, words: Words, turns: int) -> Endings:
        """How each of so many turns ends."""
        return Endings(self._penalties, self._play(words, turns) - self._in_play)

    def _spread(self, with_fewer: Array, with_more: Array) -> None:
        """Make the look-ups that trade memory for speed, given each kind's two columns."""
        fewer, more = np.split(self._cells, [self._fewer])
        after = np.concatenate([fewer.take(with_fewer, 1), more.take(with_more, 1)])
        self._after = after.take(after, 0) if after.size * self._kinds <= _MOST_CELLS else after
        self._openings = np.array([self._start])
        for throws in self._seeded.meanings(0, self._opened):
            self._openings = after[self._openings, self._kind_of[throws]]

    def _begin(self, words: Words, turns: int) -> Array:
        if self._after is None or not self._opened:
            return super()._begin(words, turns)
        return self._openings.take(self._seeded.codes(words, 0, self._opened), mode="wrap")

    def _roll(self, states: Array, words: Words, thrown: int) -> tuple[Array, int]:
        if self._after is None or thrown + 1 == MOST_THROWS:
            return super()._roll(states, words, thrown)
        cells, last = states, thrown + self._after.ndim - 1
        while thrown < last:
            place = thrown % self._seeded.per_word
            # One code has as many throws as its word holds, but no more than an opening has.
            count = min(last - thrown, self._seeded.per_word - place, self._opened) or 1
            cells = cells * np.uint32(self._kinds**count)
            codes = self._seeded.codes(words, thrown, count)
            cells += self._kinds_of_codes(place, count).take(codes, mode="wrap")
            thrown += count
        return self._after.take(cells, mode="wrap"), thrown

    def _kinds_of_codes(self, place: int, count: int) -> Array:
        """[code] -> the kinds of its throws, as the digits of one number."""
        if (place, count) not in self._kinds_by_code:
            kinds = [self._kind_of[throws] for throws in self._seeded.meanings(place, count)]
            numbers = np.ravel_multi_index(kinds, [self._kinds] * count)
            self._kinds_by_code[place, count] = numbers.astype(np.min_scalar_type(numbers.max()))
        return self._kinds_by_code[place, count]

    def _rolls_most(self, states: Array) -> Array:
        return states >= self._fewer

    def _follow(self, states: Array, columns: Array) -> Array:
        cells = states * np.uint32(self._width)
        cells += columns
        if self._counts is None:
            return self._cells.take(cells, mode="wrap")
        picks = self._generator.random(len(cells)) * self._counts.take(cells)
        return self._choices.take(self._cells.take(cells) + picks.astype(np.intp))
