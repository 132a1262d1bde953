"""A trait that checks what it is given, so that a refused value changes nothing."""

from collections.abc import Callable
from types import GenericAlias
from typing import Any, TypeVar

import traitlets

_Value = TypeVar("_Value")

# Colab has traitlets 5.7, whose classes take no type arguments.
if not hasattr(traitlets.TraitType, "__class_getitem__"):
    setattr(traitlets.TraitType, "__class_getitem__", classmethod(GenericAlias))  # noqa: B010


class Checked(traitlets.TraitType[_Value, Any]):
    """`check(widget, value)` returns the value to keep, or raises a ValueError that says why."""

    def __init__(self, default: _Value, check: Callable[[Any, Any], _Value]) -> None:
        super().__init__()
        self._default, self._check = default, check

    def get(self, obj: Any, cls: Any = None) -> _Value:
        # traitlets would check the default too, perhaps before the traits that it depends on.
        value: _Value = obj._trait_values.setdefault(self.name, self._default)
        return value

    def validate(self, obj: Any, value: Any) -> _Value:
        return self._check(obj, value)
