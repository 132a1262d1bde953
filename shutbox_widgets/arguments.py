"""Checks on what callers pass, each with an error that says what was wrong."""

import difflib
import operator
from collections.abc import Iterable
from decimal import Decimal
from numbers import Real
from typing import Any, TypeVar

from .text import listed, number, tr

_Value = TypeVar("_Value")


class ArgumentError(TypeError, ValueError):
    """An argument of the wrong name or kind. Callers may catch it as either."""


def shown(value: object) -> str:
    """A bad value as an error message quotes it, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def suggestion(given: object, known: Iterable[str]) -> str:
    """A sentence to end an error with, space first, if one of `known` is like `given`."""
    nearest = difflib.get_close_matches(str(given).lower()[:100], sorted(known), n=1)
    return " " + tr("Did you mean {name}?", name=repr(nearest[0])) if nearest else ""


def refuse_unknown(owner: str, given: Iterable[str], known: Iterable[str]) -> None:
    """Raise for the first of the keywords `given` that `owner` does not take."""
    names = sorted(name for name in set(known) if not name.startswith("_"))
    for name in given:
        if name not in names:
            problem = tr("{owner} has no argument {name}.", owner=owner, name=shown(name))
            others = " " + tr("It takes {names}.", names=listed(names))
            raise ArgumentError(problem + (suggestion(name, names) or others))


def whole(value: Any) -> int | None:
    """`value` as an int if it is a Python or numpy integer (and no bool), else None."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def within(name: str, value: object, allowed: range) -> int:
    """`value` as a whole number in `allowed`."""
    integer = whole(value)
    if integer is None or integer not in allowed:
        raise ArgumentError(
            tr(
                "{name} must be a whole number from {least} to {most}, not {value}.",
                name=name,
                least=number(allowed[0]),
                most=number(allowed[-1]),
                value=shown(value),
            )
        )
    return integer


def not_negative(name: str, value: object) -> int:
    """`value` as a whole number, 0 or more."""
    integer = whole(value)
    if integer is None or integer < 0:
        slots = {"name": name, "value": shown(value)}
        raise ArgumentError(tr("{name} must be a whole number, 0 or more, not {value}.", **slots))
    return integer


def comparable(name: str, value: Any) -> Any:
    """`value` if it is a number of any kind, but not nan, which no comparison is true of."""
    if not isinstance(value, Real | Decimal) or value != value:
        raise ArgumentError(_must_be(name, tr("a number"), value))
    return value


def whole_numbers(name: str, values: Any) -> tuple[int, ...]:
    """The items of a list or the like, which must be whole numbers."""
    items = values if type(values) is tuple else several(name, values)
    if set(map(type, items)) <= {int}:
        return items
    if any(whole(item) is None for item in items):
        raise ArgumentError(_must_be(name, tr("a list of whole numbers"), values))
    return tuple(map(operator.index, items))


def one_of(name: str, value: object, choices: tuple[_Value, ...]) -> _Value:
    """`value` if it is among `choices`."""
    for choice in choices:
        if choice == value:
            return choice
    hint = suggestion(value, (choice for choice in choices if isinstance(choice, str)))
    raise ArgumentError(_must_be(name, listed(map(repr, choices), "or"), value) + hint)


def flag(name: str, value: object) -> bool:
    """True or False, for which 1, 0 and None may stand. The text "no" would count as true."""
    return value is not None and one_of(name, value, (True, False))


def of_kind(name: str, value: object, kind: type[_Value]) -> _Value:
    """`value` if it is a `kind`."""
    if not isinstance(value, kind):
        raise ArgumentError(_must_be(name, tr("a {kind}", kind=kind.__name__), value))
    return value


def several(name: str, value: Any) -> tuple[Any, ...]:
    """The items of a list or the like. Text is one thing, not a list of its letters."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise ArgumentError(_must_be(name, tr("a list"), value))
    return tuple(value)


def _must_be(name: str, wanted: str, value: object) -> str:
    return tr("{name} must be {wanted}, not {value}.", name=name, wanted=wanted, value=shown(value))
