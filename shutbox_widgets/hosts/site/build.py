"""Puts a site together beside its destination, and moves it there only once it is whole."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from ...text import tr
from ..scratch import scratch_folder
from ..server.catalogue import Catalogue
from . import pages, runtime, wheels
from .content import gather

RECORD = "shutbox-site.json"

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "jupyterlab-plotly")
_NOT_IN_RUNNER = (
    "@jupyterlite/repl-extension:console",  # Asks which kernel to start; static_page.js knows.
    "@jupyterlab/codemirror-extension:commands",  # Logs an error wherever there is no notebook.
    "@jupyterlab/shortcuts-extension",  # Would take the browser's and the board's keys.
    "@jupyterlab/apputils-extension:themes",  # Our pages follow the device's light or dark.
    "@jupyterlab/apputils-extension:themes-palette-menu",
    "@jupyterlab/theme-dark-extension",
    "@jupyterlab/theme-dark-high-contrast-extension",
    "@jupyterlab/theme-light-extension",
)
# Loaded by the kernel's worker, which lives in app/extensions/SCOPE/NAME/static/.
_WHEELS_FROM_WORKER = "../../../../wheels"


def build_site(folder: Path, *, pyodide: str | None = None, lessons: Path | None = None) -> None:
    """Write the site to `folder`, which must be new, empty or an earlier build."""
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
        site = _assemble(work, pyodide, lessons)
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


def _assemble(work: Path, pyodide: str | None, lessons: Path | None) -> Path:
    site, content = work / "site", work / "content"
    app = site / "app"
    settings = runtime.prepare(pyodide, work / "lite" / "static" / "pyodide", work)
    gather(content, lessons)
    packed = wheels.pack_all(work / "wheels", content)
    settings["loadPyodideOptions"] = {
        "packages": ["numpy", *(f"{_WHEELS_FROM_WORKER}/{wheel.name}" for wheel in packed)]
    }
    _run_jupyterlite(work / "lite", app, content, settings)
    (work / "wheels").rename(app / "wheels")
    pages.write(site, Catalogue(content), content)
    # GitHub Pages would otherwise leave out files whose names start with an underscore.
    (site / ".nojekyll").touch()
    return site


def _run_jupyterlite(lite: Path, app: Path, content: Path, kernel: dict[str, Any]) -> None:
    building = {
        "apps": ["lab", "repl"],
        "contents": [str(content)],
        "output_dir": str(app),
        "no_sourcemaps": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
    }
    running = {
        "appName": tr("Shut the Box"),
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    runner = {"disabledExtensions": _NOT_IN_RUNNER}
    files = {
        "jupyter_lite_config.json": {"LiteBuildConfig": building},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": running},
        "repl/jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": runner},
    }
    (lite / "repl").mkdir(parents=True)
    for name, value in files.items():
        (lite / name).write_text(json.dumps(value), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=lite, capture_output=True, check=False)
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().splitlines()[-10:]
        raise ValueError("\n".join([tr("JupyterLite could not build the site:"), *last_words]))


def _extension(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if (found := Path(folder, name)).is_dir():
            return found
    raise ValueError(
        tr("the JupyterLab extension {name} is missing. Install the package again.", name=name)
    )
