"""Dice whose weights stay in Python. The browser keeps only a token to draw them from."""

import secrets
from dataclasses import dataclass, field
from random import Random

from ...analysis.simulating.sampling import mystery_weights
from ...chance.die import Die


@dataclass
class Mystery:
    """An empty `token` means the dice that the author gave, or else the `seed`'s first."""

    seed: str | None
    die: Die
    given: tuple[float, ...] | None
    token: str = field(init=False)

    def __post_init__(self) -> None:
        self.token = secrets.token_hex(8) if self.seed is None and not self.given else ""

    def weights(self, die: Die) -> tuple[float, ...]:
        """The secret weights of the faces of `die`."""
        if self.given and not self.token and die == self.die:
            return self.given
        return mystery_weights(Random(f"{self.seed}{self.token}"), die)

    def renew(self, fresh: str) -> None:
        """Take other dice. With a seed, each set follows from the one before."""
        self.token = fresh if self.seed is None else f"/{Random(self.token).getrandbits(48):x}"

    def generator(self, id: str, serial: int) -> Random:
        """The random numbers of a run. A seed's first run follows on from its first mystery."""
        if self.seed is None or serial:
            return Random(id if self.seed is None else f"{self.seed}#{serial}")
        random = Random(self.seed)
        if not self.given:
            mystery_weights(random, self.die)
        return random
