"""The server: its settings, its addresses, and its start and end."""

import asyncio
import logging
import math
import re
import secrets
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from socket import socket
from typing import TYPE_CHECKING, Any

import tornado.httpserver
import tornado.web
from tornado.httputil import HTTPServerRequest

from ..jupyter.kernel_pool import KernelPool
from ..pages.catalogue import Catalogue
from ..pages.kernel_need import needs_kernel
from ..sessions.worker_pool import IDLE_SECONDS, WorkerPool
from .audience import BURST, Audience
from .class_address import IN_CLASS
from .class_mode import door
from .class_mode.class_socket import ClassSocket, TodayHandler
from .class_mode.guesses import Guesses
from .class_mode.old_records import HAND_INS_BURST, OldRecordsHandler
from .class_mode.pooling import keep_publishing
from .class_mode.teacher import manage
from .class_mode.teacher import routes as teacher
from .class_mode.teacher.cards import CardsHandler
from .classes import Classes
from .control_routes import StartClassHandler, StopHandler
from .controls import Controls
from .editor import routes as editor
from .kernel_routes import KERNEL, GoodbyeHandler, KernelModelHandler
from .network import is_loopback
from .notebook_page import NotebookHandler
from .proxy import OutsidePrefixHandler, Proxy
from .rate_limit import RateLimit
from .running_class import PAGES_EACH, TEACHER
from .site_pages import (
    CodingNotebookHandler,
    ForTeachersHandler,
    HomeHandler,
    HowToPlayHandler,
    ManualHandler,
    MissingHandler,
    PaperHandler,
    TopicsHandler,
    UnitHandler,
    WorkHandler,
)
from .static_files import AssetHandler, pack_ahead

if TYPE_CHECKING:
    from .hub import Hub

_LARGEST_REQUEST = 64 * 1024
# Each browser keeps six connections, and on Windows each makes every turn of the loop slower.
_IDLE_SECONDS = 15
_OPEN_FILES = 4096
_MOST_KERNELS = 60
_MOST_SESSIONS = 1000
# Room for the largest upload that a widget takes, and no more.
_LARGEST_MESSAGE = 12 * 1024 * 1024


async def serve(
    sockets: list[socket],
    catalogue: Catalogue,
    started: Callable[[], None],
    cap: int | None,
    controls: Controls,
    classes: Classes | None,
    pupils: int,
    proxy: Proxy | None,
    hub: "Hub | None",
) -> None:
    """Serve until Ctrl-C or SIGTERM, then end every kernel and worker. `cap` limits open pages."""
    stop = _stop_signal()
    _allow_enough_files()
    # A tap needs the interpreter several times, and would wait 5 ms for each behind a busy thread.
    sys.setswitchinterval(0.001)
    # Tornado warns about Jupyter's websocket pings, which are right as they are: a shorter
    # timeout than the default would cut off every idle page.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)

    def make_kernel(kernel_id: str) -> Any:
        from .voila_parts import new_kernel

        return new_kernel(application, home, kernel_id)

    # Under a hub, other teachers' servers keep the other cores busy, and memory is what runs out.
    workers = WorkerPool(pupils if classes else 0, fewest=1 if hub else 2)
    kernels = KernelPool(
        make_kernel,
        cap=cap or _MOST_KERNELS,
        each=PAGES_EACH if classes else cap or _MOST_KERNELS,
        exempt=TEACHER if classes else "",
        spare_seconds=IDLE_SECONDS if hub else math.inf,
    )
    audience = Audience(cap or _MOST_SESSIONS)
    base_url = proxy.prefix if proxy else "/"
    home = re.escape(base_url) + (f"(?:{IN_CLASS})?" if classes else "")
    routes = [*(hub.routes() if hub else ()), *(_class_routes() if classes else ()), *_routes()]
    application = _Application(
        [(home + path, *rest) for path, *rest in routes],
        default_handler_class=OutsidePrefixHandler,
        base_url=base_url,
        proxy=proxy,
        hub=hub,
        cookie_secret=secrets.token_bytes(32),
        catalogue=catalogue,
        kernels=kernels,
        workers=workers,
        audience=audience,
        controls=controls,
        classes=classes,
        compress_response=True,
        websocket_max_message_size=_LARGEST_MESSAGE,
        # On loopback, refuse other sites' names for this machine.
        allow_remote_access=bool(proxy)
        or not all(is_loopback(each.getsockname()[0]) for each in sockets),
        log_function=lambda handler: None,
    )
    server = tornado.httpserver.HTTPServer(
        application,
        max_body_size=_LARGEST_REQUEST,
        # A proxy fails a request that it sends just as we close the connection.
        idle_connection_timeout=None if proxy else _IDLE_SECONDS,
    )
    server.add_sockets(sockets)
    controls.on_stop += [server.stop, stop.set]
    chores = [asyncio.create_task(keep_publishing(classes))] if classes else []
    if hub and classes:
        chores += [asyncio.create_task(hub.keep_in_touch(classes, audience))]
    # Reading the lessons later would hold up the first visitor.
    pages = catalogue.pages().values()
    if not classes or any(needs_kernel(page, catalogue, shared=True) for page in pages):
        kernels.start_tending()
    started()
    threading.Thread(target=pack_ahead, daemon=True).start()
    try:
        while not stop.is_set():
            # Windows runs a signal's handler only when the loop wakes for something else.
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
            workers.end_if_idle()
    finally:
        for chore in chores:
            chore.cancel()
        controls.stop()
        workers.close()
        await kernels.close()
        await server.close_all_connections()


class _Application(tornado.web.Application):
    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        if proxy := self.settings["proxy"]:
            proxy.restore(request)
        return super().find_handler(request, **kwargs)


def _routes() -> list[Any]:
    return [
        (r"", HomeHandler),
        (r"how-to-play", HowToPlayHandler),
        (r"units/([\w-]+)", UnitHandler),
        (r"coding\.ipynb", CodingNotebookHandler),
        (r"for-teachers", ForTeachersHandler),
        *editor.ROUTES,
        (r"manual/(.*)", ManualHandler),
        (r"start-class", StartClassHandler),
        (r"stop", StopHandler),
        (r"teacher/topics", TopicsHandler),
        (r"teacher/([^/]+)/(\w+)", PaperHandler),
        (r"assets/\w+/(.+)", AssetHandler),
        (r"voila/render/(.+)", NotebookHandler),
        (rf"voila/api/shutdown/{KERNEL}", GoodbyeHandler),
        (rf"api/kernels/{KERNEL}", KernelModelHandler),
        (r".*", MissingHandler),
    ]


def _class_routes() -> list[Any]:
    return [
        (r"join(?:/([^/]+))?/?", door.JoinHandler, {"guesses": Guesses()}),
        (r"work", WorkHandler),
        (r"switch-pupil", door.SwitchHandler),
        (r"choose-pupil", door.ChooseHandler),
        (r"class/in-use", door.InUseHandler),
        (r"teacher/cards", CardsHandler),
        (r"teacher/?", teacher.TeacherPageHandler),
        (r"class/old-records", OldRecordsHandler, {"limit": RateLimit(HAND_INS_BURST)}),
        (r"class/news", ClassSocket),
        (r"class/today", TodayHandler, {"limit": RateLimit(BURST)}),
        (r"teacher/links", teacher.LinksHandler),
        (r"teacher/backup", manage.BackupHandler),
        (r"teacher/classes/new", manage.NewClassHandler),
        (r"teacher/classes/rename", manage.RenameHandler),
        (r"teacher/classes/delete", manage.DeleteHandler),
        (r"teacher/classes/restore", manage.RestoreHandler),
        (r"teacher/present", teacher.PresenterHandler),
        (r"teacher/state", teacher.StateHandler),
        (r"teacher/do/(hand_in)", teacher.HandInHandler),
        (r"teacher/do/(\w+)", teacher.ActionHandler),
        (r"teacher/(\w+)\.(csv|xlsx)", teacher.ExportHandler),
    ]


def _allow_enough_files() -> None:
    """Each open page takes up to nine descriptors, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        with suppress(RuntimeError):  # A second Ctrl-C may come after the loop has closed.
            loop.call_soon_threadsafe(stop.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if number := getattr(signal, name, None):
            with suppress(NotImplementedError):
                loop.add_signal_handler(number, on_signal)
                continue
            signal.signal(number, on_signal)  # Windows
    return stop
