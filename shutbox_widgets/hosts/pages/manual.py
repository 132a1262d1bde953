"""The teachers' part of the docs as pages, for any host. Their links to each other are relative."""

import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it import MarkdownIt

from ...course.markup.translation import Translation, translation_of
from ...course.our_content import MANUAL, manual_texts
from ...text import ENGLISH, current_language
from .catalogue import heading_of

INDEX = "index.html"
_LINK = re.compile(r'<a href="([^"#]*)(#[^"]*)?">(.*?)</a>', re.DOTALL)
_PICTURE = re.compile(r'(?<=<img src=")pictures/([^"]*)')


class Title(NamedTuple):
    words: str
    language: str


def pictures() -> dict[str, Path]:
    """By their addresses within the manual. A language's own are in a folder named by its tag."""
    found = MANUAL.parent.glob("pictures/**/*.*")
    return {file.relative_to(MANUAL.parent).as_posix(): file for file in found}


def pages() -> dict[str, dict[str, Any]]:
    """What manual.html needs for each page, by its address, in the reader's language."""
    return _pages(translation_of(MANUAL), current_language())


@lru_cache(maxsize=8)
def _pages(translation: Translation, language: str) -> dict[str, dict[str, Any]]:
    texts = {_address(name): text for name, text in manual_texts().items()}
    titles = {}
    for address, text in texts.items():
        heading = heading_of(text)
        spoken = language if translation.covers(heading) else ENGLISH
        titles[address] = Title(translation.words(heading), spoken)
    return {
        address: {
            "title": titles[address].words,
            "words": _html(text, translation, language),
            "contents": titles,
            "here": address,
        }
        for address, text in texts.items()
    }


def _address(name: str) -> str:
    return INDEX if name == "README.md" else name.replace(".md", ".html")


def _html(english: str, translation: Translation, language: str) -> str:
    """Headings take their ids from the English, so a link leads to one place in every language."""
    from mdit_py_plugins.anchors import anchors_plugin

    reader = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=3)
    tokens = reader.parse(english)
    shown = [token for token in tokens if not token.hidden]
    for block, line in pairwise(shown):
        if line.type == "inline" and translation.covers(line.content):
            line.children = reader.parseInline(translation.phrase(line.content))[0].children
        elif line.type == "inline" and language != ENGLISH:
            block.attrs |= {"lang": ENGLISH, "dir": "ltr"}

    def repicture(found: re.Match[str]) -> str:
        own = f"pictures/{language.partition('-')[0]}/{found[1]}"
        return own if own in pictures() else found[0]

    html = reader.renderer.render(tokens, reader.options, {})
    return _PICTURE.sub(repicture, _LINK.sub(_relink, html))


def _relink(found: re.Match[str]) -> str:
    target, heading, words = found.groups("")
    if target.startswith("../"):  # The other parts of the docs are not served.
        return words
    return f'<a href="{target if ":" in target else _address(target)}{heading}">{words}</a>'
