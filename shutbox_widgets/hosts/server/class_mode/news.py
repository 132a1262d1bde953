"""The line from the teacher to every open page. It carries no one's work, and takes nothing in."""

import json
from collections import defaultdict
from contextlib import suppress
from typing import Any

import tornado.ioloop
import tornado.websocket

from ..running_class import PAGES_EACH, Classroom
from .door import ClassHandler
from .rate_limit import RateLimit

# class_news.js takes a longer silence to mean that the line is dead.
_REPEAT_MS = 5000
_NOT_IN_CLASS = 4001
_TOO_MANY = 4002
# Home pages have no kernel, so a device may have more lines than kernels.
LINES_EACH = 2 * PAGES_EACH
# A device may open one a second, after a burst of this many, and ask for today's page as often.
BURST = 30


class Audience:
    """The open lines, by device."""

    def __init__(self) -> None:
        self._lines: dict[str, list[NewsSocket]] = defaultdict(list)
        self._limit = RateLimit(BURST)

    def admit(self, device: str, line: "NewsSocket") -> bool:
        """Whether there is a place for `line`. The device's oldest gives way to it."""
        if not self._limit.spend(device):
            return False
        lines = self._lines[device]
        lines.append(line)
        if len(lines) > LINES_EACH:
            lines.pop(0).close(_TOO_MANY)
        return True

    def leave(self, device: str, line: "NewsSocket") -> None:
        if line in self._lines.get(device, ()):
            self._lines[device].remove(line)


class NewsSocket(tornado.websocket.WebSocketHandler):
    """Sends the whole of the news on opening and at each change, so a late page misses nothing."""

    _device = _visitor = _link = ""

    def initialize(self, audience: Audience) -> None:
        self._audience = audience
        self._room: Classroom = self.settings["classroom"]
        self._repeat = tornado.ioloop.PeriodicCallback(self._tell, _REPEAT_MS)

    @property
    def max_message_size(self) -> int:
        return 125

    def open(self, *args: str, **kwargs: str) -> None:
        # A browser hides the status of a refused handshake from the page, but not a closing code.
        user: Any = self.settings["identity_provider"].get_user(self)
        if not user:
            self.close(_NOT_IN_CLASS)
            return
        self._visitor, self._link = user.username, self._room.settings["link"]
        self._device = getattr(user, "device", user.username)
        if not self._audience.admit(self._device, self):
            self.close(_TOO_MANY)
            return
        self.set_nodelay(True)
        self._room.listeners.add(self._tell)
        self._repeat.start()
        self._tell()

    def on_message(self, message: str | bytes) -> None:
        self.close(1008)

    def on_close(self) -> None:
        self._repeat.stop()
        self._room.listeners.discard(self._tell)
        self._audience.leave(self._device, self)

    def _tell(self) -> None:
        if self._link != self._room.settings["link"]:
            self.close(_NOT_IN_CLASS)  # It has been deleted, or another class opened.
            return
        with suppress(tornado.websocket.WebSocketClosedError):
            sending = self.write_message(json.dumps(self._room.news(self._visitor)))
            # A page may close first, which is nothing to log.
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class TodayHandler(ClassHandler):
    """The name and address of today's page, in the asker's language."""

    def initialize(self, limit: RateLimit) -> None:
        self._limit = limit

    def get(self) -> None:
        if not self._limit.spend(self.device):
            self.set_status(429)
            return
        page = self.catalogue.page(self.room.featured)
        self.set_header("Cache-Control", "no-store")
        self.write({"title": page.title, "url": page.url} if page else {})
