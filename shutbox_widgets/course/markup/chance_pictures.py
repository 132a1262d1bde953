"""Spinners, bags and the probability scale. Colours are named, for black-and-white copies."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import lcm
from string import ascii_uppercase
from typing import NamedTuple

from ...chance.outcomes import COLOUR_NAMES, COLOURS, label
from ...chance.wheel import rim_marks, wedges
from ...text import listed, tr, tr_as
from .shapes import INK, PAPER, TILE, card, drawing, lettering


class Part(NamedTuple):
    name: str
    fill: str
    ink: str = INK
    on_screen: str = ""


# Any narrower, and a sector has no room for its name.
_NARROWEST = Fraction(1, 20)
_MOST_COUNTERS = 40
_MOST_TICKS = 20
_MOST_ARROWS = 6


def spinner(words: Sequence[str]) -> str:
    """A sector for each colour, as wide as the number after it; or equal, numbered sectors."""
    sectors = _painted(words)
    whole = sum(size for _, size in sectors)
    if len(sectors) < 2 or any(size < whole * _NARROWEST for _, size in sectors):
        raise ValueError(
            tr("[spinner red 2 blue 1] needs two or more sectors, each at least a twentieth.")
        )

    sizes = [size for _, size in sectors]
    shapes = [f'<circle cx="100" cy="100" r="100" fill="{PAPER}" stroke="#8d7f6b"/>']
    for (paint, _), wedge in zip(sectors, wedges(sizes), strict=True):
        sector = f'<path d="{wedge.path}" fill="{paint.fill}" stroke="{INK}"/>'
        name = lettering(wedge.x, wedge.y, paint.name, 13, paint.ink)
        turn = f"rotate({wedge.tilt(paint.name)} {wedge.x} {wedge.y})"
        shapes.append(f'<g style="{paint.on_screen}">{sector}<g transform="{turn}">{name}</g></g>')
    shapes.append(f'<path d="{rim_marks(sizes)}" stroke="{INK}" stroke-width="2"/>')
    shapes.append(f'<path d="M100 72l7 28a7 7 0 0 1-14 0z" fill="{INK}" stroke="{PAPER}"/>')
    parts = [f"{paint.name} {size}/{whole}" for paint, size in sectors]
    if len(sectors) == whole:
        names = listed(paint.name for paint, _ in sectors)
        return drawing(200, 200, tr("a spinner with equal sectors: {names}", names=names), shapes)
    return drawing(200, 200, tr("a spinner: {sectors}", sectors=listed(parts)), shapes)


def bag(words: Sequence[str]) -> str:
    """So many counters of each colour, in rows that bear its name."""
    groups = _painted(words)
    if not set(words) & set(COLOUR_NAMES) or not 0 < sum(n for _, n in groups) <= _MOST_COUNTERS:
        raise ValueError(
            tr("[bag red 3 blue 5] needs colours, and 1 to {most} counters.", most=_MOST_COUNTERS)
        )
    rows = [(paint, min(10, count - at)) for paint, count in groups for at in range(0, count, 10)]
    width, height = 108 + 24 * max(count for _, count in rows), 62 + 26 * len(rows)
    middle, side = width // 2, width // 2 - 22
    sack = (
        f"M{middle - 32} 0h64l-10 22q{side} 0 {side} 34V{height - 22}q0 22-22 22H22q-22 0-22-22"
        f"V56q0-34 {side}-34z"
    )
    shapes = [f'<path d="{sack}" fill="{TILE}" stroke="#8d7f6b"/>']
    shapes.append(card(middle - 26, 18, 52, 8, INK))
    for row, (paint, count) in enumerate(rows):
        y = 60 + 26 * row
        shapes.append(lettering(48, y, paint.name, 15))
        shapes += [
            f'<circle cx="{102 + 24 * at}" cy="{y}" r="10" fill="{paint.fill}" stroke="{INK}" '
            f'style="{paint.on_screen}"/>'
            for at in range(count)
        ]
    contents = listed(f"{paint.name} × {count}" for paint, count in groups)
    return drawing(width, height, tr("a bag: {contents}", contents=contents), shapes)


def scale(words: Sequence[str]) -> str:
    """The line from 0 to 1, with a lettered arrow at each fraction."""
    written = [word for word in words if re.fullmatch(r"\d{1,3}(/[1-9]\d{0,2})?", word)]
    arrows = dict(zip(ascii_uppercase[:_MOST_ARROWS], map(Fraction, written), strict=False))
    if len(arrows) != len(words) or max(arrows.values(), default=0) > 1:
        raise ValueError(
            tr("[scale 1/6 1/2] needs up to {most} fractions from 0 to 1.", most=_MOST_ARROWS)
        )
    steps = lcm(2, *(chance.denominator for chance in arrows.values()))
    steps, y = steps if steps <= _MOST_TICKS else 10, 50 if arrows else 20

    def x(chance: Fraction) -> float:
        return round(50 + 300 * float(chance), 1)

    ticks = "".join(f"M{x(Fraction(step, steps))} {y - 5}v10" for step in range(steps + 1))
    shapes = [card(0, 0, 400, y + 52, PAPER)]
    shapes.append(f'<path d="M50 {y}h300{ticks}" stroke="{INK}" stroke-width="2"/>')
    for halves, word in enumerate(
        [tr("impossible"), tr("even chance"), tr_as("on a scale", "certain")]
    ):
        place = Fraction(halves, 2)
        shapes += [lettering(x(place), y + 19, place, 16), lettering(x(place), y + 38, word, 13)]
    for letter, chance in arrows.items():
        shapes.append(f'<path d="M{x(chance)} {y - 7}l-6-14h12z" fill="{INK}"/>')
        shapes.append(lettering(x(chance), y - 34, letter, 17))
    spoken = tr("a probability scale from 0 to 1")
    if places := [tr("{letter} at {place}", letter=it, place=at) for it, at in arrows.items()]:
        spoken = tr("a probability scale with {arrows}", arrows=listed(places))
    return drawing(400, y + 52, spoken, shapes)


def _painted(words: Sequence[str]) -> list[tuple[Part, int]]:
    """Each colour with its number, which may stand before it or after. Numbers alone are names."""
    text = " ".join(words)
    if re.fullmatch(r"(\d{1,2}( |$))+", text):
        return [(Part(word, (TILE, PAPER)[at % 2]), 1) for at, word in enumerate(words)]
    colour, count = r"(?P<colour>[^\W\d]+)", r"(?P<count>[1-9]\d{0,2})"
    pattern = f"(?:{count} )?{colour} ?" if text[:1].isdigit() else f"{colour}(?: {count})? ?"
    if re.sub(pattern, "", text) or not set(filter(str.isalpha, words)) <= set(COLOUR_NAMES):
        return []
    found = [(it["colour"], int(it["count"] or 1)) for it in re.finditer(pattern, text)]
    colours = ((word, COLOURS[COLOUR_NAMES[word]], n) for word, n in found)
    return [(Part(label(word), *it.printed, it.paint.style), n) for word, it, n in colours]


CHANCE_PICTURES: dict[str, Callable[[Sequence[str]], str]] = {
    "spinner": spinner,
    "bag": bag,
    "scale": scale,
}
