"""/start-class and /stop, which take the place of the terminal."""

import tornado.web

from ...text import tr
from .handlers import SiteHandler
from .laptop import Laptop


class _LaptopHandler(SiteHandler):
    def require_laptop(self) -> Laptop:
        if not self.is_at_laptop:
            raise tornado.web.HTTPError(403)
        laptop: Laptop = self.settings["laptop"]
        return laptop


class StartClassHandler(_LaptopHandler):
    def post(self) -> None:
        laptop = self.require_laptop()
        if self.classroom:
            self.redirect("/teacher")
            return

        def stop() -> None:
            laptop.stop()
            self.application.add_handlers(".*", [(".*", _AskAgainHandler)])

        try:
            link = laptop.start_class(stop)
        except (ValueError, OSError) as error:
            self.set_status(507)
            self.show("message.html", title=tr("The class could not start"), text=str(error))
        else:
            self.redirect(link, status=303)


class _AskAgainHandler(tornado.web.RequestHandler):
    """A browser keeps connections open. This ends each, so that it finds the next server."""

    def get(self) -> None:
        self.set_header("Connection", "close")
        self.redirect(self.request.full_url(), status=307)

    post = get


class StopHandler(_LaptopHandler):
    def get(self) -> None:
        self.require_laptop()
        self.show("stop.html")

    def post(self) -> None:
        laptop = self.require_laptop()
        self.show("stop.html", stopped=True)
        laptop.stop()
