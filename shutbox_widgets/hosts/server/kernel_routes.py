"""The three requests that a page makes about its kernel. Each is for the kernel's owner alone."""

from typing import Any

import tornado.web
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler

from ..jupyter.kernel import Kernel
from .handlers import SiteHandler

_MOST_PARTS = 1000


class KernelModelHandler(SiteHandler):
    def get(self, kernel_id: str) -> None:
        lease = self.kernels.find(kernel_id, self.visitor)
        if not lease or not lease.kernel.is_alive:
            raise tornado.web.HTTPError(404)
        self.finish(self.kernel_manager.kernel_model(kernel_id))


class KernelSocketHandler(KernelWebsocketHandler):
    """Jupyter's own socket. Its kernel manager lets only widgets' messages through."""

    _kernel: Kernel

    async def pre_get(self) -> None:
        user = self.current_user
        lease = user and self.settings["kernels"].find(self.kernel_id, user.username)
        if not lease or not lease.kernel.is_open:
            raise tornado.web.HTTPError(403)
        self._kernel = lease.kernel
        await super().pre_get()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter would look for an error page that Voilà lacks, and print a traceback."""
        self.finish()

    async def open(self, kernel_id: str) -> None:
        # Otherwise a message can wait 40 ms behind the one before it.
        self.set_nodelay(True)
        self._kernel.sockets.add(self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self._kernel.sockets.discard(self)
        super().on_close()

    def on_message(self, message: str | bytes) -> None:
        try:
            # The count of parts comes first, and Jupyter would loop for as long as it claims.
            if self.selected_subprotocol and int.from_bytes(message[:8], "little") > _MOST_PARTS:  # type: ignore[arg-type]
                raise ValueError
            super().on_message(message)
        except Exception:
            self.close(1003)


class GoodbyeHandler(SiteHandler):
    """The beacon that a page sends as it closes."""

    def post(self, kernel_id: str) -> None:
        if lease := self.kernels.find(kernel_id, self.visitor):
            self.kernels.release(lease)
        self.set_status(204)
