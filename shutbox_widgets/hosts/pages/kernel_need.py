"""Which notebooks need a kernel. All others can run as sessions."""

import ast
import re
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ...course.lessons.notebook_file import cells_of, is_lesson, read_lesson
from ...course.lessons.outline import ScriptError
from ...course.lessons.outputs import UseStandIns
from .catalogue import Catalogue, Page

_ANYWHERE = {"numpy", "shutbox_widgets", "traitlets"}
_STANDARD = {*sys.stdlib_module_names, *_ANYWHERE}
# What IPython adds to Python, and ipywidgets to our widgets. Only a kernel holds every language.
_NAMES = {"display", "get_ipython", "set_language"}
_ATTRIBUTES = {"add_class", "close", "layout", "remove_class", "set_language", "show"}

# A page that shares its process has no working folder, threads or seed of its own.
_SHAREABLE = _ANYWHERE | {
    *("__future__", "bisect", "collections", "copy", "dataclasses", "datetime", "enum"),
    *("fractions", "functools", "heapq", "itertools", "json", "math", "numbers", "operator"),
    *("pprint", "random", "re", "statistics", "string", "textwrap", "time", "typing"),
}
_UNSHAREABLE_CALLS = {
    *("seed", "set_state", "setstate", "set_printoptions", "sleep", "__import__"),
    *("open", "open_game", "read_rolls", "genfromtxt", "load", "loadtxt", "save", "savetxt"),
}


def needs_kernel(page: Page, catalogue: Catalogue, *, shared: bool = False) -> bool:
    """A guess from the code of `page` and of the lessons that it opens. It errs towards yes.

    `shared` is for a host whose sessions share a process.
    """
    codes = _code(page.file)
    for naming in [code for code in codes if ".ipynb" in code]:
        beside = [each.file for each in catalogue.pages().values() if each.folder == page.folder]
        opened = [file for file in beside if file.name in naming]
        if shared and not opened:
            return True
        codes += tuple(code for file in opened for code in _code(file))
    return any(_asks_for_kernel(code, shared) for code in codes)


def _code(file: Path) -> tuple[str, ...]:
    with suppress(ScriptError, OSError):
        return _code_as_of(file, file.stat().st_mtime_ns)
    return ()


@lru_cache(maxsize=256)
def _code_as_of(file: Path, _modified: int) -> tuple[str, ...]:
    cells = cells_of(file)
    if is_lesson(cells):
        return tuple(_as_a_lesson_runs(part.text) for part in read_lesson(file).cells)
    return tuple(cell.source for cell in cells if cell.kind == "code")


def _as_a_lesson_runs(code: str) -> str:
    """A lesson has its own display(), which asks no more of a host than print() does."""
    return re.sub(r"\bdisplay\b", "print", ast.unparse(UseStandIns().visit(ast.parse(code))))


@lru_cache(maxsize=4096)
def _asks_for_kernel(code: str, shared: bool) -> bool:
    try:
        tree = ast.parse(code)
        compile(tree, "<cell>", "exec")
    except (SyntaxError, ValueError):
        return True  # A magic, or `await` outside a function.
    modules = _SHAREABLE if shared else _STANDARD
    return any(
        _is_foreign(node, modules) or (shared and _is_unshareable(node)) for node in ast.walk(tree)
    )


def _is_foreign(node: ast.AST, modules: set[str]) -> bool:
    match node:
        case ast.Import(names):
            return any(each.name.partition(".")[0] not in modules for each in names)
        case ast.ImportFrom(module):
            return (module or "").partition(".")[0] not in modules
        case ast.Name(name):
            return name in _NAMES
        case ast.Attribute(_, name):
            return name in _ATTRIBUTES
        case ast.keyword(name):
            return name == "layout"
    return False


def _is_unshareable(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)) | ast.alias(name):
            return name in _UNSHAREABLE_CALLS
    return False
