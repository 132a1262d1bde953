"""`shutbox new` and `shutbox check`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...text import tr
from ..lessons.outline import ScriptError, text_of
from ..lessons.reading import content_of, source_of
from .child_process import worked_out
from .proof import proofread

_STARTER = Path(__file__).with_name("starter.ipynb")
_SCRIPT_LINE = re.compile(r"^\s*(?:(?:ask|predict|ages):|\[activity )", re.MULTILINE | re.I)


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
    file = path.with_name(re.sub(r"(?i)\.(ipynb|md)$", "", path.name) + ".ipynb")
    if file.exists():
        raise ValueError(tr("{path} exists already. Choose another name.", path=file))
    notebook = json.loads(_STARTER.read_bytes())
    if words := " ".join(re.findall(r"[^\W_]+", re.sub(r"^\d+[-_ .]", "", file.stem))):
        notebook["cells"][0]["source"][0] = f"# {words[0].upper()}{words[1:]}\n"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    return file


def check(path: Path) -> Iterator[Finding]:
    """Proofread a lesson, or each one in a folder and the folders inside it."""
    if not path.exists() and (notebook := path.with_name(f"{path.name}.ipynb")).exists():
        path = notebook
    seen: set[Path] = set()
    files = _files_in(path) if path.is_dir() else [path]
    for file in files:
        try:
            source = source_of(file) if file.suffix == ".ipynb" else file
            unopened = file != path and file.suffix == ".md"
            if source and source not in seen and (not unopened or _is_script(file)):
                seen.add(source)
                yield Finding(f"{source.name}: {_proof(source)}", mistake=False)
        except ScriptError as error:
            seen.add(file)
            yield Finding(str(error), mistake=True)
    if not seen:
        yield Finding(tr("There is no lesson in {path}.", path=path), mistake=True)


def _files_in(folder: Path) -> list[Path]:
    files = [*sorted(folder.rglob("*.ipynb")), *sorted(folder.rglob("*.md"))]
    return [it for it in files if not any(part[0] == "." for part in it.relative_to(folder).parts)]


def _is_script(file: Path) -> bool:
    return bool(_SCRIPT_LINE.search(text_of(file, 10_000)))


def _proof(source: Path) -> str:
    """A script's figures are held to limits as they are read, but a notebook's code is not."""
    return (
        worked_out(source, "proof") if source.suffix == ".ipynb" else proofread(content_of(source))
    )
