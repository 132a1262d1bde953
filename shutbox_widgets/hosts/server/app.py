"""Standalone Voilà, with our pages in place of its file browser and our care of its kernels."""

import asyncio
import logging
import re
import secrets
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from socket import socket
from typing import Any

import tornado.httpserver
import tornado.web
from jupyter_server.auth.identity import IdentityProvider, User
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from ..jupyter.kernel import Kernel, kernel_manager
from ..jupyter.kernel_pool import KernelPool
from ..pages.catalogue import Catalogue, content_root
from ..pages.kernel_need import needs_kernel
from ..sessions.worker_pool import WorkerPool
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
from .kernel_routes import GoodbyeHandler, KernelModelHandler, KernelSocketHandler
from .network import is_loopback
from .notebook_page import NotebookHandler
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

_KERNEL = r"(?P<kernel_id>[\w-]{36})"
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
) -> None:
    """Serve until Ctrl-C or SIGTERM, then end every kernel and worker. `cap` limits open pages."""
    stop = _stop_signal()
    _allow_enough_files()
    # A tap needs the interpreter several times, and would wait 5 ms for each behind a busy thread.
    sys.setswitchinterval(0.001)
    voila = _voila()
    settings = voila.init_settings()
    manager = kernel_manager(voila)
    workers = WorkerPool(pupils if classes else 0)
    kernels = KernelPool(
        partial(Kernel, manager, bool(classes)),
        cap=cap or _MOST_KERNELS,
        each=PAGES_EACH if classes else cap or _MOST_KERNELS,
        exempt=TEACHER if classes else "",
    )
    settings.update(
        base_url="/",
        catalogue=catalogue,
        kernel_manager=manager,
        kernels=kernels,
        workers=workers,
        audience=Audience(cap or _MOST_SESSIONS),
        controls=controls,
        classes=classes,
        identity_provider=(door.ClassIdentity if classes else _OpenDoor)(parent=voila),
        # Every handler sends a stranger to the door, unless it is marked otherwise.
        allow_unauthenticated_access=False,
        xsrf_cookies=True,
        compress_response=True,
        websocket_max_message_size=_LARGEST_MESSAGE,
        # On loopback, refuse other sites' names for this machine.
        allow_remote_access=not all(is_loopback(each.getsockname()[0]) for each in sockets),
        local_hostnames=["localhost"],
        log_function=lambda handler: None,
    )
    routes = [*(_class_routes() if classes else ()), *_routes(voila)]
    home = re.escape(settings["base_url"]) + (f"(?:{IN_CLASS})?" if classes else "")
    server = tornado.httpserver.HTTPServer(
        tornado.web.Application([(home + path, *rest) for path, *rest in routes], **settings),
        max_body_size=_LARGEST_REQUEST,
        idle_connection_timeout=_IDLE_SECONDS,
    )
    server.add_sockets(sockets)
    controls.on_stop += [server.stop, stop.set]
    pooling = asyncio.create_task(keep_publishing(classes)) if classes else None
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
    finally:
        if pooling:
            pooling.cancel()
        controls.stop()
        workers.close()
        await kernels.close()
        await server.close_all_connections()


class _OpenDoor(IdentityProvider):
    """Outside a class, every visitor may see all that a teacher may."""

    def get_user(self, handler: tornado.web.RequestHandler) -> User:
        return User(TEACHER)


def _voila() -> Any:
    voila = Voila(root_dir=str(content_root()), cookie_secret=secrets.token_bytes(32))
    voila.log_level = logging.ERROR
    # Tornado warns about Jupyter's websocket pings, which are right as they are: a shorter
    # timeout than the default would cut off every idle page.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    return voila


def _routes(voila: Any) -> list[Any]:
    folders = {
        "voila": voila.static_paths,
        "labextensions": voila.labextensions_path,
        "themes": [str(Path(voila.themes_dir) / "@jupyterlab")],
    }
    return [
        (r"", HomeHandler),
        (r"how-to-play", HowToPlayHandler),
        (r"units/([\w-]+)", UnitHandler),
        (r"coding\.ipynb", CodingNotebookHandler),
        (r"for-teachers", ForTeachersHandler),
        (r"manual/(.*)", ManualHandler),
        (r"start-class", StartClassHandler),
        (r"stop", StopHandler),
        (r"teacher/topics", TopicsHandler),
        (r"teacher/([^/]+)/(\w+)", PaperHandler),
        (r"assets/\w+/(.+)", AssetHandler, {"folders": folders}),
        (r"voila/render/(.+)", NotebookHandler),
        (rf"voila/api/shutdown/{_KERNEL}", GoodbyeHandler),
        (rf"api/kernels/{_KERNEL}", KernelModelHandler),
        (rf"api/kernels/{_KERNEL}/channels", KernelSocketHandler),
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
