"""Reads and rewrites the call that ends a lesson's cell. Nothing is run."""

import ast
import inspect
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..our_content import STARTER, content_root
from .cells import Cells
from .notebook_file import cells_of, last_call, setup_call
from .units import TEACHING_ORDER

SETUP = "__init__"
_WIDEST = 100


class Call(NamedTuple):
    """`node` is a call of `method` in the cell `source`, with its `arguments` by name."""

    source: str
    method: str
    node: ast.Call
    arguments: dict[str, ast.expr]

    def value(self, name: str) -> object:
        """An argument that is a constant, or else None."""
        return getattr(self.arguments.get(name), "value", None)

    def code(self, name: str) -> str:
        """An argument as it is written, or nothing."""
        return _segment(self.source, self.arguments[name]) if name in self.arguments else ""

    def rewritten(self, changes: Mapping[str, str]) -> str:
        """The cell with other code for some arguments. One whose code is empty is left out."""
        arguments = {name: self.code(name) for name in self.arguments} | dict(changes)
        return self.replaced(written(_segment(self.source, self.node.func), self.method, arguments))

    def replaced(self, code: str) -> str:
        """The cell with `code` in the call's place."""
        before, _, after = self.source.rpartition(_segment(self.source, self.node))
        return before + code + after


def our_lessons() -> list[Path]:
    """On a static site, a teacher's own are in the same folder."""
    return [it for it in content_root().glob("lessons/*.ipynb") if it.stem in TEACHING_ORDER]


@cache
def our_cells_by_lesson() -> list[frozenset[str]]:
    """The cells of code in each of our lessons, and in the one that `shutbox new` writes."""
    files = [STARTER, *our_lessons()]
    return [frozenset(it.source for it in cells_of(file) if it.kind == "code") for file in files]


@cache
def our_cells() -> frozenset[str]:
    """All of those together."""
    return frozenset().union(*our_cells_by_lesson())


def statements(source: str) -> list[ast.stmt]:
    """None, if the cell is not plain Python."""
    try:
        return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return []


def call_in(source: str) -> Call | None:
    """The cell's call of sb.LessonNotebook, or else the method of `lesson` that it ends with."""
    body = statements(source)
    setups = (setup_call(each.value) for each in body if isinstance(each, ast.Assign))
    setup = next(filter(None, setups), None)
    if not (found := (SETUP, setup) if setup else last_call(ast.Module(body, []))):
        return None
    method, node = found
    arguments = dict(zip(_positional(method), node.args, strict=False))
    arguments |= {each.arg or "": each.value for each in node.keywords}
    if "" in arguments or any(isinstance(each, ast.Starred) for each in arguments.values()):
        return None
    return Call(source, method, node, arguments)


def written(function: str, method: str, arguments: Mapping[str, str]) -> str:
    """A call of `method`, given the code of each argument."""
    named, listed = {name: code for name, code in arguments.items() if code}, []
    for name in _positional(method):
        if name not in named:
            break
        listed.append(named.pop(name))
    listed += [f"{name}={code}" for name, code in named.items()]
    if len(line := f"{function}({', '.join(listed)})") <= _WIDEST and "\n" not in line:
        return line
    return function + "(\n" + "".join(f"    {each},\n" for each in listed) + ")"


def is_literal(node: ast.expr) -> bool:
    """Whether it is only text, numbers and collections of them."""
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        return False
    return True


def _positional(method: str) -> list[str]:
    parameters = list(inspect.signature(getattr(Cells, method)).parameters.values())[1:]
    return [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]


def _segment(source: str, node: ast.expr) -> str:
    return ast.get_source_segment(source, node) or ""
