"""Several things in a sentence."""

from collections.abc import Iterable
from typing import Literal

from .messages import tr


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """'1', '1 and 2' or '1, 2 and 3'."""
    *rest, last = [str(item) for item in items] or [""]
    if not rest:
        return last
    if joiner == "or":
        return tr("{others} or {last}", others=", ".join(rest), last=last)
    return tr("{others} and {last}", others=", ".join(rest), last=last)
