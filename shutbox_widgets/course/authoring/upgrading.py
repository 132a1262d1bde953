"""`shutbox upgrade`: each new notebook takes the old one's place, and the originals are kept."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...text import tr
from ..lessons.notebook_file import cells_of, is_two_file_lesson
from ..lessons.outline import ScriptError
from .child_process import worked_out
from .commands import ORIGINALS, Finding, check, notebooks_in
from .two_file.old_notebook import script_of


def upgrade(folder: Path) -> Iterator[Finding]:
    """Upgrade and proofread each two-file lesson. One that cannot be read is left as it is."""
    scripts = {notebook: script_of(notebook) for notebook in _old_notebooks(folder)}
    if not scripts:
        yield Finding(tr("There is no two-file lesson in {path}.", path=folder), mistake=False)
    for notebook, script in list(scripts.items()):
        try:
            text = worked_out(notebook, "upgrade")
        except ScriptError as error:
            left = tr("{file} is left as it was. {reason}", file=notebook.name, reason=error)
            yield Finding(left, mistake=True)
            continue
        originals = _keep(notebook, script)
        _copy_catalogues(notebook, script, folder)
        (draft := notebook.with_suffix(".new")).write_text(text, encoding="utf-8")
        draft.replace(notebook)
        del scripts[notebook]
        if script not in scripts.values():
            script.unlink()
        done = tr(
            "Upgraded {file}. Its two originals are in {folder}.",
            file=notebook.name,
            folder=originals,
        )
        yield Finding(done, mistake=False)
        yield from check(notebook)


def _old_notebooks(folder: Path) -> Iterator[Path]:
    for notebook in notebooks_in(folder):
        with suppress(ScriptError):
            if is_two_file_lesson(cells_of(notebook)):
                yield notebook


def _keep(notebook: Path, script: Path) -> Path:
    """Originals from an earlier upgrade are never written over."""
    folders = (notebook.parent / ORIGINALS / (str(n) if n > 1 else "") for n in count(1))
    files = (notebook, script)
    folder = next(it for it in folders if not any((it / file.name).exists() for file in files))
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copy2(file, folder)
    return folder


def _copy_catalogues(notebook: Path, script: Path, top: Path) -> None:
    """They were named after the script and lay beside it, or in the folder that is served."""
    for old, new in ((script.parent, notebook.parent), (top, top)):
        for catalogue in old.glob("locale/*/*.po"):
            target = new / "locale" / catalogue.parent.name / f"{notebook.stem}.po"
            if catalogue.stem == script.stem and not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(catalogue, target)
