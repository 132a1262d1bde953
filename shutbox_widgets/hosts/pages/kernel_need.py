"""Which notebooks need Jupyter itself, and so take the slow way through JupyterLite's kernel."""

import ast
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...course.lessons.notebook_file import cells_of
from ...course.lessons.outline import ScriptError
from .catalogue import Page

_WITHOUT_KERNEL = {*sys.stdlib_module_names, "shutbox_widgets", "numpy", "traitlets"}
# What IPython adds to Python, and ipywidgets to our widgets. Only a kernel holds every language.
_NAMES = {"display", "get_ipython", "set_language"}
_ATTRIBUTES = {"add_class", "close", "layout", "remove_class", "set_language", "show"}


def needs_kernel(page: Page, others: Iterable[Page] = ()) -> bool:
    """A guess from the code of `page` and of the lessons that it opens. It errs towards yes."""
    beside = [other.file for other in others if other.folder == page.folder]
    opened = [file for file in beside if page.file != file and _opens(page.file, file)]
    return any(_asks_for_jupyter(code) for file in (page.file, *opened) for code in _code(file))


def _opens(notebook: Path, other: Path) -> bool:
    return any(other.name in code for code in _code(notebook))


def _code(file: Path) -> list[str]:
    with suppress(ScriptError):
        return [cell.source for cell in cells_of(file) if cell.kind == "code"]
    return []


def _asks_for_jupyter(code: str) -> bool:
    try:
        tree = ast.parse(code)
        compile(tree, "<cell>", "exec")
    except (SyntaxError, ValueError):
        return True  # A magic, or `await` outside a function.
    return any(map(_is_foreign, ast.walk(tree)))


def _is_foreign(node: ast.AST) -> bool:
    match node:
        case ast.Import(names):
            return any(each.name.partition(".")[0] not in _WITHOUT_KERNEL for each in names)
        case ast.ImportFrom(module):
            return (module or "").partition(".")[0] not in _WITHOUT_KERNEL
        case ast.Name(name):
            return name in _NAMES
        case ast.Attribute(_, name):
            return name in _ATTRIBUTES
        case ast.keyword(name):
            return name == "layout"
    return False
