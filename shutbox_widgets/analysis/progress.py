"""A progress bar that shows only on long runs."""

import sys
from time import monotonic

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_WIDTH = 30


class ProgressBar:
    """Call it with (done, total). It redraws one line of stderr, which notebooks honour too."""

    def __init__(self) -> None:
        self._due = monotonic() + _QUIET_SECONDS
        self._drawn = False

    def __call__(self, done: int, total: int) -> None:
        finished = done == total
        if self._drawn if finished else monotonic() >= self._due:
            self._due, self._drawn = monotonic() + _REDRAW_SECONDS, True
            bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, "-")
            line = f"\r[{bar}] {100 * done // total:3}% of {total:,} turns"
            print(line, end="\n" if finished else "", file=sys.stderr, flush=True)
