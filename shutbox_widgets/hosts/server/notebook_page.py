"""Runs a notebook with Voilà's executor and sends it in our template.

Voilà's own handler builds an nbconvert exporter and compiles its templates for every visitor,
which is time that a class of thirty does not have.
"""

from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any

import tornado.web
from nbclient.exceptions import CellExecutionError
from voila.execute import VoilaExecutor
from voila.utils import get_page_config

from ...text import current_language, tr
from ...text.language import LANGUAGE_VARIABLE
from ..pages import cells
from ..pages.catalogue import PICTURES, Page
from .handlers import SiteHandler
from .kernel import Kernel
from .kernels import Full, Lease
from .static_files import assets_prefix, content_type


class NotebookHandler(SiteHandler):
    """/voila/render/FOLDER/NAME: a notebook as a page, or a picture that one shows."""

    _lease: Lease | None = None
    _abandoned = False

    async def get(self, name: str) -> None:
        if Path(name).suffix.lower() in PICTURES and (picture := self.catalogue.picture(name)):
            self.set_header("Content-Type", content_type(picture))
            self.write(picture.read_bytes())
            return
        page = self.catalogue.page(name)
        if not page:
            raise tornado.web.HTTPError(404)
        notebook = cells.read_notebook(page.file)
        try:
            lease = self._lease = self.kernels.claim(self.visitor, self.device)
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", "15")
            text = tr("Every place is taken just now. This page will try again in a moment.")
            self.show("message.html", title=tr("The class is full"), text=text, retry=15)
            return
        # The head goes first, so that the browser fetches scripts while the notebook runs.
        # Filling in the template also sets the _xsrf cookie that the goodbye beacon needs.
        head, foot = cells.around_cells(
            self.addresses, title=page.title, section=page.section, **self.about_visitor()
        )
        config = _page_config(self.settings["voila"], cells.needs(notebook))
        self.set_header("Cache-Control", "no-store")
        self.write(head + cells.voila_html(config, lease.kernel_id))
        self.flush()
        try:
            shown = await self._run(notebook, page, lease)
        except Exception:
            if self._abandoned:
                return
            self.log.exception("%s could not be opened", page.file)
            self.kernels.release(lease)
            shown = cells.failure_html()
        self.write(f'<div class="sb-notebook-cells">{shown}</div>{foot}')

    def on_connection_close(self) -> None:
        self._abandoned = True
        if self._lease:
            self.kernels.release(self._lease)

    async def _run(self, notebook: Any, page: Page, lease: Lease) -> str:
        kernel = await self.kernels.kernel_of(lease)
        variables = {"VOILA_KERNEL_ID": kernel.id, LANGUAGE_VARIABLE: current_language()}
        link = self.classroom and astuple(self.classroom.link(self.visitor))
        await kernel.move_to(page.file.parent, variables, page.name, assets_prefix(), link)
        await self._run_cells(notebook, kernel)
        return "".join(map(cells.cell_html, notebook.cells))

    async def _run_cells(self, notebook: Any, kernel: Kernel) -> None:
        # With the default wait of 4 s, a busy machine drops outputs and serves a blank page.
        executor = VoilaExecutor(notebook, iopub_timeout=60, timeout=120)
        executor.kc = kernel.client
        try:
            for index, cell in enumerate(notebook.cells):
                await executor.execute_cell(cell, None, index, store_history=False)
        except CellExecutionError as error:
            self.log.error("A cell failed:\n%s", error)
        kernel.open()


@cache
def _page_config(voila: Any, needs: cells.Needs) -> dict[str, Any]:
    config: dict[str, Any] = get_page_config("/", {}, voila.log, voila.voila_configuration)
    unused = {*cells.UNUSED_EXTENSIONS, *["jupyterlab-plotly"] * (not needs.plotly_extension)}
    return {
        **config,
        "federated_extensions": [
            each for each in config["federated_extensions"] if each["name"] not in unused
        ],
        "fullStaticUrl": f"{assets_prefix()}voila",
        "fullLabextensionsUrl": f"{assets_prefix()}labextensions",
        "fullMathjaxUrl": None if needs.latex else f"{assets_prefix()}no_latex.js",
    }
