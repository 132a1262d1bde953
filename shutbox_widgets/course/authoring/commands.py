"""`shutbox new` and `shutbox check`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...formats.notebooks import encoded
from ...text import tr
from ..lessons.notebook_file import cells_of, is_lesson
from ..lessons.outline import ScriptError
from ..our_content import STARTER
from .child_process import worked_out

# The folder in which `shutbox upgrade` keeps what it replaces.
ORIGINALS = "two-file-originals"


class Finding(NamedTuple):
    """One lesson's line in the report."""

    text: str
    mistake: bool


def start_lesson(path: Path) -> Path:
    """Write a small working lesson, titled after its file, and return that file."""
    if path.is_dir() and not path.with_name(f"{path.name}.ipynb").exists():
        example = path / "my-lesson"
        raise ValueError(
            tr("{path} is a folder. Add a name: {example}", path=path, example=example)
        )
    file = _notebook_named(path)
    if file.exists():
        raise ValueError(tr("{path} exists already. Choose another name.", path=file))
    notebook = json.loads(STARTER.read_bytes())
    if words := " ".join(re.findall(r"[^\W_]+", re.sub(r"^\d+[-_ .]", "", file.stem))):
        notebook["cells"][0]["source"][0] = f"# {words[0].upper()}{words[1:]}\n"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(encoded(notebook))
    return file


def check(path: Path) -> Iterator[Finding]:
    """Proofread a lesson, or each one in a folder and the folders inside it."""
    notebook = _notebook_named(path) if path.name else path
    found = False
    for file in notebooks_in(path) if path.is_dir() else [notebook if notebook.exists() else path]:
        try:
            if not is_lesson(cells_of(file)):
                continue
            yield Finding(f"{file.name}: {worked_out(file, 'proof')}", mistake=False)
        except ScriptError as error:
            yield Finding(str(error), mistake=True)
        found = True
    if not found:
        yield Finding(tr("There is no lesson in {path}.", path=path), mistake=True)


def notebooks_in(folder: Path) -> Iterator[Path]:
    """Those inside it too, but for hidden ones and the originals of upgraded lessons."""
    for file in sorted(folder.rglob("*.ipynb")):
        if not any(part[0] == "." or part == ORIGINALS for part in file.relative_to(folder).parts):
            yield file


def _notebook_named(path: Path) -> Path:
    return path.with_name(re.sub(r"(?i)\.(ipynb|md)$", "", path.name) + ".ipynb")
