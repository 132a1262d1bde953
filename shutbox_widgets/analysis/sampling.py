"""Random rolls of any dice, fair or loaded. No numpy: a class rolls in thirty kernels."""

from itertools import product
from math import prod
from random import Random

from ..chance.die import Die
from ..game.dice import Faces
from .experiment import Experiment

MOST_ROLLS = 1_000_000

_BYTES = 256


class Run:
    """Every roll so far, in bytes: each die's faces, and the `ranks` of the results."""

    def __init__(self, experiment: Experiment, random: Random) -> None:
        self.experiment, self._random = experiment, random
        self.ranks = bytearray()
        self._faces = [bytearray() for _ in experiment.dice]
        self._rank = {result: rank for rank, result in enumerate(experiment.results)}
        self._dice = [
            {face: float(chance) for face, chance in die.items()} for die in experiment.face_chances
        ]
        self._fair = experiment.fair
        few = prod(map(len, self._dice)) <= _BYTES
        self._outcomes = list(product(*self._dice)) if few else []
        self._chances = (
            [prod(each) for each in product(*map(dict.values, self._dice))] if few else []
        )
        ranks = [self._rank[experiment.of(faces)] for faces in self._outcomes]
        columns = [ranks, *zip(*self._outcomes, strict=True)]
        self._lookups = [bytes(column).ljust(_BYTES) for column in columns]

    @property
    def faces(self) -> list[Faces]:
        """Each roll's faces, in order."""
        return list(zip(*self._faces, strict=True))

    @property
    def last(self) -> Faces:
        """The latest roll's faces; none before the first."""
        return tuple(faces[-1] for faces in self._faces if faces)

    def roll(self, times: int) -> None:
        """Roll `times` more. Each roll draws faces, never a result."""
        if self._outcomes:
            drawn = self._draw_outcomes(times)
            ranks, *faces = (drawn.translate(lookup) for lookup in self._lookups)
        else:
            choose = self._random.choices
            faces = [bytes(choose(list(die), list(die.values()), k=times)) for die in self._dice]
            results = map(self.experiment.of, zip(*faces, strict=True))
            ranks = bytes(map(self._rank.__getitem__, results))
        self.ranks += ranks
        for column, more in zip(self._faces, faces, strict=True):
            column += more

    def counts(self, start: int = 0, stop: int | None = None) -> dict[int, int]:
        """{result: how often}, for every result, among these rolls."""
        return {result: self.ranks.count(rank, start, stop) for result, rank in self._rank.items()}

    def _draw_outcomes(self, times: int) -> bytes:
        count = len(self._outcomes)
        if not self._fair:
            return bytes(self._random.choices(range(count), self._chances, k=times))
        # Bytes beyond the last whole multiple are dropped, so every outcome has the same chance.
        outcome = (bytes(range(count)) * _BYTES)[:_BYTES]
        spare = bytes(range(_BYTES - _BYTES % count, _BYTES))
        drawn = b""
        while len(drawn) < times:
            drawn += self._random.randbytes(times - len(drawn)).translate(outcome, spare)
        return drawn


def mystery_weights(random: Random, die: Die) -> tuple[int, ...]:
    """`die`'s own one time in three; otherwise one face is two or three times as likely."""
    heavy, times = random.choice(die.faces), random.choice((1, 2, 3))
    pairs = zip(die.faces, die.weights, strict=True)
    return tuple(weight * times if face == heavy else weight for face, weight in pairs)
