"""A copy of each pupil's progress in lessons, which they get back on another device."""

import json
import time

import tornado.web

from ..running_class import TEACHER
from .door import ClassHandler

# A device may send one a second, after a burst of this many.
_BURST = 10


class ProgressCopyHandler(ClassHandler):
    """Takes {key: text} of the browser's records that have changed. Nothing here reads them."""

    def initialize(self, due: dict[str, float]) -> None:
        self._due = due

    async def post(self) -> None:
        try:
            records = json.loads(self.get_body_argument("records"))
            "".join([*records, *records.values()]).encode()  # All must be whole text.
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise tornado.web.HTTPError(400) from None
        pupil, now = self.visitor, time.monotonic()
        if pupil == TEACHER:
            raise tornado.web.HTTPError(403)
        due = max(now, self._due.get(self.device, 0))
        if due > now + _BURST:
            self.set_status(429)
            return
        self._due[self.device] = due + 1
        await self.room.at_desk(lambda: self.room.desk.keep_progress(pupil, records))
        self.set_status(204)
