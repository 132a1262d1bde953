"""Markdown to HTML. Raw HTML stays text, and nothing makes a page fetch from elsewhere."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import tostring

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.superscript import superscript_plugin

from ...text import current_language, tr
from .pictures import PICTURE, picture_in

_NAMED = r'<(?:svg [^>]*aria-label|math [^>]*alttext)="([^"]*)"[^>]*>.*?</(?:svg|math)>'
_OWN_IMAGE = re.compile(r"[\w%.-][\w%./-]*|data:image/.*")


class _Renderer(RendererHTML):
    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        address = str(tokens[idx].attrs["src"])
        if _OWN_IMAGE.fullmatch(address):
            return super().image(tokens, idx, options, env)
        return f'<a href="{escape(address)}">{escape(tokens[idx].content)}</a>'

    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        # A sum that is split across two lines reads as two sums.
        words = re.sub(r"(?<=\d) ([+×]) (?=\d)", "\u00a0\\1\u00a0", tokens[idx].content)
        return escape(words, quote=False)

    def picture(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return tokens[idx].content


def _picture(state: StateInline, silent: bool) -> bool:
    found = PICTURE.match(state.src, state.pos, state.posMax)
    if not found or not (drawn := picture_in(found)):
        return False
    if not silent:
        state.push("picture", "", 0).content = drawn
    state.pos = found.end()
    return True


def _rows_of_pictures(state: StateCore) -> None:
    """Pictures with no more than a linking word or two make a row of their own."""
    for opening, line in zip(state.tokens, state.tokens[1:], strict=False):
        if opening.type == "paragraph_open" and line.children:
            words = "".join(each.content for each in line.children if each.type == "text")
            if line.children[0].content.startswith("<svg") and sum(map(str.isalpha, words)) <= 6:
                opening.attrs["class"] = "sb-drawings"


def _mathml(latex: str, display: str) -> str:
    """Browsers draw MathML themselves, so a formula needs no script and no font."""
    from latex2mathml.converter import convert_to_element

    try:
        formula = convert_to_element(latex, display=display)
    except Exception as error:
        raise ValueError(tr("This LaTeX cannot be read: {formula}", formula=latex)) from error
    for element in formula.iter():
        element.text = element.text and unescape(element.text)
        element.attrib.pop("href", None)
        if re.fullmatch(r"\\[a-zA-Z]+", element.text or ""):
            raise ValueError(tr("This LaTeX cannot be read: {formula}", formula=element.text))
    formula.set("alttext", " ".join(latex.split()))
    if display == "block":  # A wide one scrolls, which a keyboard must be able to do too.
        formula.set("tabindex", "0")
    return tostring(formula, encoding="unicode", short_empty_elements=False)


def parser() -> MarkdownIt:
    """The one dialect of Markdown that lessons are written in."""
    markdown = MarkdownIt("js-default", renderer_cls=_Renderer).use(superscript_plugin)
    # "$5 or $6" is money.
    markdown.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    markdown.use(amsmath_plugin)
    for rule in ("math_inline", "math_inline_double", "math_block", "math_block_label", "amsmath"):
        display = "inline" if rule == "math_inline" else "block"
        markdown.add_render_rule(
            rule, lambda _, tokens, at, *__, display=display: _mathml(tokens[at].content, display)
        )
    markdown.inline.ruler.before("link", "picture", _picture)
    markdown.core.ruler.push("rows_of_pictures", _rows_of_pictures)
    return markdown


_markdown = parser()


def html(text: str) -> str:
    """Paragraphs, lists, tables, formulas and pictures."""
    return _html(text, current_language())


@lru_cache(maxsize=1024)
def _html(text: str, _language: str) -> str:
    return str(_markdown.render(text)).strip()


def inline_html(text: str) -> str:
    """A phrase, where "1." or "-" at the start is not a list."""
    return str(_markdown.renderInline(text))


def plain(markup: str) -> str:
    """HTML from this module as one line of text. Pictures that stand alone are left out."""
    words = re.sub(r'<p class="sb-drawings">.*?</p>', "", markup, flags=re.DOTALL).strip() or markup
    words = re.sub(_NAMED, r"\1", words, flags=re.DOTALL).replace("<sup>", "^")
    return " ".join(unescape(re.sub("<[^>]*>", "", words)).split())


def label(markup: str) -> str:
    """An option's name: its words, or else what its picture shows."""
    return plain(re.sub("<svg .*?</svg>", "", markup)) or plain(markup)


class Markdown(str):
    """Text that a notebook shows as Markdown."""

    def _repr_markdown_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return self.partition("\n")[0]
