"""Runs a notebook's cells, and tells the browser what they show."""

import ast
import io
import json
import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from typing import Any, NotRequired, TypedDict

import shutbox_widgets

from ...formats.records import Json
from ...ui.frame import Frame
from ...ui.hosting import Hostable, Stack
from ...ui.session import current_session
from ...ui.widget import BaseWidget


class SitePart(TypedDict):
    """A widget's `script`, a stack's `css` class and what it has `held`, or plain output."""

    id: str
    script: NotRequired[str]
    css: NotRequired[str]
    held: NotRequired[list["SitePart"]]
    html: NotRequired[str]
    text: NotRequired[str]


class SiteUpdate(TypedDict):
    """All that each cell shows, the frames that are new, and a reply's message."""

    cells: list[list[SitePart]]
    frames: dict[str, Frame]
    reply: object
    failure: str


def leave_out_jupyter() -> None:
    """Have `sb.Board` and the rest be the classes themselves, not their ipywidgets twins."""
    package = vars(shutbox_widgets)
    package["__getattr__"] = package["_load"]


class Page:
    """What one kernel would hold under Voilà. The next page takes its place in the same Python."""

    def __init__(self, folder: str, sources: Sequence[str]) -> None:
        os.chdir(folder)
        current_session().made.clear()
        self._cells: list[list[object]] = []
        self._sent: dict[str, int] = {}
        self._failure = ""
        self._reply: Json | None = None
        self.reply_data: bytes | None = None
        variables: dict[str, Any] = {"__name__": "__main__"}
        for source in sources:
            result, printed = None, io.StringIO()
            try:
                with redirect_stdout(printed):
                    result = _shown(_run(source, variables))
            except Exception:
                self._failure = traceback.format_exc()
            self._cells.append([it for it in (printed.getvalue(), result) if it])
            if self._failure:
                break

    def receive(self, to: str, message: str, buffers: Sequence[memoryview] = ()) -> None:
        """Pass a message, as JSON, to the widget whose id is `to`."""
        self._reply = self.reply_data = None
        if widget := self._widgets().get(to):
            vars(widget)["_reply"] = self._keep_reply
            widget._receive(json.loads(message), buffers)

    def update(self) -> str:
        """A `SiteUpdate`, as JSON."""
        fresh = {id: it for id, it in self._widgets().items() if self._sent.get(id) != it._revision}
        self._sent |= {id: widget._revision for id, widget in fresh.items()}
        frames: dict[str, Any] = {id: widget._frame for id, widget in fresh.items()}
        update = SiteUpdate(
            cells=[list(map(_part, cell)) for cell in self._cells],
            frames=frames,
            reply=self._reply,
            failure=self._failure,
        )
        self._failure = ""
        return json.dumps(update)

    def _keep_reply(self, message: Json, data: bytes | None) -> None:
        self._reply, self.reply_data = message, data

    def _widgets(self) -> dict[str, BaseWidget]:
        return {widget._id: widget for cell in self._cells for widget in _widgets_in(cell)}


class _Html(str):
    pass


def _run(source: str, variables: dict[str, Any]) -> object:
    """The value of the cell's last line, unless a semicolon hides it."""
    compiled = partial(compile, filename="<cell>", dont_inherit=True)
    tree = ast.parse(source, "<cell>")
    last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
    if not isinstance(last, ast.Expr):
        exec(compiled(tree, mode="exec"), variables)
        return None
    tree.body.pop()
    exec(compiled(tree, mode="exec"), variables)
    return eval(compiled(ast.Expression(last.value), mode="eval"), variables)


def _shown(value: Any) -> object:
    """The richest form of a cell's result that we can draw."""
    if value is None or isinstance(value, Hostable):
        return value
    if isinstance(value, type):
        return repr(value)
    if hasattr(value, "to_plotly_json"):
        return shutbox_widgets.Chart(value)
    for form in ("_repr_html_", "_repr_svg_"):
        if hasattr(value, form) and (markup := getattr(value, form)()):
            return _Html(markup)
    if hasattr(value, "_repr_markdown_"):
        from ...course.markup.prose import html

        return _Html(html(value._repr_markdown_()))
    return repr(value)


def _widgets_in(parts: Sequence[object]) -> Iterator[BaseWidget]:
    for part in parts:
        if isinstance(part, Stack):
            yield from _widgets_in(part._held)
        elif isinstance(part, BaseWidget):
            yield part


def _part(shown: object) -> SitePart:
    if isinstance(shown, BaseWidget):
        return {"id": shown._id, "script": shown._script}
    if isinstance(shown, Stack):
        held = list(map(_part, shown._held))
        return {"id": str(id(shown)), "css": shown._css_class, "held": held}
    name = str(hash(shown))
    if isinstance(shown, _Html):
        return {"id": name, "html": shown}
    return {"id": name, "text": str(shown)}
