"""/start-class and /stop, which take the place of the terminal."""

import tornado.web

from .controls import Controls
from .handlers import SiteHandler


class _ControlHandler(SiteHandler):
    def require_laptop(self) -> Controls:
        if not self.is_at_laptop:
            raise tornado.web.HTTPError(403)
        controls: Controls = self.settings["controls"]
        return controls


class StartClassHandler(_ControlHandler):
    def post(self) -> None:
        controls = self.require_laptop()
        if self.classroom:
            self.redirect(self.address("teacher"))
            return

        def stop() -> None:
            controls.stop()
            self.application.add_handlers(".*", [(".*", _AskAgainHandler)])

        try:
            link = controls.start_class(stop, self.get_body_argument("name", None))
        except (ValueError, OSError) as error:
            self.set_status(507)
            self.show("cannot_start.html", problem=str(error))
        else:
            self.redirect(link, status=303)


class _AskAgainHandler(tornado.web.RequestHandler):
    """A browser keeps connections open. This ends each, so that it finds the next server."""

    def get(self) -> None:
        self.set_header("Connection", "close")
        self.redirect(self.request.full_url(), status=307)

    post = get


class StopHandler(_ControlHandler):
    def get(self) -> None:
        self.require_laptop()
        self.show("stop.html")

    def post(self) -> None:
        controls = self.require_laptop()
        self.show("stop.html", stopped=True)
        controls.stop()
