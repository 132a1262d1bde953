"""Still pictures of a position, as SVG, for notebooks and printed pages."""

from collections.abc import Collection, Sequence
from html import escape
from typing import NamedTuple

from ..chance.die import ORDINARY, Die
from .dice import ORDINARY_PAIR

# Pips as cells of a 3 × 3 grid, read left to right and top to bottom.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
# A still picture has no stylesheet, so these repeat the board's colours in palette.css.
DIE_COLOURS = (
    ("#c2402a", "#fff"),
    ("#fdfaf2", "#1d5fa8"),
    ("#f2c230", "#3a220e"),
    ("#4b3a8f", "#fff"),
)
_PITCH = 38


class Face(NamedTuple):
    """What a die shows: its `pips`, or its `text` if it has none."""

    text: str
    pips: int
    round: bool


def turn_svg(
    tiles: Sequence[int],
    open: Collection[int],
    faces: Sequence[int],
    title: str,
    dice: Sequence[Die] = ORDINARY_PAIR,
) -> str:
    """The box with its open tiles standing, and the dice if any were rolled."""
    return box_svg(tiles, open, list(map(_face, dice, faces)), title)


def box_svg(tiles: Sequence[int], open: Collection[int], faces: Sequence[Face], title: str) -> str:
    """The box, and a tray if there are `faces` to lie in it."""
    width = max(len(tiles), 3, len(faces) + 1) * _PITCH + 20
    height = 124 if faces else 70
    left = (width - len(tiles) * _PITCH) // 2 + 2
    parts = [f'<rect width="{width}" height="{height}" rx="10" fill="#7a4a24"/>']
    parts += [_tile(left + i * _PITCH, tile, tile in open) for i, tile in enumerate(tiles)]
    if faces:
        parts.append(
            f'<rect x="10" y="66" width="{width - 20}" height="48" rx="6" fill="#17603f"/>'
        )
        left = width // 2 - 21 * len(faces) + 3
        parts += [face_svg(left + i * 42, face, *DIE_COLOURS[i]) for i, face in enumerate(faces)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'role="img" aria-label="{escape(title)}" font-family="sans-serif" font-weight="700" '
        f'text-anchor="middle" style="max-width:100%;height:auto">{"".join(parts)}</svg>'
    )


def _tile(x: int, number: int, is_open: bool) -> str:
    if not is_open:
        return f'<rect x="{x}" y="46" width="34" height="14" rx="3" fill="#4a2a12"/>'
    return (
        f'<rect x="{x}" y="10" width="34" height="50" rx="5" fill="#f6e3b8"/>'
        f'<text x="{x + 17}" y="43" font-size="21" fill="#3a220e">{number}</text>'
    )


def _face(die: Die, face: int) -> Face:
    return Face(die.name(face), face if die == ORDINARY else 0, len(die.faces) == 2)


def face_svg(x: int, face: Face, body: str, pip: str) -> str:
    """A die 36 wide, whose top is at 72."""
    rounding = 18 if face.round else 7
    shape = f'<rect x="{x}" y="72" width="36" height="36" rx="{rounding}" fill="{body}"/>'
    if not face.pips:
        size = min(19, 54 // max(1, len(face.text)))
        place = f'x="{x + 18}" y="{90 + round(size * 0.35)}" font-size="{size}"'
        return f'{shape}<text {place} fill="{pip}" stroke="none">{escape(face.text)}</text>'
    pips = "".join(
        f'<circle cx="{x + 9 + cell % 3 * 9}" cy="{81 + cell // 3 * 9}" r="3.4" fill="{pip}"/>'
        for cell in map(int, _PIPS[face.pips])
    )
    return shape + pips
