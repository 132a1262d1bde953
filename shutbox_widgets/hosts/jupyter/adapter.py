"""Makes any widget of ours a real ipywidgets widget, whose frames and intents cross a comm."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import anywidget
import ipywidgets

from ...formats.records import Json
from ...ui.hosting import Hostable, Stack
from ...ui.records.names import on_a_served_page
from ...ui.scripts import widget_script
from ...ui.widget import BaseWidget

_Hostable = TypeVar("_Hostable", bound=Hostable)


class _InJupyter(Hostable):
    _host_arguments = ("model_id",)

    @staticmethod
    def _hosted(kind: type[_Hostable]) -> type[_Hostable]:
        return hosted(kind)

    @staticmethod
    def _can_show(thing: object) -> bool:
        return isinstance(thing, ipywidgets.Widget)

    def _close(self) -> None:
        ipywidgets.Widget.close(self)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Add a still picture, for whatever reads the notebook with no kernel."""
        bundle = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        if not on_a_served_page():
            from .still import still_of

            data = bundle[0] if isinstance(bundle, tuple) else bundle
            if picture := still_of(self):
                data["image/svg+xml"] = picture
        return bundle


class JupyterWidget(_InJupyter, BaseWidget, anywidget.AnyWidget):
    """The browser's half is ui/widget.js."""

    def __init__(self, **arguments: Any) -> None:
        self._esm = widget_script(self._script)
        super().__init__(**arguments)
        self.on_msg(self._comm_message)

    def open(self) -> None:
        """Open with the first view in hand, as a live page may draw the widget straight away."""
        self._model_id: str = self._model_id or self._id
        self._id = self._model_id
        self._start_drawing()
        super().open()

    def set_state(self, sync_data: object) -> None:
        """Ignore the browser's writes to traits: only checked intents change anything."""

    def _comm_message(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        self._receive(message, buffers)

    def _reply(self, message: Json, data: bytes | None) -> None:
        self.send(message, None if data is None else [data])


class JupyterStack(_InJupyter, Stack, ipywidgets.VBox):  # type: ignore[misc]
    """A VBox, so that it can hold any ipywidgets widget."""

    def __init__(self) -> None:
        super().__init__(_dom_classes=[self._css_class])

    def _hold(self, *parts: object) -> None:
        super()._hold(*parts)
        self.children = [ipywidgets.Label(it) if isinstance(it, str) else it for it in parts]


_ADAPTERS: dict[type, type] = {BaseWidget: JupyterWidget, Stack: JupyterStack}


@cache
def _adapted(kind: type) -> type:
    if kind in _ADAPTERS:
        return _ADAPTERS[kind]
    # Its parent's twin is a base too, so that a public Challenge is still a public Board.
    parent = next(base for base in kind.__bases__ if issubclass(base, Hostable))
    about = {"__module__": "shutbox_widgets", "__doc__": kind.__doc__}
    return type(kind.__name__, (kind, _adapted(parent)), about)


def hosted(kind: type[_Hostable]) -> type[_Hostable]:
    """The twin of `kind` that is also an ipywidgets widget."""
    return _adapted(kind)
