"""What every widget shares: one view out, checked intents in, and records in the browser."""

import logging
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

import anywidget
import traitlets

from ..classroom.outbox import Outbox
from ..classroom.reports import Report
from ..formats.records import Json
from .intents import BadIntent, checked_arguments, find_intent, intent
from .records import LONGEST_RECORD, Record, slot_name
from .scripts import assets_url, widget_script

_log = logging.getLogger("shutbox_widgets")

_RECORD_NOTICES = {
    "damaged": "Your saved progress could not be read, so this has started afresh.",
    "newer": "Your saved progress is from a newer version. It is kept, but not used here.",
}
# The browser needs these words just when it cannot ask for them.
_WORDS = {
    "lost": "The connection has been lost. Reconnect to carry on.",
    "lostInNotebook": "The kernel is not answering. Run this cell again to reconnect.",
    "reconnect": "Reconnect",
    "blocked": "This browser is not saving your progress, so a refresh will start afresh.",
    "dismiss": "Dismiss",
}


class BaseWidget(anywidget.AnyWidget):
    """A subclass names its `_script`, writes `_view` and `__repr__`, and marks its intents."""

    _script: ClassVar[str]
    _frame = traitlets.Dict().tag(sync=True)
    _holds = 1  # Nothing is drawn until the constructor has finished.

    def __init__(
        self,
        *,
        key: str | None = None,
        setup: str = "",
        records: Sequence[Record] = (),
        **kwargs: Any,
    ) -> None:
        """Call this last. `setup` sums up the arguments that a stored record depends on."""
        self._esm = widget_script(self._script)
        self._slot = slot_name(f"{type(self).__name__}({setup})", key)
        self._kept = {each.format: each for each in records if self._slot or each.scope == "device"}
        self._damaged: set[str] = set()
        self._outbox = Outbox.from_environment()
        self._revision = 0
        self._answered_at: dict[str, int] = {}
        self._ack = self._notice = self._error = ""
        self._speech = (0, "")
        super().__init__(**kwargs)
        self.on_msg(self._receive)
        self.observe(self._trait_changed)

    def open(self) -> None:
        """Open with the first view in hand, as a live page may draw the widget straight away."""
        self._model_id: str = self._model_id or uuid.uuid4().hex
        self._holds = 0
        self._refresh()
        super().open()

    def _view(self) -> Json:
        """Everything that the browser needs to draw, and nothing that a pupil may not see."""
        raise NotImplementedError

    def _intent_owners(self) -> Sequence[object]:
        """The objects whose intents this widget answers; the first match wins."""
        return (self,)

    def _say(self, text: str) -> None:
        """Have screen readers announce `text` with the next view."""
        self._speech = (self._speech[0] + 1, text)

    def _report(self, report: Report) -> None:
        """Tell the class, if there is one."""
        if self._outbox:
            self._outbox.send(report)

    def _refresh(self) -> None:
        """Send the view. Intents and changes to public traits do this themselves."""
        if self._holds:
            return
        view = self._view()
        self._revision += 1
        self._frame = {
            "view": view,
            "model": self._model_id,
            "revision": self._revision,
            "ack": self._ack,
            "speech": self._speech,
            "error": self._error,
            "notice": self._notice,
            "classroom": self._outbox and self._outbox.status(),
            "slot": self._slot,
            "records": [
                {
                    "format": name,
                    "scope": r.scope,
                    "text": r.text(),
                    "damaged": name in self._damaged,
                }
                for name, r in self._kept.items()
            ],
            "assets": assets_url(),
            "words": _WORDS,
        }

    @contextmanager
    def _one_refresh(self) -> Iterator[None]:
        """Make several changes, then send one view."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self._refresh()

    def _act(self, name: str, /, **arguments: Any) -> Any:
        """Carry out an intent from Python, as tests do; errors are raised, not shown."""
        method, _ = find_intent(self._intent_owners(), name)
        with self._one_refresh():
            return method(**arguments)

    def set_state(self, sync_data: object) -> None:
        """Ignore the browser's writes to traits: only checked intents change anything."""

    def _trait_changed(self, change: Any) -> None:
        if not change["name"].startswith("_") and change["name"] != "comm":
            self._refresh()

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if not isinstance(message, dict):
            return
        ticket = str(message.get("id"))[:40]
        error = ""
        self._holds += 1
        try:
            if self._dispatch(ticket, message, buffers):
                return
        except ValueError as refusal:
            error = str(refusal)
        except Exception:
            _log.exception("Intent %.40r failed", message.get("name"))
            error = "Sorry, that did not work. Please try again."
        finally:
            self._holds -= 1
        self._ack, self._error = ticket, error
        self._refresh()

    def _dispatch(self, ticket: str, message: Json, buffers: Sequence[memoryview]) -> bool:
        """Run one intent, and say whether it has been answered by a reply."""
        name, seen = message.get("name"), message.get("revision")
        method, terms = find_intent(self._intent_owners(), name)
        arguments = checked_arguments(method, terms, message.get("arguments", {}), buffers)
        if not isinstance(seen, int):
            raise BadIntent
        if terms.once:
            if seen < self._answered_at.get(str(name), 0):
                return False
            self._answered_at[str(name)] = self._revision + 1
        if self._outbox:
            self._outbox.retry()
        result = method(**arguments)
        if terms.reply and isinstance(result, bytes):
            self.send({"id": ticket}, [result])
        elif terms.reply:
            self.send({"id": ticket, "result": result})
        return terms.reply

    @intent(limit=4 * LONGEST_RECORD)
    def _on_hello(self, stored: dict[str, str | None]) -> None:
        self._damaged = set()
        for name, record in self._kept.items():
            if name in stored and (trouble := record.restore(stored[name])):
                self._notice = _RECORD_NOTICES[trouble]
                if trouble == "damaged":
                    self._damaged.add(name)

    @intent()
    def _on_dismiss(self) -> None:
        self._notice = ""
