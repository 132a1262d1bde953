"""Where the lessons and notebooks that come with the package are."""

from pathlib import Path

FOLDERS = ("notebooks", "lessons")

_PACKAGE = Path(__file__).resolve().parents[1]


def content_root() -> Path:
    """The folder that holds our notebooks/ and lessons/: in the wheel, or else the checkout."""
    packaged = _PACKAGE / "content"
    return packaged if packaged.is_dir() else _PACKAGE.parent
