"""What the teacher has decided, as a kernel reads it. An order is a setting that holds JSON."""

import json
import os
from contextlib import suppress
from functools import cache
from typing import Any

from .outbox import FILE_VARIABLE, PUPIL_VARIABLE, this_class


def class_settings() -> dict[str, str]:
    """The class's settings now, or as last read while its file is in trouble."""
    file = os.environ.get(FILE_VARIABLE)
    if not file:
        return {}
    known = _last_read(file)
    # The trouble is the outbox's to report, and must not stop a game.
    with suppress(ValueError):
        if store := this_class():
            settings = store.settings()
            known.clear()
            known.update(settings)
    return dict(known)


def order_in(settings: dict[str, str], name: str) -> Any:
    """The value of an order, or None if it has not been given."""
    return json.loads(settings.get(name) or "null")


def class_order(name: str) -> Any:
    """An order of this kernel's class. Outside a class there are none."""
    return order_in(class_settings(), name)


def is_pupil() -> bool:
    """Whether this kernel serves a pupil. The teacher's own pages are never held or paused."""
    return bool(os.environ.get(PUPIL_VARIABLE))


@cache
def _last_read(file: str) -> dict[str, str]:
    return {}
