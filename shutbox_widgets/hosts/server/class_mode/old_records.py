"""Where a browser hands in the records that release 0.2 left in it."""

import json

import tornado.web

from ....classroom.old_records import take_in
from ..rate_limit import RateLimit
from ..running_class import TEACHER
from .door import ClassHandler

# A device may send one a second, after a burst of this many.
HAND_INS_BURST = 10
# More than a browser's storage holds.
_MOST_BYTES = 12_000_000


@tornado.web.stream_request_body
class OldRecordsHandler(ClassHandler):
    """Takes {key: text} for the `owner` in the address, who must be the pupil who sends it."""

    def initialize(self, limit: RateLimit) -> None:
        self._limit, self._body = limit, bytearray()

    async def prepare(self) -> None:
        await super().prepare()
        if self._finished:
            return
        owner, _ = self.room.record_owner(self.visitor)
        if self.visitor in ("", TEACHER) or self.get_query_argument("owner", "") != owner:
            raise tornado.web.HTTPError(403)
        if not self._limit.spend(self.device):
            raise tornado.web.HTTPError(429)
        self.request.connection.set_max_body_size(_MOST_BYTES)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    async def post(self) -> None:
        try:
            held = json.loads(self._body)
            "".join([*held, *held.values()]).encode()  # All must be whole text.
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise tornado.web.HTTPError(400) from None
        room, pupil = self.room, self.visitor
        await room.in_background(
            lambda: take_in(room.background_store, pupil, held, room.secret("seal"))
        )
        self.set_status(204)
