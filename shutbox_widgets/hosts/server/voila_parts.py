"""What pages with a kernel need. Importing it doubles a server's memory, so that is put off."""

import logging
import secrets
from functools import cache
from pathlib import Path
from typing import Any

import tornado.web
from jupyter_server.auth.identity import IdentityProvider
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from ...course.our_content import content_root
from ..jupyter.kernel import Kernel, kernel_manager
from ..pages import cells
from ..pages.layout import Addresses
from .class_address import class_of, identify, user_in
from .kernel_routes import KERNEL
from .static_files import AssetHandler

_MOST_PARTS = 1000


def new_kernel(application: tornado.web.Application, home: str, kernel_id: str) -> Kernel:
    """With the first, `application` begins to serve Voilà's scripts and sockets, under `home`."""
    settings = application.settings
    if "kernel_manager" not in settings:
        _add_voila(application, home)
    return Kernel(settings["kernel_manager"], bool(settings["classes"]), kernel_id)


def _add_voila(application: tornado.web.Application, home: str) -> None:
    voila = _voila()
    application.settings.update(
        voila.init_settings() | application.settings,
        kernel_manager=kernel_manager(voila),
        identity_provider=_Identity(parent=voila),
    )
    folders = {
        "voila": voila.static_paths,
        "labextensions": voila.labextensions_path,
        "themes": [str(Path(voila.themes_dir) / "@jupyterlab")],
    }
    routes: list[Any] = [
        (rf"{home}assets/\w+/{name}/(.+)", AssetHandler, {"folders": places})
        for name, places in folders.items()
    ]
    routes.append((rf"{home}api/kernels/{KERNEL}/channels", _KernelSocketHandler))
    application.add_handlers(".*", routes)


@cache
def page_config(voila: Any, needs: cells.Needs, to: Addresses) -> dict[str, Any]:
    """The settings of Voilà's front end, for a page with these `needs`."""
    config: dict[str, Any] = get_page_config(to.home, {}, voila.log, voila.voila_configuration)
    unused = {*cells.UNUSED_EXTENSIONS, *["jupyterlab-plotly"] * (not needs.plotly_extension)}
    return {
        **config,
        "federated_extensions": [
            each for each in config["federated_extensions"] if each["name"] not in unused
        ],
        "fullStaticUrl": f"{to.assets}voila",
        "fullLabextensionsUrl": f"{to.assets}labextensions",
        "fullMathjaxUrl": None if needs.latex else f"{to.assets}no_latex.js",
    }


def _voila() -> Any:
    voila = Voila(root_dir=str(content_root()), cookie_secret=secrets.token_bytes(32))
    voila.log_level = logging.ERROR
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    return voila


class _Identity(IdentityProvider):
    async def get_user(self, handler: tornado.web.RequestHandler) -> Any:
        await identify(handler)
        return user_in(class_of(handler), handler)


class _KernelSocketHandler(KernelWebsocketHandler):
    """Jupyter's own socket. Its kernel manager lets only widgets' messages through."""

    _kernel: Kernel

    async def pre_get(self) -> None:
        user = self.current_user
        lease = user and self.settings["kernels"].find(self.kernel_id, user.username)
        if not lease or not lease.kernel.is_open:
            raise tornado.web.HTTPError(403)
        self._kernel = lease.kernel
        await super().pre_get()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter would look for an error page that Voilà lacks, and print a traceback."""
        self.finish()

    async def open(self, kernel_id: str) -> None:
        # Otherwise a message can wait 40 ms behind the one before it.
        self.set_nodelay(True)
        self._kernel.sockets.add(self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self._kernel.sockets.discard(self)
        super().on_close()

    def on_message(self, message: str | bytes) -> None:
        try:
            # The count of parts comes first, and Jupyter would loop for as long as it claims.
            if self.selected_subprotocol and int.from_bytes(message[:8], "little") > _MOST_PARTS:  # type: ignore[arg-type]
                raise ValueError
            super().on_message(message)
        except Exception:
            self.close(1003)
