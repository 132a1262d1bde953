"""An author's HTML, cut down to what is allowed, so that it runs and fetches nothing."""

import re
from html import escape
from html.parser import HTMLParser
from urllib.parse import quote

BLOCK_TAGS = {
    *("blockquote", "center", "dd", "div", "dl", "dt", "figcaption", "figure", "hr", "li", "ol"),
    *("p", "pre", "section", "ul", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("caption", "col", "colgroup", "table", "tbody", "td", "tfoot", "th", "thead", "tr"),
}
REMOTE_IMAGE = re.compile(r'<span class="sb-remote-image" title="([^"]*)">.*?</span>', re.DOTALL)

_TAGS = BLOCK_TAGS | {
    *("a", "abbr", "b", "big", "br", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd"),
    *("mark", "q", "s", "samp", "small", "span", "strike", "strong", "sub", "sup", "tt"),
    *("u", "var"),
}
_NEVER_CLOSED = ("br", "col", "hr", "img")
_ATTRIBUTES = {
    *("align", "alt", "border", "color", "colspan", "dir", "height", "hidden", "lang", "rowspan"),
    *("size", "start", "title", "width"),
}
# No brackets but a colour's, so there can be no url().
_STYLE = re.compile(
    r"(background|border|color|display|float|font|height|margin|max|padding|text|vertical|width)"
    r"[a-z-]*\s*:([\w\s#%.,'\"-]|(rgb|hsl)a?\([\d\s%.,/]*\))+",
    re.IGNORECASE,
)
_LINK = re.compile(r"(https?|mailto):|[^:/?#]*([/?#]|\Z)", re.IGNORECASE)
_OWN_IMAGE = re.compile(r"[^/:][^:]*|data:image/.*")


class Sanitiser(HTMLParser):
    """Any other tag is shown as text. The pieces of one text share a list of `open_tags`."""

    def __init__(self, open_tags: list[str]) -> None:
        super().__init__()
        self._open, self._written = open_tags, ""

    def cleaned(self, markup: str) -> str:
        """One piece of the text."""
        self.feed(markup)
        self.close()
        return self._written

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in reversed(attrs)}
        if tag not in _TAGS:
            self.handle_data(self.get_starttag_text() or "")
        elif tag == "img":
            self._written += image(given)
        else:
            self._written += f"<{tag}{_attributes(given)}>"
            self._open += [] if tag in _NEVER_CLOSED else [tag]

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _TAGS:
            self.handle_data(f"</{tag}>")
        while tag in self._open:
            self._written += f"</{(closed := self._open.pop())}>"
            if closed == tag:
                break

    def handle_data(self, data: str) -> None:
        self._written += escape(data, quote=False)


def sanitised(markup: str) -> str:
    """A whole piece of HTML. Its style sheets, such as a data frame's, are dropped."""
    open_tags: list[str] = []
    markup = re.sub(r"(?is)<style\b.*?</style>", "", markup)
    return Sanitiser(open_tags).cleaned(markup) + closing(open_tags)


def closing(open_tags: list[str]) -> str:
    """What ends the tags that an author left open."""
    return "".join(f"</{tag}>" for tag in reversed(open_tags))


def image(given: dict[str, str]) -> str:
    """An image that is in the lesson or beside it. One from elsewhere is only named."""
    address, words = quote(given.get("src", "").strip(), safe="%/:;,+=?&#"), given.get("alt", "")
    if not _OWN_IMAGE.fullmatch(address):
        name = escape(words or address)
        return f'<span class="sb-remote-image" title="{escape(address)}">{name}</span>'
    if given.get("height", "").isdigit() and "width" not in given:
        given = {**given, "style": f"height:{given['height']}px;{given.get('style', '')}"}
    return f'<img src="{escape(address)}"{_attributes({**given, "alt": words})}>'


def _attributes(given: dict[str, str]) -> str:
    kept = {name: value for name, value in given.items() if name in _ATTRIBUTES}
    rules = map(str.strip, given.get("style", "").split(";"))
    if style := ";".join(filter(_STYLE.fullmatch, rules)):
        kept["style"] = style
    if "href" in given and _LINK.match(given["href"]):
        kept["href"] = given["href"]
    if "alert" in given.get("class", "").split():  # JupyterLab draws a box around these.
        kept["class"] = "sb-callout"
    return "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
