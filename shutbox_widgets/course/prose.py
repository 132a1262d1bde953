"""Markdown to HTML. Raw HTML stays text, and nothing makes a page fetch from elsewhere."""

import re
from functools import lru_cache
from html import unescape
from typing import Any

import mistune
from mistune.plugins.formatting import superscript
from mistune.plugins.table import table

from .pictures import PICTURES, picture

_PICTURE = rf"\[(?:{'|'.join(PICTURES)})(?:[ ,+?\d]|and)*\](?!\()"
_SVG = r'<svg [^>]*aria-label="([^"]*)"(?:(?!</svg>).)*</svg>'


class _Renderer(mistune.HTMLRenderer):
    def image(self, text: str, url: str, title: str | None = None) -> str:
        beside_the_lesson = re.fullmatch(r"[\w%.-][\w%./-]*", url)
        return super().image(text, url, title) if beside_the_lesson else self.link(text, url, title)

    def text(self, text: str) -> str:
        # A sum that is split across two lines reads as two sums.
        return super().text(re.sub(r"(?<=\d) ([+×]) (?=\d)", "\u00a0\\1\u00a0", text))

    def paragraph(self, text: str) -> str:
        # Pictures with no more than a linking word or two make a row of their own.
        if text.startswith("<svg") and sum(map(str.isalpha, re.sub(_SVG, "", text))) <= 6:
            return f'<p class="sb-drawings">{text}</p>\n'
        return super().paragraph(text)

    def picture(self, source: str) -> str:
        name = re.findall("[a-z]+", source)[0]
        numbers = [None if each == "?" else int(each) for each in re.findall(r"\d+|\?", source)]
        return picture(name, numbers)


def _pictures(md: mistune.Markdown) -> None:
    def parse(_: Any, found: re.Match[str], state: mistune.InlineState) -> int:
        state.append_token({"type": "picture", "raw": found[0]})
        return found.end()

    md.inline.register("picture", _PICTURE, parse, before="link")


_markdown = mistune.Markdown(_Renderer(escape=True), plugins=[table, superscript, _pictures])


@lru_cache(maxsize=1024)
def html(text: str) -> str:
    """Paragraphs, lists, tables and pictures."""
    return str(_markdown(text)).strip()


def inline_html(text: str) -> str:
    """A phrase, where "1." or "-" at the start is not a list."""
    return _Renderer()(_markdown.inline(text, {}), mistune.BlockState())


def plain(markup: str) -> str:
    """HTML from this module as one line of text. Pictures that stand alone are left out."""
    words = re.sub(r'<p class="sb-drawings">.*?</p>', "", markup, flags=re.DOTALL).strip() or markup
    words = re.sub(_SVG, r"\1", words).replace("<sup>", "^")
    return " ".join(unescape(re.sub("<[^>]*>", "", words)).split())


def label(markup: str) -> str:
    """An option's name: its words, or else what its picture shows."""
    return plain(re.sub(_SVG, "", markup)) or plain(markup)


class Markdown(str):
    """Text that a notebook shows as Markdown."""

    def _repr_markdown_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return self.partition("\n")[0]
