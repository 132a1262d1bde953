"""Whole numbers as callers pass them."""

from typing import SupportsIndex


def whole(value: object) -> int | None:
    """`value` as an int if it is a Python or numpy integer (and no bool), else None."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        try:
            return value.__index__()
        except TypeError:  # A numpy array claims the method, then refuses.
            return None
    return None
