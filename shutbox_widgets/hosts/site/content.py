"""The notebooks and lessons that a site publishes."""

import json
import shutil
from pathlib import Path

from ..server.catalogue import FOLDERS
from ..server.copies import copy_content
from ..server.notebook_page import PICTURES

_PUBLISHED = {".ipynb", ".md", *PICTURES}
# Under any other name, JupyterLite asks which kernel to use.
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def gather(content: Path, own: Path | None) -> None:
    """Write ours to `content`, with a teacher's laid over them as `Catalogue` does it."""
    copy_content(content)
    if own:
        _overlay(own, content)
    for file in content.rglob("*.ipynb"):
        _adapt(file)


def _overlay(own: Path, content: Path) -> None:
    # The folder's top level goes last, because it wins in the catalogue.
    for file in sorted(own.rglob("*"), key=lambda path: path.parent == own):
        parts = file.relative_to(own).parts
        hidden = any(part.startswith(".") for part in parts)
        if file.suffix.lower() in _PUBLISHED and file.is_file() and not hidden:
            target = content.joinpath(*(parts if parts[0] in FOLDERS else ("lessons", *parts)))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


def _adapt(file: Path) -> None:
    """Name the browser's kernel, and drop stored outputs, whose widgets are long gone."""
    try:
        notebook = json.loads(file.read_bytes())
        notebook["metadata"]["kernelspec"] = _KERNEL
        notebook["metadata"].pop("widgets", None)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
    except (ValueError, LookupError, TypeError):
        raise ValueError(f"{file.name} is not a readable notebook. Mend it or move it.") from None
    file.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
