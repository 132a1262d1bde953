"""A teacher's own lessons, as files: made, opened in the form, saved, sent and received."""

import hashlib
import json
import mimetypes
import os
import re
import secrets
import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote

from ....formats.notebooks import encoded, new_cell, new_notebook, source_of, unrun
from ....formats.records import Json
from ....text import current_language, speaking, tr
from ...lessons.calls import SETUP, call_in, our_cells
from ...lessons.notebook_file import (
    MOST_KB,
    cells_of,
    is_lesson,
    read_lesson,
    stored_notebook,
    too_large,
)
from ...lessons.outline import PartError
from ...lessons.reading import content_of
from ...lessons.rewording import confirmed
from ...markup.translation import COPY_MARK, Translation, original_name, translation_of
from ..child_process import worked_out
from ..our_code import is_own_code
from ..proof import proofread
from .items import FormItem, ItemError, LessonForm
from .reading import form_of
from .typed_text import as_title
from .writing import Written

REMOVED = ".removed"
_SETUP = "import shutbox_widgets as sb\n\nlesson = sb.LessonNotebook({})"
_IMAGE_FILE = re.compile(r"""(?:(?<=\]\()|(?<=src=["']))[^:()"'\s]+\.(?:png|jpe?g|gif|webp|svg)""")
_saving = threading.Lock()


class Changed(ValueError):
    """The file is not the one that the form was opened or last saved as."""


def revision_of(file: Path) -> str:
    """Changes with anything in the file. It is empty if there is none."""
    return hashlib.sha256(file.read_bytes()).hexdigest()[:16] if file.exists() else ""


def opened(file: Path) -> tuple[LessonForm, str]:
    """The form, and the revision that it shows."""
    revision = revision_of(file)
    return json.loads(worked_out(file, "form")), revision


def start_blank(folder: Path) -> Path:
    """A new lesson with one step, in the reader's language."""
    notebook = _blank(tr("My lesson"), tr("Fair six-sided dice"))
    return _keep_new(folder, notebook)


def copy_lesson(original: Path, folder: Path) -> Path:
    """A copy with a title of its own. It has its own id, and so its own pupils' records."""
    notebook, outline = whole_notebook(original), read_lesson(original)
    title = as_title(tr("{title} (my copy)", title=outline.title))
    for cell in notebook["cells"]:
        text, found = re.subn(r"(?m)^# .*", lambda _: f"# {title}", source_of(cell), count=1)
        if found and cell["cell_type"] == "markdown":
            cell["source"] = text.splitlines(keepends=True)
            break
    return _keep_new(folder, notebook)


def save(file: Path, form: LessonForm, revision: str) -> str:
    """Replace the file if it is still at `revision`, and return its new one."""
    with _proofread(file, form) as draft, _saving:
        saved = revision_of(draft)
        # A save whose answer was lost in a crash may be sent again.
        if revision_of(file) not in (revision, saved):
            raise Changed(tr("This lesson has been changed elsewhere since you opened it."))
        draft.replace(file)
    return saved


def save_as_new(file: Path, form: LessonForm) -> Path:
    """Keep a form as a further lesson, and leave `file` as it is."""
    with _proofread(file, form) as draft:
        return copy_lesson(draft, file.parent)


def remove(file: Path) -> None:
    """It is put where no page looks, and not deleted."""
    (file.parent / REMOVED).mkdir(exist_ok=True)
    file.replace(file.parent / REMOVED / f"{file.stem}-{revision_of(file)[:6]}.ipynb")


def whole_notebook(file: Path) -> Json:
    """With the pictures that are beside it put inside, and the name that finds its catalogues."""
    notebook: Json = stored_notebook(file)
    _about(notebook).setdefault("copy_of", original_name(file))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown" and _IMAGE_FILE.search(source_of(cell)):
            cell["source"] = _IMAGE_FILE.sub(partial(_attach, cell, file.parent), source_of(cell))
    return notebook


def _attach(cell: Json, folder: Path, address: re.Match[str]) -> str:
    image = (folder / unquote(address[0])).resolve()
    if not (image.is_relative_to(folder.resolve()) and image.is_file()):
        return address[0]
    kind = mimetypes.guess_type(image)[0] or "image/webp"
    cell.setdefault("attachments", {})[address[0]] = {kind: b64encode(image.read_bytes()).decode()}
    return f"attachment:{address[0]}"


def receive(data: bytes, folder: Path, *, trusted: bool) -> Path | list[str]:
    """Keep a colleague's lesson. Unless it is `trusted`, any code in it is returned instead."""
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, tr("lesson") + ".ipynb")).write_bytes(data)
        cells, notebook = cells_of(file), stored_notebook(file)
        if not (is_lesson(cells) and _is_valid(notebook)):
            raise ValueError(tr("This file is not a lesson."))
        read_lesson(file)
    code = [cell.source for cell in cells if cell.kind == "code" and is_own_code(cell.source)]
    if code and not trusted:
        return code
    notebook["cells"] = list(map(unrun, notebook["cells"]))
    return _keep_new(folder, notebook)


def preview(item: FormItem, assumes: str) -> str:
    """One item's HTML, or an `ItemError`. It is written afresh, so none of a lesson's code runs."""
    alone: FormItem = {**item, "key": "item", "name": "item", "pieces": []}
    notebook = _blank("-", assumes)
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "preview.ipynb")
        file.write_bytes(encoded(notebook))
        form = form_of(content_of(file, in_place=True))
        # Words may be a note, in which nothing need be kept from pupils.
        form["steps"][0]["notes" if item["kind"] == "words" else "items"].append(alone)
        written = Written(form, Translation({}))
        file.write_bytes(encoded(written.notebook))
        with _blaming(written):
            if item["kind"] == "explorer":  # It may be slow, and loads all that widgets need.
                form = opened(file)[0]
            else:
                proofread(content := content_of(file, in_place=True))
                form = form_of(content)
    (step,) = form["steps"]
    return "".join(each["html"] for each in (*step["items"], *step["notes"]))


@contextmanager
def _proofread(file: Path, form: LessonForm) -> Iterator[Path]:
    """A hidden file beside `file` that holds the form, and in which there is no mistake."""
    with speaking(form["source"]["language"]):
        written = Written(form, translation_of(file))
    with _draft(file, written.notebook) as draft:
        with _blaming(written):
            worked_out(draft, "edit")
        yield draft


@contextmanager
def _blaming(written: Written) -> Iterator[None]:
    """A mistake is traced from its cell and line to its item."""
    try:
        yield
    except PartError as error:
        raise ItemError(written.key_at(error.cell, error.line), error.problem) from error


@contextmanager
def _draft(target: Path, notebook: Json) -> Iterator[Path]:
    if len(data := encoded(notebook)) > MOST_KB * 1000:
        raise ValueError(too_large())
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.stem}{COPY_MARK}{secrets.token_hex(4)}.ipynb")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _keep_new(folder: Path, notebook: Json) -> Path:
    """Its name is its id, which must fit in 40 characters and be no other lesson's."""
    for cell in notebook["cells"]:
        call = call_in(source_of(cell)) if cell["cell_type"] == "code" else None
        if call and call.method == SETUP and "id" in call.arguments:
            cell["source"] = call.rewritten({"id": ""})
        elif call and call.source in our_cells():
            # So that it is not compared with what a later release makes of our question.
            cell["source"] = confirmed(call.source).splitlines(keepends=True)
    name = "-".join(re.findall(r"[^\W_]+", str(_about(notebook).get("copy_of", ""))))[:33]
    names = (f"{name or 'lesson'}{COPY_MARK}{secrets.token_hex(3)[:5]}.ipynb" for _ in count())
    file = next(folder / each for each in names if not (folder / each).exists())
    with _draft(file, notebook) as draft:
        return draft.replace(file)


def _is_valid(notebook: Json) -> bool:
    """Only then does JupyterLab read its cells as we do."""
    nbformat: Any = import_module("nbformat")
    with suppress(nbformat.ValidationError, AssertionError, LookupError, TypeError):
        nbformat.validate(nbformat.from_dict(notebook), version=4)
        return True
    return False


def _about(notebook: Json) -> Json:
    metadata = notebook.setdefault("metadata", {})
    if not isinstance(metadata.get("shutbox"), dict):
        metadata["shutbox"] = {}
    about: Json = metadata["shutbox"]
    return about


def _blank(title: str, assumes: str) -> Json:
    cells = [
        new_cell("markdown", f"# {title}\n\n- **Ages:**"),
        new_cell("code", _SETUP.format(f"assumes={assumes!r}" * bool(assumes))),
        new_cell("markdown", f"## {tr('First step')} (10 min)"),
    ]
    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "shutbox": {"section": "lessons", "language": current_language()},
        "voila": {"template": "shutbox"},
    }
    return new_notebook(cells, metadata)
