"""From bytes to sheets. The content decides the format, since file names often mislead."""

import codecs
import re
from pathlib import Path

from ..arguments import shown
from .cells import Cells
from .errors import TallyError
from .limits import MAX_BYTES, check_bytes
from .sheet import Sheet
from .text import text_sheet

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "formatted text",
    **dict.fromkeys((b"<?xml", b"<html", b"<!DOCTYPE", b"<!doctype"), "a web page or XML"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
SAVE_AGAIN = "Save it as .xlsx or CSV, or copy the cells and paste them."


def file_bytes(path: Path) -> bytes:
    """The file's content, though never much more than can be accepted."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise TallyError(
            f"The file {shown(path.name)} cannot be opened ({reason}). "
            "If these are the rolls themselves, pass them as text=."
        ) from error


def file_sheets(data: bytes, name: str, cells: Cells, notes: list[str]) -> list[Sheet]:
    """The sheets of a workbook, or the one sheet of a text file."""
    check_bytes(len(data))
    subject = shown(name) if name else "The file"
    if data.startswith(b"PK\x03\x04"):
        from .workbook import workbook_sheets

        return workbook_sheets(data, subject, cells, notes)
    for start, what in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise TallyError(f"{subject} is {what}. {SAVE_AGAIN}")
    text = _decoded(data).rstrip("\0")
    if len(_CONTROL.findall(text[:2000])) > 2:
        raise TallyError(f"{subject} is neither text nor a workbook. {SAVE_AGAIN}")
    return [text_sheet(text, cells)]


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.count(0) > len(data) // 4:
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Digits and separators are the same in every Windows code page; only names can suffer.
        return data.decode("cp1252", "replace")
