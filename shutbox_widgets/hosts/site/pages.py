"""The site's own pages: the same home page as `shutbox` serves, and one that runs any notebook."""

import re
import shutil
from pathlib import Path
from typing import Any, TypedDict

from ...text import tr
from ...ui.scripts import THEME, link, plotly_script, widget_scripts
from ..server.catalogue import FOLDERS, PICTURES, Catalogue, Page
from ..server.cells import SHOWN_OUTPUTS, cell_html, read_notebook
from ..server.layout import Addresses, html
from ..server.site_pages import home_values, how_to_play_values
from ..server.static_files import STATIC

# JupyterLite's smallest application, a console, is kept out of sight to run our kernel.
_RUNNER = "app/repl/index.html"
_LOADER = re.compile(r'<link id="jupyter-lite-main"[^>]*>')


class StaticCell(TypedDict):
    """Prose that is ready to show, or code to run."""

    html: str
    code: str


class StaticNotebook(TypedDict):
    title: str
    section: str
    cells: list[StaticCell]


class StaticSite(TypedDict):
    """What static_page.js is told: every notebook, and which kinds of output to show."""

    notebooks: dict[str, StaticNotebook]
    shown: list[str]


def write(site: Path, catalogue: Catalogue, content: Path) -> None:
    """Add our pages to a site that has JupyterLite in app/."""
    loader = _LOADER.search((site / _RUNNER).read_text(encoding="utf-8"))
    if not loader:
        raise ValueError(
            tr("this version of JupyterLite lays its pages out in a way we do not know.")
        )
    notebooks: dict[str, StaticNotebook] = {
        name: {"title": page.title, "section": page.section, "cells": _cells(page)}
        for name, page in catalogue.pages().items()
        if page.section != "class"
    }
    _render(site, "index.html", "home.html", home_values(catalogue))
    _render(site, "how-to-play.html", "how_to_play.html", how_to_play_values(catalogue))
    told = StaticSite(notebooks=notebooks, shown=list(SHOWN_OUTPUTS))
    _render(site, _RUNNER, "static_page.html", {"loader": loader[0], "site": told})
    _write_assets(site / "assets")
    for folder in FOLDERS:
        _copy_pictures(content / folder, (site / _RUNNER).parent)


def _render(site: Path, name: str, template: str, values: dict[str, Any]) -> None:
    """Addresses are made relative, so that the site works from any folder of any host."""
    root = "../" * name.count("/")
    addresses = Addresses(
        assets=f"{root}assets/",
        themes=f"{root}app/build/themes/@jupyterlab/",
        home=f"{root}index.html",
        how_to_play=f"{root}how-to-play.html",
        pages=f"{root}{_RUNNER}?path=",
        code=f"{root}app/lab/index.html",
    )
    (site / name).write_text(html(template, addresses, **values), encoding="utf-8")


def _cells(page: Page) -> list[StaticCell]:
    return [
        {"html": cell_html(cell), "code": cell.source if cell.cell_type == "code" else ""}
        for cell in read_notebook(page.file).cells
        if "skip-execution" not in cell.metadata.get("tags", ())
    ]


def _write_assets(folder: Path) -> None:
    shutil.copytree(STATIC, folder, ignore=shutil.ignore_patterns("*.js"))
    shutil.copyfile(THEME, folder / "theme.css")
    shutil.copyfile(plotly_script(), folder / "plotly.js")
    for script in [*widget_scripts().values(), *STATIC.glob("*.js")]:
        (folder / script.name).write_text(link(script), encoding="utf-8")


def _copy_pictures(source: Path, beside_page: Path) -> None:
    for file in source.rglob("*"):
        if file.suffix.lower() in PICTURES:
            target = beside_page / file.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
