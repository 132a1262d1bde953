"""`shutbox` and `shutbox class`. The first becomes the second when the teacher starts a class."""

import asyncio
import json
import sys
import threading
import webbrowser
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.metadata import version
from importlib.util import find_spec
from socket import socket
from typing import TYPE_CHECKING
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from ..classroom.class_folder import usual_folder
from ..text import tr
from .pages.catalogue import Catalogue
from .server import network
from .server.classes import Classes
from .server.controls import Controls
from .server.proxy import Proxy, is_under_hub
from .server.wide_selector import new_loop
from .server_lock import PATIENCE_SECONDS, ServerLock

if TYPE_CHECKING:
    from .server.hub import Hub


def serve(options: Namespace, with_class: bool) -> None:
    """Serve until stopped, or open the page of a server like this one that is running already."""
    if version("ipywidgets").startswith("7."):  # Allowed only so that Colab can keep its own.
        raise ValueError(tr("This needs a newer library. Run: pip install --upgrade ipywidgets"))
    with ExitStack() as tidy:
        servers = _Servers(options, tidy, _hub() if with_class else None)
        link, lines = servers.find_classes(options.name) if with_class else servers.find_alike()
        if link:
            print(tr("Shut the Box is running already."), *lines, sep="\n", flush=True)
            if not options.no_browser and not servers.proxy:
                webbrowser.open(link)
            return
        if servers.proxy:
            servers.ready_behind(servers.proxy, servers.open_classes(options.name))
        elif with_class:
            servers.ready_classes(servers.open_classes(options.name))
        else:
            servers.ready_alone()
        servers.run()


def _hub() -> "Hub | None":
    """The hub that has started this process, if one has."""
    if not is_under_hub():
        return None
    if not find_spec("jupyterhub"):
        raise ValueError(tr("Under a hub, this needs its library. Run: pip install jupyterhub"))
    from .server.hub import Hub

    return Hub()


class _Servers:
    """The one that runs now, and any that is ready to follow it."""

    def __init__(self, options: Namespace, tidy: ExitStack, hub: "Hub | None") -> None:
        self._options, self._tidy, self._hub = options, tidy, hub
        self._folder = (options.data_dir or usual_folder()).resolve()
        self.proxy = Proxy(options.public_url, options.proxy) if options.public_url else None
        if hub:
            self.proxy = hub.proxy(options.proxy)
        elif options.proxy and not self.proxy:
            raise ValueError(tr("With --proxy, give --public-url too."))
        self._next: Callable[[], None] | None = None
        self._opens_browser = not options.no_browser and not self.proxy
        self._flags_lock: ServerLock | None = None
        self._folder_lock: ServerLock | None = None
        # Asking for a port is asking for a server of one's own. With no folder, each is one.
        if options.port is None and not self.proxy:
            with suppress(OSError):
                flags = options.host, options.lessons, options.language, self._folder
                self._flags_lock = ServerLock.for_flags(*flags)
                tidy.callback(self._flags_lock.leave)

    def find_alike(self) -> tuple[str, list[str]]:
        """The link of a server that was started with these flags, and the lines to print."""
        link = self._flags_lock.take_or_find() if self._flags_lock else ""
        return link, [link]

    def find_classes(self, name: str | None) -> tuple[str, list[str]]:
        """The same from the server that has our folder of classes. With none, it is now ours."""
        self._folder_lock = self._folder_lock or ServerLock.for_classes(self._folder)
        self._tidy.callback(self._folder_lock.leave)
        link = self._folder_lock.take_or_find()
        return _ask_for_links(link, name) if "?key=" in link else (link, [link])

    def open_classes(self, name: str | None) -> Classes:
        classes = Classes(self._folder, name)
        self._tidy.callback(classes.close)
        return classes

    def run(self) -> None:
        while self._next:
            now, self._next = self._next, None
            now()

    def ready_alone(self) -> None:
        host, port = self._options.host or network.LOOPBACK, self._options.port
        sockets = network.listen(host, network.DEFAULT_PORT if port is None else port)
        link = network.origin(host, sockets[0].getsockname()[1]) + "/"
        self._ready(sockets, None, link, [tr("Shut the Box is ready. Press Ctrl-C to stop."), link])

    def ready_classes(self, classes: Classes) -> str:
        """Listen for the classes, and return the teacher's link."""
        from .server.class_mode.teacher.state import announcement

        asked, host = self._options.port, self._options.host or "0.0.0.0"
        usual = classes.usual.port or max(room.port for room in classes)
        sockets = network.listen(
            host, asked or usual or (network.DEFAULT_PORT if asked is None else 0)
        )
        ports, lines = [sockets[0].getsockname()[1]], []
        if asked:
            classes.usual.move_to(ports[0])
        # A class's links hold the port on which it was first served.
        for port in {room.port for room in classes} - {0, *ports}:
            try:
                sockets += network.listen_exactly(host, port)
                ports.append(port)
            except OSError:
                busy = tr(
                    "Port {port} is busy, so the pupils' link is different this time.", port=port
                )
                lines.append(busy)
        classes.listen_at(host, ports[:1] if asked else ports)
        if host in network.EVERYWHERE and not network.local_addresses():
            lines.append(tr("This computer is on no network, so pupils cannot reach it yet."))
        lines += announcement(classes, classes.usual)
        lines.append(tr("Keep this window off the projector. Press Ctrl-C to stop."))
        self._ready(sockets, classes, link := classes.usual.teacher_link(), lines)
        return link

    def ready_behind(self, proxy: Proxy, classes: Classes) -> None:
        """Listen just where the proxy will look. A hub keeps what is printed, so it gets no key."""
        from .server.class_mode.teacher.state import announcement

        host, port = self._options.host or network.LOOPBACK, self._options.port
        if self._hub:
            host, port = self._hub.host, self._hub.port
        sockets = network.listen_exactly(host, network.DEFAULT_PORT if port is None else port)
        classes.publish_at(proxy.url)
        page = f"{classes.usual.own_origin}/teacher"
        own = network.origin(host, sockets[0].getsockname()[1]) + proxy.prefix
        lines = [tr("Listening for the proxy at {link}", link=own)]
        if self._hub:
            lines += [*classes.unreadable.values(), tr("Teacher: {link}", link=page)]
        else:
            lines += announcement(classes, classes.usual)
        self._ready(sockets, classes, page, lines)

    def _ready(
        self, sockets: list[socket], classes: Classes | None, link: str, lines: list[str]
    ) -> None:
        wanted = [self._flags_lock, self._folder_lock if classes else None]
        locks = [lock for lock in wanted if lock and lock.take()]

        def started() -> None:
            print(*lines, sep="\n", flush=True)
            if self._opens_browser:
                self._opens_browser = False
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        def leaving() -> None:
            # A server that is ready to follow has announced itself already.
            for lock in locks if not self._next else ():
                lock.announce("")

        def serve_it() -> None:
            # jsonschema does without this checker of addresses, which is half of Voilà's start.
            sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
            from .server import app  # Only now, so that a second start is answered quickly.

            options, controls = self._options, Controls(self._start_class, leaving)
            front = self.proxy, self._hub
            catalogue, cap, pupils = Catalogue(options.lessons), options.max_kernels, options.pupils
            with asyncio.Runner(loop_factory=new_loop) as runner:
                runner.run(
                    app.serve(sockets, catalogue, started, cap, controls, classes, pupils, *front)
                )

        for lock in locks:
            lock.announce(link)  # Whoever follows it now waits in the socket's queue.
        self._next = serve_it

    def _start_class(self, stop: Callable[[], None], name: str | None) -> str:
        if link := self.find_classes(name)[0]:
            return link
        try:
            classes = self.open_classes(name)
        except Exception:
            assert self._folder_lock
            self._folder_lock.leave()
            raise
        stop()  # Only now, so that trouble with the class's file leaves a server to say so.
        return self.ready_classes(classes)


def _ask_for_links(teacher_link: str, name: str | None) -> tuple[str, list[str]]:
    """Have the running server open this class. Returns its teacher's link, and lines to print."""
    page, _, key = teacher_link.partition("?key=")
    form = urlencode({"key": key} if name is None else {"key": key, "name": name}).encode()
    with build_opener(ProxyHandler({})).open(f"{page}/links", form, PATIENCE_SECONDS) as reply:
        answer = json.load(reply)
    if "error" in answer:
        raise ValueError(answer["error"])
    return answer["link"], answer["lines"]
