"""The plain requests that a page makes about its kernel. Each is for the kernel's owner alone."""

import tornado.web

from .handlers import SiteHandler

KERNEL = r"(?P<kernel_id>[\w-]{36})"


class KernelModelHandler(SiteHandler):
    def get(self, kernel_id: str) -> None:
        lease = self.kernels.find(kernel_id, self.visitor)
        if not lease or not lease.kernel.is_alive:
            raise tornado.web.HTTPError(404)
        self.finish(self.settings["kernel_manager"].kernel_model(kernel_id))


class GoodbyeHandler(SiteHandler):
    """The beacon that a page sends as it closes."""

    def check_xsrf_cookie(self) -> None:
        """No other site knows the kernel's id, and Voilà's own beacon cannot read our cookie."""

    def post(self, kernel_id: str) -> None:
        if lease := self.kernels.find(kernel_id, self.visitor):
            self.kernels.release(lease)
        self.set_status(204)
