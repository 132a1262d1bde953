"""The site's own pages: the same home page as `shutbox` serves, and one that runs any notebook."""

import re
import shutil
from pathlib import Path
from typing import Any

import nbformat

from ...ui.scripts import THEME, link, plotly_script, widget_scripts
from ..server.catalogue import FOLDERS, Catalogue, Page
from ..server.handlers import TEMPLATES
from ..server.notebook_page import PICTURES, presented
from ..server.site_pages import home_values, how_to_play_values
from ..server.static_files import STATIC

# JupyterLite's smallest application, a console, is kept out of sight to run our kernel.
_RUNNER = "app/repl/index.html"
_LOADER = re.compile(r'<link id="jupyter-lite-main"[^>]*>')
_ADDRESSES = {
    'href="/"': 'href="{root}index.html"',
    'href="/how-to-play"': 'href="{root}how-to-play.html"',
    'href="/voila/render/': 'href="{root}' + _RUNNER + "?path=",
}


def write(site: Path, catalogue: Catalogue, content: Path) -> None:
    """Add our pages to a site that has JupyterLite in app/."""
    loader = _LOADER.search((site / _RUNNER).read_text(encoding="utf-8"))
    if not loader:
        raise ValueError("this version of JupyterLite lays its pages out in a way we do not know.")
    notebooks = {
        name: {"title": page.title, "section": page.section, "cells": _cells(page)}
        for name, page in catalogue.pages().items()
        if page.section != "class"
    }
    _render(site, "index.html", "home.html", home_values(catalogue))
    _render(site, "how-to-play.html", "how_to_play.html", how_to_play_values(catalogue))
    _render(site, _RUNNER, "static_page.html", {"loader": loader[0], "notebooks": notebooks})
    _write_assets(site / "assets")
    for folder in FOLDERS:
        _copy_pictures(content / folder, (site / _RUNNER).parent)


def _render(site: Path, name: str, template: str, values: dict[str, Any]) -> None:
    """Addresses are made relative, so that the site works from any folder of any host."""
    root = "../" * name.count("/")
    html = TEMPLATES.get_template(template).render(values, assets=f"{root}assets/")
    for served, static in _ADDRESSES.items():
        html = html.replace(served, static.format(root=root))
    (site / name).write_text(html, encoding="utf-8")


def _cells(page: Page) -> list[dict[str, Any]]:
    """Prose as HTML, and the code that Voilà would run."""
    reads: Any = nbformat.reads
    notebook = reads(page.file.read_text(encoding="utf-8-sig"), as_version=4)
    return [
        presented(cell) if cell.cell_type == "markdown" else {"code": cell.source}
        for cell in notebook.cells
        if cell.cell_type != "raw" and "skip-execution" not in cell.metadata.get("tags", ())
    ]


def _write_assets(folder: Path) -> None:
    shutil.copytree(STATIC, folder, ignore=shutil.ignore_patterns("*.js"))
    shutil.copyfile(THEME, folder / "theme.css")
    shutil.copyfile(plotly_script(), folder / "plotly.js")
    for script in [*widget_scripts().values(), STATIC / "pictures.js", STATIC / "static_page.js"]:
        (folder / script.name).write_text(link(script), encoding="utf-8")


def _copy_pictures(source: Path, beside_page: Path) -> None:
    for file in source.rglob("*"):
        if file.suffix.lower() in PICTURES:
            target = beside_page / file.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
