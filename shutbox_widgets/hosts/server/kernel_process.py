"""What runs in a new kernel's process, and in the template that forks kernels."""

import asyncio
import gc
import json
import os
import select
import signal
import sys
from collections.abc import Iterator
from itertools import chain

from . import warm_up
from .line import Call
from .page_kernel import PageKernel

# After a fork the template waits this long before it loads more, so as not to slow that page.
_PAUSE_SECONDS = 2.0


def be_kernel() -> None:
    """Answer the call on standard input."""
    call, kernel = Call(*json.loads(sys.stdin.read())), PageKernel()
    if call.ahead:
        for _ in warm_up.imports():
            pass
    # What is loaded by now stays for good, so the collector need not pause a tap to check it.
    gc.freeze()
    asyncio.run(kernel.serve(call))


def be_template(crowd: str = "") -> None:
    """Fork a kernel for each call on standard input, and print its process id."""
    kernel = PageKernel()
    warm_up.first_page(kernel)
    loading = chain(warm_up.imports(), warm_up.every_page(kernel) if crowd else ())
    if call := _fork_on_request(loading):
        asyncio.run(kernel.serve(call))


def _fork_on_request(loading: Iterator[None]) -> Call | None:
    """Returns in each fork with its call, and in the template once the server has ended."""
    assert sys.platform == "linux"
    calls, replies = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb", 0)
    # Whatever else is read or printed must stay out of this conversation.
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that ended forks are cleared away.
    pause = 0.0
    with calls, replies:
        while True:
            if not select.select([calls], [], [], pause)[0]:
                for _ in loading:
                    if select.select([calls], [], [], 0)[0]:
                        break
            if not (call := calls.readline()):
                return None
            # The collector writes to all that it visits, which would copy those pages to each fork.
            gc.freeze()
            if not (fork := os.fork()):
                _part_from_template()
                return Call(*json.loads(call))
            replies.write(b"%d\n" % fork)
            pause = _PAUSE_SECONDS


def _part_from_template() -> None:
    assert sys.platform == "linux"
    os.setpgid(0, 0)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # `random` reseeds itself in a fork, but numpy's shared generator does not.
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()
