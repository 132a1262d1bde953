"""The words of `copyable` in copy.js."""

from typing import TypedDict

from ...text import tr


class CopyWords(TypedDict):
    copy: str
    copied: str
    failed: str


def copy_words(label: str) -> CopyWords:
    failed = tr("Select the line and copy it by hand.")
    return {"copy": label, "copied": tr("Copied"), "failed": failed}
