"""The names under which a browser keeps each widget's records."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..session import current_session

_group: ContextVar[tuple[str, Counter[str]]] = ContextVar("group")


def on_a_served_page() -> bool:
    """Whether the same cells run in the same order on each refresh, as they do under Voilà."""
    return current_session().served or "VOILA_KERNEL_ID" in os.environ


@contextmanager
def named(group: str) -> Iterator[None]:
    """Widgets made inside the block are counted apart, so it does not matter when it runs."""
    before = _group.set((f"{group}/", Counter()))
    try:
        yield
    finally:
        _group.reset(before)


def in_a_group() -> bool:
    """Whether a widget made now is inside `named`, as a lesson's activities are."""
    return _group.get(None) is not None


def place_on_page(kind: str) -> int | None:
    """Counts one more of `kind`, and gives its number. None if the page is not a served one."""
    if not on_a_served_page():
        return None
    _, made = _group.get(("", current_session().made))
    made[kind] += 1
    return made[kind]


def slot_name(kind: str, key: str | None) -> str | None:
    """`key`, or the widget's place among its kind. None if it should keep no records of its own.

    In a notebook, a cell that is run again should start afresh.
    """
    if key is not None:
        return f"key:{key}"
    place = place_on_page(kind)
    group, _ = _group.get(("", None))
    return f"{group}{kind}#{place}" if place else None


def first_slot_name(kind: str, key: str | None, setup: str) -> str | None:
    """Where release 0.1 kept the same widget's records: under a hash of its arguments."""
    if key is not None or not on_a_served_page():
        return None
    call = f"{kind}({setup})"
    made = current_session().made
    made[call] += 1
    return f"{hashlib.sha256(call.encode()).hexdigest()[:8]}#{made[call]}"
