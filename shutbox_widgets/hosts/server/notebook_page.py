"""Runs a notebook with Voilà's executor and sends it in our template.

Voilà's own handler builds an nbconvert exporter and compiles its templates for every visitor,
which is time that a class of thirty does not have.
"""

import asyncio
import copy
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
import tornado.web
from nbclient.exceptions import CellExecutionError
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from voila.execute import VoilaExecutor
from voila.utils import get_page_config

from .catalogue import Page
from .handlers import SiteHandler
from .kernels import Full, Kernel, Place
from .static_files import assets_prefix, content_type

PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"}
_CHARTED = re.compile(r"\b(Chart|DiceSums|Combinations|PositionExplorer|\w+Lab)\(")
_BODY = "<!-- cells -->"


class NotebookHandler(SiteHandler):
    """/voila/render/FOLDER/NAME: a notebook as a page, or a picture that one shows."""

    _running: asyncio.Task[dict[str, Any]] | None = None

    async def get(self, name: str) -> None:
        if Path(name).suffix.lower() in PICTURES and (picture := self.catalogue.picture(name)):
            self.set_header("Content-Type", content_type(picture))
            self.write(picture.read_bytes())
            return
        page = self.catalogue.pages().get(name)
        if not page:
            raise tornado.web.HTTPError(404)
        notebook = copy.deepcopy(_read(page.file, page.file.stat().st_mtime_ns))
        try:
            place = self.kernels.claim(self.visitor)
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", "15")
            text = "Every place is taken just now. This page will try again in a moment."
            self.show("message.html", title="The class is full", text=text, retry=15)
            return
        # The head goes first, so that the browser fetches scripts while the notebook runs.
        # Filling in the template also sets the _xsrf cookie that the goodbye beacon needs.
        needs = _needs(notebook)
        config = {**_page_config(self.settings["voila"], needs), "kernelId": place.kernel_id}
        whole = self.html("notebook.html", page=page, title=page.title, config=config, needs=needs)
        head, _, foot = whole.partition(_BODY)
        self.set_header("Cache-Control", "no-store")
        self.write(head)
        self.flush()
        self._running = asyncio.create_task(self._run(notebook, page, place))
        try:
            self.write(self.html("cells.html", **await self._running) + foot)
        except asyncio.CancelledError:
            self.kernels.release(place)
        except Exception:
            self.log.exception("%s could not be opened", page.file)
            self.kernels.release(place)
            self.write(self.html("cells.html", cells=[], failed=True) + foot)

    def on_connection_close(self) -> None:
        if self._running:
            self._running.cancel()

    async def _run(self, notebook: Any, page: Page, place: Place) -> dict[str, Any]:
        kernel = await self.kernels.kernel_of(place)
        variables = {"VOILA_KERNEL_ID": kernel.id}
        if self.classroom:
            variables |= self.classroom.kernel_variables(self.visitor)
        await kernel.move_to(page.file.parent, variables)
        failed = not await self._run_cells(notebook, kernel)
        return {"cells": [presented(cell) for cell in notebook.cells], "failed": failed}

    async def _run_cells(self, notebook: Any, kernel: Kernel) -> bool:
        # With the default wait of 4 s, a busy machine drops outputs and serves a blank page.
        executor = VoilaExecutor(notebook, km=kernel.manager, iopub_timeout=60, timeout=120)
        executor.kc = kernel.client
        executor.kc.allow_stdin = False
        try:
            for index, cell in enumerate(notebook.cells):
                await executor.execute_cell(cell, None, index, store_history=False)
        except CellExecutionError as error:
            self.log.error("A cell failed:\n%s", error)
            return False
        finally:
            kernel.client.stop_channels()
        return True


@lru_cache(maxsize=64)
def _read(file: Path, modified: int) -> Any:
    reads: Any = nbformat.reads
    notebook = reads(file.read_text(encoding="utf-8-sig"), as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    return notebook


class _Needs(NamedTuple):
    """Which of the heaviest scripts a page will use."""

    latex: bool
    plotly_extension: bool
    charts: bool


def _needs(notebook: Any) -> _Needs:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    # There is no telling what another library will display.
    foreign = bool(re.search(r"^\s*(import|from) (?!shutbox_widgets)", code, re.MULTILINE))
    latex = any(mark in prose for mark in ("$", "\\(", "\\[", "\\begin"))
    bare_figure = bool(re.search(r"(?<!Chart\(sb\.)figures\.", code))
    # A lesson's charts come steps later, and should not hold up its first.
    charts = bool(_CHARTED.search(code)) and "Lesson(" not in code
    return _Needs(foreign or latex, foreign or bare_figure, charts)


@cache
def _page_config(voila: Any, needs: _Needs) -> dict[str, Any]:
    config: dict[str, Any] = get_page_config("/", {}, voila.log, voila.voila_configuration)
    unused = {"@jupyter-notebook/lab-extension", "jupyterlab_pygments"}
    unused.add("@jupyterlite/pyodide-kernel-extension")  # It fails to load outside JupyterLite.
    if not needs.plotly_extension:
        unused.add("jupyterlab-plotly")
    return {
        **config,
        "federated_extensions": [
            e for e in config["federated_extensions"] if e["name"] not in unused
        ],
        "fullStaticUrl": f"{assets_prefix()}voila",
        "fullLabextensionsUrl": f"{assets_prefix()}labextensions",
        # With neither set, Voilà uses the MathJax that it bundles and asks no CDN.
        "fullMathjaxUrl": None if needs.latex else f"{assets_prefix()}no_latex.js",
        "mathjaxConfig": None,
    }


def presented(cell: Any) -> dict[str, Any]:
    """What a pupil sees of a cell: prose and results, never code, warnings or tracebacks."""
    if cell.cell_type == "markdown":
        renderer = IPythonRenderer(
            escape=False, attachments=cell.get("attachments", {}), exclude_anchor_links=True
        )
        return {"prose": MarkdownWithMath(renderer=renderer).render(cell.source)}
    outputs = [
        {"data": output.data, "metadata": output.metadata, "trusted": True}
        if "data" in output
        else {"data": {"text/plain": output.text}, "metadata": {}}
        for output in cell.get("outputs", ())
        if "data" in output or output.get("name") == "stdout"
    ]
    return {"outputs": outputs}
