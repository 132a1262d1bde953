"""One kernel for each open page: started ahead of need, capped, and cleared away."""

import asyncio
import logging
import os
import sys
import time
import uuid
from collections.abc import Coroutine
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypedDict

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from .fair_shares import LOOK_SECONDS, FairShares

# A page that never connects was abandoned while it loaded; one that disconnects may be on a
# tablet that has dozed off. A connected page is never culled, however long it sits idle.
UNCONNECTED_SECONDS = 120.0
# Spares are replaced once arrivals pause, so that they do not take the processor from a page.
QUIET_SECONDS = 2.0
_STARTUP_SECONDS = 120
# A crowd of kernels starting at once would starve those in play, and all finish late.
_STARTS_AT_ONCE = max(2, os.cpu_count() or 2)

# No page debugs or completes code, and those imports are a third of a kernel's start.
_LAUNCH = (
    "import sys; sys.modules.update(debugpy=None, jedi=None);"
    "from ipykernel.kernelapp import launch_new_instance; launch_new_instance()"
)
_WARM_UP = "from shutbox_widgets.hosts.server.warm_up import warm_up; warm_up(); del warm_up"
# Thirty kernels gain nothing from a pool of maths threads apiece.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)

_log = logging.getLogger(__name__)


class OwnPython(KernelSpecManager):
    """Runs every notebook in the server's Python, whatever kernels the user has installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        # -P keeps files in the working folder from being imported in place of the library's.
        argv = [sys.executable, "-P", "-c", _LAUNCH, "-f", "{connection_file}"]
        return KernelSpec(argv=[*argv, "--HistoryManager.enabled=False"], language="python")


class KernelCounts(TypedDict):
    """How many pages are open, and how many spares are ready out of those wanted."""

    open: int
    ready: int
    wanted: int


class Full(Exception):
    """Every place is taken."""


@dataclass
class Kernel:
    """A running kernel, and the client through which its notebook is run."""

    id: str
    manager: Any
    client: Any

    async def run(self, code: str) -> None:
        """Run set-up code that leaves no trace in the page."""
        await self.client.execute(code, silent=True, reply=True, timeout=_STARTUP_SECONDS)

    async def move_to(self, folder: Path, variables: dict[str, str]) -> None:
        """Give a kernel that was started ahead the folder and environment of its page."""
        await self.run(
            f"__import__('os').chdir({str(folder)!r});"
            f"__import__('os').environ.update({variables!r})"
        )


@dataclass(eq=False)
class Lease:
    """A kernel, started or starting, and whose page it serves. A spare is no one's."""

    kernel_id: str
    starting: asyncio.Task[Kernel]
    visitor: str = ""
    device: str = ""
    was_connected: bool = False
    seen: float = field(default_factory=time.monotonic)


class KernelPool:
    """Hands out kernels. Spares suit any notebook, unlike those of Voilà's own pool.

    A device has at most `each` pages, and all together at most `cap`, those of `exempt` aside.
    """

    def __init__(
        self,
        manager: Any,
        variables: dict[str, str],
        spares: int,
        cap: int,
        each: int,
        exempt: str = "",
    ) -> None:
        self._manager, self._exempt = manager, exempt
        self._environment = {**os.environ, **ONE_THREAD, **variables}
        self._wanted_spares, self._cap, self._each = spares, cap, each
        self._spares: list[Lease] = []
        self._leases: list[Lease] = []
        self._chores: set[asyncio.Task[Any]] = set()
        self._starts = asyncio.Semaphore(_STARTS_AT_ONCE)
        self._last_claim = 0.0
        self._tending = False

    def counts(self) -> KernelCounts:
        ready = sum(spare.starting.done() for spare in self._spares)
        return {"open": len(self._leases), "ready": ready, "wanted": self._room_for_spares()}

    def start_tending(self) -> None:
        """Begin to keep spares and to cull. The first claim does this too."""
        if not self._tending:
            self._tending = True
            self._chore(self._tend())
            self._chore(self._share_fairly())

    def claim(self, visitor: str, device: str = "") -> Lease:
        """Take a lease at once, or raise `Full`. Await `kernel_of` it, and `release` it.

        Visitors who share a `device` share its allowance of pages.
        """
        self.cull()
        device = device or visitor
        own = [lease for lease in self._leases if lease.device == device]
        if len(own) >= self._each:
            self.release(min(own, key=self._is_connected))
        capped = [lease for lease in self._leases if lease.visitor != self._exempt]
        if len(capped) >= self._cap and visitor != self._exempt:
            gone = [each for each in capped if each.was_connected and not self._is_connected(each)]
            if not gone:
                raise Full
            self.release(min(gone, key=lambda lease: lease.seen))
        self._last_claim = time.monotonic()
        self.start_tending()
        lease = self._spares.pop(0) if self._spares else self._new_lease(warm=False)
        lease.visitor, lease.device, lease.seen = visitor, device, self._last_claim
        self._leases.append(lease)
        return lease

    async def kernel_of(self, lease: Lease) -> Kernel:
        """The lease's kernel, once it has started."""
        kernel = await asyncio.shield(lease.starting)
        lease.seen = time.monotonic()
        return kernel

    def find(self, kernel_id: str, visitor: str) -> Lease | None:
        """The lease of this kernel, if it is this visitor's."""
        mine = (
            each for each in self._leases if each.kernel_id == kernel_id and each.visitor == visitor
        )
        return next(mine, None)

    def visitors(self) -> set[str]:
        """Who has a page open."""
        return {lease.visitor for lease in self._leases if self._is_connected(lease)}

    def release(self, lease: Lease) -> None:
        """End the lease and its kernel."""
        if lease in self._leases:
            self._leases.remove(lease)
            self._chore(self._end(lease.starting))

    def release_all(self, visitor: str = "") -> None:
        """End every open page, or only this visitor's."""
        for lease in [each for each in self._leases if visitor in ("", each.visitor)]:
            self.release(lease)

    def cull(self) -> None:
        """Release the leases of dead kernels and of pages that have been gone too long."""
        now = time.monotonic()
        for lease in list(self._leases):
            if self._is_connected(lease):
                lease.was_connected, lease.seen = True, now
            elif self._has_died(lease) or now - lease.seen > UNCONNECTED_SECONDS:
                self.release(lease)
        self._spares = [spare for spare in self._spares if not self._has_died(spare)]

    async def close(self) -> None:
        """End every kernel."""
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        # One by one, as `shutdown_all` fails on a kernel that was just starting or ending.
        kernels = map(self._manager.get_kernel, self._manager.list_kernel_ids())
        endings = [kernel.shutdown_kernel(now=True) for kernel in kernels]
        await asyncio.gather(*endings, return_exceptions=True)

    def _is_connected(self, lease: Lease) -> bool:
        if not lease.starting.done() or lease.kernel_id not in self._manager:
            return False
        return bool(self._manager.kernel_model(lease.kernel_id)["connections"] > 0)

    def _has_died(self, lease: Lease) -> bool:
        return lease.starting.done() and lease.kernel_id not in self._manager

    def _new_lease(self, warm: bool) -> Lease:
        # Named before it starts, so that its page's head can be sent at once.
        kernel_id = str(uuid.uuid4())
        return Lease(kernel_id, self._chore(self._start(kernel_id, warm)))

    def _room_for_spares(self) -> int:
        # Open pages count against the spares, to save memory, but half are always kept for the
        # moment when the whole class turns to another page.
        in_use = len(self._leases)
        least = (self._wanted_spares + 1) // 2
        return max(0, min(max(self._wanted_spares - in_use, least), self._cap - in_use))

    def _chore(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

    async def _tend(self) -> None:
        while True:
            self.cull()
            quiet = time.monotonic() - self._last_claim > QUIET_SECONDS
            starting = sum(not spare.starting.done() for spare in self._spares)
            wanted = len(self._spares) < self._room_for_spares()
            # None is left queueing, as it would then start in the midst of the next arrivals.
            if quiet and wanted and starting < _STARTS_AT_ONCE:
                self._spares.append(self._new_lease(warm=True))
            await asyncio.sleep(0.2)

    async def _share_fairly(self) -> None:
        shares = FairShares()
        while True:
            in_play = (each.kernel_id for each in self._leases if self._is_connected(each))
            shares.look(self._manager.get_kernel(each).provisioner.pid for each in in_play)
            await asyncio.sleep(LOOK_SECONDS)

    async def _start(self, kernel_id: str, warm: bool) -> Kernel:
        async with self._starts:
            return await self._launch(kernel_id, warm)

    async def _launch(self, kernel_id: str, warm: bool) -> Kernel:
        await self._manager.start_kernel(
            kernel_id=kernel_id, kernel_name="python3", env=self._environment
        )
        manager = self._manager.get_kernel(kernel_id)
        kernel = Kernel(kernel_id, manager, manager.client())
        try:
            kernel.client.start_channels(stdin=False, hb=False, control=False)
            await kernel.client.wait_for_ready(timeout=_STARTUP_SECONDS)
            if warm:
                await kernel.run(_WARM_UP)
        except Exception:
            _log.exception("A kernel did not start")
            await self._shut_down(kernel)
            raise
        return kernel

    async def _end(self, starting: asyncio.Task[Kernel]) -> None:
        await asyncio.wait([starting])
        if not starting.cancelled() and not starting.exception():
            await self._shut_down(starting.result())

    async def _shut_down(self, kernel: Kernel) -> None:
        kernel.client.stop_channels()
        if kernel.id in self._manager:
            await self._manager.shutdown_kernel(kernel.id, now=True)
