"""LaTeX in Markdown, found where JupyterLab finds it, and written as MathML."""

import re
from collections.abc import Callable
from html import unescape
from xml.etree.ElementTree import tostring

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ...text import tr

_WORD = r"[^\W\d_]{2}"
# What follows a dollar sign that is money, though JupyterLab would typeset it.
_MONEY = (
    r"\d[^$\\]*\$\d",  # $5 or $6
    r"(?<=\d\$)[^$\\^_]*\d\$",  # 5$ or 6$
    # 5 $ or 6 $: a space at one end, some words, and no sign of mathematics.
    rf"(?=\s|[^$]*\s\$)(?=[^$\\^_{{=(<>]*\$)[^$]*?([^\s$]\s+{_WORD}|{_WORD}\W?\s+[^\s$])",
    r"\s*\$",
)
FORMULA = "|".join(
    [
        r"\$\$[\s\S]+?\$\$",
        rf"\$(?!{'|'.join(_MONEY)})(?:[^$\\`]|\\[\s\S])+\$",
        r"\\\\\([\s\S]+?\\\\\)",
        r"\\\\\[[\s\S]+?\\\\\]",
    ]
)
_FORMULA = re.compile(FORMULA)


def formulas_plugin(markdown: MarkdownIt, write: Callable[[str, str], str]) -> None:
    """`write` is given the LaTeX, and "inline" or "block"."""
    markdown.use(dollarmath_plugin).use(amsmath_plugin)
    markdown.inline.ruler.at("math_inline", _inline_formula)
    for rule in ("math_inline", "math_inline_double", "math_block", "math_block_label", "amsmath"):
        display = "inline" if rule == "math_inline" else "block"
        markdown.add_render_rule(
            rule, lambda _, tokens, at, *__, display=display: write(tokens[at].content, display)
        )


def _inline_formula(state: StateInline, silent: bool) -> bool:
    if not (found := _FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        mark = next(it for it in ("$$", "$", "\\\\(", "\\\\[") if found[0].startswith(it))
        kind = "math_inline_double" if mark in ("$$", "\\\\[") else "math_inline"
        state.push(kind, "math", 0).content = found[0][len(mark) : -len(mark)]
    state.pos = found.end()
    return True


def mathml(latex: str, display: str) -> str:
    """Browsers draw MathML themselves, so a formula needs no script and no font."""
    from latex2mathml.converter import convert_to_element

    try:
        formula = convert_to_element(latex, display=display)
    except Exception as error:
        raise ValueError(tr("This LaTeX cannot be read: {formula}", formula=latex)) from error
    for element in formula.iter():
        element.text = element.text and unescape(element.text)
        for fetching in ("href", "style"):
            element.attrib.pop(fetching, None)
        if re.fullmatch(r"\\[a-zA-Z]+", element.text or ""):
            raise ValueError(tr("This LaTeX cannot be read: {formula}", formula=element.text))
    formula.set("alttext", " ".join(latex.split()))
    if display == "block":  # A wide one scrolls, which a keyboard must be able to do too.
        formula.set("tabindex", "0")
    return tostring(formula, encoding="unicode", short_empty_elements=False)
