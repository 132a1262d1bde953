"""What every widget shares: one view out, checked intents in, and records in the browser."""

import inspect
import logging
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, ClassVar, NamedTuple

import traitlets

from ..arguments import refuse_unknown
from ..classroom.outbox import Outbox
from ..classroom.reports import Report
from ..formats.records import Json
from ..text import current_language, direction, speaking, tr
from .class_line import NUDGE, ClassLine, hear_the_class
from .frame import Frame, frame_words
from .hosting import Hostable
from .intents import BadIntent, checked_arguments, find_intent, intent
from .records.keeper import LONGEST_RECORD, Keeper, Record, Texts
from .session import current_session
from .work import Work

_log = logging.getLogger("shutbox_widgets")

# The browser sends a tap again until it has heard back, and keeps no more than this many.
_TICKETS_REMEMBERED = 500
_TICKETS_IN_A_FRAME = 12


class _Undo(NamedTuple):
    text: str
    before: Texts
    after: Texts
    undone: Callable[[], object] | None


class BaseWidget(Hostable):
    """A subclass names its `_script`, writes `_view` and `__repr__`, and marks its intents."""

    _script: ClassVar[str]
    # The class's orders and settings whose change calls `_class_changed`.
    _follows: ClassVar[tuple[str, ...]] = ()
    _frame = traitlets.Dict().tag(sync=True)
    _holds = 1  # Nothing is drawn until the constructor has finished.
    _speech = (0, "")
    _ticket = ""
    _undo: _Undo | None = None
    _working: Work | None = None

    def __init__(
        self,
        *,
        key: str | None = None,
        setup: str = "",
        records: Sequence[Record] = (),
        **traits: Any,
    ) -> None:
        """Call this last. `setup` finds release 0.1's records, so a widget of that age keeps it."""
        self._refuse_unknown(traits)
        self._id = uuid.uuid4().hex
        self._language = current_language()
        link = current_session().classroom
        self._outbox = Outbox(link) if link and link.pupil else None
        self._line = ClassLine(self._follows, self._follow_class, self._take)
        self._keeper = Keeper(records, type(self).__name__, key, setup)
        if outbox := self._outbox:
            self._keeper.keep_too(Record("shutbox-outbox", 1, "page", outbox.save, outbox.load))
        self._revision = 0
        self._answered: deque[str] = deque(maxlen=_TICKETS_REMEMBERED)
        self._answered_at: dict[str, int] = {}
        self._ack = self._notice = self._error = ""
        super().__init__(**traits)
        self._start_drawing()
        self.observe(self._trait_changed)

    def _view(self) -> object:
        """A TypedDict of all that the browser needs to draw, and nothing a pupil may not see."""
        raise NotImplementedError

    def _intent_owners(self) -> Sequence[object]:
        """The objects whose intents this widget answers; the first match wins."""
        return (self,)

    def _say(self, text: str) -> None:
        """Have screen readers announce `text` with the next view."""
        self._speech = (self._speech[0] + 1, text)

    def _report(self, *reports: Report) -> None:
        """Tell the class, if there is one."""
        if self._outbox:
            self._outbox.send(*reports)

    def _class_changed(self) -> None:
        """Something in `_follows` has changed. A new view is sent after this."""

    def _fresh_id(self) -> str:
        """A new name for a game or a report. A tap that is sent again gets the same names again."""
        return f"{self._ticket}.{next(self._serial)}" if self._ticket else uuid.uuid4().hex[:16]

    @contextmanager
    def _undoable(self, text: str, undone: Callable[[], object] | None = None) -> Iterator[None]:
        """Offer to put the records back as they were before the block, until they change again."""
        before = self._keeper.texts()
        with self._one_refresh():
            yield
            self._undo = _Undo(text, before, self._keeper.texts(), undone)
            self._say(text)

    def _work(
        self,
        label: str,
        steps: Iterator[float],
        then: Callable[[], object] | None = None,
        stopped: Callable[[], object] | None = None,
    ) -> None:
        """Run `steps` and call `then`. What is not over at once gets a progress bar and Stop."""
        self._working = Work(label, steps, then, stopped)
        with self._one_refresh():
            self._on_work()

    def _refresh(self) -> None:
        """Send the view. Intents and changes to public traits do this themselves."""
        if not self._holds:
            with speaking(self._language):
                self._frame = dict(self._next_frame())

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
        method, _ = find_intent([*self._intent_owners(), self], name)
        with speaking(self._language), self._one_refresh():
            return method(**arguments)

    def _reply(self, message: Json, data: bytes | None) -> None:
        """The host sends this to the browser."""

    def _start_drawing(self) -> None:
        if not self._revision:
            self._holds = 0
            self._refresh()

    def _refuse_unknown(self, traits: Json) -> None:
        """traitlets would let a misspelt keyword pass."""
        if unknown := [name for name in traits if not self.has_trait(name)]:
            known = {*self.trait_names(), *self._host_arguments, "key"} - {"comm", "keys", "log"}
            own = inspect.signature(type(self)).parameters.values()
            known.update(each.name for each in own if each.kind is not each.VAR_KEYWORD)
            refuse_unknown(type(self).__name__, unknown, known)

    def _trait_changed(self, change: Any) -> None:
        if not change["name"].startswith("_") and change["name"] != "comm":
            self._refresh()

    def _follow_class(self) -> None:
        with speaking(self._language), self._one_refresh():
            self._class_changed()

    def _next_frame(self) -> Frame:
        view = self._view()
        if self._undo and self._undo.after != self._keeper.texts():
            self._undo = None
        self._revision += 1
        return {
            "view": view,
            "language": self._language,
            "direction": direction(),
            "model": self._id,
            "revision": self._revision,
            "ack": self._ack,
            "answered": list(self._answered)[-_TICKETS_IN_A_FRAME:],
            "held": self._line.held[-_TICKETS_IN_A_FRAME:],
            "speech": self._speech,
            "error": self._error,
            "notice": self._notice,
            "undo": self._undo.text if self._undo else "",
            "work": self._working.view() if self._working else None,
            "classroom": self._outbox.status() if self._outbox else None,
            **self._keeper.view(),
            "assets": current_session().assets,
            "words": frame_words(),
        }

    def _receive(self, message: object, buffers: Sequence[memoryview] = ()) -> None:
        """The host calls this with each message from the browser."""
        if isinstance(message, dict):
            hear_the_class()
            if message.get("name") != NUDGE:
                self._take(message, buffers)

    def _take(self, message: Json, buffers: Sequence[memoryview]) -> None:
        ticket, error = str(message.get("id"))[:40], ""
        self._ticket, self._serial = ticket, count()
        self._holds += 1
        with speaking(self._language):
            try:
                if ticket not in self._answered and self._dispatch(message, buffers):
                    return
            except ValueError as refusal:
                error = str(refusal)
            except Exception:
                _log.exception("Intent %.40r failed", message.get("name"))
                error = tr("Sorry, that did not work. Please try again.")
            finally:
                self._holds -= 1
                self._ticket = ""
        if ticket not in self._line.held:
            self._answered.append(ticket)
            self._ack, self._error = ticket, error
        self._refresh()

    def _dispatch(self, message: Json, buffers: Sequence[memoryview]) -> bool:
        """Run one intent, and say whether it has been answered by a reply."""
        name, seen = message.get("name"), message.get("revision")
        method, terms = find_intent([*self._intent_owners(), self], name)
        arguments = checked_arguments(method, terms, message.get("arguments", {}), buffers)
        if not isinstance(seen, int):
            raise BadIntent
        if self._line.paused and not terms.in_pause:
            self._line.hold(self._ticket, message, buffers)
            return False
        if terms.once:
            if seen < self._answered_at.get(str(name), 0):
                return False
            self._answered_at[str(name)] = self._revision + 1
        if self._outbox:
            self._outbox.retry()
        result = method(**arguments)
        if terms.reply and isinstance(result, bytes):
            self._reply({"id": self._ticket}, result)
        elif terms.reply:
            self._reply({"id": self._ticket, "result": result}, None)
        return terms.reply

    @intent(limit=4 * LONGEST_RECORD, in_pause=True)
    def _on_hello(
        self, stored: dict[str, str | None], person: str = "", rewind: bool = False
    ) -> None:
        """Take on what the browser holds. After a `rewind` it sends its latest taps again."""
        self._keeper.serve(person)
        self._notice = self._keeper.restore(stored) or self._notice
        if rewind:
            self._answered.clear()
            self._answered_at.clear()
            self._line.forget()
        if self._outbox:
            self._outbox.retry()

    @intent()
    def _on_dismiss(self) -> None:
        self._notice, self._undo = "", None

    @intent()
    def _on_put_back(self) -> None:
        undo, self._undo = self._undo, None
        if undo:
            self._keeper.restore(undo.before)
            self._say(tr("Undone."))
            if undo.undone:
                undo.undone()

    @intent(in_pause=True)
    def _on_work(self) -> None:
        work, self._working = self._working, None
        if work and not work.advance():
            self._working = work
        elif work and work.then:
            work.then()

    @intent()
    def _on_stop_work(self) -> None:
        work, self._working = self._working, None
        if work and work.stopped:
            work.stopped()
