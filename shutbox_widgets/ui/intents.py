"""Requests from the browser: which methods may be called, and with what."""

import inspect
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from ..text import tr

_Method = TypeVar("_Method", bound=Callable[..., Any])


class BadIntent(ValueError):
    """A message that our own JavaScript would not send."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message or tr("That request was not understood."))


@dataclass(frozen=True)
class Terms:
    """How one intent is treated."""

    once: bool
    reply: bool
    limit: int
    automatic: bool


def intent(
    *, once: bool = False, reply: bool = False, limit: int = 20_000, automatic: bool = False
) -> Callable[[_Method], _Method]:
    """Let the browser call the method `_on_NAME` as NAME, with arguments as annotated.

    `once` ignores a repeat sent before the first was answered by a slow Python. `reply` sends
    the return value (JSON or bytes) to `send` in place of a new view. `limit` bounds the arguments,
    in characters and bytes. `automatic` is for what the page sends by itself. Like a `reply`, it
    leaves an error showing, and runs while a class is paused.
    """

    def mark(method: _Method) -> _Method:
        vars(method)["terms"] = Terms(once, reply, limit, automatic or reply)
        return method

    return mark


def find_intent(owners: Sequence[object], name: object) -> tuple[Callable[..., Any], Terms]:
    """The first owner's method for intent `name`."""
    for owner in owners if isinstance(name, str) else ():
        method = getattr(owner, f"_on_{name}", None)
        if method and isinstance(terms := getattr(method, "terms", None), Terms):
            return method, terms
    raise BadIntent


def checked_arguments(
    method: Any, terms: Terms, arguments: object, buffers: Sequence[memoryview]
) -> dict[str, Any]:
    """`arguments` if they fit the method. A binary buffer is the argument `data`."""
    if not isinstance(arguments, dict):
        raise BadIntent
    text = json.dumps(arguments, ensure_ascii=False)
    if len(text) + sum(map(len, buffers)) > terms.limit:
        raise BadIntent(tr("That is too much to take in at once."))
    # Pyodide hands over JavaScript's null as an object of its own; read back, it is None.
    given: dict[str, Any] = json.loads(text)
    if buffers:
        given["data"] = bytes(buffers[0])
    signature, hints = _description(method.__func__)
    try:
        signature.bind(None, **given)
    except TypeError:
        raise BadIntent from None
    if not all(name in hints and _fits(value, hints[name]) for name, value in given.items()):
        raise BadIntent
    return given


@cache
def _description(function: Callable[..., Any]) -> tuple[inspect.Signature, dict[str, Any]]:
    return inspect.signature(function), get_type_hints(function)


def _fits(value: object, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(item, parts[1]) for item in value.values())
    if hint is float:
        return type(value) is int or (isinstance(value, float) and math.isfinite(value))
    return hint in (Any, object) or (
        hint in (int, str, bool, bytes, NoneType) and type(value) is hint
    )
