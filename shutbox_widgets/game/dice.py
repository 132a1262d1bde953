"""Six-sided dice: every outcome, and repeatable random rolls."""

import hashlib
from itertools import product

Faces = tuple[int, ...]

FACES = range(1, 7)


def outcomes(dice: int) -> tuple[Faces, ...]:
    """The equally likely ordered results of rolling `dice` dice."""
    return tuple(product(FACES, repeat=dice))


def seeded_roll(seed: str, number: int) -> tuple[int, int]:
    """The two faces of roll `number` under `seed`; a one-die roll uses the first.

    A hash, not a generator, so that no Python version or earlier choice can change a roll.
    """
    digest = hashlib.sha256(f"{seed}:{number}".encode()).digest()
    first, second = divmod(int.from_bytes(digest, "big") % 36, 6)
    return first + 1, second + 1
