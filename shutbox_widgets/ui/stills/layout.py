"""Pieces of a picture, and ways to set them out. SVG wraps nothing itself, so this estimates."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ...figures.colours import EDGE, INK, PALE, PALETTE, PAPER

WIDTH = 520
MUTED, TINT = PALETTE["series-6"], "#f4ecdc"

_MARGIN = 16
_MOST_ROWS, _MOST_COLUMNS = 12, 10
# A letter's width, as a share of the font's size.
_LETTER = 0.54
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Piece(NamedTuple):
    """Shapes whose top left corner is at the origin."""

    width: float = 0
    height: float = 0
    svg: str = ""

    def at(self, x: float, y: float) -> str:
        """The shapes, moved."""
        return f'<g transform="translate({x:.0f} {y:.0f})">{self.svg}</g>'

    def scaled(self, scale: float) -> "Piece":
        """Larger or smaller."""
        svg = f'<g transform="scale({scale:.2f})">{self.svg}</g>'
        return Piece(self.width * scale, self.height * scale, svg)

    def within(self, width: float) -> "Piece":
        """Shrunk if it is wider than `width`."""
        return self.scaled(width / self.width) if self.width > width else self


# What a widget's `draw` gives, from top to bottom.
Pieces = Iterable[Piece | None]


def framed(piece: Piece) -> str:
    """A whole SVG file. It has paper of its own, so that it reads on a dark page too."""
    width, height = WIDTH + 2 * _MARGIN, round(piece.height) + 2 * _MARGIN
    return _NOT_XML.sub(
        "",
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="Arial,Helvetica,sans-serif" font-size="13" fill="{INK}" '
        f'text-anchor="middle">{rectangle(1, 1, width - 2, height - 2, PAPER, PALE, 12)}'
        f"{piece.at((width - piece.width) / 2, _MARGIN)}</svg>",
    )


def rectangle(
    x: float, y: float, width: float, height: float, fill: str, edge: str = "", corner: int = 4
) -> str:
    """With round corners, and an outline if it has an `edge`."""
    size = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" rx="{corner}"'
    outline = edge and f' stroke="{edge}"'
    return f'<rect {size} fill="{fill}"{outline}/>'


def text(x: float, y: float, content: object, look: str = "") -> str:
    """One line, centred on the point. `look` is more attributes, each after a space."""
    return f'<text x="{x:.0f}" y="{y + 5:.0f}"{look}>{escape(str(content), quote=False)}</text>'


def text_width(content: str, size: float = 13) -> float:
    """About how wide one line is."""
    return len(content) * size * _LETTER


def words(
    content: str, size: int = 15, *, ink: str = INK, bold: bool = False, width: float = WIDTH
) -> Piece:
    """Centred lines that fit in `width`."""
    letter, pitch = size * (1.08 if bold else 1), size * 1.35
    lines = textwrap.wrap(content, max(4, int(width / text_width("n", letter))), max_lines=20)
    width = max((text_width(line, letter) for line in lines), default=0)
    drawn = "".join(text(width / 2, pitch * (at + 0.5), line) for at, line in enumerate(lines))
    look = f'font-size="{size}" fill="{ink}"' + ' font-weight="700"' * bold
    return Piece(width, pitch * len(lines), f"<g {look}>{drawn}</g>")


def heading(content: str) -> Piece:
    """What a picture, or a part of it, is about."""
    return words(content, 17, bold=True)


def note(content: str) -> Piece:
    """Small print, such as the rules that a chance assumes."""
    return words(content, 12, ink=MUTED)


def column(*pieces: Piece | None, gap: int = 10) -> Piece:
    """One above another, centred. Those that are None or empty take no room."""
    shown = [piece.within(WIDTH) for piece in pieces if piece and piece.height]
    if len(shown) == 1:
        return shown[0]
    width, top, shapes = max((piece.width for piece in shown), default=0), 0.0, []
    for piece in shown:
        shapes.append(piece.at((width - piece.width) / 2, top))
        top += piece.height + gap
    return Piece(width, max(0, top - gap), "".join(shapes))


def row(pieces: Iterable[Piece], gap: int = 8) -> Piece:
    """Side by side, going on to another line when one is full."""
    lines: list[list[Piece]] = [[]]
    for piece in pieces:
        if sum(each.width + gap for each in lines[-1]) + piece.width > WIDTH:
            lines.append([])
        if piece.height:
            lines[-1].append(piece)
    return column(*(side_by_side(line, gap) for line in lines if line), gap=8)


def side_by_side(pieces: Sequence[Piece], gap: int) -> Piece:
    """On one line, however long."""
    height, left, shapes = max(piece.height for piece in pieces), 0.0, []
    for piece in pieces:
        shapes.append(piece.at(left, (height - piece.height) / 2))
        left += piece.width + gap
    return Piece(left - gap, height, "".join(shapes))


def boxed(piece: Piece, fill: str = PAPER, least: int = 44) -> Piece:
    """On a card at least `least` wide, as an option or a place for an answer is."""
    piece = piece.within(WIDTH - 24)
    width, height = max(least, piece.width + 24), max(20, piece.height) + 14
    inside = piece.at((width - piece.width) / 2, 7)
    return Piece(width, height, rectangle(0, 0, width, height, fill, EDGE, 8) + inside)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Piece:
    """The first rows and columns, with "…" for the rest."""
    lines = [
        [*(cell if len(cell) <= 32 else f"{cell[:31]}…" for cell in line[:_MOST_COLUMNS])]
        + ["…"] * (len(line) > _MOST_COLUMNS)
        for line in [header, *rows[:_MOST_ROWS], *[["…"]] * (len(rows) > _MOST_ROWS)]
    ]
    widths = [
        max(64, *(text_width(line[at], 14) + 20 for line in lines if at < len(line)))
        for at in range(max(map(len, lines)))
    ]
    width, shapes = sum(widths), [rectangle(0, 0, sum(widths), 26, TINT)]
    for down, line in enumerate(lines):
        look = ' font-weight="700"' * (down == 0)
        shapes += [
            text(sum(widths[:at]) + widths[at] / 2, 26 * down + 13, cell, look)
            for at, cell in enumerate(line)
            if cell
        ]
        shapes.append(f'<path d="M0 {26 * down + 26}h{width:.0f}" stroke="{PALE}"/>')
    return Piece(width, 26 * len(lines), "".join(shapes))


def embedded(svg: str) -> Piece:
    """One of the pictures that lessons and worksheets use."""
    opening, _, shapes = svg.removesuffix("</svg>").partition(">")
    left, top, width, height = map(float, opening.split('viewBox="')[1].split('"')[0].split())
    place = f'transform="translate({0 - left:g} {0 - top:g})"'
    return Piece(width, height, f'<g {place} font-weight="700">{shapes}</g>')
