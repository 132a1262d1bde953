"""What of a lesson a host may give to a pupil's browser."""

import re
from pathlib import Path

from ...formats.notebooks import encoded, source_of
from ...formats.records import Json
from ..lessons.notebook_file import Cell, cells_of, is_lesson, stored_notebook
from ..lessons.outline import ScriptError
from ..lessons.reading import read_lesson
from ..markup.blocks import NOTE_KINDS, blocks, section_named, without_comments


def paced_cell(name: str, cells: list[Cell]) -> str | None:
    """The one cell that a host runs in place of all a lesson notebook's own; else None."""
    return f"import shutbox_widgets as sb\nsb.PacedLesson({name!r})" if is_lesson(cells) else None


def strip_teachers_material(source: Path) -> None:
    """Rewrite a copy of a lesson for a static site, where the browser holds the whole file.

    In a lesson with a mistake nothing is known to be safe, so this raises a `ScriptError`.
    Its catalogues, in locale/ beside it, lose the same words.
    """
    catalogues = [it for it in source.parent.glob("locale/*/*.po") if it.stem == source.stem]
    try:
        _strip_lesson(source)
    except ScriptError:
        for file in catalogues:
            file.unlink()
        raise
    from .catalogues import keep_published_words

    for file in catalogues:
        keep_published_words(file, source)


def _strip_lesson(source: Path) -> None:
    read_lesson(source)
    notebook = stored_notebook(source)
    kept: list[Json] = []
    closed = False
    for cell, stored in zip(cells_of(source), notebook["cells"], strict=True):
        if cell.kind == "markdown" and not cell.hidden:
            text, closed = _for_pupils(source_of(stored), closed=closed)
            kept += [{**stored, "source": text}] if text.strip() else []
        elif cell.kind == "code" and not (closed or cell.hidden):
            kept.append(stored)
    source.write_bytes(encoded({**notebook, "cells": kept}))


def _for_pupils(text: str, *, closed: bool) -> tuple[str, bool]:
    """`text` without notes or the guide, and whether the guide is still open at its end."""
    lines = re.split(r"\r\n?|\n", without_comments(text))
    found = list(blocks(text))
    starts = [block.line - 1 - (block.kind == "fence") for block in found]
    kept: list[str] = []
    for block, start, end in zip(found, starts, [*starts[1:], None], strict=False):
        if block.name == "#":
            closed = section_named(block.text) == "guide"
        if not closed and block.name not in NOTE_KINDS:
            kept += lines[start:end]
    return "\n".join(kept), closed
