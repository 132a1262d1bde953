"""The notebooks and lessons that a site publishes."""

import json
import logging
import shutil
from pathlib import Path

from ...course.authoring.catalogues import keep_published_words
from ...course.authoring.publishing import strip_teachers_material
from ...course.lessons.outline import ScriptError
from ...text import tr
from ..pages.catalogue import FOLDERS, PICTURES, Catalogue, Page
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
        if page.source and content in page.source.resolve().parents:
            _leave_for_pupils(page.file, page.source, content / _LOCALE)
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
    names = {page.file.stem, (page.source or page.file).stem}
    return file.parent == content / _LOCALE or (of_a_page and file.stem in names)


def _leave_for_pupils(notebook: Path, source: Path, locale: Path) -> None:
    try:
        strip_teachers_material(source)
        for catalogue in locale.glob("*/*.po"):
            if catalogue.stem == source.stem:
                keep_published_words(catalogue, source)
    except ScriptError as mistake:
        _log.warning(
            tr("{file} is left out of the site. {reason}", file=notebook.name, reason=mistake)
        )
        notebook.unlink()


def _overlay(own: Path, content: Path) -> None:
    # The folder's top level goes last, because it wins in the catalogue.
    for file in sorted(own.rglob("*"), key=lambda path: path.parent == own):
        parts = file.relative_to(own).parts
        hidden = any(part.startswith(".") for part in parts)
        if file.suffix.lower() in _PUBLISHED and file.is_file() and not hidden:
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
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                cell.update(outputs=[], execution_count=None)
    except (ValueError, LookupError, TypeError):
        problem = tr("{file} is not a readable notebook. Mend it or move it.", file=file.name)
        raise ValueError(problem) from None
    file.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
