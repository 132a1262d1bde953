"""A running class: its store, and the addresses at which it can be reached."""

import asyncio
import contextvars
import hashlib
import secrets
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, cast
from weakref import WeakSet

from ...classroom.errors import ClassError
from ...classroom.link import ClassLink, order_in
from ...classroom.store import ClassStore
from ..pages.catalogue import PLAY
from .table_watch import TableWatch

if TYPE_CHECKING:
    from ..jupyter.kernel_pool import Lease

TEACHER = "teacher"
# Enough for a lesson, the board and a refresh in flight; too few to fill the class alone.
PAGES_EACH = 4
# A pupil who comes later than this has come for another lesson.
SUMMONS_SECONDS = 3600

# Who can get in: anyone with the link, only those who have joined, or only those with a pass.
Admission = Literal["open", "closed", "list"]

_Result = TypeVar("_Result")


class Summons(TypedDict):
    id: str
    url: str


class ClassNews(TypedDict):
    """All that a page is told.

    `run` changes when the server starts, `stamp` with any setting, `today` with today's page, and
    `work` with the work that is set.
    """

    run: str
    stamp: str
    today: str
    work: str
    paused: bool
    summons: Summons | None


class Classroom:
    """Pupils reach it at one of `origins`; the first is the likeliest to work.

    The event loop uses `store`, for quick questions only. The teacher's work can take seconds, so
    it is done `in_background`: on the `thread` that all classes share, with `background_store`.
    """

    def __init__(self, store: ClassStore, thread: Executor | None = None) -> None:
        self.store, self.file, self._thread = store, store.database.path, thread
        self.background_store = ClassStore(self.file, keeper=False)
        # Only this process changes the settings. Held here, they outlast damage to the file.
        self.settings = store.settings()
        self.damaged_copy = store.database.damaged_copy
        self.origins: list[str] = []
        # Where the teacher reaches it, on this computer.
        self.own_origin = ""
        self.open_classes: Iterable[Classroom] = [self]
        # Those whose pages must end, for what the teacher has just done to them.
        self.changed_pupils: list[str] = []
        # What tells each open page the news, and whose page it is.
        self.listeners: dict[Callable[[], None], str] = {}
        self.tables = TableWatch(
            store, lambda work: self.in_background(lambda: work(self.background_store))
        )
        # Its pages that have a kernel.
        self.leases: WeakSet[Lease] = WeakSet()
        self.is_deleted = False
        # Shown on the teacher's page until it is dismissed.
        self.notice = ""
        self._run = secrets.token_hex(4)

    @property
    def name(self) -> str:
        return self.settings.get("name") or self.file.stem.removeprefix("class-")

    @property
    def keys(self) -> list[str]:
        """Its teacher's key, and those that deleted classes have left to it."""
        return [self.settings["key"], *self.settings.get("old_keys", "").split()]

    @property
    def port(self) -> int:
        """The port in its links, or 0 if it has never been served."""
        return int(self.settings.get("port") or 0)

    def change(self, **settings: object) -> None:
        """Store settings that no open page follows. While serving, do so in the background."""
        self.background_store.change(**settings)
        self.settings = self.background_store.settings()

    def move_to(self, port: int) -> None:
        with suppress(ClassError):  # A file that is read-only must not stop the other classes.
            self.change(port=port)

    @property
    def featured(self) -> str:
        """The name of the page at the top of the pupils' home page."""
        return self.settings["featured"] or PLAY

    @property
    def admission(self) -> Admission:
        return cast(Admission, self.settings.get("admission", "open"))

    @property
    def has_list(self) -> bool:
        return self.admission == "list"

    @property
    def is_open(self) -> bool:
        return self.admission == "open"

    @property
    def has_challenge(self) -> bool:
        return self.settings["challenge"] != "0"

    async def in_background(self, work: Callable[[], _Result]) -> _Result:
        """Do `work`, which may use `background_store`, without holding up the pupils."""
        in_this_language = contextvars.copy_context().run
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, in_this_language, work
        )

    async def decide(self, work: Callable[[], object]) -> None:
        """Do `work` in the background, and tell every open page if it has changed a setting."""

        def work_and_read() -> None:
            try:
                work()
            finally:
                with suppress(ClassError):
                    self.settings = self.background_store.settings()

        before = self.settings
        try:
            await self.in_background(work_and_read)
        finally:
            if self.settings != before:
                self.tell_pages()

    def tell_pages(self) -> None:
        for tell in list(self.listeners):
            tell()
        self.tables.tell_pages()

    def order(self, name: str) -> Any:
        """What `ClassStore.order` stored under `name`, or None."""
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
            "work": self.settings.get("work", "") if pupil else "",
            "paused": pupil and bool(self.order("paused")),
            "summons": summons,
        }

    def close(self) -> None:
        self.background_store.database.close()
        self.store.database.close()

    def pupils_link(self, origin: str = "", card: str = "") -> str:
        """The address in the class's QR code, or in that of a pupil's `card`."""
        return f"{origin or self.origins[0]}/join/{card or self.settings['link']}"

    def teacher_link(self) -> str:
        return f"{self.own_origin}/teacher?key={self.settings['key']}"

    def cookie(self, role: str) -> str:
        """Cookies ignore the port, so each class on a laptop needs names of its own."""
        return f"shutbox-{role}-{self.settings['id']}"

    def secret(self, *purpose: str) -> str:
        """Text that only this class can work out."""
        parts = (self.settings["key"], self.settings["link"], *purpose)
        return hashlib.sha256(repr(parts).encode()).hexdigest()

    def record_owner(self, visitor: str) -> tuple[str, bool]:
        """Whose records a browser should use, and whether those of release 0.1 are theirs."""
        pupil = None if visitor == TEACHER else self.store.pupil(visitor)
        return self.secret("owner", visitor)[:16], bool(pupil and pupil["inherits"])

    def link(self, visitor: str) -> ClassLink:
        """The way to this class for a visitor's pages."""
        pupil = "" if visitor == TEACHER else visitor
        return ClassLink(str(self.file), pupil, *self.record_owner(visitor))
