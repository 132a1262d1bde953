"""The notebooks and lessons that a site publishes."""

import json
import logging
import shutil
from pathlib import Path

from ...course.authoring.catalogues import keep_published_words
from ...course.authoring.commands import ORIGINALS
from ...course.authoring.publishing import strip_teachers_material
from ...course.lessons.notebook_file import cells_of, is_two_file_lesson, upgrade_advice
from ...course.lessons.outline import ScriptError
from ...course.lessons.reading import holds_lesson
from ...course.our_content import FOLDERS
from ...formats.notebooks import encoded, unrun
from ...text import tr
from ..pages.catalogue import PICTURES, Catalogue, Page
from ..pages.copies import copy_content

_PUBLISHED = {".ipynb", ".md", ".po", *PICTURES}
# A teacher's own catalogues, which are laid over ours in the browser too.
_LOCALE = "locale"
# Under any other name, JupyterLite asks which kernel to use.
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}

_log = logging.getLogger(__name__)


def gather(content: Path, own: Path | None) -> None:
    """Write ours to `content`, with a teacher's laid over them as `Catalogue` does it."""
    copy_content(content)
    ours = set(content.resolve().rglob("*"))
    if own:
        _overlay(own, content)
    for file in content.glob("*/*.ipynb"):
        _adapt(file)
    content = content.resolve()
    for page in Catalogue(content).pages().values():
        if page.holds_lesson and content in page.file.resolve().parents:
            _leave_for_pupils(page.file, content / _LOCALE)
    # A teacher's folder may hold class photos and private notes too.
    pages = Catalogue(content).pages().values()
    for file in set(content.rglob("*")) - ours:
        if file.is_file() and not any(_needs(page, file, content) for page in pages):
            file.unlink()
    for folder in sorted(content.rglob("*/"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def _needs(page: Page, file: Path, content: Path) -> bool:
    if file.suffix != ".po":
        return file == page.file or page.uses(file)
    of_a_page = file.parents[2] in (content, page.file.parent) and file.parents[1].name == _LOCALE
    return file.parent == content / _LOCALE or (of_a_page and file.stem == page.file.stem)


def _leave_for_pupils(notebook: Path, locale: Path) -> None:
    try:
        strip_teachers_material(notebook)
        for catalogue in locale.glob("*/*.po"):
            if catalogue.stem == notebook.stem:
                keep_published_words(catalogue, notebook)
    except ScriptError as mistake:
        _leave_out(notebook, mistake)
        notebook.unlink()


def _leave_out(notebook: Path, reason: object) -> None:
    _log.warning(tr("{file} is left out of the site. {reason}", file=notebook.name, reason=reason))


def _overlay(own: Path, content: Path) -> None:
    # The folder's top level goes last, because it wins in the catalogue.
    for file in sorted(own.rglob("*"), key=lambda path: path.parent == own):
        parts = file.relative_to(own).parts
        hidden = any(part.startswith(".") or part == ORIGINALS for part in parts)
        if file.suffix.lower() in _PUBLISHED and file.is_file() and not hidden:
            if holds_lesson(file) and is_two_file_lesson(cells_of(file)):
                _leave_out(file, upgrade_advice(file.name, own))
                continue
            stays = parts[0] in (*FOLDERS, _LOCALE)
            target = content.joinpath(*(parts if stays else ("lessons", *parts)))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


def _adapt(file: Path) -> None:
    """Name the browser's kernel, and drop stored outputs, whose widgets are long gone."""
    try:
        notebook = json.loads(file.read_bytes())
        notebook["metadata"]["kernelspec"] = _KERNEL
        notebook["metadata"].pop("widgets", None)
        notebook["cells"] = list(map(unrun, notebook["cells"]))
    except (ValueError, LookupError, TypeError):
        problem = tr("{file} is not a readable notebook. Mend it or move it.", file=file.name)
        raise ValueError(problem) from None
    file.write_bytes(encoded(notebook))
