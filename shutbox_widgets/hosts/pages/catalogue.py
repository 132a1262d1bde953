"""Which notebooks there are, where they live, and how each introduces itself."""

import json
import logging
import math
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from ...course.lessons.reading import holds_lesson, natural_order, read_lesson
from ...course.lessons.units import TEACHING_ORDER
from ...course.markup.translation import translation_of
from ...course.our_content import FOLDERS, content_root
from ...course.paper.sheets import available
from ...formats.notebooks import source_of
from ...text import ENGLISH, current_language

PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"}
# In the order of the home page. A page in any other section is a lesson.
SECTIONS = ("play", "explore", "lessons", "own", "class")
PLAY = "notebooks/play.ipynb"
CHALLENGE = "notebooks/challenge.ipynb"
CODING_NOTEBOOK = "notebooks/coding.ipynb"

_LAST = 1000.0
_HEADING = re.compile(r"^# +(.+?)[ #\r]*$", re.MULTILINE)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Page:
    """A notebook that can be served, as its lesson or else its "shutbox" metadata describes it.

    A lesson for children who cannot read has a picture, its `cover`.
    `language` is that of its title and blurb.
    """

    folder: str
    file: Path
    title: str
    blurb: str = ""
    section: str = "lessons"
    order: float = _LAST
    ages: str = ""
    minutes: str = ""
    cover: str = ""
    lesson_id: str = ""
    papers: tuple[str, ...] = ()
    holds_lesson: bool = False
    language: str = ENGLISH

    @property
    def name(self) -> str:
        """Such as 'notebooks/play.ipynb'."""
        return f"{self.folder}/{self.file.name}"

    @property
    def is_lesson(self) -> bool:
        return self.section == "lessons"

    @property
    def is_own(self) -> bool:
        """Whether it is a lesson of the teacher's, which they may change."""
        ours = self.file.resolve().parent == content_root() / "lessons"
        return self.holds_lesson and self.folder == "lessons" and not ours

    @property
    def url(self) -> str:
        return f"/voila/render/{quote(self.name)}"

    def uses(self, file: Path) -> bool:
        """Whether the notebook names `file` by its whole name."""
        name = Path(os.path.relpath(file, self.file.parent)).as_posix()
        notebook = _notebook(self.file, _stamp(self.file))
        texts = [notebook.prose, notebook.code] if notebook else []
        text = unquote("\n".join(texts))
        return bool(re.search(rf"(?<![\w./-])(\./)?{re.escape(name)}(?![\w-]|\.\w)", text))


class Catalogue:
    """Our pages, with a teacher's own folder laid over them. Edits show without a restart."""

    def __init__(self, own: Path | None = None) -> None:
        self.own = own
        self._folders = [(name, content_root() / name) for name in FOLDERS]
        if own:
            self._folders += [*((name, own / name) for name in FOLDERS), ("lessons", own)]

    def pages(self) -> dict[str, Page]:
        """Every page by name, in the order of the home page."""
        found = [
            page
            for name, folder in self._folders
            for file in folder.glob("[!.]*.ipynb")
            if (page := _page(name, file))
        ]
        latest = {page.name: page for page in found}.values()
        return {page.name: page for page in sorted(latest, key=_rank)}

    def page(self, name: str) -> Page | None:
        """One of `pages`, without the work of describing all the others."""
        found = (
            _page(section, file)
            for section, folder in reversed(self._folders)
            if name.startswith(f"{section}/")
            for file in folder.glob("[!.]*.ipynb")
            if name == f"{section}/{file.name}"
        )
        return next(filter(None, found), None)

    def picture(self, name: str) -> Path | None:
        """The file for an address such as 'lessons/dice.png', if a page in its folder uses it.

        A teacher's folder may hold other pictures, which are not for pupils.
        """
        wanted, _, rest = name.partition("/")
        for page in self.pages().values():
            file = file_inside(page.file.parent, rest) if page.folder == wanted else None
            if file and page.uses(page.file.parent / rest):
                return file
        return None


def file_inside(folder: Path, relative: str) -> Path | None:
    """The file at `relative`, unless it is missing or lies outside `folder`."""
    try:
        file = (folder / relative).resolve()
        return file if file.is_relative_to(folder.resolve()) and file.is_file() else None
    except (OSError, ValueError):
        return None


def heading_of(markdown: str) -> str:
    """The first top-level heading, or nothing."""
    found = _HEADING.search(markdown)
    return re.sub(r"[*`]", "", found[1]) if found else ""


class _Notebook(NamedTuple):
    """`about` is its "shutbox" metadata, if any."""

    about: dict[str, Any] | None
    prose: str
    code: str
    holds_lesson: bool


def _page(folder: str, file: Path) -> Page | None:
    if not (notebook := _notebook(file, _stamp(file))):
        return None
    if notebook.about is None and folder == "notebooks" and _is_ours(file):
        return None  # A notebook to read in JupyterLab, such as the tour of the API.
    about, heading = notebook.about or {}, heading_of(notebook.prose)
    usual = "own" if folder == "notebooks" and "section" not in about else "lessons"
    section = about["section"] if about.get("section") in SECTIONS else usual
    words = {name: about.get(name) for name in ("title", "blurb", "ages", "minutes")}
    words["title"] = words["title"] or heading or re.sub("[-_]", " ", file.stem)
    translation = translation_of(file)
    words |= {name: translation.words(str(words[name] or "")) for name in ("title", "blurb")}
    papers: tuple[str, ...] = ()
    if notebook.holds_lesson:
        # A lesson's own words come first: one that began as a copy still has the old metadata.
        own, papers = _lesson(file, _stamp(file), current_language(), translation)
        words |= {name: value for name, value in own.items() if value}
    texts = {name: str(value) for name, value in words.items() if value}
    order = _order(about.get("order"))
    texts.setdefault("language", current_language() if translation else ENGLISH)
    return Page(
        folder,
        file,
        section=section,
        order=order,
        papers=papers,
        holds_lesson=notebook.holds_lesson,
        **texts,
    )


def _is_ours(file: Path) -> bool:
    return (content_root() / "notebooks" / file.name).exists()


def _order(given: Any) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if math.isfinite(order := float(given)):
            return order
    return _LAST


def _rank(page: Page) -> tuple[int, int, float, str]:
    taught = [*TEACHING_ORDER, page.file.stem].index(page.file.stem)
    return SECTIONS.index(page.section), taught, page.order, natural_order(page.file)


def _stamp(file: Path) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0


@lru_cache(maxsize=256)
def _notebook(file: Path, modified: int) -> _Notebook | None:
    try:
        notebook = json.loads(file.read_text(encoding="utf-8-sig"))
        prose, code = (
            "\n".join(source_of(c) for c in notebook["cells"] if c["cell_type"] == kind)
            for kind in ("markdown", "code")
        )
        about = notebook["metadata"].get("shutbox")
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        _log.warning("%s is left out, as it is not a readable notebook: %s", file, error)
        return None
    return _Notebook(about if isinstance(about, dict) else None, prose, code, holds_lesson(file))


@lru_cache(maxsize=256)
def _lesson(file: Path, *_keyed_by: object) -> tuple[dict[str, object], tuple[str, ...]]:
    """A lesson's words for its card, and its papers. No mistake in it may hide the others."""
    try:
        outline = read_lesson(file)
        names = ("title", "blurb", "ages", "minutes", "cover", "language")
        words = {name: getattr(outline, name) for name in names}
        return {**words, "lesson_id": outline.id}, available(outline)
    except Exception as mistake:
        _log.warning("%s", mistake)
        return {}, ("guide",)  # That page then says what is wrong.
