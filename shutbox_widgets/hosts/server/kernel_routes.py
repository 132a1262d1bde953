"""The three requests that a page makes about its kernel. Each is for the kernel's owner alone."""

from typing import Any

import tornado.web
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .handlers import SiteHandler


class KernelModelHandler(SiteHandler):
    def get(self, kernel_id: str) -> None:
        if not self.kernels.find(kernel_id, self.visitor) or kernel_id not in self.kernel_manager:
            raise tornado.web.HTTPError(404)
        manager: Any = self.kernel_manager
        self.finish(manager.kernel_model(kernel_id))


class KernelSocketHandler(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Voilà's websocket, which passes widgets' messages and refuses requests to run code."""

    async def pre_get(self) -> None:
        user = self.current_user
        if not user or not self.settings["kernels"].find(self.kernel_id, user.username):
            raise tornado.web.HTTPError(403)
        await super().pre_get()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter would look for an error page that Voilà lacks, and print a traceback."""
        self.finish()

    async def open(self, kernel_id: str) -> None:
        # Otherwise an answer can wait 40 ms behind the kernel's "busy" message.
        self.set_nodelay(True)
        await super().open(kernel_id)


class GoodbyeHandler(SiteHandler):
    """The beacon that a page sends as it closes."""

    def post(self, kernel_id: str) -> None:
        if lease := self.kernels.find(kernel_id, self.visitor):
            self.kernels.release(lease)
        self.set_status(204)
