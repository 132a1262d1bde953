"""Random rolls of any dice, fair or loaded. No numpy, so that a page need not load it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from math import prod
from random import Random
from typing import Any

from ...chance.die import Die
from ...game.dice import Faces
from ..experiment import Experiment

MOST_ROLLS = 1_000_000

_BYTES = 256


class Run:
    """Every roll so far, in bytes: each die's faces, and the `ranks` of the results."""

    def __init__(self, experiment: Experiment, random: Random) -> None:
        self.experiment, self._random = experiment, random
        self.ranks = bytearray()
        self._faces = [bytearray() for _ in experiment.dice]
        self._counts = dict.fromkeys(experiment.results, 0)
        self._counted = 0
        self._rank = {result: rank for rank, result in enumerate(experiment.results)}
        # A word is kept as its place among the faces.
        dice = [
            dict(enumerate(chances.values())) if die.worded else chances
            for die, chances in zip(experiment.dice, experiment.face_chances, strict=True)
        ]
        # Dice whose outcomes fit in a byte are drawn together, and any others one by one.
        together = prod(map(len, dice)) <= _BYTES
        self._groups = [_DiceGroup(dice)] if together else [_DiceGroup([die]) for die in dice]

    @property
    def faces(self) -> list[Faces]:
        """Each roll's faces, in order."""
        return list(self._rolls(self._faces))

    @property
    def last(self) -> Faces:
        """The latest roll's faces; none before the first."""
        return next(self._rolls(faces[-1:] for faces in self._faces), ())

    def roll(self, times: int) -> None:
        """Roll `times` more. Each roll draws faces, never a result."""
        first, *others = self._groups
        drawn = first.draw(self._random, times)
        faces = first.faces(drawn)
        for group in others:
            faces += group.faces(group.draw(self._random, times))
        rolls = self._rolls(faces if others else zip(*first.outcomes, strict=True))
        ranks = bytes(map(self._rank.__getitem__, map(self.experiment.of, rolls)))
        self.ranks += ranks if others else drawn.translate(ranks.ljust(_BYTES))
        for column, more in zip(self._faces, faces, strict=True):
            column += more

    def _rolls(self, columns: Iterable[Iterable[int]]) -> Iterator[tuple[Any, ...]]:
        dice = zip(self.experiment.dice, columns, strict=True)
        faces = (map(die.faces.__getitem__, kept) if die.worded else kept for die, kept in dice)
        return zip(*faces, strict=True)

    def counts(self) -> dict[int, int]:
        """{result: how often}, for every result. Only the rolls since the last call are read."""
        for result, count in self.counts_among(self._counted, len(self.ranks)).items():
            self._counts[result] += count
        self._counted = len(self.ranks)
        return dict(self._counts)

    def counts_among(self, start: int, stop: int) -> dict[int, int]:
        """`counts` for a stretch of the run."""
        return {result: self.ranks.count(rank, start, stop) for result, rank in self._rank.items()}


class _DiceGroup:
    """Dice with at most 256 outcomes between them, so that a roll is one byte."""

    def __init__(self, dice: list[dict[int, Fraction]]) -> None:
        self.outcomes = list(product(*dice))
        chances = [prod(each) for each in product(*(die.values() for die in dice))]
        self._chances = list(map(float, chances)) if len(set(chances)) > 1 else None
        self._faces = [bytes(die).ljust(_BYTES) for die in zip(*self.outcomes, strict=True)]

    def draw(self, random: Random, times: int) -> bytes:
        count = len(self.outcomes)
        if self._chances:
            return bytes(random.choices(range(count), self._chances, k=times))
        # Bytes beyond the last whole multiple are dropped, so every outcome has the same chance.
        outcome = (bytes(range(count)) * _BYTES)[:_BYTES]
        spare = bytes(range(_BYTES - _BYTES % count, _BYTES))
        drawn = b""
        while len(drawn) < times:
            drawn += random.randbytes(times - len(drawn)).translate(outcome, spare)
        return drawn

    def faces(self, drawn: bytes) -> list[bytes]:
        return [drawn.translate(die) for die in self._faces]


def mystery_weights(random: Random, die: Die) -> tuple[int, ...]:
    """`die`'s own one time in three; otherwise one face is two or three times as likely."""
    heavy, times = random.choice(die.faces), random.choice((1, 2, 3))
    pairs = zip(die.faces, die.weights, strict=True)
    return tuple(weight * times if face == heavy else weight for face, weight in pairs)
