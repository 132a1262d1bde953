"""One kernel: its process, and the server's line to it."""

import asyncio
import os
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

import psutil
import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.launcher import launch_kernel

from .template import Template, command

_WARM_UP = f"__import__('importlib').import_module('{__package__}.warm_up').warm_up()"


class Listener(Protocol):
    """An open page."""

    def hear(self, channel: str, parts: list[bytes]) -> None:
        """Take a message: its header, parent, metadata and content, and then any buffers."""


class _Client(AsyncKernelClient):
    process: psutil.Process

    async def is_alive(self) -> bool:
        """Voilà's executor asks this while it waits for a cell."""
        return _is_running(self.process)


class Kernel:
    """The two sockets that run its notebook go on to carry its page's messages.

    Jupyter opens seven more for each connection, and what the kernel says before they have
    subscribed is lost.
    """

    def __init__(self, kernel_id: str, folder: Path) -> None:
        self.id = kernel_id
        self.listeners: set[Listener] = set()
        self.client: Any = _Client(context=zmq.asyncio.Context.instance())
        self._file = folder / f"{kernel_id}.json"
        self._process: psutil.Process | None = None
        self._sockets: dict[str, zmq.asyncio.Socket] = {}
        self._relays: list[asyncio.Task[None]] = []

    @property
    def pid(self) -> int:
        return int(self.client.process.pid)

    @property
    def is_alive(self) -> bool:
        return self._process is not None and _is_running(self._process)

    @property
    def is_open(self) -> bool:
        """Whether its page may connect."""
        return bool(self._relays)

    async def start(self, source: Template | Mapping[str, str], ahead: bool) -> None:
        """Fork a template, or start a new Python in an environment. `ahead` is for a spare."""
        if isinstance(source, Template):
            pid = await source.fork(str(self._file))
        else:
            pid = launch_kernel([*command("be_kernel"), str(self._file)], env=dict(source)).pid
        self._process = self.client.process = psutil.Process(pid)
        await self._connect()
        if ahead and not isinstance(source, Template):
            await self.run(_WARM_UP)

    async def run(self, code: str) -> None:
        """Run set-up code that leaves no trace in the page."""
        self.client.execute(code, silent=True)
        await self._reply()

    async def move_to(self, folder: Path, variables: dict[str, str]) -> None:
        """Give a kernel that was started ahead the folder and environment of its page."""
        await self.run(
            f"__import__('os').chdir({str(folder)!r});"
            f"__import__('os').environ.update({variables!r})"
        )

    def open(self) -> None:
        """The notebook has run: pass whatever the kernel says from now on to `listeners`."""
        self._relays = [asyncio.create_task(self._relay(channel)) for channel in self._sockets]

    async def send(self, parts: list[bytes]) -> None:
        """Pass on a page's message. This waits while the kernel has too many to read."""
        if self.is_open:
            signature = self.client.session.sign(parts[:4])
            await self._sockets["shell"].send_multipart([b"<IDS|MSG>", signature, *parts])

    def say_it_has_gone(self) -> None:
        """Have its page offer to reconnect. A kernel that came back empty would be no use."""
        session = self.client.session
        parts = session.serialize(session.msg("status", {"execution_state": "dead"}))[2:]
        for listener in list(self.listeners):
            listener.hear("iopub", parts)

    async def end(self) -> None:
        """Kill it, with whatever it has started. This is safe at any stage."""
        for relay in self._relays:
            relay.cancel()
        self._relays = []
        for socket in self._sockets.values():
            socket.close(linger=0)
        if self._process:
            with suppress(psutil.Error, OSError):
                self._process.kill()
                if sys.platform != "win32":
                    os.killpg(self._process.pid, signal.SIGKILL)
            with suppress(psutil.Error):
                await asyncio.to_thread(self._process.wait, 5)
        for file in self._file.parent.glob(f"{self.id}*"):
            with suppress(OSError):
                file.unlink()

    async def _connect(self) -> None:
        # The kernel chooses its own ports, so that two which start together cannot race for one.
        while not self._has_written_its_file():
            self._require_life()
            await asyncio.sleep(0.01)
        self._sockets = {
            "iopub": self.client.iopub_channel.socket,
            "shell": self.client.shell_channel.socket,
        }
        # Outputs are lost until the subscription has arrived, and only a message proves that.
        while True:
            self.client.kernel_info()
            await self._reply()
            if await self._sockets["iopub"].poll(100):
                return

    def _has_written_its_file(self) -> bool:
        try:
            self.client.load_connection_file(str(self._file))
        except (OSError, ValueError):
            return False
        return True

    async def _reply(self) -> None:
        while not await self._sockets["shell"].poll(1000):
            self._require_life()
        await self._sockets["shell"].recv_multipart()

    def _require_life(self) -> None:
        if not self.is_alive:
            raise ChildProcessError("The kernel ended")

    async def _relay(self, channel: str) -> None:
        while True:
            frames = await self._sockets[channel].recv_multipart()
            _, (_signature, *parts) = self.client.session.feed_identities(frames)
            for listener in list(self.listeners):
                listener.hear(channel, parts)


def _is_running(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
