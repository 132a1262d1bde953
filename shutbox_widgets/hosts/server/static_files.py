"""Scripts and styles, compressed once and cached for good under a versioned address."""

import gzip
import hashlib
import mimetypes
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

import tornado.web

from ...ui.scripts import PACKAGE, link, plotly_script
from ..pages.assets import STATIC, shared_files
from ..pages.catalogue import file_inside

# Windows' registry can give .js the type text/plain, which browsers will not run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
mimetypes.add_type("image/webp", ".webp")  # Python knows it only from 3.13.


def assets_prefix(handler: tornado.web.RequestHandler) -> str:
    """An address that changes whenever anything served under it does."""
    return f"{handler.settings['base_url']}assets/{_edition()}/"


@cache
def _edition() -> str:
    digest = hashlib.sha256(f"{version('voila')} {version('plotly')}".encode())
    for file in sorted(file for kind in _TYPES for file in PACKAGE.rglob(f"*{kind}")):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


@cache
def served_files() -> dict[str, Path]:
    """What is served beside the files in static/, by name."""
    class_mode = Path(__file__).with_name("class_mode")
    scripts = ("teacher/teacher.js", "class_page.js")
    of_a_class = [class_mode / name for name in scripts]
    editor = [class_mode.with_name("editor") / name for name in ("editor.js", "receive.js")]
    return {**shared_files(), **{file.name: file for file in (*of_a_class, *editor)}}


def content_type(file: Path) -> str:
    """The Content-Type of a static file."""
    return _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"


class AssetHandler(tornado.web.RequestHandler):
    """Open to all: these files are the same on every installation and hold no one's data."""

    def initialize(self, folders: Sequence[str | Path] = (STATIC,)) -> None:
        self._folders = folders

    def get(self, name: str) -> None:
        file = self._find(name)
        if not file:
            raise tornado.web.HTTPError(404)
        packed = _packed(file)
        self.set_header("Content-Type", content_type(file))
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(packed)
        else:
            self.finish(gzip.decompress(packed))

    def compute_etag(self) -> None:
        """None is needed for files that never change, and it would hash each on every request."""

    def _find(self, name: str) -> Path | None:
        places = (file_inside(Path(folder), name) for folder in self._folders)
        return served_files().get(name) or next(filter(None, places), None)


@lru_cache(maxsize=512)
def _packed(file: Path) -> bytes:
    ours = file.is_relative_to(PACKAGE)
    content = link(file).encode() if ours and file.suffix == ".js" else file.read_bytes()
    return gzip.compress(content, compresslevel=6)


def pack_ahead() -> None:
    """Compress the one script so large that doing it on request would stall every page."""
    _packed(plotly_script())
