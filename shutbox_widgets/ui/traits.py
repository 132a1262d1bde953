"""Our two kinds of trait. A value that either refuses changes nothing."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import partial
from types import GenericAlias
from typing import Any, TypeVar

import traitlets

from ..arguments import flag, one_of, within
from ..text import speaking

_Value = TypeVar("_Value")

# Colab has traitlets 5.7, whose classes take no type arguments.
if not hasattr(traitlets.TraitType, "__class_getitem__"):
    setattr(traitlets.TraitType, "__class_getitem__", classmethod(GenericAlias))  # noqa: B010


class Checked(traitlets.TraitType[_Value, Any]):
    """`check(widget, value)` returns the value to keep, or raises a ValueError that says why.

    A change that does not come from the widget itself is made inside `guard(widget)`.
    """

    def __init__(
        self,
        default: _Value,
        check: Callable[[Any, Any], _Value],
        help: str = "",
        guard: Callable[[Any], AbstractContextManager[None]] | None = None,
    ) -> None:
        super().__init__(help=help)
        self._default, self._check, self._guard = default, check, guard

    @staticmethod
    def flag(default: bool, help: str) -> "Checked[bool]":
        return _checked_by_name(default, flag, help)

    @staticmethod
    def one_of(default: _Value, choices: Iterable[_Value], help: str = "") -> "Checked[_Value]":
        return _checked_by_name(default, partial(one_of, choices=tuple(choices)), help)

    @staticmethod
    def within(default: int, allowed: range, help: str = "") -> "Checked[int]":
        return _checked_by_name(default, partial(within, allowed=allowed), help)

    def set(self, obj: Any, value: Any) -> None:
        if self._guard and not obj._holds:
            self.set_guarded(obj, value)
        else:
            super().set(obj, value)

    def set_guarded(self, obj: Any, value: Any) -> None:
        if self._guard and (checked := self._check(obj, value)) != self.get(obj):
            with self._guard(obj):
                super().set(obj, checked)

    def get(self, obj: Any, cls: Any = None) -> _Value:
        # traitlets would check the default too, perhaps before the traits that it depends on.
        value: _Value = obj._trait_values.setdefault(self.name, self._default)
        return value

    def validate(self, obj: Any, value: Any) -> _Value:
        return self._check(obj, value)


def _checked_by_name(
    default: _Value, check: Callable[[str, Any], _Value], help: str
) -> Checked[_Value]:
    trait: Checked[_Value] = Checked(
        default, lambda _, value: check(str(trait.name).lstrip("_"), value), help
    )
    return trait


class Derived(traitlets.TraitType[_Value, Any]):
    """Like a property, and so read-only without `write`. Observers hear after the next view."""

    def __init__(
        self,
        read: Callable[[Any], _Value],
        help: str,
        write: Callable[[Any, Any], object] | None = None,
    ) -> None:
        super().__init__(help=help, read_only=write is None)
        self._read, self._write = read, write

    def get(self, obj: Any, cls: Any = None) -> _Value:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        if self._write and value != self._read(obj):
            with speaking(obj._language), obj._one_refresh():
                self._write(obj, value)
