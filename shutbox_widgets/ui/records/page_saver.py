"""Keeps one page's widgets in step with their pupil's records in the class's file.

The page is the unit, since a tap on one part of a lesson changes another part's record. A tap's
ticket, the records that it changed and its reports are saved together or not at all.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from ...classroom.errors import ClassError, Refused, Stale
from ...classroom.link import ClassLink
from ...classroom.reports import Arrival, Report
from ...classroom.work import Change, RecordKey, Stored, Unsaved
from ...text import tr
from ..session import current_session
from .class_keeper import ClassKeeper

_log = logging.getLogger("shutbox_widgets")

# As many as the browser's journal keeps.
MOST_UNSAVED = 500
# Another of the pupil's pages would have to get in first this many times running.
_MOST_TRIES = 5
_ABSENT = Stored(0, "opened", "")


@dataclass
class _Tap:
    ticket: str
    keeper: ClassKeeper
    run: Callable[[], object]
    error: Exception | None = None


class PageSaver:
    """While the file cannot be written, play goes on, and the taps wait here and in the browser."""

    def __init__(self, link: ClassLink, page: str) -> None:
        self._link, self._page = link, page
        self._keepers: WeakKeyDictionary[ClassKeeper, None] = WeakKeyDictionary()
        self._stored: dict[RecordKey, Stored] = {}
        self._changes: dict[RecordKey, Change] = {}
        self._reports: list[tuple[float, Report]] = []
        self._taps: list[_Tap] = []
        self._idle: deque[str] = deque(maxlen=MOST_UNSAVED)
        self._busy = self._interrupted = self._waiting = False

    def add(self, keeper: ClassKeeper) -> None:
        """It is loaded at the next message, so that what the page's cells do comes first."""
        self._keepers[keeper] = None

    def report(self, keeper: ClassKeeper, reports: tuple[Report, ...]) -> None:
        self._reports += [(time.time(), report) for report in reports]
        # Turning to a step is no work of the pupil's, so it earns no tick.
        keeper.reporting |= any(not isinstance(report, Arrival) for report in reports)

    def catch_up(self, then: Callable[[], object] = lambda: None) -> None:
        """Load what is new in the file, do `then`, and save what is waiting."""
        with self._working():
            self._read()
            then()
            self._save()

    def play(self, keeper: ClassKeeper, ticket: str, run: Callable[[], object]) -> None:
        """Run a tap on the latest records, unless it has been counted, and save what it does."""
        tap = _Tap(ticket, keeper, run)
        if len(self._taps) >= MOST_UNSAVED:
            self.catch_up()
        if len(self._taps) >= MOST_UNSAVED:
            raise ValueError(tr("Not saved, and no more can wait. Tell your teacher."))
        self.catch_up(lambda: self._play(tap))
        if tap.error:
            raise tap.error

    def save_if_idle(self) -> None:
        """Save a change that no message caused, as when a notebook's own code makes one."""
        if not (self._busy or self._interrupted or self._waiting):
            with self._working():
                self._save()

    @contextmanager
    def _working(self) -> Iterator[None]:
        self._busy = True
        try:
            if self._interrupted:
                self._start_again()
            self._interrupted = True  # Whatever breaks off leaves this set, and so saves nothing.
            yield
            self._interrupted = False
        finally:
            self._busy = False

    def _read(self, again: bool = False) -> None:
        self._collect()
        with suppress(ClassError):  # Saving will say what is wrong.
            self._stored = self._link.records(self._page, self._stored)
        self._spread(again)

    def _play(self, tap: _Tap) -> None:
        with suppress(ClassError):
            waits = any(tap.ticket == other.ticket for other in self._taps)
            if waits or self._link.has_tap(tap.ticket):
                return
        self._collect()
        tap.error = None
        try:
            tap.run()
        except Exception as error:
            tap.error = error
        self._collect(tapped=True)
        self._taps.append(tap)
        self._spread()

    def _collect(self, tapped: bool = False) -> None:
        for keeper in list(self._keepers):
            for key, text in keeper.changes().items():
                before: Change | Stored = self._stored.get(key, _ABSENT)
                base, source, _ = self._changes.get(key, before)
                self._changes[key] = Change(base, "tapped" if tapped else source, text)

    def _spread(self, again: bool = False) -> None:
        """Give each widget its records. Loading a lesson makes more widgets, which follow."""
        records = self._stored | {key: Stored(*change) for key, change in self._changes.items()}
        done: set[ClassKeeper] = set()
        while keepers := [each for each in self._keepers if each not in done]:
            for keeper in keepers:
                try:
                    keeper.load(records, again)
                except Exception:
                    _log.exception("A widget could not take on its records")
            done.update(keepers)

    def _start_again(self) -> None:
        """Go back to what the file holds, and play the unsaved taps on top."""
        self._collect()
        taps, self._taps, self._changes = self._taps, [], {}
        # A lesson tells of each arrival only once.
        self._reports = [each for each in self._reports if isinstance(each[1], Arrival)]
        self._read(again=True)
        for tap in taps:
            self._play(tap)

    def _save(self) -> None:
        try:
            refusal = self._write()
        except Refused as error:
            text = tr("Not saved. {reason}", reason=error)
            self._settle(text, {tap.keeper for tap in self._taps})
            self._start_again()
            self._collect()
            self._changes, self._reports = {}, []
        except ClassError as error:
            self._wait(error)
        else:
            reason = refusal and tr("Not counted in your class. {reason}", reason=refusal)
            self._settle(reason or "", set())

    def _write(self) -> Refused | None:
        for _ in range(_MOST_TRIES):
            self._collect()
            tickets = [tap.ticket for tap in self._taps]
            if not self._changes and not self._reports:
                self._idle += tickets
                return None
            try:
                refusal = self._link.save(
                    Unsaved(self._changes, self._reports, tickets, list(self._idle))
                )
            except Stale:
                self._start_again()
                continue
            for key, (base, source, text) in self._changes.items():
                self._stored[key] = Stored(base + 1, source, text)
            self._changes, self._reports = {}, []
            self._idle.clear()
            return refusal
        raise ClassError(tr("The class's file is busy."))

    def _wait(self, error: ClassError) -> None:
        self._waiting = True
        text = tr(
            "Not saved yet. {reason} Tell your teacher. This page will try again.", reason=error
        )
        for keeper in list(self._keepers):
            tickets = [tap.ticket for tap in self._taps if tap.keeper is keeper]
            if tickets or keeper.reporting:
                keeper.tell(failed=True, text=text, waiting=True, unsaved=tickets)

    def _settle(self, refusal: str, refused: set[ClassKeeper]) -> None:
        """Nothing waits any longer. The pupil is told "saved" only now that it is on disk."""
        self._taps, self._waiting = [], False
        for keeper in list(self._keepers):
            reported, keeper.reporting, status = keeper.reporting, False, keeper.status
            if reported or keeper in refused or status["waiting"]:
                failed = bool(refusal) and (reported or keeper in refused)
                text = refusal if failed else tr("✓ Saved to your class")
                keeper.tell(
                    failed=failed, text=text, waiting=False, unsaved=[], saved=status["unsaved"]
                )


def page_saver() -> PageSaver | None:
    """This page's, if it is a pupil's in a class."""
    session = current_session()
    if not session.saver and session.classroom and session.classroom.pupil:
        session.saver = PageSaver(session.classroom, session.page)
    return session.saver if isinstance(session.saver, PageSaver) else None
