"""The scripts, styles and pictures that a site's pages share."""

import shutil
from pathlib import Path

from ...ui.scripts import link, plotly_script, widget_scripts
from ..pages.assets import STATIC, shared_files

OWN = Path(__file__).with_name("static")
LOADER = "pyodide_loader.js"


def write(folder: Path) -> None:
    """Fill a new folder."""
    shutil.copytree(STATIC, folder, ignore=shutil.ignore_patterns("*.js", ".*"))
    styles = [file for file in shared_files().values() if file.suffix == ".css"]
    own = [OWN / name for name in ("pages.css", "icon.png", "worker.js", LOADER)]
    for file in (*styles, *own):
        shutil.copyfile(file, folder / file.name)
    shutil.copyfile(plotly_script(), folder / "plotly.js")
    for script in (*widget_scripts().values(), *STATIC.glob("*.js"), OWN / "static_site.js"):
        (folder / script.name).write_text(link(script), encoding="utf-8")
