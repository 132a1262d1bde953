"""The server's handle on the template: one process, loaded once, of which kernels are forks.

Forks share the template's memory and skip its imports. kernel_process.py is the other side.
"""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

FORK_VARIABLE = "SHUTBOX_FORK"
# Thirty kernels gain nothing from a pool of maths threads apiece, and a fork would lose them.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def may_fork() -> bool:
    """Windows cannot fork, and macOS's own libraries may crash in a fork."""
    return sys.platform == "linux" and os.environ.get(FORK_VARIABLE) != "0"


def command(function: str) -> list[str]:
    """Runs a function of kernel_process.py in the server's own Python."""
    # No page debugs or completes code, and those imports are a third of a kernel's start.
    code = (
        "import sys; sys.modules.update(debugpy=None, jedi=None);"
        f"from {__package__}.kernel_process import {function}; {function}(sys.argv[1:])"
    )
    # -P keeps files in the working folder from being imported in place of the library's.
    return [sys.executable, "-P", "-c", code]


class Template:
    """It ends when its input closes, and its forks with it, so none outlives a killed server."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._asker = ThreadPoolExecutor(1, "template")
        self._process = self._start()

    async def fork(self, connection_file: str) -> int:
        """Start a kernel, and return its process id."""
        return await asyncio.wrap_future(self._asker.submit(self._fork, connection_file))

    def close(self) -> None:
        self._asker.shutdown(cancel_futures=True)
        self._end()

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            command("be_template"),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=self._environment,
            start_new_session=True,  # Ctrl-C is for the server, which then ends the rest in order.
        )

    def _end(self) -> None:
        with self._process:
            self._process.kill()

    def _fork(self, connection_file: str) -> int:
        if self._process.poll() is not None:
            self._end()
            self._process = self._start()
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        requests.write(json.dumps(connection_file).encode() + b"\n")
        if not (reply := replies.readline()):
            raise ChildProcessError("The template ended")
        return int(reply)
