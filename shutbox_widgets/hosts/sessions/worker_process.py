"""The server's hold on one worker: it starts it, takes turns at it, and kills it if it sticks."""

import asyncio
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple

import psutil

from ..processes import ONE_THREAD, lower_priority
from .worker import Request, main

_GLANCE_SECONDS = 0.2
# Code that waits uses no processor time, and a busy laptop stretches honest work.
_WAITING_FACTOR = 10


class Limits(NamedTuple):
    """One request may take `seconds` of processor time, and the process `memory` bytes.

    Heavy work must fit in `budget`, and with none is not done here. One that `gives_way` has a low
    priority.
    """

    seconds: float
    memory: int
    budget: int = 0
    gives_way: bool = False


class Ended(Exception):
    """The worker had gone before this request's turn came."""


class Overran(Exception):
    """The worker went beyond its limits, or died, while it was answering this request."""


class WorkerProcess:
    """A new Python. Nothing forks, and a thread tends its pipes, so it is the same on Windows."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._thread = ThreadPoolExecutor(1, "worker")
        self._turn, self._slice_turn = asyncio.Lock(), asyncio.Lock()
        self._killed = False
        code = f"import sys, {main.__module__} as worker; worker.main(*sys.argv[1:])"
        self._child = subprocess.Popen(
            # -P keeps files in the working folder from being imported in place of the library's.
            [sys.executable, "-P", "-c", code, str(os.getpid()), str(limits.budget)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=sys.stderr,
            env={**os.environ, **ONE_THREAD},
            # Ctrl-C is for the server, which then ends the rest in order.
            process_group=0 if os.name == "posix" else None,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._started = self._thread.submit(self._greet)

    @property
    def has_ended(self) -> bool:
        return self._killed or self._child.poll() is not None

    async def ask(self, request: Request, *, is_slice: bool = False) -> Any:
        """The worker's answer. However much long work is waiting, a tap waits for one slice."""
        async with self._slice_turn if is_slice else nullcontext(), self._turn:
            try:
                process = await asyncio.wrap_future(self._started)
                if self.has_ended:
                    raise Ended
                return await self._watch(process, self._thread.submit(self._exchange, request))
            except (OSError, EOFError, pickle.PickleError, psutil.Error) as error:
                self.kill()
                raise Overran from error

    def kill(self) -> None:
        """This is safe at any stage, and more than once."""
        if not self._killed:
            self._killed = True
            self._child.kill()
            self._thread.submit(self._reap)
            self._thread.shutdown(wait=False)

    async def _watch(self, process: psutil.Process, exchange: Any) -> Any:
        answer, limits = asyncio.wrap_future(exchange), self._limits
        began, used_before = time.monotonic(), None
        while not (await asyncio.wait([answer], timeout=_GLANCE_SECONDS))[0]:
            with suppress(psutil.Error):
                used = sum(process.cpu_times()[:2])
                used_before = used if used_before is None else used_before
                if (
                    used - used_before > limits.seconds
                    or time.monotonic() - began > _WAITING_FACTOR * limits.seconds
                    or process.memory_info().rss > limits.memory
                ):
                    self.kill()
        return answer.result()

    def _greet(self) -> psutil.Process:
        """On Windows our child may be only a launcher, so the worker says which process it is."""
        assert self._child.stdout
        process = psutil.Process(pickle.load(self._child.stdout))
        if self._limits.gives_way:
            lower_priority(process)
        return process

    def _exchange(self, request: Request) -> Any:
        assert self._child.stdin
        assert self._child.stdout
        pickle.dump(request, self._child.stdin)
        self._child.stdin.flush()
        return pickle.load(self._child.stdout)

    def _reap(self) -> None:
        with suppress(OSError), self._child:
            pass
