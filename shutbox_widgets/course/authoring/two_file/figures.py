"""A script's {{ figures }} as a notebook's Python."""

import ast
import json
import re
import textwrap
from fractions import Fraction
from typing import Any

from ....arguments import suggestion
from ....game.rules import Rules
from ....text import tr
from ...lessons import facts
from ...lessons.cells import Cells

FIGURE = re.compile(r"\{\{(.*?)\}\}(?!\})", re.DOTALL)

_FACTS = ("at_least", "chance", "decimal", "drawn", "either", "over", "pairs", "percent")
_BUILT_IN = ("abs", "dict", "len", "list", "max", "min", "range", "round", "set", "sum", "tuple")
# Each name that a figure could use, and what a notebook calls it.
_NAMES = {
    **{name: f"lesson.{name}" for name in (*vars(facts.Facts), "rules") if name[0] != "_"},
    **{name: f"facts.{name}" for name in (*_FACTS, "tallest", "usual")},
    **{name: name for name in _BUILT_IN},
    "Rules": "sb.Rules",
}


class Figures:
    """Translates figures, and runs the translation. `sure(...)` becomes one of the `asserts`."""

    def __init__(self) -> None:
        self.lesson = Cells()
        self.asserts: list[str] = []

    def python(self, expression: str) -> str:
        """The same expression in a notebook's words."""
        tree = ast.parse(" ".join(expression.split()), mode="eval")
        translator = _Translator(tree)
        python = ast.unparse(translator.visit(tree))
        self.asserts += [f"assert {ast.unparse(claim)}" for claim in translator.claims]
        return python

    def value(self, python: str) -> Any:
        """What a translated expression comes to."""
        names = {"lesson": self.lesson, "facts": facts, "Fraction": Fraction, "Rules": Rules}
        return eval(python.replace("sb.Rules", "Rules"), names)

    def filled(self, text: str) -> tuple[str, list[tuple[str, str]]]:
        """`text` with its figures written out, and each one's Python and words."""
        pieces = self._pieces(text)
        figures = [(python, facts.worded(self.value(python))) for python in pieces[1::2]]
        pieces[1::2] = [words for _, words in figures]
        return "".join(pieces), [(python, words) for python, words in figures if words]

    def fixed(self, text: str) -> str:
        """`text` with its figures written out, and an assert to keep each true."""
        text, figures = self.filled(text)
        self.asserts += [f"assert facts.worded({it}) == {quoted(words)}" for it, words in figures]
        return text

    def literal(self, text: str, indent: str = "    ") -> str:
        """A string, or an f-string, over as many lines as it needs."""
        pieces = self._pieces(text)
        if len(pieces) == 1:
            return f"\n{indent}".join(map(quoted, _wrapped(pieces[0].strip())))
        # NUL stands in for each figure, so that none is split between lines.
        fields = iter([f"{{{self._field(python)}}}" for python in pieces[1::2]])
        words = re.sub("[{}]", r"\g<0>\g<0>", "\0".join(pieces[::2]).strip())
        lines = f"\n{indent}".join(f"f{quoted(line)}" for line in _wrapped(words))
        return re.sub(r"\\u0000", lambda _: next(fields), lines)

    def _field(self, python: str) -> str:
        prints_itself = isinstance(self.value(python), str | int | Fraction) and python[0] != "{"
        return python if prints_itself else f"facts.worded({python})"

    def _pieces(self, text: str) -> list[str]:
        """Words and Python by turns."""
        if text.rfind("{{") > text.rfind("}}"):
            raise ValueError(tr("This figure needs its closing braces."))
        first, *rest = FIGURE.split(text)
        pieces = [first]
        for python, words in zip(map(self.python, rest[::2]), rest[1::2], strict=True):
            if python == "''":
                pieces[-1] += words
            else:
                pieces += [python, words]
        return pieces


def quoted(text: str) -> str:
    """A Python string, in double quotes."""
    return json.dumps(text, ensure_ascii=False)


def _wrapped(text: str) -> list[str]:
    wrapper = textwrap.TextWrapper(76, expand_tabs=False, break_long_words=False)
    wrapper.drop_whitespace = wrapper.replace_whitespace = False
    return wrapper.wrap(text) or [""]


class _Translator(ast.NodeTransformer):
    def __init__(self, tree: ast.AST) -> None:
        self.claims: list[ast.AST] = []
        names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
        self._loop_variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._loop_variables:
            return node
        if node.id not in _NAMES:
            raise _unknown(node.id)
        return ast.Name(_NAMES[node.id])

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        # A figure could never reach Python's insides, and upgrading it must not either.
        if node.attr.startswith(("_", "gi_")):
            raise _unknown(node.attr)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func) != "sure":
            return self.generic_visit(node)
        self.claims += map(self.visit, node.args)
        return ast.Constant("")

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """Dividing whole numbers gave a fraction."""
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):
            match node.left:
                case ast.Constant(int(top)):
                    node.left = ast.Name(f"Fraction({top})")
                case top:
                    node.left = ast.BinOp(top, ast.Mult(), ast.Name("Fraction(1)"))
        return node


def _unknown(name: str) -> ValueError:
    problem = tr("There is nothing called {name}.", name=repr(name))
    return ValueError(problem + suggestion(name, _NAMES))
