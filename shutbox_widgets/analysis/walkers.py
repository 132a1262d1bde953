"""Batches of simulated turns: the dice for them, and two ways to play those dice."""

import numpy as np

from ..game.rules import Tiles
from ..game.turn import Turn
from .plan import Plan
from .strategy import Branches, Strategy
from .tables import THROWS, Array, Tables

#: Turns drawn at a time, which bounds the memory used. Changing it changes a seed's dice.
BATCH = 65_536

_SIDES = len(THROWS)
#: A word of 32 random bits holds five throws, as its lowest digits in base 36.
_THROWS_PER_WORD = 5
#: Words from here up (1 in 2,300) would favour some throws, so they are drawn again.
_FAIR_WORDS = 2**32 - 2**32 % _SIDES**_THROWS_PER_WORD
#: All turns begin alike, so one look-up in a table of 36³ entries plays their first throws.
_OPENING = 3
#: Dropping finished turns from a batch pays once fewer than this share are still in play.
_WORTH_SIFTING = 0.2


def draw_dice(bits: np.random.BitGenerator, tables: Tables, turns: int) -> Array:
    """[word, turn] -> enough throws for the longest turn, whichever strategy plays them."""
    words = -(-len(tables.levels) // _THROWS_PER_WORD)
    return fair_words(bits, words * turns).reshape(words, turns)


def fair_words(bits: np.random.BitGenerator, count: int) -> Array:
    """Words whose throws are exactly uniform. Raw bits are thrice as quick as `integers`."""
    words: Array = bits.random_raw((count + 1) // 2).view(np.uint32)[:count]
    if len(unfair := np.flatnonzero(words >= _FAIR_WORDS)):
        words[unfair] = fair_words(bits, len(unfair))
    return words


class TableWalker:
    """Plays a plan for a whole batch at once: each roll is one look-up.

    The nodes that the plan reaches are renumbered as *states*, those in play first, which keeps
    the table small enough for the processor's cache.
    """

    batch = BATCH

    def __init__(self, plan: Plan, generator: np.random.Generator) -> None:
        self._generator = generator
        in_play = np.concatenate([stage.positions for stage in plan.stages] or [np.zeros(0, int)])
        self._in_play = len(in_play)
        endings = plan.reached.copy()
        endings[in_play] = False
        self.nodes = np.concatenate([in_play, np.flatnonzero(endings)])
        state_of = np.zeros(plan.tables.illegal, np.min_scalar_type(len(self.nodes)))
        state_of[self.nodes] = np.arange(len(self.nodes))

        # An ending leads to itself, so finished turns need not be picked out after each roll.
        stay = Branches.certain(self.nodes[self._in_play :, None].repeat(_SIDES, axis=1))
        branches = [*(stage.branches for stage in plan.stages), stay]
        self._next = state_of[np.concatenate([branch.nodes for branch in branches])]
        self._counts = np.concatenate([branch.counts.ravel() for branch in branches])
        self._first = self._opening = None
        if len(self._next) > len(self._counts):
            self._first = self._counts.cumsum(dtype=np.intp) - self._counts
        else:
            self._opening = self._begin(np.arange(_SIDES**_OPENING, dtype=np.uint32))

    def play(self, dice: Array) -> Array:
        """Each turn's ending, as an index into `nodes`."""
        word = dice[0] // _SIDES**_OPENING
        opening = dice[0] - word * _SIDES**_OPENING
        states = self._begin(opening) if self._opening is None else self._opening.take(opening)
        return self._finish(states, word, dice, _OPENING)

    def _begin(self, word: Array) -> Array:
        states = np.zeros(len(word), self._next.dtype)
        for _ in range(_OPENING):
            states, word = self._roll(states, word)
        return states

    def _finish(self, states: Array, word: Array, dice: Array, thrown: int) -> Array:
        """Play on after `thrown` throws; `word` has the rest of the current word's throws."""
        while count := np.count_nonzero(in_play := states < self._in_play):
            if count < len(states) * _WORTH_SIFTING:
                going = np.flatnonzero(in_play)
                survivors = states.take(going), word.take(going), dice.take(going, axis=1)
                states[going] = self._finish(*survivors, thrown)
                break
            if thrown % _THROWS_PER_WORD == 0:
                word = dice[thrown // _THROWS_PER_WORD]
            states, word = self._roll(states, word)
            thrown += 1
        return states

    def _roll(self, states: Array, word: Array) -> tuple[Array, Array]:
        rest = word // _SIDES
        # state * 36 + word % 36, without numpy's slow remainder; wrapping round cancels out.
        cells = states - rest
        cells *= _SIDES
        cells += word
        if self._first is not None:
            picks = self._generator.random(len(cells)) * self._counts.take(cells)
            cells = self._first.take(cells) + picks.astype(np.intp)
        return self._next.take(cells.astype(np.intp)), rest


class TurnWalker:
    """Plays real turns one by one, for a function that uses chance or the turn's history."""

    batch = 512  # Few enough for a progress bar to keep moving.

    def __init__(self, tables: Tables, strategy: Strategy, start: Tiles) -> None:
        self._tables, self._strategy = tables, strategy
        self._start = Turn(tables.rules, start)
        self.nodes = np.arange(tables.illegal)

    def play(self, dice: Array) -> Array:
        """Each turn's ending, as an index into `nodes`."""
        return np.array([self._ending(words) for words in dice.T.tolist()], np.int32)

    def _ending(self, words: list[int]) -> int:
        throws = (word // _SIDES**n % _SIDES for word in words for n in range(_THROWS_PER_WORD))
        turn = self._start
        while not turn.over:
            turn = turn.roll(*THROWS[next(throws)][: self._strategy.dice(turn)])
            if not turn.over:
                turn = turn.shut(*self._strategy(turn))
        return 0 if turn.shut_the_box else self._tables.size + self._tables.mask(turn.open)
