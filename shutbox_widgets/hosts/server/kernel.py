"""The server's side of one kernel: its process, and the line to it."""

import asyncio
import os
import secrets
import signal
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any, Protocol

import psutil
from jupyter_client.session import Session

from .launchers import Launcher
from .line import GREETING, LENGTH, LOOPBACK, MOVE, PARTS, Call, framed, message_of, unframed

_SESSION: Any = Session(key=b"")


class Listener(Protocol):
    """An open page."""

    def hear(self, channel: str, parts: list[bytes]) -> None:
        """Take a message: its header, parent, metadata and content, and then any buffers."""


class Kernel:
    """What it says goes to `client` while its notebook runs, and after `open` to `listeners`."""

    def __init__(self, kernel_id: str) -> None:
        self.id, self.pid = kernel_id, 0
        self.client = _Client(self)
        self.listeners: set[Listener] = set()
        self.is_open = False
        self._process: psutil.Process | None = None
        self._writer: asyncio.StreamWriter | None = None
        self._reading: asyncio.Task[None] | None = None

    @property
    def is_alive(self) -> bool:
        return self._reading is not None and not self._reading.done()

    async def start(self, launcher: Launcher, ahead: bool) -> None:
        """Start its process, and wait until that has called back. `ahead` is for a spare."""
        token = secrets.token_hex(16)
        greeted = asyncio.Event()

        async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with suppress(EOFError, OSError):
                given, pid = GREETING.unpack(await reader.readexactly(GREETING.size))
                if secrets.compare_digest(given, token.encode()):
                    self.pid, self._writer = pid, writer
                    self._reading = asyncio.create_task(self._read(reader))
                    return greeted.set()
            return writer.close()

        door = await asyncio.start_server(answer, LOOPBACK, 0)
        try:
            call = Call(door.sockets[0].getsockname()[1], token, ahead)
            self._process = psutil.Process(await launcher.launch(call))
            while not await _within(1, greeted):
                if self._process.status() == psutil.STATUS_ZOMBIE:
                    raise ChildProcessError(self._process)
        finally:
            door.close()

    async def move_to(self, folder: Path, variables: dict[str, str], *page: object) -> None:
        """Give the kernel the folder and environment of its page."""
        self.tell(_SESSION.msg(MOVE, {"folder": str(folder), "variables": variables, "page": page}))

    def open(self) -> None:
        """The notebook has run, so its page may connect."""
        self.is_open = True

    def tell(self, message: dict[str, Any]) -> None:
        """Send a message of the server's own."""
        self._write(_parts_of(message))

    async def pass_on(self, parts: list[bytes]) -> None:
        """Send a page's message. This waits while the kernel has too many to read."""
        self._write(parts)
        if self._writer:
            with suppress(OSError):
                await self._writer.drain()

    def say_it_has_gone(self) -> None:
        """Have its page offer to reconnect. A kernel that came back empty would be no use."""
        parts = _parts_of(_SESSION.msg("status", {"execution_state": "dead"}))
        for listener in list(self.listeners):
            listener.hear("iopub", parts)

    async def end(self) -> None:
        """Kill it, with whatever it has started. This is safe at any stage."""
        if self._reading and self._writer:
            self._reading.cancel()
            self._writer.transport.abort()
        if self._process:
            with suppress(psutil.Error, OSError):
                self._process.kill()
                if sys.platform != "win32":
                    os.killpg(self._process.pid, signal.SIGKILL)
            with suppress(psutil.Error):
                await asyncio.to_thread(self._process.wait, 5)

    def _write(self, parts: list[bytes]) -> None:
        if self._writer and self.is_alive:
            self._writer.write(framed("shell", parts))

    async def _read(self, reader: asyncio.StreamReader) -> None:
        with suppress(EOFError, OSError):
            while True:
                (length,) = LENGTH.unpack(await reader.readexactly(LENGTH.size))
                channel, parts = unframed(await reader.readexactly(length))
                for listener in list(self.listeners) if self.is_open else [self.client]:
                    listener.hear(channel, parts)


class _Channel(asyncio.Queue[dict[str, Any]]):
    def __init__(self, kernel: Kernel) -> None:
        super().__init__()
        self.send = kernel.tell

    async def get_msg(self, timeout: float | None = None) -> dict[str, Any]:
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                return await self.get()
        raise Empty


class _Client:
    """As much of jupyter_client's `KernelClient` as Voilà's executor uses."""

    session = _SESSION

    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self.shell_channel, self.iopub_channel = _Channel(kernel), _Channel(kernel)

    def execute(self, code: str, **options: bool) -> str:
        request = self.session.msg("execute_request", {"code": code, **options})
        self._kernel.tell(request)
        return str(request["msg_id"])

    def is_alive(self) -> bool:
        return self._kernel.is_alive

    def hear(self, channel: str, parts: list[bytes]) -> None:
        queue = self.shell_channel if channel == "shell" else self.iopub_channel
        queue.put_nowait(message_of(parts))


def _parts_of(message: dict[str, Any]) -> list[bytes]:
    return [_SESSION.pack(message[name]) for name in PARTS]


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()
