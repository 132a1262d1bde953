"""A running class: its store, and the addresses at which it can be reached."""

import asyncio
import contextvars
import hashlib
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypedDict, TypeVar

from ...classroom.errors import ClassError
from ...classroom.link import ClassLink, order_in
from ...classroom.store import ClassStore
from ..pages.catalogue import PLAY
from .return_codes import ReturnCodes

TEACHER = "teacher"
# Enough for a lesson, the board and a refresh in flight; too few to fill the class alone.
PAGES_EACH = 4
# A pupil who comes later than this has come for another lesson.
SUMMONS_SECONDS = 3600

_Result = TypeVar("_Result")


class Summons(TypedDict):
    id: str
    url: str


class ClassNews(TypedDict):
    """All that a page is told.

    `run` changes when the server starts, `stamp` with any setting, and `today` with today's page.
    """

    run: str
    stamp: str
    today: str
    paused: bool
    summons: Summons | None


class Classroom:
    """`size` pupils are expected, at one of `origins`; the first is the likeliest to work.

    The event loop uses `store`, for quick questions only. The teacher's work can take seconds, so
    it is done `at_desk`: on a thread of its own, with a connection of its own.
    """

    def __init__(self, store: ClassStore, size: int, origins: list[str]) -> None:
        self.size, self.origins = size, origins
        self._run = secrets.token_hex(4)
        self._worker = ThreadPoolExecutor(1, "desk")
        self.listeners: set[Callable[[], None]] = set()
        self.open(store)
        # The printed link and the teacher's cookie go on working when another class is opened.
        self.teacher_key, self.teacher_cookie = self.settings["key"], self.cookie(TEACHER)

    def open(self, store: ClassStore) -> None:
        """Serve this class from now on."""
        desk, settings = ClassStore(store.database.path, keeper=False), store.settings()
        # Only this process changes the settings. Held here, they outlast damage to the file.
        self.store, self.desk, self.settings = store, desk, settings
        self.damaged_copy = store.database.damaged_copy
        self.returns = ReturnCodes()

    @property
    def featured(self) -> str:
        """The name of the page at the top of the pupils' home page."""
        return self.settings["featured"] or PLAY

    @property
    def has_challenge(self) -> bool:
        return self.settings["challenge"] != "0"

    async def at_desk(self, work: Callable[[], _Result]) -> _Result:
        """Do `work`, which may use `desk`, without holding up the pupils."""
        in_this_language = contextvars.copy_context().run
        return await asyncio.get_running_loop().run_in_executor(
            self._worker, in_this_language, work
        )

    async def decide(self, work: Callable[[], object]) -> None:
        """Do `work` at the desk, and tell every open page if it has changed a setting."""

        def work_and_read() -> None:
            try:
                work()
            finally:
                with suppress(ClassError):
                    self.settings = self.desk.settings()

        before = self.settings
        try:
            await self.at_desk(work_and_read)
        finally:
            for tell in list(self.listeners) if self.settings != before else ():
                tell()

    def order(self, name: str) -> Any:
        """What `desk.order` stored under `name`, or None."""
        return order_in(self.settings, name)

    def sent(self) -> Any:
        """The `url` to which pupils are being sent, and the time `at` which that began, or None."""
        sent = self.order("sent")
        return sent if sent and time.time() - sent["at"] < SUMMONS_SECONDS else None

    def news(self, visitor: str) -> ClassNews:
        """The teacher's own pages are neither paused nor sent anywhere."""
        pupil = visitor != TEACHER
        summons: Summons | None = None
        if pupil and (sent := self.sent()):
            summons = {"id": self.secret("sent", visitor, str(sent["at"]))[:16], "url": sent["url"]}
        return {
            "run": self._run,
            "stamp": self.secret("news", repr(sorted(self.settings.items())))[:16],
            "today": f"{self.featured} {self.settings['challenge']}" if pupil else "",
            "paused": pupil and bool(self.order("paused")),
            "summons": summons,
        }

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self.desk.database.close()
        self.store.database.close()

    def pupils_link(self, origin: str = "") -> str:
        """The address in the QR code, which needs no typing."""
        return f"{origin or self.origins[0]}/join/{self.settings['link']}"

    def teacher_link(self, origin: str) -> str:
        return f"{origin}/teacher?key={self.teacher_key}"

    def cookie(self, role: str) -> str:
        """Cookies ignore the port, so each class on a laptop needs names of its own."""
        return f"shutbox-{role}-{self.settings['id']}"

    def secret(self, *purpose: str) -> str:
        """Text that only this class can work out, and that changes when the class is deleted."""
        parts = (self.settings["key"], self.settings["link"], *purpose)
        return hashlib.sha256(repr(parts).encode()).hexdigest()

    def record_owner(self, visitor: str) -> tuple[str, bool]:
        """Whose records a browser should use, and whether those of release 0.1 are theirs."""
        pupil = None if visitor == TEACHER else self.store.pupil(visitor)
        return self.secret("owner", visitor)[:16], bool(pupil and pupil["inherits"])

    def link(self, visitor: str) -> ClassLink:
        """The way to this class for a visitor's pages."""
        pupil = "" if visitor == TEACHER else visitor
        file = str(self.store.database.path)
        return ClassLink(file, pupil, *self.record_owner(visitor))
