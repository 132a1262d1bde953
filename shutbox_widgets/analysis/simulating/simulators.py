"""Two ways to play a batch of simulated turns."""

import numpy as np

from ...game.dice import Faces
from ...game.rules import Tiles
from ...game.turn import Turn
from ..solving.graph import Graph
from ..solving.nodes import SHUT, Array
from ..solving.plan import Plan
from ..solving.strategy import Strategy
from .seeded_dice import BATCH, SeededDice, Words, some

#: A column for each throw saves a look-up, while all the columns fit in the processor's cache.
_MOST_CELLS = 2**21
#: All turns begin alike, so one look-up among this many plays their first few throws.
_OPENINGS = 36**3
#: Turns played at a time: few enough to stay in the processor's cache.
_AT_ONCE = 2**15
#: Dropping finished turns from a batch pays once fewer than this share are still in play.
_WORTH_DROPPING = 0.2
#: Loaded dice can show free doubles for ages, so after this many throws those are left out.
_MOST_THROWS = 60


class PlanSimulator:
    """Plays a plan for a whole batch at once: each roll is one look-up.

    The nodes that the plan reaches are renumbered as *states*, those in play first, and endings
    that score alike are one state. That keeps the look-up small enough for the processor's cache.
    """

    batch = BATCH

    def __init__(self, plan: Plan, seeded: SeededDice, generator: np.random.Generator) -> None:
        self._seeded, self._generator = seeded, generator
        stages = sorted(plan.stages, key=lambda stage: stage.offers.dice)
        in_play = np.concatenate([stage.positions for stage in stages] or [np.zeros(0, int)])
        self._in_play = len(in_play)
        ended = plan.reached.copy()
        ended[in_play] = False
        endings = np.flatnonzero(ended)
        scores = np.where(endings == SHUT, -1, plan.graph.penalties[endings & plan.graph.full])
        _, firsts, alike = np.unique(scores, return_index=True, return_inverse=True)
        self.nodes = np.concatenate([in_play, endings[firsts]])
        states = np.arange(len(self.nodes))
        state_of = np.zeros(plan.graph.illegal, np.min_scalar_type(len(self.nodes)))
        state_of[in_play], state_of[endings] = states[: self._in_play], self._in_play + alike
        self._start = state_of[plan.start]

        # The states that roll the fewer dice come first, and read the first half of `_columns`.
        kinds = [stage.columns for stage in stages[:1] + stages[-1:]]
        rolls = int(seeded.roll_of[-1]) + 1
        by_throw = [kind.of_roll[seeded.roll_of // (rolls // len(kind.of_roll))] for kind in kinds]
        self._columns = np.concatenate(by_throw or [seeded.roll_of * 0] * 2).astype(np.uint32)
        self._chances = [kind.chances for kind in kinds]
        self._fewer = sum(len(s.positions) for s in stages if s.columns is kinds[0])
        self._width = max(map(len, self._chances), default=1)

        # A cell holds the next state or, if one is picked at random, where the choice begins.
        # An ending leads to itself, so finished turns need not be picked out after each roll.
        picks = any(len(stage.branches.nodes) > stage.branches.counts.size for stage in stages)
        self._cells = (states if picks else state_of[self.nodes])[:, None].repeat(self._width, 1)
        self._counts = np.ones(self._cells.shape, np.uint16) if picks else None
        choices, listed = [state_of[self.nodes]], len(states)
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
        self._spread()

    def play(self, words: Words, turns: int) -> Array:
        """Each turn's ending, as an index into `nodes`."""
        # Moves picked at random follow a seed only while the turns are played in the same order.
        size = _AT_ONCE if self._counts is None else turns
        parts = (some(words, slice(first, first + size)) for first in range(0, turns, size))
        return np.concatenate([self._play(part) for part in parts])

    def _play(self, words: Words) -> Array:
        span = self._seeded.sides**self._opened
        word = words(0) // span
        opening = words(0) - word * span
        if self._openings is None:
            return self._finish(self._begin(opening), word, words, self._opened)
        return self._finish(self._openings.take(opening, mode="clip"), word, words, self._opened)

    def _spread(self) -> None:
        """Make the look-ups that trade memory for speed, unless moves are picked at random."""
        sides = self._seeded.sides
        self._opened = sum(sides ** (n + 1) <= _OPENINGS for n in range(self._seeded.per_word))
        self._by_throw: Array | None = None
        self._openings: Array | None = None
        if self._counts is not None:
            return
        if len(self.nodes) * sides <= _MOST_CELLS:
            fewer, more = self._cells[: self._fewer], self._cells[self._fewer :]
            self._by_throw = np.concatenate(
                [fewer.take(self._columns[:sides], 1), more.take(self._columns[-sides:], 1)]
            )
        self._openings = self._begin(np.arange(sides**self._opened, dtype=np.uint32))

    def _begin(self, word: Array) -> Array:
        states = np.full(len(word), self._start)
        for _ in range(self._opened):
            states, word = self._roll(states, word)
        return states

    def _finish(self, states: Array, word: Array, words: Words, thrown: int) -> Array:
        """Play on after `thrown` throws; `word` has the rest of the current word's throws."""
        while count := np.count_nonzero(in_play := states < self._in_play):
            if count < len(states) * _WORTH_DROPPING:
                going = np.flatnonzero(in_play)
                states[going] = self._finish(
                    states.take(going), word.take(going), _of(words, going), thrown
                )
                break
            if thrown >= _MOST_THROWS:
                self._leave(states)
                continue
            if thrown % self._seeded.per_word == 0:
                word = words(thrown // self._seeded.per_word)
            states, word = self._roll(states, word)
            thrown += 1
        return states

    def _roll(self, states: Array, word: Array) -> tuple[Array, Array]:
        sides = self._seeded.sides
        rest = word // sides
        if self._by_throw is not None:
            # state * sides + word % sides, without numpy's slow remainder; overflows cancel out.
            cells = states - rest
            cells *= sides
            cells += word
            return self._by_throw.take(cells, mode="clip"), rest
        throws = (states >= self._fewer) - rest
        throws *= sides
        throws += word
        cells = states * np.uint32(self._width)
        cells += self._columns.take(throws, mode="clip")
        return self._follow(cells.astype(np.intp)), rest

    def _follow(self, cells: Array) -> Array:
        if self._counts is None:
            return self._cells.take(cells, mode="clip")
        picks = self._generator.random(len(cells)) * self._counts.take(cells)
        return self._choices.take(self._cells.take(cells) + picks.astype(np.intp))

    def _leave(self, states: Array) -> None:
        """Give each turn in play a roll that is not a free double."""
        for state in np.unique(states[states < self._in_play]).tolist():
            chances = self._chances[state >= self._fewer]
            cells = state * self._width + np.arange(len(chances))
            chances = chances * (self._follow(cells) != state)
            turns = np.flatnonzero(states == state)
            chosen = self._generator.choice(cells, len(turns), p=chances / chances.sum())
            states[turns] = self._follow(chosen)


def _of(words: Words, turns: Array) -> Words:
    return lambda n: words(n).take(turns)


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
        self.nodes = np.arange(graph.illegal)

    def play(self, words: Words, turns: int) -> Array:
        """Each turn's ending, as an index into `nodes`."""
        return np.array([self._ending(words, index) for index in range(turns)], np.int32)

    def _ending(self, words: Words, index: int) -> int:
        turn, seeded = self._start, self._seeded
        while not turn.over:
            dice = self._strategy.dice(turn)
            word, digit = divmod(len(turn.steps), seeded.per_word)
            if len(turn.steps) < _MOST_THROWS:
                throw = words(word).item(index) // seeded.sides**digit % seeded.sides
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
