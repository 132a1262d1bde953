"""What runs in a kernel's process, and in the template that forks kernels."""

import gc
import json
import logging
import os
import select
import signal
import sys
from typing import Any

import ipywidgets
from ipykernel.kernelapp import IPKernelApp
from traitlets.config import Config

from .warm_up import first_page, other_pages


class _PageKernel(IPKernelApp):
    """IPython's kernel, less the threads that no page needs."""

    def init_heartbeat(self) -> None:
        """The server watches the process itself."""

    def init_control(self, context: Any) -> None:
        """Without subshells, a tap goes straight to the main thread."""
        super().init_control(context)  # type: ignore[no-untyped-call]
        self.shell_channel_thread = None


def be_kernel(arguments: list[str], **settings: Any) -> None:
    """Serve, and write how to connect in the file that `arguments` names."""
    config = Config()
    config.HistoryManager.enabled = False
    if os.name == "posix":
        settings |= {"transport": "ipc", "ip": arguments[0].removesuffix(".json")}
    kernel = _PageKernel.instance(
        config=config,
        connection_file=arguments[0],
        capture_fd_output=False,
        # On Windows each kernel would warn that its signed messages cross loopback unencrypted.
        log_level=logging.ERROR,
        **settings,
    )
    kernel.initialize([])
    # ipywidgets does this itself only if it is imported after the kernel has started.
    ipywidgets.register_comm_target()
    kernel.start()  # type: ignore[no-untyped-call]


def be_template(_: list[str]) -> None:
    """Fork a kernel for each connection file named on standard input, and answer with its id."""
    template = os.getpid()
    if connection_file := _fork_on_request():
        be_kernel([connection_file], parent_handle=template)


def _fork_on_request() -> str | None:
    """Returns in each fork with its connection file, and in the template once the server ends."""
    assert sys.platform == "linux"
    requests, replies = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb", 0)
    # Whatever else is read or printed must stay out of this conversation.
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that ended forks are cleared away.
    first_page()
    loading = other_pages()
    with requests, replies:
        while True:
            for _ in loading:
                if select.select([requests], [], [], 0)[0]:
                    break
            if not (request := requests.readline()):
                return None
            # The collector writes to all that it visits, which would copy those pages to each fork.
            gc.freeze()
            if fork := os.fork():
                replies.write(b"%d\n" % fork)
                continue
            os.setsid()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            # `random` reseeds itself in a fork, but numpy's shared generator does not.
            if numpy_random := sys.modules.get("numpy.random"):
                numpy_random.seed()
            return str(json.loads(request))
