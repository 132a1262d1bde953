"""What the teacher has decided, as a widget asks for it. Outside a class there are no orders."""

from collections import Counter
from typing import Any

from ...classroom.link import ClassChallenge, order_in
from ...classroom.pooled import Shared
from ..session import current_session


def class_order(name: str) -> Any:
    """One of `link.ORDERS`, or None if it has not been given."""
    link = current_session().classroom
    return order_in(link.orders(), name) if link else None


def is_pupil() -> bool:
    """Whether this page is a pupil's in a class."""
    link = current_session().classroom
    return bool(link and link.pupil)


def class_challenge() -> ClassChallenge | None:
    """The challenge that the class is playing now, if any. It is cheap to ask at every tap."""
    link = current_session().classroom
    return link.challenge() if link else None


def class_counts(name: Shared, pool: str) -> Counter[int] | None:
    """One pool: None unless the teacher shares it, and empty until enough pupils are in it."""
    pools = class_order(name)
    return None if pools is None else Counter(dict(pools.get(pool, ())))
