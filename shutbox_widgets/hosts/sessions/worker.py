"""A process that holds many open pages, and answers the server's requests one at a time."""

import gc
import json
import os
import pickle
import threading
import time
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import psutil

import shutbox_widgets

from ...analysis.pacing.limits import before_heavy_work
from ...classroom import link
from ...game import cache
from ...text import tr
from ...text.messages import notice_edits
from ...ui.session import Session
from .page import Answer, Page
from .running import prepare_process


class Open(NamedTuple):
    """`session` holds the arguments of a `Session`."""

    page: int
    session: dict[str, Any]
    sources: list[str]


class Tap(NamedTuple):
    """`text` is JSON: a `message`, and the widget that it is `to`."""

    page: int
    text: str
    data: bytes | None


class Close(NamedTuple):
    page: int


class Release(NamedTuple):
    """Let go of a class's file."""

    file: str


Request = Open | Tap | Close | Release


class TooHeavy(BaseException):
    """Stops a page in the middle of whatever it was doing. No widget may catch it."""


class OpenPages:
    """With a `budget` of bytes, these pages may do heavy work. Without, they are `TooHeavy`."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pages: dict[int, Page] = {}
        # What each page's unfinished work is expected to take.
        self._promised: dict[int, int] = {}

    def answer(self, request: Request) -> Answer | TooHeavy | None:
        if isinstance(request, Release):
            link.release(request.file)
            return None
        before_heavy_work.set(partial(self._allow, request.page))
        try:
            return self._answer(request)
        except TooHeavy as stopped:
            del self._pages[request.page]
            return stopped
        finally:
            if not (page := self._pages.get(request.page)) or not page.is_working:
                self._promised.pop(request.page, None)

    def _answer(self, request: Open | Tap | Close) -> Answer | None:
        match request:
            case Open(number, session, sources):
                notice_edits()  # A teacher may have changed a translation.
                self._pages[number] = Page(Session(**session))
                return self._pages[number].open(sources)
            case Tap(number, text, data):
                said, buffers = json.loads(text), [] if data is None else [memoryview(data)]
                return self._pages[number].receive(said["to"], said["message"], buffers)
        self._pages.pop(request.page, None)
        return None

    def _allow(self, page: int, size: int) -> None:
        if not self._budget:
            raise TooHeavy
        self._promised.pop(page, None)
        if not self._fits(size):
            cache.shared.clear()
            gc.collect()
        if not self._fits(size):
            raise ValueError(tr("Other pupils are solving large boxes just now. Try again soon."))
        self._promised[page] = size

    def _fits(self, size: int) -> bool:
        used: int = psutil.Process().memory_info().rss
        return used + sum(self._promised.values()) + size <= self._budget


def main(server: str, budget: str) -> None:
    """Requests and answers are pickles on the standard streams. The first answer is our pid."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=_end_with, args=[int(server)], daemon=True).start()
    prepare_process()
    _warm_up()
    pages = OpenPages(int(budget))
    answer: object = os.getpid()
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(answer, answers)
            answers.flush()
            answer = pages.answer(pickle.load(requests))


def _warm_up() -> None:
    """An import during a lesson would keep every page in this process waiting."""
    for name in dir(shutbox_widgets):
        getattr(shutbox_widgets, name)
    shutbox_widgets.advise(shutbox_widgets.Turn().roll(5, 3))
    # The collector would otherwise go through all of this again and again, between taps.
    gc.freeze()


def _end_with(server: int) -> None:
    """A killed server closes our pipe, but a page that loops would never notice."""
    with suppress(psutil.Error):
        process = psutil.Process(server)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(0)
