"""All that a widget may ask of its host. As they stand, these classes run with no host at all."""

from functools import cached_property
from typing import Any, ClassVar, TypeVar

import traitlets

from ..arguments import one_of
from .traits import Derived

_Hostable = TypeVar("_Hostable", bound="Hostable")


class Hostable(traitlets.HasTraits):
    """Something that a host can show. A host's adapter overrides these."""

    # Keywords that the host takes, besides its traits.
    _host_arguments: ClassVar[tuple[str, ...]] = ()
    # What the help leaves out of the constructor's signature.
    _not_arguments: ClassVar[tuple[str, ...]] = ()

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

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Call `handler(change)` when a trait changes. A name that is no trait is refused."""
        every = names is traitlets.All
        for name in self.trait_names() if every else [names] if isinstance(names, str) else names:
            if not self.has_trait(name):
                public = sorted(it for it in self.trait_names() if not it.startswith("_"))
                one_of("names", name, tuple(public))
            if isinstance(getattr(self.__class__, name), Derived):
                self._observed.setdefault(name, getattr(self, name))
        super().observe(handler, names, type)

    @cached_property
    def _observed(self) -> dict[str, object]:
        """Each derived trait that somebody observes, with the value that they last heard."""
        return {}

    def _notify_derived(self) -> None:
        for name in list(self._observed):
            old, new = self._observed[name], getattr(self, name)
            if new != old:
                self._observed[name] = new
                change = traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change")
                self.notify_change(change)


class Stack(Hostable):
    """Widgets and lines of text, one above another."""

    _css_class: ClassVar[str] = "sb-widgets"
    _held: tuple[object, ...] = ()

    def _hold(self, *parts: object) -> None:
        """Show these in place of what was there."""
        self._held = parts
