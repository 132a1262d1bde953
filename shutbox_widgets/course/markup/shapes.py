"""The colours and SVG parts that pictures are made of."""

from collections.abc import Sequence
from html import escape

INK, TILE, GOLD, PAPER = "#3a220e", "#f6e3b8", "#ffc940", "#fdfaf2"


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
