"""Notebooks to open in JupyterLab in another language, as it shows Markdown cells as they are."""

from collections.abc import Iterator
from pathlib import Path

from ...formats.notebooks import encoded, new_cell, new_notebook
from ...formats.records import Json
from ...text import ENGLISH, current_language
from ..lessons.notebook_file import Cell, cells_of, is_lesson, stored_notebook
from ..markup.blocks import blocks, section_named
from ..markup.translation import translation_of
from ..our_content import FOLDERS, content_root


def write_lab_copies(folder: Path) -> list[Path]:
    """Add LANGUAGE/ to a teacher's copy of our notebooks. Returns the files that it lacked.

    A lesson there only opens the English one, so a change to that shows in every language.
    """
    if (language := current_language()) == ENGLISH:
        return []
    written = []
    for ours in sorted(it for name in FOLDERS for it in content_root().glob(f"{name}/*.ipynb")):
        relative = ours.relative_to(content_root())
        if not (target := folder / language / relative).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            notebook = _translated(folder / relative, f"../../{relative.as_posix()}")
            target.write_bytes(encoded(notebook))
            written.append(Path(language, relative))
    return written


def _translated(source: Path, address: str) -> Json:
    cells, translation = cells_of(source), translation_of(source)
    opening = f"import shutbox_widgets as sb\n\nsb.set_language({current_language()!r})"
    if is_lesson(cells):
        opening += f"\nlesson = sb.PacedLesson({address!r})\nlesson"
        cells = list(_coding_task(cells))
    stored = [new_cell("code", opening)]
    for cell in cells:
        text = translation.markdown(cell.source) if cell.kind == "markdown" else cell.source
        stored.append(new_cell(cell.kind, text))
    kernel = stored_notebook(source)["metadata"].get("kernelspec")
    return new_notebook(stored, {"kernelspec": kernel} if kernel else {})


def _coding_task(cells: list[Cell]) -> Iterator[Cell]:
    """The cells under '# Coding task', which a paced lesson leaves out."""
    inside = False
    for cell in cells:
        for block in blocks(cell.source) if cell.kind == "markdown" else ():
            if block.name == "#":
                inside = section_named(block.text) == "coding"
        if inside and not (cell.hidden or cell.source.startswith("lesson.figures(")):
            yield cell
