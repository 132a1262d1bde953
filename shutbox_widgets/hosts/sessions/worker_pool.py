"""Decides which worker runs each page, and opens a page again when its worker will not do.

Opening again loses nothing: the new widgets load their records, and the browser sends its
unanswered taps to them, as after a refresh.
"""

import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Any

from .page import Answer, PageUpdate
from .worker import Close, Open, Release, Tap, TooHeavy
from .worker_process import Ended, Limits, Overran, WorkerProcess

_GIB = 2**30
# Nearly every page is in a usual worker, where an answer takes milliseconds.
USUAL = Limits(seconds=2, memory=_GIB)
# All of a class's heavy solving is in one worker, so that it has one cache and one budget.
HEAVY = Limits(seconds=60, memory=2 * _GIB, budget=3 * _GIB // 2, gives_way=True)
# A page that has overrun gets one more chance, among its like.
SLOW = Limits(seconds=20, memory=2 * _GIB, budget=_GIB, gives_way=True)

_PAGES_FOR_A_WORKER = 100
_MOST_WORKERS = 4
# Once might be bad luck, or a worker that was killed from outside.
_OVERRUNS_FOR_SLOW = 2
_GRUDGE_SECONDS = 600
# A server may stay up for weeks for one homework, and its workers are most of its memory.
IDLE_SECONDS = 600
_FAILED = json.dumps(PageUpdate(cells=[], frames={}, tapped="", reply=None, failed=True))

_log = logging.getLogger(__name__)


class WorkerPool:
    """A few usual workers, and the other two while they have pages.

    Enough for so many `pupils`, and at least `fewest`, are started ahead of need.
    """

    def __init__(self, pupils: int, fewest: int = 2) -> None:
        wanted = -(-pupils // _PAGES_FOR_A_WORKER)
        self._usual = min(max(wanted, fewest), _MOST_WORKERS)
        self._starts_ahead = bool(pupils)
        self._pages: dict[WorkerProcess, set[int]] = {}
        self._limits: dict[WorkerProcess, Limits] = {}
        self._overruns: Counter[tuple[object, Limits]] = Counter()
        self._last_overrun = self._last_use = 0.0
        self._closed = False
        self.numbers = count()
        self.get_ready()

    def get_ready(self) -> None:
        """Someone has come, and may soon open a page."""
        self._last_use = time.monotonic()
        if self._starts_ahead and not self._closed:
            for _ in range(self._usual - len(self._like(USUAL))):
                self._start(USUAL)

    def end_if_idle(self) -> None:
        """End every worker, if no page has been open for a long while."""
        if any(self._pages.values()):
            self._last_use = time.monotonic()
        elif time.monotonic() - self._last_use > IDLE_SECONDS:
            for worker in list(self._pages):
                self._end(worker)

    def limits_for(self, notebook: object) -> Limits | None:
        """Where a page of this notebook should open; None if it is known never to finish."""
        if time.monotonic() - self._last_overrun > _GRUDGE_SECONDS:
            self._overruns.clear()
        if self._overruns[notebook, USUAL] < _OVERRUNS_FOR_SLOW:
            return USUAL
        return None if self._overruns[notebook, SLOW] else SLOW

    def blame(self, notebook: object, limits: Limits) -> None:
        """Note an overrun, so that a whole class on a lesson that loops stops few workers."""
        self._overruns[notebook, limits] += 1
        self._last_overrun = time.monotonic()

    def join(self, page: int, limits: Limits) -> WorkerProcess | None:
        """The least busy worker of this kind; None once the pool is closed."""
        if self._closed:
            return None
        like = self._like(limits)
        least = min((len(self._pages[each]) for each in like), default=0)
        if limits is USUAL and least:
            wanted = _MOST_WORKERS if least >= _PAGES_FOR_A_WORKER else self._usual
        else:
            wanted = 1
        if len(like) < wanted:
            like.append(self._start(limits))
        worker = min(like, key=lambda each: len(self._pages[each]))
        self._pages[worker].add(page)
        self._last_use = time.monotonic()
        return worker

    async def leave(self, page: int, worker: WorkerProcess) -> None:
        if (pages := self._pages.get(worker)) is None:
            return
        pages.discard(page)
        if not pages and self._limits[worker] is not USUAL:
            self._end(worker)
        with suppress(Ended, Overran):
            await worker.ask(Close(page))

    async def release(self, file: str) -> None:
        """Have every worker close this class's file. Its pages must have been closed first."""
        for worker in list(self._pages):
            with suppress(Ended, Overran):
                # As a slice, it comes after all that those pages had already asked for.
                await worker.ask(Release(file), is_slice=True)

    def close(self) -> None:
        self._closed = True
        for worker in list(self._pages):
            self._end(worker)

    def _like(self, limits: Limits) -> list[WorkerProcess]:
        for worker in [each for each in self._pages if each.has_ended]:
            self._end(worker)
        return [each for each in self._pages if self._limits[each] is limits]

    def _start(self, limits: Limits) -> WorkerProcess:
        worker = WorkerProcess(limits)
        self._pages[worker], self._limits[worker] = set(), limits
        return worker

    def _end(self, worker: WorkerProcess) -> None:
        worker.kill()
        del self._pages[worker], self._limits[worker]


class PooledPage:
    """One browser's page. `session` holds its `Session`'s arguments, and answers go to `show`.

    `notebook` names the notebook as it is now, so that a mended one is forgiven.
    """

    def __init__(
        self,
        pool: WorkerPool,
        notebook: object,
        session: dict[str, Any],
        sources: list[str],
        show: Callable[[Answer], Awaitable[None]],
    ) -> None:
        self._pool, self._notebook, self._show = pool, notebook, show
        self._number = next(pool.numbers)
        self._opening = Open(self._number, session, sources)
        self._limits: Limits | None = USUAL
        self._worker: WorkerProcess | None = None
        self._closed = False

    async def open(self) -> None:
        """Run its cells, in one worker after another until one will do."""
        while not self._closed:
            await self._leave()
            if self._limits in (USUAL, SLOW):
                known = self._pool.limits_for(self._notebook)
                self._limits = self._limits if known is USUAL else known
            self._worker = self._limits and self._pool.join(self._number, self._limits)
            if not self._worker:
                return await self._show(Answer(_FAILED))
            if await self._ask(self._worker, self._opening):
                return None
        return None

    async def tap(self, text: str, data: bytes | None, *, is_slice: bool) -> None:
        """Pass on a message from the browser. Call this only once the last call is over."""
        tap = Tap(self._number, text, data)
        if self._worker and not await self._ask(self._worker, tap, is_slice):
            await self.open()

    async def close(self) -> None:
        self._closed = True
        await self._leave()

    async def _leave(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            await self._pool.leave(self._number, worker)

    async def _ask(
        self, worker: WorkerProcess, request: Open | Tap, is_slice: bool = False
    ) -> bool:
        """Whether it was answered. If not, `_limits` says where the page should go."""
        try:
            answer = await worker.ask(request, is_slice=is_slice)
        except Ended:
            return False
        except Overran:
            if self._limits is USUAL or (self._limits and isinstance(request, Open)):
                self._pool.blame(self._notebook, self._limits)
            self._limits = SLOW if self._limits is USUAL else None
            if not self._limits and not self._closed:
                _log.warning("%s was stopped: it crashed, or took too long.", self._notebook)
            return False
        if isinstance(answer, TooHeavy):
            self._limits = HEAVY
            return False
        await self._show(answer)
        return True
