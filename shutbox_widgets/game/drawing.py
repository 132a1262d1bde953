"""Still pictures of a position, as SVG, for notebooks and printed pages."""

from collections.abc import Collection, Sequence
from html import escape

from ..chance.die import ORDINARY, Die
from .dice import ORDINARY_PAIR

# Pips as cells of a 3 × 3 grid, read left to right and top to bottom.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
# A still picture has no stylesheet, so these repeat the board's colours in theme.css.
_DIE_COLOURS = (
    ("#c2402a", "#fff"),
    ("#fdfaf2", "#1d5fa8"),
    ("#f2c230", "#3a220e"),
    ("#4b3a8f", "#fff"),
)
_PITCH = 38


def turn_svg(
    tiles: Sequence[int],
    open: Collection[int],
    faces: Sequence[int],
    title: str,
    dice: Sequence[Die] = ORDINARY_PAIR,
) -> str:
    """The box with its open tiles standing, and the dice if any were rolled."""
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
        parts += [
            _die(left + i * 42, dice[i], face, *_DIE_COLOURS[i]) for i, face in enumerate(faces)
        ]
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


def _die(x: int, die: Die, face: int, body: str, pip: str) -> str:
    rounding = 18 if len(die.faces) == 2 else 7
    shape = f'<rect x="{x}" y="72" width="36" height="36" rx="{rounding}" fill="{body}"/>'
    if die != ORDINARY:
        return f'{shape}<text x="{x + 18}" y="97" font-size="19" fill="{pip}">{face}</text>'
    pips = "".join(
        f'<circle cx="{x + 9 + cell % 3 * 9}" cy="{81 + cell // 3 * 9}" r="3.4" fill="{pip}"/>'
        for cell in map(int, _PIPS[face])
    )
    return shape + pips
