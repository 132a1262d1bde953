"""Slows down guessing at the class code."""

import time
from collections.abc import Callable

FREE_GUESSES = 10
SECONDS_PER_GUESS = 3.0

_MOST_ADDRESSES = 10_000


class GuessLimit:
    """Each address has a few wrong guesses in hand, and earns another every few seconds."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._clear_at: dict[str, float] = {}

    def allows(self, address: str) -> bool:
        """Whether `address` may guess now."""
        debt = self._clear_at.get(address, 0.0) - self._clock()
        return debt <= (FREE_GUESSES - 1) * SECONDS_PER_GUESS

    def count_wrong(self, address: str) -> None:
        """Charge `address` for a wrong guess. One made while blocked costs nothing more."""
        if self.allows(address):
            owed = max(self._clear_at.pop(address, 0.0), self._clock())
            self._clear_at[address] = owed + SECONDS_PER_GUESS
        if len(self._clear_at) > _MOST_ADDRESSES:
            del self._clear_at[next(iter(self._clear_at))]
