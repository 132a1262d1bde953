"""A copy of each pupil's progress in lessons, which they get back on another device."""

import json

import tornado.web

from ..running_class import TEACHER
from .door import ClassHandler
from .rate_limit import RateLimit

# A device may send one a second, after a burst of this many.
COPIES_BURST = 10


class ProgressCopyHandler(ClassHandler):
    """Takes {key: text} of the browser's records that have changed. Nothing here reads them."""

    def initialize(self, limit: RateLimit) -> None:
        self._limit = limit

    async def post(self) -> None:
        try:
            records = json.loads(self.get_body_argument("records"))
            "".join([*records, *records.values()]).encode()  # All must be whole text.
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise tornado.web.HTTPError(400) from None
        pupil = self.visitor
        if pupil == TEACHER:
            raise tornado.web.HTTPError(403)
        if not self._limit.spend(self.device):
            self.set_status(429)
            return
        await self.room.at_desk(lambda: self.room.desk.keep_progress(pupil, records))
        self.set_status(204)
