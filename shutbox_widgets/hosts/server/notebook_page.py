"""A notebook's page: a session in a class where that will do, and otherwise Voilà.

Voilà's own handler builds an nbconvert exporter and compiles its templates for every visitor, and
its spare kernels suit one notebook each. So its executor and front end are used from here.
"""

import asyncio
import logging
from dataclasses import astuple
from importlib import import_module
from pathlib import Path
from typing import Any

import tornado.web

from ...text import current_language, tr
from ..jupyter.kernel_pool import Full, Lease
from ..pages import cells
from ..pages.catalogue import PICTURES, Page
from ..pages.kernel_need import needs_kernel
from ..pages.session_cells import session_cells
from .handlers import SiteHandler
from .running_class import TEACHER, Classroom
from .static_files import content_type

_log = logging.getLogger(__name__)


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
        try:
            if self.classroom and not needs_kernel(page, self.catalogue, shared=True):
                self._show_session(page, self.classroom)
            else:
                await self._show_voila(page)
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", "15")
            text = tr("Every place is taken just now. This page will try again in a moment.")
            self.show("message.html", title=tr("The class is full"), text=text, retry=15)

    def _show_session(self, page: Page, room: Classroom) -> None:
        """Its cells run once it has opened its socket, which `session` is for."""
        if self.visitor != TEACHER and self.audience.is_full_for(self.device, TEACHER):
            raise Full
        shown = session_cells(page.file)
        session = {"page": page.name, "edition": shown.edition, "language": current_language()}
        session["owner"] = room.link(self.visitor).owner
        about = {"title": page.title, "section": page.section, "cells": shown.layout}
        self.show("session_page.html", session=session, **about)

    async def _show_voila(self, page: Page) -> None:
        # The first takes a second, for which no other page should wait.
        parts = await asyncio.to_thread(import_module, ".voila_parts", __package__)
        if self._abandoned:
            return
        notebook = cells.read_notebook(page.file)
        lease = self._lease = self.kernels.claim(self.visitor, self.device)
        if self.classroom:
            self.classroom.leases.add(lease)
        # The head goes first, so that the browser fetches scripts while the notebook runs.
        head, foot = cells.around_cells(
            self.addresses, title=page.title, section=page.section, **self.about_visitor()
        )
        config = parts.page_config(self.settings["voila"], cells.needs(notebook), self.addresses)
        self.set_header("Cache-Control", "no-store")
        self.write(head + cells.voila_html(config, lease.kernel_id, self.address()))
        self.flush()
        try:
            shown = await self._run(notebook, page, lease)
        except Exception:
            if self._abandoned:
                return
            _log.exception("%s could not be opened", page.file)
            self.kernels.release(lease)
            shown = cells.failure_html()
        self.write(f'<div class="sb-notebook-cells">{shown}</div>{foot}')

    def on_connection_close(self) -> None:
        self._abandoned = True
        if self._lease:
            self.kernels.release(self._lease)

    async def _run(self, notebook: Any, page: Page, lease: Lease) -> str:
        kernel = await self.kernels.kernel_of(lease)
        link = self.classroom and astuple(self.classroom.link(self.visitor))
        folder = str(page.file.parent.absolute())
        assets = self.addresses.assets
        await kernel.run(notebook, folder, current_language(), page.name, assets, link)
        return "".join(map(cells.cell_html, notebook.cells))
