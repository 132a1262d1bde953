"""Starts the server. Voilà is imported only now, so that the other commands start quickly."""

import asyncio
import sys
from collections.abc import Callable
from socket import socket

from ..pages.catalogue import Catalogue
from .classes import Classes
from .controls import Controls
from .wide_selector import new_loop


def run(
    sockets: list[socket],
    catalogue: Catalogue,
    started: Callable[[], None],
    cap: int | None,
    controls: Controls,
    classes: Classes | None,
    pupils: int,
) -> None:
    """Serve until Ctrl-C or SIGTERM, then end every kernel and worker."""
    # jsonschema does without this checker of addresses, which is half of Voilà's start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from .app import serve

    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(serve(sockets, catalogue, started, cap, controls, classes, pupils))
