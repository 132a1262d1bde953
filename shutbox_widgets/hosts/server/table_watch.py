"""Tells each page on Play together when its table has changed, and the tables who is there."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol

from ...classroom import tables
from ...classroom.errors import ClassError
from ...classroom.link import order_in
from ...classroom.store import ClassStore

_LOOK_SECONDS = 1
# Long enough for a refresh, and for a page to answer two of the server's five-second repeats.
_AWAY_SECONDS = 12
# Long enough for a young child to add two dice.
STALLED_SECONDS = 45


class TablePage(Protocol):
    """A pupil's socket."""

    visitor: str

    def nudge(self) -> None:
        """Have its Python look at the class's file, and show what is new."""


class TableWatch:
    """Pages live in several processes, which share only the class's file.

    `in_background` runs a function of a store that may be written to.
    """

    def __init__(
        self,
        store: ClassStore,
        in_background: Callable[[Callable[[ClassStore], None]], Awaitable[None]],
    ) -> None:
        self._store, self._in_background = store, in_background
        # The stamp of what each page was last told.
        self._pages: dict[TablePage, object] = {}
        self._heard: dict[str, float] = {}
        # When each game was first seen at its revision.
        self._still_since: dict[tuple[str, int], float] = {}
        self._watching: asyncio.Task[None] | None = None

    def add(self, page: TablePage) -> None:
        self._pages[page] = None
        self.heard([page.visitor])
        if not self._watching or self._watching.done():
            self._watching = asyncio.create_task(self._watch())

    def discard(self, page: TablePage) -> None:
        self._pages.pop(page, None)

    def heard(self, pupils: Iterable[str]) -> None:
        """These pupils are here, or on their way."""
        self._heard.update(dict.fromkeys(pupils, time.monotonic()))

    def tell_pages(self) -> None:
        """Call this after anything that may have changed a table."""
        with suppress(ClassError):  # The teacher's page reports any trouble with the file.
            seated, lobby = tables.stamps(self._store) if self._pages else ({}, None)
            for page, told in self._pages.items():
                if (stamp := seated.get(page.visitor, lobby)) != told:
                    self._pages[page] = stamp
                    page.nudge()

    def mark_stalled(self, store: ClassStore) -> None:
        """Mark the games that have stood still. Time in which nobody could move does not count."""
        now, settings = time.monotonic(), store.settings()
        is_held = not self._pages or any(order_in(settings, it) for it in ("paused", "tables_off"))
        games = [] if is_held else tables.moving(store)
        self._still_since = {game: self._still_since.get(game, now) for game in games}
        if still := [
            it for it, since in self._still_since.items() if now - since > STALLED_SECONDS
        ]:
            tables.mark_stalled(store, still)

    async def _watch(self) -> None:
        """A sleeping tablet closes no socket, so only its silence shows that it has gone."""
        present: set[str] = set()
        with suppress(ClassError):  # After a restart, everybody needs a moment to come back.
            self.heard(present := tables.present(self._store))
        while self._pages or present:
            since = time.monotonic() - _AWAY_SECONDS
            present = {pupil for pupil, at in list(self._heard.items()) if at > since}
            with suppress(ClassError):
                await self._in_background(partial(tables.mark_presence, here=present))
                await self._in_background(self.mark_stalled)
            self.tell_pages()
            await asyncio.sleep(_LOOK_SECONDS)
