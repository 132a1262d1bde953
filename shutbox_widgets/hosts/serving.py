"""`shutbox` and `shutbox class`. The first becomes the second when the teacher starts a class."""

import threading
import webbrowser
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.metadata import version
from socket import socket

from ..classroom.class_folder import FIRST_CLASS, open_class
from ..classroom.store import ClassStore
from ..text import tr
from .pages.catalogue import Catalogue
from .running import Place
from .server.laptop import Laptop
from .server.network import DEFAULT_PORT, EVERYWHERE, LOOPBACK, listen, local_addresses, origin
from .server.running_class import Classroom
from .server.start import run


def serve(options: Namespace, with_class: bool) -> None:
    """Serve until stopped, or open the page of a server like this one that is running already."""
    if version("ipywidgets").startswith("7."):  # Allowed only so that Colab can keep its own.
        raise ValueError(tr("This needs a newer library. Run: pip install --upgrade ipywidgets"))
    with ExitStack() as tidy:
        servers = _Servers(options, tidy)
        if link := servers.find(with_class):
            print(tr("Shut the Box is running already."), link, sep="\n", flush=True)
            if not options.no_browser:
                webbrowser.open(link)
            return
        if with_class:
            servers.ready_class(open_class(options.name, options.data_dir))
        else:
            servers.ready_alone()
        servers.run()


class _Servers:
    """The one that runs now, and any that is ready to follow it."""

    def __init__(self, options: Namespace, tidy: ExitStack) -> None:
        self._options, self._tidy = options, tidy
        self._next: Callable[[], None] | None = None
        self._opens_browser = not options.no_browser
        self._places: dict[bool, Place] = {}
        # Asking for a port is asking for a server of one's own. With no folder, each is one.
        if options.port is None:
            kind = (options.host, options.lessons, options.language)
            folder = options.data_dir and options.data_dir.resolve()
            name = FIRST_CLASS if options.name is None else options.name
            with suppress(OSError):
                self._places = {False: Place(*kind), True: Place(*kind, name, folder)}
        for place in self._places.values():
            tidy.callback(place.leave)

    def find(self, with_class: bool) -> str:
        """The link of a running server. A class does for either kind."""
        if not self._places:
            return ""
        link = self._places[True].take_or_find()
        if link or with_class:
            return link
        self._places[True].leave()
        return self._places[False].take_or_find()

    def run(self) -> None:
        while self._next:
            now, self._next = self._next, None
            now()

    def ready_alone(self) -> None:
        host, port = self._options.host or LOOPBACK, self._options.port
        sockets = listen(host, DEFAULT_PORT if port is None else port)
        link = origin(host, sockets[0].getsockname()[1]) + "/"
        self._ready(sockets, None, link, [tr("Shut the Box is ready. Press Ctrl-C to stop."), link])

    def ready_class(self, store: ClassStore) -> str:
        """Listen for the class, and return the teacher's link."""
        from .server.class_mode.teacher.state import rescue_notice

        asked, usual = self._options.port, int(store.setting("port") or 0)
        host = self._options.host or "0.0.0.0"
        sockets = listen(host, asked or usual or (DEFAULT_PORT if asked is None else 0))
        port = sockets[0].getsockname()[1]
        if not usual or asked:
            store.change(port=port)
        addresses = local_addresses() if host in EVERYWHERE else [host]
        origins = [origin(address, port) for address in addresses or [LOOPBACK]]
        classroom = Classroom(store, self._options.pupils, origins)
        self._tidy.callback(classroom.close)
        link, lines = classroom.teacher_link(origin(host, port)), []
        if usual and port != usual and not asked:
            lines += [
                tr("Port {port} is busy, so the pupils' link is different this time.", port=usual)
            ]
        if not addresses:
            lines += [tr("This computer is on no network, so pupils cannot reach it yet.")]
        if notice := rescue_notice(classroom):
            lines += [notice]
        lines += [
            tr("Pupils: {link}", link=classroom.pupils_link()),
            tr("Teacher: {link}", link=link),
            tr("Keep this window off the projector. Press Ctrl-C to stop."),
        ]
        self._ready(sockets, classroom, link, lines)
        return link

    def _ready(
        self, sockets: list[socket], classroom: Classroom | None, link: str, lines: list[str]
    ) -> None:
        place = self._places.get(classroom is not None)

        def started() -> None:
            print(*lines, sep="\n", flush=True)
            if self._opens_browser:
                self._opens_browser = False
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        def serve_it() -> None:
            laptop = Laptop(self._start_class, place.leave if place else lambda: None)
            catalogue = Catalogue(self._options.lessons)
            run(sockets, catalogue, started, self._options.max_kernels, laptop, classroom)

        if place:
            place.announce(link)  # Whoever follows it now waits in the socket's queue.
        self._next = serve_it

    def _start_class(self, stop: Callable[[], None]) -> str:
        if link := self.find(with_class=True):
            return link
        try:
            store = open_class(self._options.name, self._options.data_dir)
        except Exception:
            if self._places:
                self._places[True].leave()
            raise
        stop()  # Only now, so that trouble with the class's file leaves a server to say so.
        return self.ready_class(store)
