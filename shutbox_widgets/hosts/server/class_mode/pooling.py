"""Keeps what pupils see of the class's pools up to date, while the teacher shares them."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import get_args
from weakref import WeakKeyDictionary

from ....classroom.errors import ClassError
from ....classroom.link import order_in
from ....classroom.pooled import Shared, summary
from ....classroom.store import ClassStore
from ..classes import Classes
from ..running_class import Classroom

_log = logging.getLogger("shutbox_widgets")

# Each change redraws every open page, so however fast pupils roll, it comes no more often.
_REST_SECONDS = 2.5
# Adding up a huge class takes at most a tenth of a core.
_RESTS_FOR_EACH_SECOND = 10


def publish(store: ClassStore) -> None:
    """Store each shared summary that has changed."""
    settings = store.settings()
    for name in get_args(Shared):
        shown = order_in(settings, name)
        if shown is not None and (latest := summary(store, name)) != shown:
            store.order(**{name: latest})


async def keep_publishing(classes: Classes) -> None:
    """Runs for as long as the server does. A class with no page open is left alone."""
    seen: WeakKeyDictionary[Classroom, object] = WeakKeyDictionary()
    spent = 0.0

    def look(room: Classroom) -> None:
        nonlocal spent
        began, store = time.thread_time(), room.background_store
        # The teacher's page reports any trouble with the file.
        with suppress(ClassError):
            if (version := store.database.version()) != seen.get(room):
                publish(store)
                seen[room] = version
        spent += time.thread_time() - began

    while True:
        await asyncio.sleep(max(_REST_SECONDS, _RESTS_FOR_EACH_SECOND * spent))
        spent = 0.0
        for room in classes:
            if room.listeners and any(room.order(name) is not None for name in get_args(Shared)):
                try:
                    await room.decide(partial(look, room))
                except Exception:
                    _log.exception("The class's pools could not be added up")
