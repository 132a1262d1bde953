"""Codes with which a pupil on another device gets their alias back."""

import hmac
import time
from collections.abc import Callable

from ...classroom.store import new_code

LASTS_SECONDS = 600


class ReturnCodes:
    """Each works once, and for ten minutes."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._codes: dict[str, tuple[str, float]] = {}

    def issue(self, pupil: str) -> None:
        self._codes[pupil] = new_code(), self._clock() + LASTS_SECONDS

    def live(self) -> dict[str, str]:
        """The codes that would work now, by pupil."""
        codes, now = dict(self._codes), self._clock()
        return {pupil: code for pupil, (code, ends) in codes.items() if now < ends}

    def redeem(self, typed: str) -> str | None:
        """The pupil whose code this is, if it is anyone's."""
        for pupil, code in self.live().items():
            if hmac.compare_digest(typed.encode(errors="replace"), code.encode()):
                del self._codes[pupil]
                return pupil
        return None
