"""A notebook as its file holds it. nbformat is slow to load, and the static site has none."""

import json
from collections.abc import Iterable

from .records import Json


def new_notebook(cells: Iterable[Json], metadata: Json) -> Json:
    """Each cell's id is made from its place."""
    numbered = [{**cell, "id": f"cell-{number}"} for number, cell in enumerate(cells, 1)]
    return {"cells": numbered, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def new_cell(kind: str, source: str, tags: list[str] | None = None) -> Json:
    """A cell of code or Markdown that has not been run."""
    metadata = {"tags": tags} if tags else {}
    return unrun({"cell_type": kind, "metadata": metadata, "source": source.strip("\n")})


def unrun(cell: Json) -> Json:
    """The cell without its outputs."""
    return cell | {"execution_count": None, "outputs": []} if cell["cell_type"] == "code" else cell


def source_of(cell: Json) -> str:
    """A cell's text, which a file may hold as a list of lines."""
    return "".join(cell["source"])


def encoded(notebook: Json) -> bytes:
    """As JupyterLab writes it."""
    return (json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n").encode()
