"""What every widget shares: one view out, checked intents in, and records that last."""

import inspect
import logging
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any, ClassVar, NamedTuple

import traitlets

from ..arguments import refuse_unknown
from ..classroom.reports import Report
from ..formats.records import Json
from ..text import current_language, direction, speaking, tr
from .frame import Frame
from .hosting import Hostable
from .intents import BadIntent, checked_arguments, find_intent, intent
from .order_follower import NUDGE, OrderFollower, hear_the_class
from .records.class_keeper import ClassKeeper
from .records.keeper import LONGEST_RECORD, Keeper, Record, Texts
from .records.page_saver import PageSaver, page_saver
from .scripts import script_words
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
    """A subclass names its `_script`, writes `_view` and `__repr__`, and marks its intents.

    Args:
        key: Names the widget's work in the browser, so that it outlasts running the cell again.
        layout: An `ipywidgets.Layout`, or a dict of its properties.
    """

    _script: ClassVar[str]
    # The class's orders and settings whose change calls `_class_changed`.
    _follows: ClassVar[tuple[str, ...]] = ()
    _frame = traitlets.Dict().tag(sync=True)
    _holds = 1  # Nothing is drawn until the constructor has finished.
    _saver: PageSaver | None = None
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
        self._orders = OrderFollower(self._follows, self._follow_class, self._take)
        self._keeper = Keeper(records, type(self).__name__, key, setup)
        self._in_class_file = ClassKeeper(
            self._keeper, current_session().page, self._load_records, self._refresh
        )
        self._saver = page_saver()
        self._revision = 0
        self._answered: deque[str] = deque(maxlen=_TICKETS_REMEMBERED)
        self._answered_at: dict[str, int] = {}
        self._ack = self._notice = self._error = ""
        super().__init__(**traits)
        self._start_drawing()
        traitlets.HasTraits.observe(self, self._trait_changed)  # No derived trait is read for it.
        if self._saver:
            self._saver.add(self._in_class_file)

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
        if self._saver:
            self._saver.report(self._in_class_file, reports)
            self._refresh()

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

    @contextmanager
    def _discarding(self, text: str, work: object) -> Iterator[None]:
        """Offer Undo if the block discards any `work`. An offer outlasts a slider's later steps."""
        with self._undoable(text) if work else self._one_refresh():
            yield
            if self._undo and not work:
                self._undo = self._undo._replace(after=self._keeper.texts())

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
        if self._saver:
            self._in_class_file.touched = True
        if not self._holds:
            with speaking(self._language):
                if self._saver:
                    self._saver.save_if_idle()
                self._frame = dict(self._next_frame())
            self._notify_derived()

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
        name = change["name"]
        if not name.startswith("_") and name != "comm" and name not in self._observed:
            self._refresh()

    def _follow_class(self) -> None:
        with speaking(self._language), self._one_refresh():
            self._class_changed()

    def _load_records(self, texts: Texts) -> None:
        with speaking(self._language), self._one_refresh():
            self._notice = self._keeper.restore(texts) or self._notice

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
            "held": self._orders.held[-_TICKETS_IN_A_FRAME:],
            "speech": self._speech,
            "error": self._error,
            "notice": self._notice,
            "undo": self._undo.text if self._undo else "",
            "work": self._working.view() if self._working else None,
            "classroom": self._in_class_file.status if self._saver else None,
            **self._keeper.view(),
            "assets": current_session().assets,
            "words": script_words(f"widgets/{self._script}/{self._script}.js"),
        }

    def _receive(self, message: object, buffers: Sequence[memoryview] = ()) -> None:
        """The host calls this with each message from the browser."""
        if not isinstance(message, dict):
            return
        link = current_session().classroom
        # Another pupil's tap is left unanswered, and so stays in their journal.
        if link and message.get("owner", link.owner) != link.owner:
            return
        hear_the_class()
        if message.get("name") != NUDGE:
            self._take(message, buffers)
        elif self._saver:
            self._saver.catch_up()

    def _take(self, message: Json, buffers: Sequence[memoryview]) -> None:
        ticket, error = str(message.get("id"))[:40].encode(errors="replace").decode(), ""
        self._holds += 1
        with speaking(self._language):
            try:
                if ticket not in self._answered and self._dispatch(ticket, message, buffers):
                    return
            except ValueError as refusal:
                error = str(refusal)
            except Exception:
                _log.exception("Intent %.40r failed", message.get("name"))
                error = tr("Sorry, that did not work. Please try again.")
            finally:
                self._holds -= 1
        if ticket not in self._orders.held:
            self._answered.append(ticket)
            self._ack, self._error = ticket, error or self._error
        self._refresh()

    def _dispatch(self, ticket: str, message: Json, buffers: Sequence[memoryview]) -> bool:
        """Run one intent, and say whether it has been answered by a reply."""
        name, seen = message.get("name"), message.get("revision")
        method, terms = find_intent([*self._intent_owners(), self], name)
        arguments = checked_arguments(method, terms, message.get("arguments", {}), buffers)
        if not isinstance(seen, int):
            raise BadIntent
        if self._orders.paused and not terms.automatic:
            self._orders.hold(ticket, message, buffers)
            return False
        if not terms.automatic:
            self._error = ""
        # A tap that was `played` but not saved is known to be no repeat.
        if terms.once and not message.get("played"):
            if seen < self._answered_at.get(str(name), 0):
                return False
            self._answered_at[str(name)] = self._revision + 1
        if terms.reply:
            result = method(**arguments)
            if isinstance(result, bytes):
                self._reply({"id": ticket}, result)
            else:
                self._reply({"id": ticket, "result": result}, None)
            return True
        run = partial(self._play_tap, ticket, str(name), arguments)
        if not self._saver:
            run()
        elif name == "hello":
            self._saver.catch_up(run)
        else:
            self._saver.play(self._in_class_file, ticket, run)
        return False

    def _play_tap(self, ticket: str, name: str, arguments: Json) -> None:
        self._ticket, self._serial = ticket, count()
        try:
            self._act(name, **arguments)
        finally:
            self._ticket = ""

    @intent(limit=4 * LONGEST_RECORD, automatic=True)
    def _on_hello(
        self, stored: dict[str, str | None], person: str = "", rewind: bool = False
    ) -> None:
        """Take on what the browser holds. After a `rewind` it sends its latest taps again."""
        self._error = ""
        if not self._saver:
            self._keeper.serve(person)
            self._load_records(stored)
        if rewind:
            self._answered.clear()
            self._answered_at.clear()
            self._orders.forget()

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

    @intent(automatic=True)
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
