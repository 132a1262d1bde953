"""Finds what JupyterLab would show in a lesson, but a pupil's page cannot."""

import ast
import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from ...text import tr
from ..markup.raw_html import REMOTE_IMAGE

_ACTIVE_TAG = re.compile(
    r"&lt;(audio|button|canvas|details|embed|form|iframe|input|link|math|object|picture|script"
    r"|select|style|svg|textarea|video)(?=[\s/]|&gt;)",
    re.IGNORECASE,
)
_IMAGE_FILE = re.compile(r'<img src="(?!data:)([^"?#]*)')


def unshown_in_markup(markup: str, folder: Path) -> str:
    """What to write instead, or nothing if all is well. Code and formulas must be taken out."""
    if found := _ACTIVE_TAG.search(markup):
        return tr(
            "A lesson cannot hold <{tag}>. Write Markdown, a link or an image: ![words](file.svg).",
            tag=found[1],
        )
    missing = REMOTE_IMAGE.findall(markup)
    for address in _IMAGE_FILE.findall(markup):
        file = folder / unquote(unescape(address))
        missing += [address] * (".." in address.split("/") or not file.is_file())
    if missing:
        return tr(
            "Pupils cannot get the image {address}. Paste it into the cell, or save it in the "
            "lesson's folder and write ![words](file.png).",
            address=unescape(missing[0])[:80],
        )
    return ""


def unshown_in_code(code: str) -> str:
    """The same for a cell. interact() calls IPython's own display(), which a lesson cannot see."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Name(name) | ast.Attribute(_, name) if name in ("interact", "interact_manual"):
                return tr("In a lesson, end the cell with ipywidgets.interactive(...) instead.")
    return ""
