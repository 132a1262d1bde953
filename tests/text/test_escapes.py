"""No sentence stands in the source outside the catalogue.

This reads the source, and so sees errors that no test provokes. tests/browser/test_language.py
reads the pages, and so sees single words. List a folder's with `python -m tests.text.test_escapes`.
"""

import ast
import re
import sys
from pathlib import Path

import pytest

from shutbox_widgets.ui.scripts import MESSAGE

PACKAGE = Path(__file__).parents[2] / "shutbox_widgets"
MESSAGE_CALLS = {"tr", "tr_plural", "tr_as", "marked"}
# What these are given is read by a program, or by a developer in a log.
NOT_FOR_READERS = {"compile", "exception", "warning", "info", "debug", "set_header", "pgettext"}
# The text that these are given is a docstring, and stays in English like any other.
HELP_FOR_PROGRAMMERS = re.compile(r"Checked|Derived|traitlets\.|_about$")
# For words that we read rather than write, such as a tally's headings. It covers a statement.
EXEMPTION = "not for readers"
PROSE = re.compile(
    r"(?<![\w<.-])[A-Z][a-z']+(?: \S+)* [a-z]{2,}\b|\b[a-z]{2,} [a-z]+ [a-z]+[.?!](?: |$)"
)
CODE = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|FROM|PRAGMA)\b|=>")


def escaped_from_python(source):
    lines = source.split("\n")

    def found_in(node):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        if isinstance(node, ast.stmt) and EXEMPTION in lines[node.lineno - 2].lower():
            return
        if isinstance(node, ast.FunctionDef) and node.name == "__repr__":
            return
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call):
            called = getattr(node.func, "id", getattr(node.func, "attr", ""))
            if called in NOT_FOR_READERS:
                return
            if called in MESSAGE_CALLS:
                if node.args and isinstance(node.args[0], ast.JoinedStr | ast.BinOp):
                    yield node.lineno, "a message that is not a literal"
                children = [each for each in children if not isinstance(each, ast.Constant)]
            if HELP_FOR_PROGRAMMERS.match(ast.unparse(node.func)):
                given = [getattr(it, "value", it) if it in node.keywords else it for it in children]
                children = [it for it in given if not isinstance(it, ast.Constant | ast.JoinedStr)]
        if isinstance(node, ast.JoinedStr):
            text = "".join(it.value if isinstance(it, ast.Constant) else "1" for it in node.values)
            children = [each for each in children if not isinstance(each, ast.Constant)]
        else:
            text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and PROSE.search(text) and not CODE.search(text):
            yield node.lineno, text
        for child in children:
            yield from found_in(child)

    return list(found_in(ast.parse(source)))


def escaped_from_script(source):
    code = MESSAGE.sub(_blank_lines, source)
    code = re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*|new Error\(.*", _blank_lines, code)
    computed = re.sub(r"(?<!function )\btr(As)?\(", '"This message is not a literal"', code)
    return _prose_among(re.finditer(r'"[^"\n]*"|`[^`]*`', computed), computed)


def escaped_from_template(source):
    attributes = r"\{% block \w*attributes.*?endblock %\}"
    hidden = attributes + r"|\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}|<(script|style)\b.*?</\1>"
    text = re.sub(hidden, _blank_lines, source, flags=re.DOTALL)
    words = r'(?<=>)[^<>]*[A-Za-z]{2}[^<>]*|(?:aria-label|alt|title|placeholder)="[^"]*[a-z][^"]*"'
    found = re.finditer(words, re.sub(r"&\w+;", "", text))
    return [(it.string.count("\n", 0, it.start()) + 1, it[0].strip()) for it in found]


def _blank_lines(found):
    return "\n" * found[0].count("\n")


def _prose_among(strings, code):
    return [(code.count("\n", 0, it.start()) + 1, it[0]) for it in strings if PROSE.search(it[0])]


READERS = {
    ".py": escaped_from_python,
    ".js": escaped_from_script,
    ".html": escaped_from_template,
    ".j2": escaped_from_template,
}


def escapes(place):
    files = sorted(place.rglob("*")) if place.is_dir() else [place]
    return [
        f"{file}:{line}: {text[:70]!r}"
        for file in files
        if file.suffix in READERS
        for line, text in READERS[file.suffix](file.read_text("utf-8"))
    ]


def test_no_sentence_escapes_the_catalogue():
    assert not escapes(PACKAGE)


@pytest.mark.parametrize(
    ("kind", "source", "count"),
    [
        (".py", 'raise ValueError(f"Tile {n} is shut.")', 1),
        (".py", 'Checked(1, lambda: refuse("Tile 1 is shut."), help="The first tile.")', 1),
        (".py", 'say(tr("Tile {n} is shut.", n="Not this one"))', 1),
        (".py", 'tr(f"{n}")', 1),
        (".py", '"""Says nothing here."""\ntr("Roll the dice.")', 0),
        (".js", '// Says nothing here.\nh("p.sb-row", null, "Roll the dice.")', 1),
        (".js", 'tr("Roll the dice.") + trAs("Not a noun", "Roll") + tr(name) + tr(`${n}`)', 2),
        (".html", '<a title="Home">{{ tr("Play") }}</a><b>Roll</b>', 2),
    ],
)
def test_what_counts_as_an_escape(kind, source, count):
    assert len(READERS[kind](source)) == count


if __name__ == "__main__":
    print(*(line for name in sys.argv[1:] or [PACKAGE] for line in escapes(Path(name))), sep="\n")
