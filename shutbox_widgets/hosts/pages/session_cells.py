"""A notebook as a session runs it: code for Python, and prose for the browser."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from .cells import cell_html, read_notebook


class SessionCells(NamedTuple):
    """`layout` has each Markdown cell's HTML, and None where one of `sources` shows its result."""

    sources: list[str]
    layout: list[str | None]

    @property
    def edition(self) -> str:
        """Changes with the code, so that a page that reconnects knows when it must load again."""
        return hashlib.sha256(repr(self.sources).encode()).hexdigest()[:8]


def session_cells(file: Path) -> SessionCells:
    """In the reader's language."""
    cells = [
        cell
        for cell in read_notebook(file).cells
        if "skip-execution" not in cell.metadata.get("tags", ())
    ]
    return SessionCells(
        [cell.source for cell in cells if cell.cell_type == "code"],
        [None if cell.cell_type == "code" else cell_html(cell) for cell in cells],
    )
