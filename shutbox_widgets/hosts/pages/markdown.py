"""The Markdown of a notebook that is no lesson. Its code is trusted, and so is its HTML."""

import re
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from ...course.markup.formulas import formulas_plugin, mathml
from ...course.markup.prose import Parser

_ADDRESS = re.compile(r"https?://(?:[^\s&]|&amp;)*[\w/]")


def page_html(markdown: str) -> str:
    """A cell's words."""
    return str(_parser().render(markdown))


@cache
def _parser() -> MarkdownIt:
    parser = Parser("js-default", {"html": True}).use(formulas_plugin, _formula)
    # Kept apart, an escaped character cannot be part of an address.
    parser.disable("text_join")
    for kind in ("text", "text_special"):
        parser.add_render_rule(kind, _linked_text)
    # A link to a heading is written as JupyterLab names it.
    return parser.use(anchors_plugin, max_level=6, slug_func=lambda title: title.replace(" ", "-"))


def _formula(latex: str, display: str) -> str:
    try:
        return mathml(latex, display)
    except ValueError:  # MathJax, where the page has it, knows more LaTeX.
        dollars = "$" if display == "inline" else "$$"
        return escape(f"{dollars}{latex}{dollars}")


def _linked_text(_renderer: object, tokens: Any, at: int, *_: object) -> str:
    """A bare address is a link, unless it is inside one."""
    text = escape(tokens[at].content)
    inside = at and (tokens[at - 1].type == "link_open" or tokens[at - 1].content.startswith("<a "))
    return text if inside else _ADDRESS.sub(r'<a href="\g<0>">\g<0></a>', text)
