"""One ordinary ipykernel, on which Voilà's executor runs a page."""

import asyncio
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import psutil
import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.paths import jupyter_runtime_dir
from jupyter_core.utils import ensure_dir_exists
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbclient.exceptions import CellExecutionError
from voila.execute import VoilaExecutor

from ..processes import ONE_THREAD, lower_priority
from . import kernel_page

# All that widgets need. Above all, no request to run code.
_ALLOWED = ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]
_STARTUP_SECONDS = 120

_log = logging.getLogger(__name__)


class Socket(Protocol):
    def close(self) -> None:
        """Hang up on the page."""


class _Executor(VoilaExecutor):  # type: ignore[misc]
    def process_message(self, *message: Any) -> Any:
        """An `Output` widget answers past asyncio, which can then sleep through the cell's reply.

        Asking the socket for its events wakes whoever is waiting for them.
        """
        try:
            return super().process_message(*message)
        finally:
            self.kc.shell_channel.socket.get(zmq.EVENTS)


def kernel_manager(voila: Any) -> Any:
    """Jupyter's own. It starts this Python, whichever other kernels the user has installed."""
    ensure_dir_exists(jupyter_runtime_dir(), 0o700)
    return AsyncMappingKernelManager(
        parent=voila,
        connection_dir=jupyter_runtime_dir(),
        kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
        allowed_message_types=_ALLOWED,
        root_dir=voila.root_dir,
    )


class Kernel:
    """Its page may connect once it `is_open`. One that `gives_way` has a low priority."""

    def __init__(self, manager: Any, gives_way: bool, kernel_id: str) -> None:
        self.id, self._manager, self._gives_way = kernel_id, manager, gives_way
        self.sockets: set[Socket] = set()
        self.is_open = self.is_alive = False
        self._client: Any = None
        self._shutdown: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._manager.start_kernel(
            kernel_id=self.id,
            cwd=self._manager.root_dir,
            env={**os.environ, **ONE_THREAD, "VOILA_KERNEL_ID": self.id},
            # Each kernel would warn the teacher that its loopback socket is not encrypted.
            extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        )
        process = self._manager.get_kernel(self.id)
        # Jupyter starts another in its place, which is empty and of no use to the page.
        process.add_restart_callback(self._has_died)
        self.is_alive = True
        self._client = process.client()
        self._client.start_channels(stdin=False, hb=False, control=False)
        await self._client.wait_for_ready(_STARTUP_SECONDS)
        await self._call(kernel_page.warm_up)

    async def run(self, notebook: Any, *page: object) -> None:
        """Fill in the notebook's outputs. `page` is for `kernel_page.begin`."""
        await self._call(kernel_page.begin, *page)
        if self._gives_way:
            lower_priority(psutil.Process(self._manager.get_kernel(self.id).provisioner.pid))
        # With the default wait of 4 s, a busy machine drops outputs and serves a blank page.
        executor = _Executor(notebook, iopub_timeout=60, timeout=120)
        executor.kc = self._client
        try:
            for index, cell in enumerate(notebook.cells):
                await executor.execute_cell(cell, None, index, store_history=False)
        except CellExecutionError as error:
            _log.error("A cell failed:\n%s", error)
        finally:
            self._client.stop_channels()
        self.is_open = True

    async def end(self) -> None:
        """Kill it, with whatever it has started. This is safe at any stage."""
        self.is_alive = self.is_open = False
        for socket in list(self.sockets):
            socket.close()
        if self.id in self._manager:
            # Jupyter cannot take up a shutdown that was cancelled, so every caller waits for one.
            self._shutdown = self._shutdown or asyncio.create_task(
                self._manager.shutdown_kernel(self.id, now=True)
            )
            with suppress(RuntimeError):  # It was still starting, and failed.
                await asyncio.shield(self._shutdown)
        if self._client:
            self._client.stop_channels()

    def _has_died(self) -> None:
        self.is_alive = False

    async def _call(self, function: Callable[..., None], *arguments: object) -> None:
        """The arguments are plain values, whose `repr` is Python that only spells them out."""
        module = f"__import__({function.__module__!r}, fromlist=['*'])"
        code = f"{module}.{function.__name__}(*{arguments!r})"
        async with asyncio.timeout(_STARTUP_SECONDS):
            reply = await self._client.execute(code, silent=True, reply=True)
        if reply["content"]["status"] != "ok":
            raise ChildProcessError("\n".join(reply["content"].get("traceback", ())))
