"""Slows down whoever asks for something too often."""

import time
from collections.abc import Callable

_MOST_ASKERS = 10_000


class RateLimit:
    """Each asker has `burst` requests in hand, and earns another every `seconds`."""

    def __init__(
        self, burst: int, seconds: float = 1.0, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._seconds, self._clock = burst, seconds, clock
        self._clear_at: dict[str, float] = {}

    def allows(self, asker: str) -> bool:
        """Whether `asker` has a request in hand."""
        debt = self._clear_at.get(asker, 0.0) - self._clock()
        return debt <= (self._burst - 1) * self._seconds

    def spend(self, asker: str) -> bool:
        """Take one of `asker`'s requests, or return False. A refusal costs nothing more."""
        if not self.allows(asker):
            return False
        self._clear_at[asker] = max(self._clear_at.pop(asker, 0.0), self._clock()) + self._seconds
        if len(self._clear_at) > _MOST_ASKERS:
            del self._clear_at[next(iter(self._clear_at))]
        return True
