"""A progress bar that shows only on long runs."""

import sys
from time import monotonic

from ...text import tr_plural

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_WIDTH = 30


class ProgressBar:
    """It redraws one line of stderr, which notebooks honour too."""

    def __init__(self) -> None:
        self._next = monotonic() + _QUIET_SECONDS
        self._drawn = False

    @property
    def due(self) -> bool:
        """Whether it is time to draw."""
        return monotonic() >= self._next

    def __call__(self, done: int, turns: int) -> None:
        """Show how many of the turns have been played."""
        self.show(done / turns, turns)

    def show(self, done: float, turns: int | None = None) -> None:
        """Show the fraction done. At 1 the line is ended, if one was begun."""
        if self._drawn if done == 1 else self.due:
            self._next, self._drawn = monotonic() + _REDRAW_SECONDS, True
            bar, share = ("#" * int(_WIDTH * done)).ljust(_WIDTH, "-"), f"{int(100 * done):3}%"
            if turns:
                share = tr_plural(
                    "{share} of {count} turn", "{share} of {count} turns", turns, share=share
                )
            print(f"\r[{bar}] {share}", end="\n" * (done == 1), file=sys.stderr, flush=True)
