"""Views of the controls in controls.js."""

from collections.abc import Iterable, Mapping
from typing import Generic, NotRequired, TypedDict, TypeVar

_Value = TypeVar("_Value")


class Option(TypedDict, Generic[_Value]):
    value: _Value
    label: str
    lang: NotRequired[str]


class Choice(TypedDict, Generic[_Value]):
    label: str
    value: _Value
    options: list[Option[_Value]]


def choice(
    label: str, value: _Value, options: Mapping[_Value, str] | Iterable[tuple[_Value, str]]
) -> Choice[_Value]:
    """A view for `segmented` or `select`, from each option's value and label."""
    labels: dict[_Value, str] = dict(options)
    listed: list[Option[_Value]] = [{"value": it, "label": text} for it, text in labels.items()]
    return {"label": label, "value": value, "options": listed}
