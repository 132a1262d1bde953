"""Starts the server: the template first, so that it loads while Voilà does."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import closing
from socket import socket

from ..pages.catalogue import Catalogue
from .laptop import Laptop
from .launchers import new_launcher
from .running_class import Classroom
from .wide_selector import new_loop

_USUAL_CAP = 60


def run(
    sockets: list[socket],
    catalogue: Catalogue,
    started: Callable[[], None],
    cap: int | None,
    laptop: Laptop,
    classroom: Classroom | None = None,
) -> None:
    """Serve until Ctrl-C or SIGTERM, then end every kernel."""
    # When a class turns to another page, each pupil has two for a moment.
    cap = cap or max(_USUAL_CAP, 2 * classroom.size if classroom else 0)
    for_a_crowd = bool(classroom and classroom.size)
    with closing(new_launcher({}, for_a_crowd)) as launcher:
        # jsonschema does without this checker of addresses, which is half of Voilà's start.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        from .app import serve

        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(serve(sockets, catalogue, started, launcher, cap, laptop, classroom))
