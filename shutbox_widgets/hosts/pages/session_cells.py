"""A notebook as a session runs it: code for Python, and prose for the browser."""

import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...course.lessons.notebook_file import cells_in
from ...course.markup.translation import Translation, translation_of
from ...text import current_language
from .cells import prose_html, stand_in


class SessionCells(NamedTuple):
    """`layout` has each Markdown cell's HTML, and None where one of `sources` shows its result."""

    sources: list[str]
    layout: list[str | None]

    @property
    def edition(self) -> str:
        """Changes with the code, so that a page that reconnects knows when it must load again."""
        return hashlib.sha256(repr(self.sources).encode()).hexdigest()[:8]


def session_cells(file: Path) -> SessionCells:
    """In the reader's language. They are shared, so must not be changed."""
    return _read(file, translation_of(file), file.stat().st_mtime_ns, current_language())


@lru_cache(maxsize=64)
def _read(file: Path, translation: Translation, *_keyed_by: object) -> SessionCells:
    cells = cells_in(file, file.read_text(encoding="utf-8-sig"))
    if only := stand_in(cells, file.name):
        cells = [only]
    cells = [it for it in cells if it.kind != "raw" and "skip-execution" not in it.tags]
    return SessionCells(
        [it.source for it in cells if it.kind == "code"],
        [
            None if it.kind == "code" else prose_html(translation.markdown(it.source))
            for it in cells
        ],
    )
