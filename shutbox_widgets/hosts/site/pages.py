"""The site's pages. Each has an address, and a copy in each language for navigation.js to show."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypedDict
from urllib.parse import quote

from ...course.our_content import FOLDERS
from ...game.turn import Turn
from ...text import current_language, speaking, tr
from ..pages import manual
from ..pages.catalogue import CODING_NOTEBOOK, PICTURES, Catalogue, Page
from ..pages.cells import SHOWN_OUTPUTS
from ..pages.home import for_teachers_values, home_values, how_to_play_values, unit_values, units
from ..pages.kernel_need import needs_kernel
from ..pages.layout import Addresses, html
from ..pages.session_cells import session_cells
from ..pages.teacher_material import UNIT_PAPERS, unit_paper_values
from . import runtime, teachers
from .jupyterlite import RUNNER, JupyterLite
from .wheels import Wheels

MANUAL = "manual"
NO_NETWORK = "no-network.html"
FOR_TEACHERS = f"{teachers.FOLDER}/index.html"
_UNIT = "unit-{unit}.html"


class StaticNotebook(TypedDict):
    folder: str
    kernel: bool
    sources: list[str]


class SiteWheel(TypedDict):
    file: str
    bytes: int


class SiteSetup(TypedDict):
    """What every page is told. Addresses are from the site's top folder."""

    assets: str
    runner: str
    pages: list[str]
    pyodide: str
    pyodideBytes: int
    first: list[SiteWheel]
    languages: dict[str, list[SiteWheel]]
    later: dict[str, str]
    jupyterLite: str
    shown: list[str]


class _Draft(NamedTuple):
    """A page's `name` is its address, or a notebook's name."""

    name: str
    template: str
    values: dict[str, Any]
    notebook: Page | None = None


def setup(assets: str, pyodide: str, wheels: Wheels, lite: JupyterLite) -> SiteSetup:
    """`write` adds the pages."""

    def told(wheel: Path) -> SiteWheel:
        return {"file": f"{assets}wheels/{wheel.name}", "bytes": wheel.stat().st_size}

    on_demand = wheels.later | wheels.for_own_pages
    return {
        "assets": assets,
        "runner": RUNNER,
        "pages": [],
        "pyodide": pyodide,
        "pyodideBytes": runtime.STARTING_BYTES,
        "first": list(map(told, wheels.first)),
        "languages": {tag: list(map(told, packed)) for tag, packed in wheels.languages.items()},
        "later": {name: told(wheel)["file"] for name, wheel in on_demand.items()},
        "jupyterLite": lite.version,
        "shown": list(SHOWN_OUTPUTS),
    }


def write(
    site: Path, told: SiteSetup, content: Path, lite: JupyterLite, papers: list[teachers.Paper]
) -> None:
    """Add our pages to a site that has JupyterLite in app/."""
    catalogue, usual = Catalogue(content), current_language()
    for language in told["languages"]:
        with speaking(language):
            own = [paper for paper in papers if paper.language == language]
            drafts = [*_for_pupils(catalogue, lite, bool(own)), *_for_teachers(catalogue, own)]
            told["pages"] = [draft.name for draft in drafts]
            for draft in drafts:
                page = _rendered(draft, told)
                copy = Path(told["assets"], "pages", language, draft.name).with_suffix(".html")
                _save(site / copy, page)
                if language == usual and not draft.notebook:
                    _save(site / draft.name, page)
    _save(site / RUNNER, _rendered(_Draft(RUNNER, "static_page.html", _waiting()), told))
    for folder in FOLDERS:
        for file in (content / folder).rglob("*"):
            if file.suffix.lower() in PICTURES:
                _copy(file, (site / RUNNER).parent / file.relative_to(content / folder))
    for name, file in manual.pictures().items():
        _copy(file, site / MANUAL / name)
    for paper in papers:
        for name, file in paper.pictures.items():
            _copy(file, (site / _paper_name(paper.lesson, paper.kind)).parent / name)


def _for_pupils(catalogue: Catalogue, lite: JupyterLite, with_teachers: bool) -> Iterator[_Draft]:
    yield _Draft("index.html", "static_home.html", home_values(catalogue))
    for id, unit in units(catalogue.pages().values()).items():
        values = unit_values(unit) | {"without_papers": not with_teachers}
        yield _Draft(_UNIT.format(unit=id), "unit.html", values)
    yield _Draft("how-to-play.html", "how_to_play.html", how_to_play_values(catalogue))
    text = tr("The games and lessons still work without one.")
    yield _Draft(
        NO_NETWORK, "message.html", {"title": tr("That page needs a network"), "text": text}
    )
    pages = [page for page in catalogue.pages().values() if page.section != "class"]
    for page in pages:
        kernel = needs_kernel(page, catalogue)
        sources, layout = session_cells(page.file)
        notebook = StaticNotebook(folder=page.folder, kernel=kernel, sources=sources)
        about = {"title": page.title, "section": page.section, "loader": lite.loader}
        values = {**_waiting(), **about, "notebook": notebook, "cells": layout}
        if page.holds_lesson:
            values["guide"] = _paper_name(page, "guide") if with_teachers else ""
        yield _Draft(page.name, "static_page.html", values, page)


def _for_teachers(catalogue: Catalogue, papers: list[teachers.Paper]) -> Iterator[_Draft]:
    for name, values in manual.pages().items():
        yield _Draft(f"{MANUAL}/{name}", "manual.html", values)
    values = for_teachers_values(catalogue, with_papers=bool(papers))
    yield _Draft(FOR_TEACHERS, "for_teachers.html", values | {"is_public": bool(papers)})
    for paper in papers:
        title = paper.lesson.title if paper.lesson else tr("Topics and standards")
        shown = {"title": title, "page": paper.lesson, "paper": paper.html, "kind": paper.kind}
        yield _Draft(_paper_name(paper.lesson, paper.kind), "paper.html", shown)
    for unit, kind in UNIT_PAPERS if papers else ():
        values = unit_paper_values(catalogue, unit, kind)
        yield _Draft(f"{teachers.FOLDER}/{unit}/{kind}.html", "unit_paper.html", values)


def _paper_name(lesson: Page | None, kind: str) -> str:
    folder = f"{lesson.file.stem}/" if lesson else ""
    return f"{teachers.FOLDER}/{folder}{kind}.html"


def _rendered(draft: _Draft, told: SiteSetup) -> str:
    """Addresses are made relative, so that the site works from any folder of any host."""
    root = "../" * (RUNNER if draft.notebook else draft.name).count("/")
    in_kernel = draft.notebook and draft.values["notebook"]["kernel"]
    in_lab = f"{root}app/lab/index.html?path="
    addresses = Addresses(
        assets=root + told["assets"],
        themes=f"{root}app/build/themes/@jupyterlab/" if in_kernel else "",
        home=f"{root}index.html",
        how_to_play=f"{root}how-to-play.html",
        pages=f"{root}{RUNNER}?path=",
        code=in_lab + quote(draft.name) if draft.notebook else "",
        coding=in_lab + CODING_NOTEBOOK,
        paper=f"{root}{teachers.FOLDER}/{{lesson}}/{{kind}}.html",
        manual=f"{root}{MANUAL}/",
        topics=f"{root}{teachers.FOLDER}/{teachers.TOPICS}.html",
        unit=root + _UNIT,
        for_teachers=root + FOR_TEACHERS,
        fetches_ahead=False,
        switches_language=True,
    )
    values = {**draft.values, "parent": draft.template, "root": root, "site": told}
    return html("static_site.html", addresses, **values)


def _waiting() -> dict[str, Any]:
    tiles = Turn().rules.tiles
    return {"full_box": {"tiles": tiles, "open": tiles, "faces": (), "picked": ()}}


def _save(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def _copy(file: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, target)
