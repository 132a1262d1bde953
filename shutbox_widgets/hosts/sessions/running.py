"""Runs one cell as a notebook would, with no IPython."""

import ast
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

import shutbox_widgets

from ...ui.hosting import Hostable

_printed: ContextVar[io.StringIO] = ContextVar("printed")


class Html(str):
    """A cell's result, ready for the page."""


class _Stdout(io.TextIOBase):
    """What a cell prints goes to its own page. Anything else goes where errors do."""

    def write(self, text: str) -> int:
        return _printed.get(sys.stderr).write(text)


def prepare_process() -> None:
    """Call this once, in a process that is to run sessions."""
    sys.stdout = _Stdout()
    # `sb.Board` and the rest are then the classes themselves, not their ipywidgets twins.
    package = vars(shutbox_widgets)
    package["__getattr__"] = package["_load"]


@contextmanager
def printing_to(printed: io.StringIO) -> Iterator[None]:
    before = _printed.set(printed)
    try:
        yield
    finally:
        _printed.reset(before)


def run_cell(source: str, variables: dict[str, Any]) -> object:
    """What the cell shows: its last line's value, unless a semicolon hides it."""
    compiled = partial(compile, filename="<cell>", dont_inherit=True)
    tree = ast.parse(source, "<cell>")
    last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
    if not isinstance(last, ast.Expr):
        exec(compiled(tree, mode="exec"), variables)
        return None
    tree.body.pop()
    exec(compiled(tree, mode="exec"), variables)
    return _shown(eval(compiled(ast.Expression(last.value), mode="eval"), variables))


def _shown(value: Any) -> object:
    """The richest form of a cell's result that we can draw."""
    if value is None or isinstance(value, Hostable):
        return value
    if isinstance(value, type):
        return repr(value)
    if hasattr(value, "to_plotly_json"):
        return shutbox_widgets.Chart(value)
    for form in ("_repr_html_", "_repr_svg_"):
        if hasattr(value, form) and (markup := getattr(value, form)()):
            return Html(markup)
    if hasattr(value, "_repr_markdown_"):
        from ...course.markup.prose import html

        return Html(html(value._repr_markdown_(), with_tags=True))
    return repr(value)
