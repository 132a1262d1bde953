"""A page's one websocket in a class: the teacher's news, and the page's session if it has one."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import tornado.ioloop
import tornado.websocket

from ....classroom.table_rows import TABLES_PAGE
from ....text import speaking
from ....text.choosing import known_language
from ....text.language import usual_language
from ....ui.order_follower import NUDGE
from ...pages.catalogue import Catalogue
from ...pages.kernel_need import needs_kernel
from ...pages.session_cells import session_cells
from ...sessions.page import Answer
from ...sessions.worker_pool import PooledPage
from ..audience import TOO_MANY, Audience
from ..class_address import class_of, identify, user_in
from ..rate_limit import RateLimit
from ..running_class import TEACHER, Classroom
from ..static_files import assets_prefix
from .door import ClassHandler

# class_socket.js takes a longer silence to mean that the line is dead.
_REPEAT_MS = 5000
_NOT_IN_CLASS = 4001
_OUT_OF_DATE = 4003
_NONSENSE = 1008


class ClassSocket(tornado.websocket.WebSocketHandler):
    """Sends the whole of the news on opening and at each change, so a late page misses nothing.

    With `?page=NAME` it also runs that notebook, for as long as it is open. Each text message is
    then an intent one way or a `PageUpdate` the other, and bytes belong to the text after them.
    On Play together, a page that is in view answers the news with an empty message.
    """

    visitor = device = ""
    _page: PooledPage | None = None
    _data: bytes | None = None
    # The widget that was last sent a message.
    _widget = ""
    _shares_tables = _is_nudged = False
    room: Classroom

    def initialize(self) -> None:
        self._audience: Audience = self.settings["audience"]
        self._repeat = tornado.ioloop.PeriodicCallback(self._tell, _REPEAT_MS)
        # A page has one message under way at a time.
        self._turn = asyncio.Lock()

    @property
    def has_session(self) -> bool:
        return self._page is not None

    @property
    def max_message_size(self) -> int:
        return super().max_message_size if self.get_query_argument("page", "") else 125

    async def get(self, *args: Any, **kwargs: Any) -> None:
        """A plain request is how a page learns that only its websocket is being blocked."""
        if "Upgrade" in self.request.headers:
            await identify(self)
            await super().get(*args, **kwargs)

    async def open(self, *args: str, **kwargs: str) -> None:
        # A browser hides the status of a refused handshake from the page, but not a closing code.
        if refusal := self._admit():
            return self.close(refusal)
        self.set_nodelay(True)
        self.room.listeners[self._tell] = self.visitor
        if self._shares_tables:
            self.room.tables.add(self)
        self._repeat.start()
        self._tell()
        return await self._page.open() if self._page else None

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more until this returns, so no page can queue ahead of the others."""
        if not self._page:
            self.close(_NONSENSE)
        elif isinstance(message, bytes):
            self._data = message
        elif not message and self._shares_tables:
            self.room.tables.heard([self.visitor])
        elif not (addressed := _addressed(message)):
            self.close(_NONSENSE)
        else:
            data, self._data, page = self._data, None, self._page
            async with self._turn:
                self._widget, name = addressed
                await page.tap(message, data, is_slice=name == "work")
            if self._shares_tables:
                self.room.tables.heard([self.visitor])
                self.room.tables.tell_pages()

    def nudge(self) -> None:
        """Straight to its Python, which saves a trip to the browser and back."""
        if self._widget and not self._is_nudged:
            self._is_nudged = True
            tornado.ioloop.IOLoop.current().spawn_callback(self._nudge)

    async def _nudge(self) -> None:
        async with self._turn:
            self._is_nudged = False
            if self._page:
                nudge = json.dumps({"to": self._widget, "message": {"name": NUDGE}})
                await self._page.tap(nudge, None, is_slice=False)

    def close(self, code: int | None = None, reason: str | None = None) -> None:
        """Its session ends now, whether or not the browser agrees to close."""
        super().close(code, reason)
        self.on_close()

    def on_close(self) -> None:
        self._repeat.stop()
        if self.visitor:
            self.room.listeners.pop(self._tell, None)
            self.room.tables.discard(self)
        self._audience.leave(self)
        page, self._page = self._page, None
        if page:
            tornado.ioloop.IOLoop.current().spawn_callback(page.close)

    def _admit(self) -> int | None:
        """Returns the closing code, if there is no place for this page."""
        room = class_of(self)
        user: Any = user_in(room, self)
        if not room or not user:
            return _NOT_IN_CLASS
        self.room = room
        self.visitor = user.username
        self.device = getattr(user, "device", user.username)
        if not self._audience.admit(self):
            return TOO_MANY
        name = self.get_query_argument("page", "")
        return self._begin_session(name) if name else None

    def _begin_session(self, name: str) -> int | None:
        link = self.room.link(self.visitor)
        # A tab that slept while its tablet was handed on must not carry on as the next pupil.
        if self.get_query_argument("owner", "") != link.owner:
            return _NOT_IN_CLASS
        if self.visitor != TEACHER and self._audience.is_full_for(self.device, TEACHER):
            return TOO_MANY
        catalogue: Catalogue = self.settings["catalogue"]
        language = known_language(self.get_query_argument("language", "")) or usual_language()
        with speaking(language):
            page = catalogue.page(name)
            if not page or needs_kernel(page, catalogue, shared=True):
                return _OUT_OF_DATE
            cells = session_cells(page.file)
        if self.get_query_argument("edition", "") != cells.edition:
            return _OUT_OF_DATE
        session = {"served": True, "page": page.name, "folder": page.file.parent}
        session |= {"language": language, "assets": assets_prefix(self), "classroom": link}
        notebook = str(page.file), page.file.stat().st_mtime_ns
        self._shares_tables = page.name == TABLES_PAGE and self.visitor != TEACHER
        self._page = PooledPage(
            self.settings["workers"], notebook, session, cells.sources, self._show
        )
        return None

    async def _show(self, answer: Answer) -> None:
        # Waiting here keeps a page that reads nothing from filling the server's memory.
        with suppress(tornado.websocket.WebSocketClosedError):
            if answer.data is not None:
                await self.write_message(answer.data, binary=True)
            await self.write_message(answer.text)

    def _tell(self) -> None:
        if self.room.is_deleted:
            self.close(_NOT_IN_CLASS)
            return
        with suppress(tornado.websocket.WebSocketClosedError):
            sending = self.write_message(json.dumps(self.room.news(self.visitor)))
            # A page may close first, which is nothing to log.
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


def _addressed(text: str) -> tuple[str, str] | None:
    """The widget and the intent that `text` names, if it has the shape of a message."""
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"to": str(widget), "message": {"name": str(name)}}:
                return widget, name
    return None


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
