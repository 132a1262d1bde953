"""Runs notebooks and stores text and pictures: `python -m tests.refresh_notebooks [FILES]`.

nbval compares against these. Widget state is left out, since a stored widget that has lost its
kernel opens as an error.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
KEPT_TYPES = ("text/plain", "text/markdown", "image/svg+xml")


def all_notebooks():
    folders = ("notebooks", "notebooks/dashboards", "lessons")
    return [path for name in folders for path in sorted(ROOT.glob(f"{name}/*.ipynb"))]


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    metadata = dict(notebook.metadata)
    NotebookClient(
        notebook,
        timeout=300,
        extra_arguments=["--log-level=ERROR"],
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        skip_cells_with_tag="nbval-skip",  # Cells that Voilà skips are run here.
        resources={"metadata": {"path": path.parent}},
    ).execute()
    notebook.metadata = {key: value for key, value in metadata.items() if key != "widgets"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.data = {
                    kind: output.data[kind] for kind in KEPT_TYPES if kind in output.data
                }
                output.metadata = {}
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return path.name


if __name__ == "__main__":
    with ProcessPoolExecutor(2) as pool:
        for name in pool.map(refresh, [Path(name) for name in sys.argv[1:]] or all_notebooks()):
            print(name)
