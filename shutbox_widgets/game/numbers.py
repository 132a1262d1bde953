"""Whole numbers as callers pass them."""

import operator
from typing import Any


def whole(value: Any) -> int | None:
    """`value` as an int if it is a Python or numpy integer (and no bool), else None."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None
