"""All that a widget may ask of its host. As they stand, these classes run with no host at all."""

from typing import ClassVar, TypeVar

import traitlets

_Hostable = TypeVar("_Hostable", bound="Hostable")


class Hostable(traitlets.HasTraits):
    """Something that a host can show. A host's adapter overrides these."""

    # Keywords that the host takes, besides its traits.
    _host_arguments: ClassVar[tuple[str, ...]] = ()

    @staticmethod
    def _hosted(kind: type[_Hostable]) -> type[_Hostable]:
        """The class to call in place of `kind`, for a widget that is shown beside this one."""
        return kind

    @staticmethod
    def _can_show(thing: object) -> bool:
        """Whether this host can show `thing`, which may be another library's widget."""
        return isinstance(thing, Hostable)

    def _close(self) -> None:
        """Leave the page for good."""


class Stack(Hostable):
    """Widgets and lines of text, one above another."""

    _css_class: ClassVar[str] = "sb-widgets"
    _held: tuple[object, ...] = ()

    def _hold(self, *parts: object) -> None:
        """Show these in place of what was there."""
        self._held = parts
