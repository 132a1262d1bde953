"""The three requests that a page makes about its kernel. Each is for the kernel's owner alone."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import tornado.web
from jupyter_server.services.kernels.connection import base as wire
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.websocket import WebSocketClosedError

from .handlers import SiteHandler
from .kernel import Kernel
from .line import PARTS, message_of

# All that widgets need. Above all, no request to run code.
_ALLOWED = ("comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request")
_BINARY = "v1.kernel.websocket.jupyter.org"
_MOST_PARTS = 1000
_wire: Any = wire


class KernelModelHandler(SiteHandler):
    def get(self, kernel_id: str) -> None:
        lease = self.kernels.find(kernel_id, self.visitor)
        if not lease or not lease.kernel.is_alive:
            raise tornado.web.HTTPError(404)
        self.finish(
            {
                "id": kernel_id,
                "name": "python3",
                "execution_state": "idle",
                "last_activity": datetime.now(UTC).isoformat(),
                "connections": len(lease.kernel.listeners),
            }
        )


class KernelSocketHandler(KernelWebsocketHandler):
    """Passes widgets' messages both ways, in Jupyter's binary form or its older JSON."""

    _kernel: Kernel

    async def pre_get(self) -> None:
        user = self.current_user
        lease = user and self.settings["kernels"].find(self.kernel_id, user.username)
        if not lease or not lease.kernel.is_open:
            raise tornado.web.HTTPError(403)
        self._kernel = lease.kernel

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter would look for an error page that Voilà lacks, and print a traceback."""
        self.finish()

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return _BINARY if _BINARY in subprotocols else None

    async def open(self, kernel_id: str) -> None:
        super(KernelWebsocketHandler, self).open()  # Starts the pings.
        # Otherwise a message can wait 40 ms behind the one before it.
        self.set_nodelay(True)
        self._kernel.listeners.add(self)

    def on_close(self) -> None:
        self._kernel.listeners.discard(self)

    async def on_message(self, message: str | bytes) -> None:
        try:
            channel, parts = self._read(message)
            allowed = channel == "shell" and json.loads(parts[0])["msg_type"] in _ALLOWED
        except Exception:
            self.close(1003)
            return
        if allowed:
            await self._kernel.pass_on(parts)

    def hear(self, channel: str, parts: list[bytes]) -> None:
        with suppress(WebSocketClosedError):
            message = self._written(channel, parts)
            # Tornado would log each message that the closing of a page overtakes.
            sent = self.write_message(message, binary=isinstance(message, bytes))
            sent.add_done_callback(lambda done: done.cancelled() or done.exception())

    def _read(self, message: str | bytes) -> tuple[str, list[bytes]]:
        if self.selected_subprotocol:
            # The count of parts comes first, and Jupyter would loop for as long as it claims.
            if int.from_bytes(bytes(message[:8]), "little") > _MOST_PARTS:  # type: ignore[arg-type]
                raise ValueError
            channel, parts = _wire.deserialize_msg_from_ws_v1(message)
            return channel, parts
        is_text = isinstance(message, str)
        whole = json.loads(message) if is_text else _wire.deserialize_binary_message(message)
        packed = [json.dumps(whole[name]).encode() for name in PARTS]
        return whole.get("channel", "shell"), packed + ([] if is_text else whole["buffers"])

    def _written(self, channel: str, parts: list[bytes]) -> str | bytes:
        if self.selected_subprotocol:
            return bytes(_wire.serialize_msg_to_ws_v1(parts, channel))
        whole = {**message_of(parts), "channel": channel}
        if whole["buffers"]:
            return bytes(_wire.serialize_binary_message(whole))
        return json.dumps(whole)


class GoodbyeHandler(SiteHandler):
    """The beacon that a page sends as it closes."""

    def post(self, kernel_id: str) -> None:
        if lease := self.kernels.find(kernel_id, self.visitor):
            self.kernels.release(lease)
        self.set_status(204)
