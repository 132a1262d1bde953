"""Where the lessons, notebooks and manual that come with the package are."""

import re
from pathlib import Path

from ..text.catalogues import own_folders

FOLDERS = ("notebooks", "lessons")

_PACKAGE = Path(__file__).resolve().parents[1]
STARTER = _PACKAGE / "course" / "authoring" / "starter.ipynb"


def content_root() -> Path:
    """The folder that holds our notebooks/ and lessons/: in the wheel, or else the checkout."""
    packaged = _PACKAGE / "content"
    return packaged if packaged.is_dir() else _PACKAGE.parent


def lesson_files() -> dict[str, Path]:
    """By name: our lessons, and over them the notebooks in the teacher's own folder."""
    own = [locale.parent for locale in own_folders()]
    folders = [*(root / "lessons" for root in (content_root(), *own)), *own]
    return {file.stem: file for each in folders for file in sorted(each.glob("[!.]*.ipynb"))}


# No file, but the name of the one catalogue that the pages beside it share.
MANUAL = content_root() / "docs" / "teaching" / "teachers-manual"


def manual_texts() -> dict[str, str]:
    """The English of each page of the teachers' manual, in the order of the first page's links."""
    texts = {file.name: file.read_text("utf-8") for file in sorted(MANUAL.parent.glob("*.md"))}
    order = ["README.md", *re.findall(r"\]\((.*?)\)", texts["README.md"]), *texts]
    return {name: texts[name] for name in order if name in texts}
