"""One kernel for each open page: started ahead of need, capped, and cleared away."""

from __future__ import annotations

import asyncio
import logging
import math
import os
import time
import uuid
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .kernel import Kernel

# A page that never connects was abandoned while it loaded; one that disconnects may be on a
# tablet that has dozed off. A connected page is never culled, however long it sits idle.
UNCONNECTED_SECONDS = 120.0
# The spare is replaced once arrivals pause, so that it does not take the processor from a page.
QUIET_SECONDS = 0.7
# A crowd of kernels starting at once would starve those in play, and all finish late.
_STARTS_AT_ONCE = max(2, os.cpu_count() or 2)

_log = logging.getLogger(__name__)


class Full(Exception):
    """Every place is taken."""


@dataclass(eq=False)
class Lease:
    """A kernel, started or starting, and whose page it serves. A spare is no one's."""

    kernel: Kernel
    starting: asyncio.Task[None]
    visitor: str = ""
    device: str = ""
    was_connected: bool = False
    seen: float = field(default_factory=time.monotonic)

    @property
    def kernel_id(self) -> str:
        return self.kernel.id

    @property
    def is_connected(self) -> bool:
        return bool(self.kernel.sockets)

    @property
    def has_died(self) -> bool:
        return self.starting.done() and not self.kernel.is_alive


class KernelPool:
    """Hands out kernels. Its spare suits any notebook, unlike those of Voilà's own pool.

    A device has at most `each` pages, and all together at most `cap`, those of `exempt` aside.
    The spare is kept for `spare_seconds` after a claim, or by default from the start.
    """

    def __init__(
        self,
        make: Callable[[str], Kernel],
        cap: int,
        each: int,
        exempt: str = "",
        spare_seconds: float = math.inf,
    ) -> None:
        self._make, self._cap, self._each, self._exempt = make, cap, each, exempt
        self._spare: Lease | None = None
        self._leases: list[Lease] = []
        self._kernels: set[Kernel] = set()
        self._chores: set[asyncio.Task[Any]] = set()
        self._starts = asyncio.Semaphore(_STARTS_AT_ONCE)
        self._spare_seconds, self._last_claim = spare_seconds, -math.inf
        self._tending = False

    def start_tending(self) -> None:
        """Begin to keep a spare and to cull. The first claim does this too."""
        if not self._tending:
            self._tending = True
            self._chore(self._tend())

    def claim(self, visitor: str, device: str = "") -> Lease:
        """Take a lease at once, or raise `Full`. Await `kernel_of` it, and `release` it.

        Visitors who share a `device` share its allowance of pages.
        """
        self._note_who_is_here()
        device = device or visitor
        own = [lease for lease in self._leases if lease.device == device]
        if len(own) >= self._each:
            self.release(min(own, key=lambda lease: lease.is_connected))
        capped = [lease for lease in self._leases if lease.visitor != self._exempt]
        if len(capped) >= self._cap and visitor != self._exempt:
            gone = [each for each in capped if each.was_connected and not each.is_connected]
            if not gone:
                raise Full
            self.release(min(gone, key=lambda lease: lease.seen))
        self._last_claim = time.monotonic()
        self.start_tending()
        self._cull_spare()
        lease, self._spare = self._spare or self._new_lease(), None
        lease.visitor, lease.device, lease.seen = visitor, device, self._last_claim
        self._leases.append(lease)
        return lease

    async def kernel_of(self, lease: Lease) -> Kernel:
        """The lease's kernel, once it has started."""
        await asyncio.shield(lease.starting)
        lease.seen = time.monotonic()
        return lease.kernel

    def find(self, kernel_id: str, visitor: str) -> Lease | None:
        """The lease of this kernel, if it is this visitor's."""
        mine = (
            each for each in self._leases if each.kernel_id == kernel_id and each.visitor == visitor
        )
        return next(mine, None)

    def release(self, lease: Lease) -> asyncio.Task[None] | None:
        """End the lease. Returns the task that ends its kernel, unless it was over already."""
        if lease not in self._leases:
            return None
        self._leases.remove(lease)
        return self._chore(self._end(lease))

    def cull(self) -> None:
        """Release the leases of dead kernels and of pages that have been gone too long."""
        self._note_who_is_here()
        for lease in list(self._leases):
            gone = time.monotonic() - lease.seen > UNCONNECTED_SECONDS and not lease.is_connected
            if gone or lease.has_died:
                self.release(lease)
        self._cull_spare()

    async def close(self) -> None:
        """End every kernel."""
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await asyncio.gather(*(kernel.end() for kernel in self._kernels))

    def _note_who_is_here(self) -> None:
        for lease in self._leases:
            if lease.is_connected:
                lease.was_connected, lease.seen = True, time.monotonic()

    @property
    def _wants_spare(self) -> bool:
        return time.monotonic() - self._last_claim <= self._spare_seconds

    def _cull_spare(self) -> None:
        if self._spare and (self._spare.has_died or not self._wants_spare):
            self._chore(self._end(self._spare))
            self._spare = None

    def _new_lease(self) -> Lease:
        # Named before it starts, so that its page's head can be sent at once.
        kernel = self._make(str(uuid.uuid4()))
        self._kernels.add(kernel)
        return Lease(kernel, self._chore(self._start(kernel)))

    def _chore(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

    async def _tend(self) -> None:
        while True:
            self.cull()
            quiet = time.monotonic() - self._last_claim > QUIET_SECONDS
            if quiet and self._wants_spare and not self._spare and len(self._leases) < self._cap:
                self._spare = self._new_lease()
            await asyncio.sleep(0.2)

    async def _start(self, kernel: Kernel) -> None:
        try:
            async with self._starts:
                await kernel.start()
        except Exception:
            _log.exception("A kernel did not start")
            self._last_claim = time.monotonic() + UNCONNECTED_SECONDS  # No spare for a while.
            await kernel.end()
            raise

    async def _end(self, lease: Lease) -> None:
        await asyncio.gather(lease.starting, return_exceptions=True)
        await lease.kernel.end()
        self._kernels.discard(lease.kernel)
