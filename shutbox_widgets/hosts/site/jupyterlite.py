"""JupyterLite: the site's JupyterLab, and the kernel for notebooks that need one."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from jupyter_core.paths import jupyter_path

from ...text import tr

# Every notebook's address. It is JupyterLite's console, which a kernel's page keeps out of sight.
RUNNER = "app/repl/index.html"

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "jupyterlab-plotly")
_NOT_IN_RUNNER = (
    "@jupyterlite/repl-extension:console",  # Asks which kernel to start; kernel.js knows.
    "@jupyterlab/codemirror-extension:commands",  # Logs an error wherever there is no notebook.
    "@jupyterlab/shortcuts-extension",  # Would take the browser's and the board's keys.
    "@jupyterlab/apputils-extension:themes",  # Our pages follow the device's light or dark.
    "@jupyterlab/apputils-extension:themes-palette-menu",
    "@jupyterlab/theme-dark-extension",
    "@jupyterlab/theme-dark-high-contrast-extension",
    "@jupyterlab/theme-light-extension",
)
# Wheels are loaded by the kernel's worker, which lives in app/extensions/SCOPE/NAME/static/.
_ROOT_FROM_WORKER = "../../../../../"
_LOADER = re.compile(r'<link id="jupyter-lite-main"[^>]*>')


class JupyterLite(NamedTuple):
    """`loader` is the element by which a page names its script."""

    loader: str
    version: str


def kernel_settings(pyodide: str, loader: str, wheels: list[str]) -> dict[str, Any]:
    """For the addresses, from the site's root, of Pyodide's folder, our loader and our wheels."""
    return {
        "pyodideUrl": f"./../{loader}",
        "loadPyodideOptions": {
            "indexURL": pyodide if urlsplit(pyodide).scheme else f"../{pyodide}",
            "packages": ["numpy", *(_ROOT_FROM_WORKER + wheel for wheel in wheels)],
        },
    }


def build(lite: Path, app: Path, content: Path, kernel: dict[str, Any]) -> JupyterLite:
    """Write JupyterLite to `app`, working in the folder `lite`."""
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
    loader = _LOADER.search((app.parent / RUNNER).read_text(encoding="utf-8"))
    if not loader:
        raise ValueError(
            tr("this version of JupyterLite lays its pages out in a way we do not know.")
        )
    # Only now, as the build puts in an address of its own for a copy of Pyodide.
    config = json.loads((file := app / "jupyter-lite.json").read_bytes())
    settings = config["jupyter-config-data"]
    settings["litePluginSettings"].setdefault(f"{_KERNEL}:kernel", {}).update(kernel)
    file.write_text(json.dumps(config), encoding="utf-8")
    return JupyterLite(loader[0], settings["appVersion"])


def _extension(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if (found := Path(folder, name)).is_dir():
            return found
    raise ValueError(
        tr("the JupyterLab extension {name} is missing. Install the package again.", name=name)
    )
