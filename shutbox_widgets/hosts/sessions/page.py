"""One open page: runs its cells, passes on its taps, and says what the browser should show."""

import io
import json
import traceback
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

from ...formats.records import Json
from ...ui.frame import Frame
from ...ui.hosting import Stack
from ...ui.session import Session
from ...ui.widget import BaseWidget
from .running import Html, printing_to, run_cell


class PagePart(TypedDict):
    """A widget's `script`, a stack's `css` class and what it has `held`, or plain output."""

    id: str
    script: NotRequired[str]
    css: NotRequired[str]
    held: NotRequired[list["PagePart"]]
    html: NotRequired[str]
    text: NotRequired[str]


class PageUpdate(TypedDict):
    """All that each cell shows, the frames that are new, and the `reply` of the widget `tapped`."""

    cells: list[list[PagePart]]
    frames: dict[str, Frame]
    tapped: str
    reply: object
    failed: bool


class Answer(NamedTuple):
    """A `PageUpdate` as JSON, and the bytes of its reply."""

    text: str
    data: bytes | None = None


class Page:
    """What one kernel would hold under Voilà. Any number can be open in one process."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._cells: list[list[object]] = []
        self._sent: dict[str, int] = {}

    @property
    def is_working(self) -> bool:
        """Whether a widget has long work under way."""
        return any(widget._working for widget in self._widgets().values())

    def open(self, sources: Sequence[str]) -> Answer:
        """Run these cells, as far as the first that fails. Its traceback goes to stderr."""
        variables: dict[str, Any] = {"__name__": "__main__"}
        failed = False
        for source in sources:
            result, printed = None, io.StringIO()
            try:
                with self._session.entered(), printing_to(printed):
                    result = run_cell(source, variables)
            except (Exception, SystemExit):
                traceback.print_exc()
                failed = True
            self._cells.append([it for it in (printed.getvalue(), result) if it])
            if failed:
                break
        return Answer(self._update(failed=failed))

    def receive(self, to: str, message: object, buffers: Sequence[memoryview] = ()) -> Answer:
        """Pass a message to the widget whose id is `to`, if this page has one."""
        replies: list[tuple[Json | None, bytes | None]] = [(None, None)]
        if widget := self._widgets().get(to):
            vars(widget)["_reply"] = lambda reply, data: replies.append((reply, data))
            with self._session.entered():
                widget._receive(message, buffers)
        reply, data = replies[-1]
        return Answer(self._update(to, reply), data)

    def _update(self, tapped: str = "", reply: Json | None = None, failed: bool = False) -> str:
        widgets = self._widgets()
        fresh = {id: it for id, it in widgets.items() if self._sent.get(id) != it._revision}
        self._sent = {id: widget._revision for id, widget in widgets.items()}
        frames: dict[str, Any] = {id: widget._frame for id, widget in fresh.items()}
        cells = [list(map(_part, cell)) for cell in self._cells]
        update = PageUpdate(cells=cells, frames=frames, tapped=tapped, reply=reply, failed=failed)
        return json.dumps(update, separators=(",", ":"))

    def _widgets(self) -> dict[str, BaseWidget]:
        return {widget._id: widget for cell in self._cells for widget in _widgets_in(cell)}


def _widgets_in(parts: Sequence[object]) -> Iterator[BaseWidget]:
    for part in parts:
        if isinstance(part, Stack):
            yield from _widgets_in(part._held)
        elif isinstance(part, BaseWidget):
            yield part


def _part(shown: object) -> PagePart:
    if isinstance(shown, BaseWidget):
        return {"id": shown._id, "script": shown._script}
    if isinstance(shown, Stack):
        held = list(map(_part, shown._held))
        return {"id": str(id(shown)), "css": shown._css_class, "held": held}
    name = str(hash(shown))
    if isinstance(shown, Html):
        return {"id": name, "html": shown}
    return {"id": name, "text": str(shown)}
