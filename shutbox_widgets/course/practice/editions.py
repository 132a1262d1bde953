"""A seed says which edition of the questions it draws from, so that its set can never change.

A bare seed, such as "9b", is of the first edition, which tells only each level's first story.
"9b@2" is of the second, which tells them all.
"""

import secrets

NEWEST = "@2"


def is_newest(seed: str) -> bool:
    return seed.endswith(NEWEST)


def newest(seed: str) -> str:
    """The like of `seed` in the newest edition."""
    return seed.removesuffix(NEWEST) + NEWEST


def fresh_seed(digits: int = 4) -> str:
    """A random seed of the newest edition."""
    least = 10 ** (digits - 1)
    return newest(str(least + secrets.randbelow(9 * least)))
