"""Two ways to start a kernel's process. kernel_process.py is the other side of both."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from .line import Call

FORK_VARIABLE = "SHUTBOX_FORK"
# Thirty kernels gain nothing from a pool of maths threads apiece, and a fork would lose them.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


class Launcher:
    """Starts a new Python for each kernel, which is slow enough to call for spares."""

    needs_spares = True

    def __init__(self, variables: Mapping[str, str]) -> None:
        self._environment = {**os.environ, **ONE_THREAD, **variables}

    async def launch(self, call: Call) -> int:
        """Start a kernel, and return its process id."""
        process = await asyncio.to_thread(self._python, "be_kernel")
        assert process.stdin
        with process.stdin as calls:
            calls.write(json.dumps(call).encode())
        return process.pid

    def close(self) -> None:
        """Call this once every kernel has ended."""

    def _python(
        self, function: str, *arguments: str, stdout: int | None = None
    ) -> subprocess.Popen[bytes]:
        # No page debugs or completes code, and those imports are a third of a kernel's start.
        code = (
            "import sys; sys.modules.update(debugpy=None, jedi=None);"
            f"from {__package__}.kernel_process import {function}; {function}(*sys.argv[1:])"
        )
        return subprocess.Popen(
            # -P keeps files in the working folder from being imported in place of the library's.
            [sys.executable, "-P", "-c", code, *arguments],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=stdout,
            env=self._environment,
            # Ctrl-C is for the server, which then ends the rest in order.
            process_group=0 if os.name == "posix" else None,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )


class Forker(Launcher):
    """Forks each kernel from a template process, whose imports and memory they all share.

    `for_a_crowd`, the template opens each of our pages once, to fill its caches. It ends when its
    input closes, as it does when the server is killed.
    """

    needs_spares = False

    def __init__(self, variables: Mapping[str, str], for_a_crowd: bool) -> None:
        super().__init__(variables)
        self._arguments = ["crowd"] * for_a_crowd
        self._asker = ThreadPoolExecutor(1, "template")
        self._template = self._start_template()

    async def launch(self, call: Call) -> int:
        return await asyncio.wrap_future(self._asker.submit(self._fork, call))

    def close(self) -> None:
        self._end_template()
        self._asker.shutdown(cancel_futures=True)

    def _start_template(self) -> subprocess.Popen[bytes]:
        return self._python("be_template", *self._arguments, stdout=subprocess.PIPE)

    def _end_template(self) -> None:
        with self._template:
            self._template.kill()

    def _fork(self, call: Call) -> int:
        if self._template.poll() is not None:
            self._end_template()
            self._template = self._start_template()
        calls, replies = self._template.stdin, self._template.stdout
        assert calls
        assert replies
        calls.write(json.dumps(call).encode() + b"\n")
        if not (reply := replies.readline()):
            raise ChildProcessError(self._template)
        return int(reply)


def new_launcher(variables: Mapping[str, str], for_a_crowd: bool) -> Launcher:
    """Windows cannot fork, and macOS's own libraries may crash in a fork."""
    if sys.platform == "linux" and os.environ.get(FORK_VARIABLE) != "0":
        return Forker(variables, for_a_crowd)
    return Launcher(variables)
