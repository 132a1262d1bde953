"""An event loop for Windows that can watch more than 512 sockets.

ZeroMQ needs `add_reader`, which there only the loop built on `select` has.
"""

import asyncio
import select
import selectors
import sys

MOST_AT_ONCE = 500
# How long sockets beyond the first batch may wait to be noticed.
_GLANCE_SECONDS = 0.005


class WideSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = self.get_map()
        if len(keys) <= MOST_AT_ONCE:
            return super().select(timeout)
        watched = list(keys.values())
        batches = [watched[at : at + MOST_AT_ONCE] for at in range(0, len(watched), MOST_AT_ONCE)]
        wait = _GLANCE_SECONDS if timeout is None else max(0, min(timeout, _GLANCE_SECONDS))
        ready = [each for batch in batches for each in _ready(batch, 0)]
        return ready or _ready(batches[0], wait)


def _ready(
    keys: list[selectors.SelectorKey], wait: float
) -> list[tuple[selectors.SelectorKey, int]]:
    reading = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writing = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that failed in the third list.
    readable, writable, failed = select.select(reading, writing, writing, wait)
    events = dict.fromkeys(readable, selectors.EVENT_READ)
    for each in writable + failed:
        events[each] = events.get(each, 0) | selectors.EVENT_WRITE
    return [(key, events[key.fd]) for key in keys if key.fd in events]


def new_loop() -> asyncio.AbstractEventLoop:
    """The server's event loop."""
    return asyncio.SelectorEventLoop(WideSelector() if sys.platform == "win32" else None)
