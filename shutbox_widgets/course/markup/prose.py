"""Markdown to HTML. Nothing in it runs a script, or makes a page fetch from elsewhere."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape, unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.superscript import superscript_plugin

from ...text import current_language
from . import raw_html
from .formulas import formulas_plugin, mathml
from .pictures import PICTURE, picture_in

_NAMED = r'<(?:svg [^>]*aria-label|math [^>]*alttext)="([^"]*)"[^>]*>.*?</(?:svg|math)>'
_TAG_NAME = re.compile(r"</?(\w+)")


class _Renderer(RendererHTML):
    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        image = tokens[idx]
        given = {name: str(value) for name, value in image.attrs.items()}
        return raw_html.image(given | {"alt": image.content})

    def html_inline(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return raw_html.Sanitiser(env["open_tags"]).cleaned(tokens[idx].content)

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        if str(tokens[idx].attrs["href"]).startswith("data:"):
            return "<a>"  # An SVG as a page could run scripts.
        return self.renderToken(tokens, idx, options, env)

    def text(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        # A sum that is split across two lines reads as two sums. One of products is too long
        # for a phone's line, so it may split before each.
        sign = r"(?<=\d) (×|\+(?! [\d/.,]+ ×)) (?=\d)"
        words = re.sub(sign, "\u00a0\\1\u00a0", tokens[idx].content)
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


def _bare_html_blocks(state: StateCore) -> None:
    """A paragraph that starts with a tag such as <div> or <table> is not wrapped in <p>."""
    for opening, line, closing in zip(
        state.tokens, state.tokens[1:], state.tokens[2:], strict=False
    ):
        is_html = line.children and line.children[0].type == "html_inline"
        tag = opening.type == "paragraph_open" and is_html and _TAG_NAME.match(line.content)
        if tag and tag[1].lower() in raw_html.BLOCK_TAGS:
            opening.hidden = closing.hidden = True


class Parser(MarkdownIt):
    """markdown-it refuses a pasted SVG, which as an <img> is harmless."""

    def validateLink(self, url: str) -> bool:
        return url.startswith("data:image/svg+xml") or super().validateLink(url)


def parser() -> MarkdownIt:
    """The one dialect of Markdown that lessons are written in."""
    markdown = Parser("js-default", {"html": True}, renderer_cls=_Renderer)
    # HTML is read tag by tag, so that no heading or formula can hide in a block of it.
    markdown.disable("html_block").use(superscript_plugin).use(formulas_plugin, mathml)
    markdown.core.ruler.push("bare_html_blocks", _bare_html_blocks)
    markdown.inline.ruler.before("link", "picture", _picture)
    markdown.core.ruler.push("rows_of_pictures", _rows_of_pictures)
    return markdown


_PARSERS = {True: parser(), False: parser().disable("html_inline")}


def html(text: str, *, with_tags: bool = False) -> str:
    """Paragraphs, lists, tables, formulas and pictures.

    HTML stays text unless `with_tags`: ids that pupils have stored are made of questions' words.
    """
    return _html(text, with_tags, current_language())


@lru_cache(maxsize=1024)
def _html(text: str, with_tags: bool, _language: str) -> str:
    return _rendered(_PARSERS[with_tags].render, text).strip()


def inline_html(text: str, *, with_tags: bool = False) -> str:
    """A phrase, where "1." or "-" at the start is not a list."""
    return _rendered(_PARSERS[with_tags].renderInline, text)


def _rendered(render: Callable[[str, Any], str], text: str) -> str:
    open_tags: list[str] = []
    return render(text, {"open_tags": open_tags}) + raw_html.closing(open_tags)


def plain(markup: str) -> str:
    """HTML from this module as one line of text. Pictures that stand alone are left out."""
    words = re.sub(r'<p class="sb-drawings">.*?</p>', "", markup, flags=re.DOTALL).strip() or markup
    words = re.sub(_NAMED, r"\1", words, flags=re.DOTALL).replace("<sup>", "^").replace("<br>", " ")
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
