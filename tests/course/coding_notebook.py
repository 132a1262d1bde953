"""Makes the pupils' notebook from the worked one: `python -m tests.course.coding_notebook`."""

import re

import nbformat

from tests.refresh_notebooks import ROOT, refresh

WORKED, PUPILS = ROOT / "notebooks/teachers/coding-worked.ipynb", ROOT / "notebooks/coding.ipynb"


def for_pupils():
    """Without the cells tagged "teacher", or what follows "# Solution" in a function."""
    notebook = nbformat.read(WORKED, as_version=4)
    notebook.cells = [c for c in notebook.cells if "teacher" not in c.metadata.get("tags", ())]
    for cell in notebook.cells:
        cell.source = re.sub(r"# Solution\n(    .*\n)+", "...\n", cell.source)
    return notebook


if __name__ == "__main__":
    refresh(WORKED)
    nbformat.write(for_pupils(), PUPILS)
    refresh(PUPILS)
