"""Which notebooks there are, where they live, and how each introduces itself."""

import json
import logging
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

FOLDERS = ("notebooks", "lessons")

_PACKAGE = Path(__file__).resolve().parents[2]
_LAST = 1000.0

_log = logging.getLogger(__name__)


def content_root() -> Path:
    """The folder that holds our notebooks/ and lessons/: in the wheel, or else the checkout."""
    packaged = _PACKAGE / "content"
    return packaged if packaged.is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Page:
    """A notebook that can be served, as its "shutbox" metadata describes it."""

    folder: str
    file: Path
    title: str
    blurb: str = ""
    section: str = "lessons"
    order: float = _LAST
    ages: str = ""
    minutes: str = ""

    @property
    def name(self) -> str:
        """Such as 'notebooks/play.ipynb'."""
        return f"{self.folder}/{self.file.name}"

    @property
    def is_lesson(self) -> bool:
        return self.section not in ("play", "explore", "class")

    @property
    def url(self) -> str:
        return f"/voila/render/{quote(self.name)}"


class Catalogue:
    """Our pages, with a teacher's own folder laid over them. Edits show without a restart."""

    def __init__(self, own: Path | None = None) -> None:
        self._folders = [(name, content_root() / name) for name in FOLDERS]
        if own:
            copies = [(name, own / name) for name in FOLDERS if (own / name).is_dir()]
            self._folders += [*copies, ("lessons", own)]

    def pages(self) -> dict[str, Page]:
        """Every page by name, in the order of the home page."""
        found = [
            page
            for name, folder in self._folders
            for file in sorted(folder.glob("[!.]*.ipynb"))
            if file.is_file() and (page := _read(name, file, file.stat().st_mtime_ns))
        ]
        latest = {page.name: page for page in found}.values()
        return {page.name: page for page in sorted(latest, key=lambda p: (p.order, p.name))}

    def picture(self, name: str) -> Path | None:
        """The file for an address such as 'lessons/dice.png', if a page in its folder names it.

        A teacher's folder may hold other pictures, which are not for pupils.
        """
        wanted, _, rest = name.partition("/")
        for folder_name, folder in reversed(self._folders):
            if folder_name == wanted and (file := file_inside(folder, rest)):
                sources = [*folder.glob("*.ipynb"), *folder.glob("*.md")]
                text = b"".join(source.read_bytes() for source in sources if source.is_file())
                if rest.encode() in text or quote(rest).encode() in text:
                    return file
        return None


def file_inside(folder: Path, relative: str) -> Path | None:
    """The file at `relative`, unless it is missing or lies outside `folder`."""
    try:
        file = (folder / relative).resolve()
        return file if file.is_relative_to(folder.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=256)
def _read(folder: str, file: Path, modified: int) -> Page | None:
    try:
        about = json.loads(file.read_text(encoding="utf-8-sig"))["metadata"].get("shutbox")
        if about is None and folder == "notebooks":
            return None  # A notebook to read in JupyterLab, such as the tour of the API.
        about = {"title": file.stem.replace("-", " ").replace("_", " "), **(about or {})}
        words = ("title", "blurb", "section", "ages", "minutes")
        text = {name: str(about[name]) for name in words if about.get(name)}
        return Page(folder, file, order=float(about.get("order", _LAST)), **text)
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        _log.warning("%s is left out, as it is not a readable notebook: %s", file, error)
        return None
