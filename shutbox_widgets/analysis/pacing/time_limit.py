"""Stopping a pupil's function that never returns, with no second process and no signal.

An alarm on another thread raises an exception in the function, so one that answers in time
pays almost nothing. Python in the browser has no threads, and there the trace hook reads the
clock at each line. Neither can end one long call into C, such as `input()`.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from contextvars import ContextVar
from math import inf
from time import monotonic
from types import FrameType
from typing import Any, Self, TypeVar

_Argument = TypeVar("_Argument")

USUAL_SECONDS = 5

_HAS_THREADS = sys.platform != "emscripten"
_ALARM_SECONDS = 0.05
_OUR_CODE = __file__.rsplit("analysis" + os.sep, 1)[0]

_entered: ContextVar["TimeLimit | None"] = ContextVar("time limit", default=None)


class Overtime(Exception):
    """A function had not answered after `seconds`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class _Stop(BaseException):
    """Passes `except Exception`. If a bare `except` swallows it, the next line raises another."""

    def __del__(self) -> None:
        if limit := _entered.get():
            limit._watch_each_line()


class TimeLimit:
    """Inside its `with` block, each call of a `limited` function has `seconds` to return."""

    def __init__(self, seconds: float = USUAL_SECONDS) -> None:
        self._seconds = seconds
        self._deadline = inf
        self._lock = threading.Lock()
        self._left = threading.Event()

    def __enter__(self) -> Self:
        self._token = _entered.set(self)
        if _HAS_THREADS:
            threading.Thread(target=self._alarm, args=[threading.get_ident()], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._left.set()
        _entered.reset(self._token)

    def limited(self, function: Callable[[_Argument], Any]) -> Callable[[_Argument], Any]:
        """`function`, but raising `Overtime` if it takes too long."""

        def call(argument: _Argument) -> Any:
            hook = sys.gettrace()
            try:
                try:
                    self._deadline = monotonic() + self._seconds
                    if not _HAS_THREADS:
                        sys.settrace(self._on_call)
                    return function(argument)
                finally:
                    with self._lock:  # The alarm has either rung by now, or will not.
                        self._deadline = inf
            except _Stop:
                self._deadline = inf
                raise Overtime(self._seconds) from None
            finally:
                if sys.gettrace() is not hook:
                    sys.settrace(hook)

        return call

    def _alarm(self, thread: int) -> None:
        rung_for = None
        while not self._left.wait(_ALARM_SECONDS):
            with self._lock:
                if rung_for != self._deadline < monotonic():
                    rung_for = self._deadline
                    raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                    raise_in(ctypes.c_ulong(thread), ctypes.py_object(_Stop))

    def _watch_each_line(self) -> None:
        if self._deadline < inf:
            frame: FrameType | None = sys._getframe(2)
            while frame and frame.f_code.co_filename != __file__:
                frame.f_trace, frame = self._on_call(frame, "call", None), frame.f_back
            sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        # Our own code always ends, and runs faster unwatched.
        return None if frame.f_code.co_filename.startswith(_OUR_CODE) else self._on_line

    def _on_line(self, frame: FrameType, event: str, _: object) -> None:
        if event == "line" and monotonic() > self._deadline:
            raise _Stop
