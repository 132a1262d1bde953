"""What lets a site work with no network, and stand on a home screen."""

import json
from pathlib import Path
from typing import TypedDict
from urllib.parse import quote

from ...course.our_content import FOLDERS
from ...text import current_language, direction, tr
from ..pages.catalogue import PICTURES
from . import assets, runtime, teachers
from .jupyterlite import RUNNER
from .pages import FOR_TEACHERS, NO_NETWORK, SiteSetup
from .wheels import Wheels

_MANIFEST = "manifest.webmanifest"
_PAPER = "#fbf6ec"


class OfflineBuild(TypedDict):
    """What service-worker.js keeps, and the page that it shows in place of any other."""

    assets: str
    pyodide: str
    files: list[str]
    noNetwork: str


def write(site: Path, setup: SiteSetup, wheels: Wheels, *, with_own_pages: bool) -> None:
    """Add the service worker and the web manifest to a site that is otherwise whole."""
    shared = site / setup["assets"]
    (site / _MANIFEST).write_text(json.dumps(_manifest(setup["assets"])), encoding="utf-8")

    def addresses(*files: Path) -> list[str]:
        return [
            quote(file.relative_to(site).as_posix()) for file in sorted(files) if file.is_file()
        ]

    def in_wheels(*packed: Path) -> list[Path]:
        return [shared / "wheels" / wheel.name for wheel in packed]

    def of_language(tag: str) -> list[Path]:
        copies = shared / "pages" / tag
        pupils = [*copies.iterdir(), *(it for name in FOLDERS for it in copies.glob(f"{name}/*"))]
        guides = copies.glob(f"{teachers.FOLDER}/*/guide.html")  # A presenter's notes.
        return [*pupils, *guides, copies / FOR_TEACHERS, *in_wheels(*wheels.languages[tag])]

    libraries = [*wheels.first, *wheels.later.values()]
    libraries += wheels.for_own_pages.values() if with_own_pages else ()
    pictures = [it for it in (site / RUNNER).parent.rglob("*") if it.suffix.lower() in PICTURES]
    pages = [*site.glob("*.html"), site / RUNNER, site / FOR_TEACHERS, site / _MANIFEST]
    # The next pupil to hold the tablet may read another language.
    spoken = {file for tag in wheels.languages for file in of_language(tag)}
    build = OfflineBuild(
        assets=setup["assets"],
        pyodide=setup["pyodide"],
        files=[
            *addresses(*pages, *pictures, *shared.iterdir(), *in_wheels(*libraries), *spoken),
            *(setup["pyodide"] + name for name in (*runtime.CORE, runtime.LOCK)),
        ],
        noNetwork=NO_NETWORK,
    )
    script = (assets.OWN / "service-worker.js").read_text(encoding="utf-8")
    # In a block, since the script that it imports has names of its own.
    whole = f"{{\nconst BUILD = {json.dumps(build)};\n{script}}}\n"
    (site / "service-worker.js").write_text(whole, encoding="utf-8")


def _manifest(shared: str) -> dict[str, object]:
    icon = {"src": f"{shared}icon.png", "sizes": "512x512", "type": "image/png"}
    return {
        "name": tr("Shut the Box"),
        "lang": current_language(),
        "dir": direction(),
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [{**icon, "purpose": purpose} for purpose in ("any", "maskable")],
    }
