"""The teachers' part of the docs as pages, for any host. Their links to each other are relative."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from ...course.our_content import content_root
from .catalogue import heading_of

INDEX = "index.html"
_LINK = re.compile(r'<a href="([^"#]*)(#[^"]*)?">(.*?)</a>', re.DOTALL)


def pictures() -> dict[str, Path]:
    """By their addresses within the manual."""
    return {f"pictures/{file.name}": file for file in _folder().glob("pictures/*")}


@cache
def pages() -> dict[str, dict[str, Any]]:
    """What manual.html needs for each page, by its address, in the order of the first's links."""
    texts = {file.name: file.read_text("utf-8") for file in sorted(_folder().glob("*.md"))}
    order = dict.fromkeys(["README.md", *re.findall(r"\]\((.*?)\)", texts["README.md"])])
    names = [name for name in {**order, **texts} if name in texts]
    titles = {_address(name): heading_of(texts[name]) for name in names}
    return {
        address: {"title": title, "words": _html(texts[name]), "contents": titles, "here": address}
        for name, (address, title) in zip(names, titles.items(), strict=True)
    }


def _folder() -> Path:
    return content_root() / "docs" / "teaching"


def _address(name: str) -> str:
    return INDEX if name == "README.md" else name.replace(".md", ".html")


def _html(markdown: str) -> str:
    from mdit_py_plugins.anchors import anchors_plugin

    def relink(found: re.Match[str]) -> str:
        target, heading, words = found.groups("")
        if target.startswith("../"):  # The other parts of the docs are not served.
            return words
        return f'<a href="{target if ":" in target else _address(target)}{heading}">{words}</a>'

    reader = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=3)
    return _LINK.sub(relink, reader.render(markdown))
