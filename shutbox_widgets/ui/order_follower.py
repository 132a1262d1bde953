"""How the teacher reaches a widget: news of the orders that it follows, and the pause.

A page only nudges its Python. What has changed is read from the class's file, so a browser can
neither forge an order nor, by keeping quiet, escape one: every message makes Python look.
"""

import json
import logging
from collections.abc import Callable, Sequence

from ..classroom.link import order_in
from ..formats.records import Json
from ..text import tr
from .class_data.orders import is_pupil
from .session import current_session

_log = logging.getLogger("shutbox_widgets")

NUDGE = "nudge"
# As many as the browser's journal keeps, and room for the largest upload.
MOST_HELD = 500
MOST_HELD_BYTES = 16_000_000


class OrderFollower:
    """One widget's end. Taps that come during a pause wait here, and are then `taken` in order."""

    def __init__(
        self,
        follows: Sequence[str],
        changed: Callable[[], None],
        taken: Callable[[Json, Sequence[memoryview]], None],
    ) -> None:
        self._follows, self._changed, self._taken = follows, changed, taken
        session = current_session()
        link = session.classroom
        self._heard = self._followed(link.orders()) if link and follows else []
        self._held: dict[str, tuple[Json, Sequence[memoryview], int]] = {}
        self.paused = False
        session.followers[self] = None

    @property
    def held(self) -> list[str]:
        """The tickets of the taps that are waiting."""
        return list(self._held)

    def hold(self, ticket: str, message: Json, buffers: Sequence[memoryview]) -> None:
        """Keep a tap until the pause ends. One that is sent again keeps its place."""
        if ticket in self._held:
            return
        size = len(json.dumps(message)) + sum(map(len, buffers))
        room = MOST_HELD_BYTES - sum(each[2] for each in self._held.values())
        if len(self._held) >= MOST_HELD or size > room:
            raise ValueError(tr("Your teacher has paused the class. Try that again afterwards."))
        self._held[ticket] = message, buffers, size

    def forget(self) -> None:
        """Drop the waiting taps, when the browser is about to send them again. It keeps no file."""
        self._held = {ticket: tap for ticket, tap in self._held.items() if tap[1]}

    def _followed(self, orders: dict[str, str]) -> list[str | None]:
        return [orders.get(name) for name in self._follows]

    def hear(self, orders: dict[str, str]) -> None:
        self.paused = is_pupil() and bool(order_in(orders, "paused"))
        if (followed := self._followed(orders)) != self._heard:
            self._heard = followed
            self._changed()
        while self._held and not self.paused:
            message, buffers, _ = self._held.pop(next(iter(self._held)))
            self._taken(message, buffers)


def hear_the_class() -> None:
    """Bring every widget on this page up to date, with one reading of the class's file."""
    session = current_session()
    if orders := session.classroom and session.classroom.orders():
        for follower in list(session.followers):
            try:
                follower.hear(orders)
            except Exception:
                _log.exception("A widget could not follow its class")
