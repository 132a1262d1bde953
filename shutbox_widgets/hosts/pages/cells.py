"""A notebook as a page, on every host: what a pupil sees of it, and which scripts it needs."""

import copy
import re
from functools import lru_cache
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ...course.authoring.publishing import paced_cell
from ...course.lessons.notebook_file import (
    Cell,
    is_two_file_lesson,
    upgrade_advice,
    with_attachments,
)
from ...course.markup.translation import translation_of
from .layout import TEMPLATES, Addresses, html
from .markdown import page_html

# Results and printed text, by an output's stream or else its type. Never warnings or tracebacks.
SHOWN_OUTPUTS = ("display_data", "execute_result", "stdout")
# Each of these is for another application, and is dead weight or logs an error under Voilà.
UNUSED_EXTENSIONS = (
    "@jupyter-notebook/lab-extension",
    "@jupyter-server/resource-usage",
    "@jupyterlite/pyodide-kernel-extension",
    "jupyterlab_pygments",
)

_CELLS = "<!-- cells -->"


class Needs(NamedTuple):
    """Which of the heaviest scripts a page will use."""

    latex: bool
    plotly_extension: bool


def read_notebook(file: Path) -> Any:
    """A copy of the notebook that may be run, in the reader's language, without stored outputs."""
    notebook = copy.deepcopy(_read(file, file.stat().st_mtime_ns))
    translate(notebook, file)
    return notebook


def translate(notebook: Any, file: Path) -> None:
    """Put its Markdown cells into the reader's language."""
    translation = translation_of(file)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = translation.markdown(cell.source)


def stand_in(cells: list[Cell], name: str) -> Cell | None:
    """A lesson holds its guide and answers, so one cell that shows it replaces all of its own."""
    if is_two_file_lesson(cells):
        return Cell(1, "markdown", escape(upgrade_advice(name, "DIR")), [])
    code = paced_cell(name, cells)
    return Cell(1, "code", code, []) if code else None


def pace(notebook: Any, name: str) -> None:
    """Replace a lesson's cells with their `stand_in`."""
    if only := stand_in([Cell(0, it.cell_type, it.source, []) for it in notebook.cells], name):
        new: Any = import_module("nbformat.v4")
        make = new.new_code_cell if only.kind == "code" else new.new_markdown_cell
        notebook.cells = [make(only.source)]


def needs(notebook: Any) -> Needs:
    """A guess from the notebook's text, which errs on the side of loading."""
    prose = "\n".join(page_html(_words(it)) for it in notebook.cells if it.cell_type == "markdown")
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    # There is no telling what another library will display.
    foreign = bool(re.search(r"^\s*(import|from) (?!shutbox_widgets)", code, re.MULTILINE))
    latex = "$" in prose  # Only what could not be made into MathML is left.
    bare_figure = bool(re.search(r"(?<!Chart\(sb\.)figures\.", code))
    return Needs(foreign or latex, foreign or bare_figure)


def around_cells(addresses: Addresses, **values: Any) -> tuple[str, str]:
    """The page before its cells and after them, so that the head can be sent while they run."""
    head, _, foot = html("notebook.html", addresses, **values).partition(_CELLS)
    return head, foot


def voila_html(config: dict[str, Any], kernel_id: str, base_url: str = "/") -> str:
    """Starts Voilà's front end on this kernel, and ends the kernel when the page goes.

    With no `fullMathjaxUrl` in `config`, Voilà uses the MathJax that it bundles and asks no CDN.
    """
    settings = {**config, "mathjaxConfig": None, "kernelId": kernel_id}
    return _part("voila", settings, f"{base_url}voila/api/shutdown/{kernel_id}")


def cell_html(cell: Any) -> str:
    """What a pupil sees of a cell: prose and results, never code."""
    if cell.cell_type == "markdown":
        return prose_html(_words(cell))
    outputs = cell.get("outputs", ())
    shown = [each for each in outputs if each.get("name", each.output_type) in SHOWN_OUTPUTS]
    failed = any(each.output_type == "error" for each in outputs)
    return "".join(_part("output", _bundle(each)) for each in shown) + failure_html() * failed


def prose_html(markdown: str) -> str:
    """What a pupil sees of a Markdown cell."""
    return _part("prose", page_html(markdown))


def failure_html() -> str:
    """Stands in for whatever could not be run."""
    return _part("failure")


def _words(cell: Any) -> str:
    return with_attachments(cell.source, cell.get("attachments", {}))


def _bundle(output: Any) -> dict[str, Any]:
    data = output.get("data") or {"text/plain": output.get("text", "")}
    return {"data": data, "metadata": output.get("metadata", {}), "trusted": True}


def _part(name: str, *arguments: object) -> str:
    return str(getattr(TEMPLATES.get_template("cells.html").module, name)(*arguments))


@lru_cache(maxsize=64)
def _read(file: Path, modified: int) -> Any:
    nbformat = import_module("nbformat")  # Slow to load, and a session has no use for it.
    notebook = nbformat.reads(file.read_text(encoding="utf-8-sig"), as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    pace(notebook, file.name)
    return notebook
