"""What a lesson's cells show by display() or fig.show(), gathered with no IPython.

The lesson's own variables and code are changed, and no library, so lessons can share a process.
"""

import ast
import base64
import builtins
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from importlib import import_module
from typing import Any

import traitlets

from ...arguments import shown
from ...text import tr
from ..markup import prose, raw_html

_VARIABLE = "__outputs__"
_STAND_INS = ("display", "clear_output")
_IMAGES = {"svg": "svg+xml", "png": "png", "jpeg": "jpeg"}


class Html(str):
    """Output that is neither a widget nor a plotly figure. It is safe to put on a page."""


class Outputs:
    """Once a cell has run, as in a button's callback, each stand-in calls the real thing."""

    def __init__(self) -> None:
        self._gathered: list[object] | None = None

    def variables(self) -> dict[str, object]:
        """What a lesson's cells start with."""
        return {_VARIABLE: self, "display": self.display, "print": self.print}

    @contextmanager
    def gathering(self) -> Iterator[list[object]]:
        """A list of all that is displayed inside the block."""
        before, self._gathered = self._gathered, []
        try:
            yield self._gathered
        finally:
            self._gathered = before

    def display(self, *things: object, **options: Any) -> None:
        """Stands in for IPython's."""
        if self._gathered is None:
            import_module("IPython.display").display(*things, **options)
        else:
            self._gathered += [
                output_of(it) or Html(f"<pre>{escape(repr(it))}</pre>") for it in things
            ]

    def clear_output(self, wait: bool = False) -> None:
        """Stands in for IPython's, which would clear the whole lesson."""
        if self._gathered is None:
            import_module("IPython.display").clear_output(wait)
        else:
            self._gathered.clear()

    def print(self, *values: object, **options: Any) -> None:
        """Pupils do not see what a cell prints."""
        if self._gathered is None or options.get("file"):
            builtins.print(*values, **options)

    def method(self, owner: Any, name: str) -> Callable[..., object]:
        """What to call for `owner.name(...)`."""
        module = str(getattr(owner, "__name__", ""))
        if name in _STAND_INS and module.startswith("IPython"):
            owner = self
        elif name == "show" and self._gathered is not None:
            if is_figure(owner) or module == "plotly.io":
                return lambda *given, **_: self.display(given[0] if module else owner)
            if module.startswith("matplotlib") or hasattr(owner, "savefig"):
                raise ValueError(
                    tr("A lesson cannot show this chart. Use plotly, or save it as an image file.")
                )
        found: Callable[..., object] = getattr(owner, name)
        return found


class UseStandIns(ast.NodeTransformer):
    """Rewrites a cell so that whatever it displays goes to its lesson's `Outputs`."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Attribute(owner, name) if name in ("show", *_STAND_INS):
                lookup = ast.Call(_of_outputs("method"), [owner, ast.Constant(name)], [])
                node.func = ast.copy_location(lookup, node.func)
        return ast.fix_missing_locations(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if not (node.module or "").startswith("IPython."):
            return [node]
        ours = {it.asname or it.name: it.name for it in node.names if it.name in _STAND_INS}
        if node.names[0].name == "*":
            ours = {name: name for name in _STAND_INS}
        node.names = [each for each in node.names if each.name not in _STAND_INS]
        statements: list[ast.stmt] = [node] if node.names else []
        for alias, name in ours.items():
            assignment = ast.Assign([ast.Name(alias, ast.Store())], _of_outputs(name))
            statements.append(ast.fix_missing_locations(ast.copy_location(assignment, node)))
        return statements


def displays(tree: ast.AST) -> bool:
    """Whether this code seems to call display() or show()."""
    called = (ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call))
    return any(name.rpartition(".")[2] in ("display", "show") for name in called)


def is_figure(thing: object) -> bool:
    """Whether it is a plotly figure, and no widget."""
    return hasattr(thing, "to_plotly_json") and not isinstance(thing, traitlets.HasTraits)


def output_of(thing: Any) -> object:
    """A widget, a plotly figure or `Html`; or None if it would be shown as bare text."""
    if isinstance(thing, traitlets.HasTraits) or is_figure(thing):
        return thing
    for form in ("html", "markdown", "latex", *_IMAGES):
        drawn = getattr(thing, f"_repr_{form}_", None)
        if drawn and not isinstance(thing, type) and (data := drawn()):
            data, about = data if isinstance(data, tuple) else (data, {})
            if form in _IMAGES:
                return Html(f"<p>{image_of(form, data, about)}</p>")
            return Html(
                raw_html.sanitised(data) if form == "html" else prose.html(data, with_tags=True)
            )
    return None


def last_output(value: object) -> list[object]:
    """What a cell's last line shows."""
    if value is None:
        return []
    if (output := output_of(value)) is None:
        problem = tr(
            "A lesson shows widgets and lesson.picture(...), not {value}.", value=shown(value)
        )
        raise ValueError(problem)
    return [output]


def image_of(form: str, data: str | bytes, size: dict[str, object]) -> str:
    """As an <img>, an SVG can run no script and fetch nothing."""
    if isinstance(data, bytes) or form == "svg":
        data = base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()
    address = f"data:image/{_IMAGES[form]};base64,{''.join(data.split())}"
    return raw_html.image({**{name: str(it) for name, it in size.items()}, "src": address})


def _of_outputs(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(_VARIABLE, ast.Load()), name, ast.Load())
