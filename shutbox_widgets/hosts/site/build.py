"""Puts a site together beside its destination, and moves it there only once it is whole."""

import hashlib
import json
from importlib.util import find_spec
from pathlib import Path

from ...text import speaking, tr
from ...text.choosing import offered_languages
from ...text.language import usual_language
from ...ui.scripts import PACKAGE
from ..pages import manual
from ..pages.catalogue import Catalogue
from ..scratch import scratch_folder
from . import assets, jupyterlite, offline, pages, runtime, teachers, wheels
from .content import gather

RECORD = "shutbox-site.json"


def build_site(
    folder: Path, *, pyodide: str | None = None, lessons: Path | None = None, papers: bool = False
) -> None:
    """Write the site to `folder`, which must be new, empty or an earlier build.

    `papers` publishes the lessons' guides, worksheets and keys too.
    """
    folder = folder.expanduser().resolve()
    earlier = _earlier_build(folder)
    if lessons and folder.is_relative_to(lessons.resolve()):
        raise ValueError(
            tr(
                "{folder} is inside the lessons' folder. Build the site somewhere else.",
                folder=folder,
            )
        )
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        raise ValueError(
            tr(
                "building a site needs the extra 'site'. In the project's folder, run: {command}",
                command='pip install ".[site]"',
            )
        )
    folder.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(folder.parent, ".shutbox-") as work:
        site = _assemble(work, pyodide, lessons, papers)
        folder.mkdir(exist_ok=True)
        built = sorted(entry.name for entry in site.iterdir())
        if taken := [name for name in built if name not in earlier and (folder / name).exists()]:
            raise ValueError(
                tr("{file} is not from an earlier build. Move it first.", file=folder / taken[0])
            )
        record = {"format": "shutbox-site", "version": 1, "entries": built}
        (folder / RECORD).write_text(json.dumps(record), encoding="utf-8")
        (replaced := work / "replaced").mkdir()
        for entry in list(folder.iterdir()):
            if entry.name in earlier:
                entry.rename(replaced / entry.name)
        for name in built:
            (site / name).rename(folder / name)


def _earlier_build(folder: Path) -> set[str]:
    """The names in `folder` that a build wrote, and that the next may replace."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(tr("{folder} is a file. Name a new folder for the site.", folder=folder))
    # Hidden files alone are fine: a site is often built into a fresh git checkout.
    if not any(folder.glob("[!.]*")):
        return {".nojekyll"}
    try:
        record = json.loads((folder / RECORD).read_bytes())
        if (record["format"], record["version"]) == ("shutbox-site", 1):
            return set(record["entries"])
    except (OSError, ValueError, LookupError, TypeError):
        pass
    raise ValueError(
        tr(
            "{folder} holds files that `shutbox site` did not write. Name a new folder.",
            folder=folder,
        )
    )


def _assemble(work: Path, pyodide: str | None, lessons: Path | None, papers: bool) -> Path:
    site, content, shared = work / "site", work / "content", work / "assets"
    python = runtime.prepare(pyodide, work / "lite" / "static" / "pyodide", work)
    gather(content, lessons)
    assets.write(shared)
    packed = wheels.pack_all(shared / "wheels", content, offered_languages())
    written = teachers.papers(Catalogue(lessons)) if papers else []
    # A name of their own keeps any cache from mixing one build's files with another's.
    sources = [shared, content, PACKAGE / "hosts"]
    manuals = [speaking(tag)(manual.pages)() for tag in offered_languages()]
    choices = repr([python, usual_language(), manuals, [paper.html for paper in written]])
    folder = f"assets/{_digest(sources, choices)}/"
    in_kernel = [f"{folder}wheels/{wheel.name}" for wheel in packed.in_kernel()]
    settings = jupyterlite.kernel_settings(python, folder + assets.LOADER, in_kernel)
    settings["disablePyPIFallback"] = bool(pyodide)
    lite = jupyterlite.build(work / "lite", site / "app", content, settings)
    setup = pages.setup(folder, python, packed, lite)
    (site / "assets").mkdir()
    shared.rename(site / folder)
    pages.write(site, setup, content, lite, written)
    offline.write(site, setup, packed, with_own_pages=bool(lessons))
    # GitHub Pages would otherwise leave out files whose names start with an underscore.
    (site / ".nojekyll").touch()
    return site


def _digest(folders: list[Path], choices: str) -> str:
    digest = hashlib.sha256(choices.encode())
    for folder in folders:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file.suffix != ".pyc":
                digest.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:12]
