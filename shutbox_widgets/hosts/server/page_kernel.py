"""IPython's kernel, made without a thread or socket so that it can be forked ready for use."""

import asyncio
import inspect
import io
import logging
import os
import socket
import sys
import threading
from contextlib import suppress
from typing import Any

from ipykernel.ipkernel import IPythonKernel
from jupyter_client.session import Session
from traitlets.config import Config

from ...classroom.link import ClassLink
from ...text.messages import notice_edits
from ...ui.session import current_session
from .line import GREETING, LENGTH, LOOPBACK, MOVE, Call, framed, message_of, unframed

_MOST_UNREAD = 100

_log = logging.getLogger(__name__)


class _Channel:
    """Stands where the kernel expects a ZeroMQ socket. Until it has a line, it drops messages."""

    def __init__(self, name: str, lock: "threading.RLock") -> None:
        self._name, self._lock = name, lock
        self.line: socket.socket | None = None

    def send_multipart(self, frames: list[Any], **_: object) -> None:
        if self.line:
            parts = frames[frames.index(b"<IDS|MSG>") + 2 :]
            with self._lock, suppress(OSError):
                self.line.sendall(framed(self._name, [bytes(part) for part in parts]))


class _Printed(io.TextIOBase):
    """Standard output, which goes to the page a line at a time. Errors go to the terminal."""

    encoding = "utf-8"

    def __init__(self, kernel: Any) -> None:
        self._kernel, self._unsent = kernel, ""

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        self._unsent += text
        if "\n" in text:
            self.flush()
        return len(text)

    def flush(self) -> None:
        text, self._unsent = self._unsent, ""
        if text:
            content = {"name": "stdout", "text": text}
            self._kernel.send_response(self._kernel.iopub_socket, "stream", content)


class PageKernel:
    """One for each process. Make it before importing ipywidgets, which then finds it."""

    def __init__(self) -> None:
        lock = threading.RLock()
        self._shell, self._iopub = _Channel("shell", lock), _Channel("iopub", lock)
        config = Config()
        config.HistoryManager.enabled = False
        os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
        self._session: Any = Session(key=b"", check_pid=False)
        self._kernel: Any = IPythonKernel.instance(
            config=config, session=self._session, iopub_socket=self._iopub, log=_log
        )
        sys.stdout = _Printed(self._kernel)

    def rehearse(self, code: str) -> None:
        """Run a cell for the sake of what it loads and caches, then forget its names."""
        shell = self._kernel.shell
        before = dict(shell.user_ns)
        request = self._session.msg("execute_request", {"code": code, "store_history": False})
        asyncio.run(self._answer({**request, "buffers": []}))
        shell.user_ns.clear()
        shell.user_ns.update(before)

    async def serve(self, call: Call) -> None:
        """Answer the server. The process ends when the server hangs up, even if it is busy."""
        line = socket.create_connection((LOOPBACK, call.port))
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        line.sendall(GREETING.pack(call.token.encode(), os.getpid()))
        self._shell.line = self._iopub.line = line
        loop, room = asyncio.get_running_loop(), threading.Semaphore(_MOST_UNREAD)
        unread: asyncio.Queue[bytes] = asyncio.Queue()

        def listen() -> None:
            with suppress(OSError), line.makefile("rb") as incoming:
                while len(length := incoming.read(LENGTH.size)) == LENGTH.size:
                    room.acquire()
                    body = incoming.read(*LENGTH.unpack(length))
                    loop.call_soon_threadsafe(unread.put_nowait, body)
            os._exit(0)

        threading.Thread(target=listen, daemon=True).start()
        while True:
            body = await unread.get()
            room.release()
            try:
                await self._answer(message_of(unframed(body)[1]))
            except Exception as error:
                _log.warning("A kernel could not answer a message: %.200r", error)

    async def _answer(self, message: dict[str, Any]) -> None:
        kind, content = message["header"]["msg_type"], message["content"]
        if kind == MOVE:
            os.environ.update(content["variables"])
            os.chdir(content["folder"])
            current_session().page, current_session().assets, link = content["page"]
            current_session().classroom = link and ClassLink(*link)
            notice_edits()  # A teacher may have changed a translation since the template read it.
            return
        if kind == "execute_request":
            content["stop_on_error"] = False  # The server sends no more cells after an error.
        self._kernel.set_parent([], message)
        try:
            answering = self._kernel.shell_handlers[kind](self._shell, [], message)
            if inspect.isawaitable(answering):
                await answering
        finally:
            sys.stdout.flush()
            # Every request ends with "idle". No page has a use for "busy".
            self._session.send(self._iopub, "status", {"execution_state": "idle"}, message)
