"""The colours and SVG parts that pictures are made of."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ...game.drawing import DIE_COLOURS, Face, face_svg

INK, TILE, GOLD, PAPER = "#3a220e", "#f6e3b8", "#ffc940", "#fdfaf2"


class Square(NamedTuple):
    """One outcome in a grid, with a small `note` under its text."""

    text: str
    ringed: bool
    note: str = ""


def drawing(width: int, height: int, label: str, shapes: Sequence[str], top: int = 0) -> str:
    # Sized in em, so that a picture grows with the words around it.
    return (
        f'<svg class="sb-drawing" viewBox="-2 {top - 2} {width + 4} {height + 4}" role="img" '
        f'aria-label="{escape(label)}" style="width:{(width + 4) / 16:.2f}em" '
        f'text-anchor="middle" font-weight="700">{"".join(shapes)}</svg>'
    )


def lettering(x: float, y: float, text: object, size: int = 20, ink: str = INK) -> str:
    return f'<text x="{x}" y="{y + size * 0.35}" font-size="{size}" fill="{ink}">{text}</text>'


def card(x: int, y: int, width: int, height: int, fill: str) -> str:
    size = f'width="{width}" height="{height}"'
    return f'<rect x="{x}" y="{y}" {size} rx="5" fill="{fill}" stroke="#8d7f6b"/>'


def outlined_die(x: int, face: Face, colour: int) -> str:
    """As `face_svg`, but a white die shows on white paper."""
    body, pip = DIE_COLOURS[colour]
    return f'<g stroke="{pip if colour == 1 else body}">{face_svg(x, face, body, pip)}</g>'


def squares(
    down: Sequence[Face], across: Sequence[Face], rows: Sequence[Sequence[Square]], label: str
) -> str:
    """A grid of outcomes, with the first die down the side and the last across the top."""
    left = 34 * bool(down)
    heads = [(3, 34 * at + 37, face, 0) for at, face in enumerate(down)]
    heads += [(left + 34 * at + 3, 3, face, int(bool(down))) for at, face in enumerate(across)]
    shapes = [
        f'<g transform="translate({x} {y}) scale(.72) translate(0 -72)">'
        f"{outlined_die(0, face, colour)}</g>"
        for x, y, face, colour in heads
    ]
    for line, row in enumerate(rows, 1):
        shapes += [_square(left + 34 * at, 34 * line, square) for at, square in enumerate(row)]
    return drawing(left + 34 * len(across) - 2, 34 * len(rows) + 32, label, shapes)


def _square(x: int, y: int, square: Square) -> str:
    shapes = card(x, y, 32, 32, GOLD if square.ringed else PAPER)
    if square.ringed and not square.note:
        shapes += f'<circle cx="{x + 16}" cy="{y + 16}" r="13" fill="none" stroke="{INK}"/>'
    for words, down, size in ((square.text, 11 if square.note else 16, 15), (square.note, 25, 9)):
        if words:
            shapes += lettering(x + 16, y + down, escape(words), min(size, 46 // len(words)))
    return shapes
