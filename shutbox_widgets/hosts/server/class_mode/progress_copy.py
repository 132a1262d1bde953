"""A copy of each pupil's progress in lessons, which they get back on another device."""

import json
import time

import tornado.web

from .classroom import TEACHER
from .door import ClassHandler

_SECONDS_APART = 1.0


class ProgressCopyHandler(ClassHandler):
    """Takes {key: text} of the browser's records that have changed. Nothing here reads them."""

    def initialize(self, latest: dict[str, float]) -> None:
        self._latest = latest

    async def post(self) -> None:
        try:
            records = json.loads(self.get_body_argument("records"))
            "".join([*records, *records.values()]).encode()  # All must be whole text.
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise tornado.web.HTTPError(400) from None
        pupil, now = self.visitor, time.monotonic()
        if pupil == TEACHER:
            raise tornado.web.HTTPError(403)
        if now < self._latest.get(self.device, 0):
            self.set_status(429)
            return
        self._latest[self.device] = now + _SECONDS_APART
        await self.room.at_desk(lambda: self.room.desk.keep_progress(pupil, records))
        self.set_status(204)
