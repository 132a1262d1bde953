"""Keeps one pupil's long calculation from slowing everyone else's taps."""

import sys
from collections.abc import Iterable
from contextlib import suppress

import psutil

LOOK_SECONDS = 2.0
# Of processor time between two looks. A tap takes about a hundredth of a second.
_HEAVY_SECONDS = 0.5


class FairShares:
    """A kernel that is seen working hard gives way to all others, until its page closes."""

    def __init__(self) -> None:
        self._used: dict[int, float] = {}

    def look(self, pids: Iterable[int]) -> None:
        """Call this every `LOOK_SECONDS` with the kernels whose pages have opened."""
        before, self._used = self._used, {}
        for pid in pids:
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                self._used[pid] = used = sum(process.cpu_times()[:2])
                if used - before.get(pid, used) > _HEAVY_SECONDS:
                    _give_way(process)


def _give_way(process: psutil.Process) -> None:
    if sys.platform == "win32":
        process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        process.nice(max(process.nice(), 10))
