"""Stills of a lesson's words and of questions."""

import re
from collections.abc import Iterator
from html import escape
from xml.etree.ElementTree import Element, fromstring

from ...course.markup.prose import plain
from ...course.questions.cards import Card, Form
from ...figures.colours import AMBER, GLOW, GREEN, PAPER
from ...figures.parts import axis, bars, points
from .chart import plot
from .layout import WIDTH, Piece, boxed, column, embedded, heading, note, row, table, words
from .parts import box

_DRAWING = re.compile(r'(<svg class="sb-drawing".*?</svg>)', re.DOTALL)
_BLOCK = re.compile(r"(<table.*?</table>)|</(?:p|li|h\d|div|pre)>|<br\s*/?>", re.DOTALL)
_FORMULA = re.compile(r"<math .*?</math>", re.DOTALL)
_JOINED = {"mfrac": "/", "msup": "^", "msub": "_"}


def card(view: Card) -> Piece:
    """A question as far as it has been answered, or any other part of a lesson."""
    if view["type"] == "note":
        return words(view["text"])
    if view["type"] == "words":
        return markup(view["html"])
    if view["type"] == "step":
        return column(note(view["label"]), heading(view["title"]), gap=2)
    verdict, facts = view["verdict"], view["facts"] if view["type"] == "outcome" else []
    return column(
        words(view["label"], 13, ink=GREEN, bold=True),
        markup(view["prompt"], 17),
        _form(view["form"], view["response"], view["truth"]),
        *(words(f"{name}: {value}") for name, value in facts),
        verdict and column(heading(verdict["title"]), markup(verdict["html"])),
        note(view["assumes"]),
    )


def _form(form: Form, response: str, truth: list[float] | None) -> Piece:
    if form["kind"] == "choice":
        return row(
            boxed(markup(option["html"]), GLOW if option["id"] == response else PAPER)
            for option in form["options"]
        )
    if form["kind"] == "tiles":
        standing = [tile["number"] for tile in form["tiles"] if tile["standing"]]
        return column(box([tile["number"] for tile in form["tiles"]], standing), words(response))
    if form["kind"] == "sketch":
        labels = form["labels"]
        drawn = [int(it) for it in re.findall(r"\d+", response)] or [0] * len(labels)
        true = [share * (sum(drawn) or 1) for share in truth or ()]
        data = [
            bars("", labels, drawn, GREEN),
            points("", labels, true, "markers", line={"color": AMBER}),
        ]
        scale = {"range": [0, max([form["tallest"], *true])], "showticklabels": False}
        return plot(data, {"xaxis": axis(form["axis"], type="category"), "yaxis": scale})
    return boxed(
        words(response, width=WIDTH - 24), least=WIDTH if form["kind"] == "written" else 160
    )


def markup(html: str, size: int = 15) -> Piece:
    """Paragraphs, pictures and tables, from the HTML of course/markup."""
    return column(*_blocks(_FORMULA.sub(_formula, html), size), gap=8)


def _blocks(html: str, size: int) -> Iterator[Piece]:
    for block in filter(None, _BLOCK.split(html)):
        if block.startswith("<table"):
            lines = [
                re.findall(r"<t[hd]\b.*?</t[hd]>", it, re.DOTALL) for it in block.split("</tr>")
            ]
            header, *rows = [list(map(plain, line)) for line in lines if line]
            yield table(header, rows)
        else:
            yield row(
                embedded(part) if _DRAWING.match(part) else words(plain(part), size)
                for part in _DRAWING.split(block)
            )


def _formula(found: re.Match[str]) -> str:
    return escape(_spelt(fromstring(found[0])))


def _spelt(element: Element) -> str:
    """MathML on one line, such as (1 + 2)/36."""
    name, parts = element.tag.rpartition("}")[2], list(map(_spelt, element))
    if name in _JOINED:
        return _JOINED[name].join(it if re.fullmatch(r"[\w.]+", it) else f"({it})" for it in parts)
    if name == "msqrt":
        return f"√({''.join(parts)})"
    own = element.text or ""
    return f" {own} " if own in tuple("+−×÷=≈<>≤≥∩∪") else own + "".join(parts)
