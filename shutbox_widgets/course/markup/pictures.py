"""Small pictures that a lesson's words can call for, such as [dice 3 4]. They print well."""

import re
from collections.abc import Callable, Sequence

from ...arguments import suggestion
from ...chance.outcomes import COLOUR_NAMES
from ...game.dice import FACES
from ...game.drawing import Face
from ...game.words import tiles_name
from ...text import listed, tr, tr_plural
from .chance_pictures import CHANCE_PICTURES
from .shapes import GOLD, INK, PAPER, TILE, Square, card, drawing, lettering, outlined_die, squares

_COUNTER_COLOURS = ("#c2402a", "#1d5fa8", "#17603f")
_MOST = 36

# A picture's arguments; None is a "?", to be found by the pupil.
Numbers = Sequence[int | None]

# Only a picture of a chance takes colours and fractions.
_AFTER_ITS_NAME = "|".join(rf"(?<=\[{name})" for name in CHANCE_PICTURES)
_WITH_WORDS = rf"(?:{_AFTER_ITS_NAME})(?:[ ,/\d\u00a0]|and|{'|'.join(COLOUR_NAMES)})*"
PICTURE = re.compile(rf"\[([A-Za-z]+)({_WITH_WORDS}|(?:[ ,+?\d\u00a0]|and)*)\](?![(\[:])")


def picture_in(found: re.Match[str]) -> str:
    """The picture that a match of `PICTURE` calls for, or nothing if it is ordinary words."""
    name, numbers = found[1].lower(), re.findall(r"\d+|\?", found[2])
    if name in CHANCE_PICTURES:
        return CHANCE_PICTURES[name](re.findall(r"[\d/]+|[^\W\d]+", found[2].replace("and", " ")))
    if name in _OF_NUMBERS:
        return picture(name, [None if each == "?" else int(each[:9]) for each in numbers])
    hint = suggestion(name, PICTURES)
    alone = not PICTURE.sub("", found.string).strip(" \n→")
    if numbers and (hint or alone):
        problem = tr(
            "There is no picture called {name}. The pictures are {names}.",
            name=found[1],
            names=listed(PICTURES),
        )
        raise ValueError(problem + hint)
    return ""


def picture(name: str, numbers: Numbers) -> str:
    """The picture `name` of these numbers, as HTML."""
    if len(numbers) > _MOST or any(number and number > 99 for number in numbers):
        raise ValueError(tr("A picture takes at most {most} numbers, each up to 99.", most=_MOST))
    return _OF_NUMBERS[name](numbers)


def one_image(markup: str) -> str | None:
    """A row of pictures and linking words as one SVG file, which is all that GitHub will show."""
    pieces = re.findall(r"(<svg .*?</svg>)|<[^>]*>|([^<\s][^<\n]*)", markup, re.DOTALL)
    boxes = [re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', svg) for svg, _ in pieces]
    if not any(boxes):
        return None
    height, left, shapes = max(float(box[2]) for box in boxes if box), 0.0, []
    for (svg, words), box in zip(pieces, boxes, strict=True):
        width = float(box[1]) if box else 10 * len(words) + 8 * bool(words)
        if box:
            size = f'<svg x="{left:g}" width="{width:g}" height="{height:g}" '
            shapes.append(re.sub(r' style="width:[^"]*"', "", svg).replace("<svg ", size, 1))
        elif words:
            place = f'x="{left + width / 2:g}" y="{height / 2 + 6:g}"'
            shapes.append(f'<text {place} text-anchor="middle" fill="#8d7f6b">{words}</text>')
        left += width and width + 10
    size = f'width="{left:g}" height="{height:g}" font-family="sans-serif" font-size="18"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(shapes)}</svg>'


def _outlined_die(x: int, face: int, index: int) -> str:
    return outlined_die(x, Face(str(face), face, False), index % 2)


def _dice(numbers: Numbers) -> str:
    faces = [face for face in numbers if face in FACES and face]
    if not faces or len(faces) != len(numbers):
        raise ValueError(tr("[dice 3 4] needs faces from 1 to 6."))
    shapes = [_outlined_die(42 * index, face, index) for index, face in enumerate(faces)]
    return drawing(
        42 * len(faces) - 6, 36, tr("a roll of {faces}", faces=listed(faces)), shapes, top=72
    )


def _tiles(numbers: Numbers, *, pips: bool = False) -> str:
    tiles = tuple(tile for tile in numbers if tile)
    if not tiles or (pips and max(tiles) > 9):
        raise ValueError(tr("[tiles 1 2 4] needs tiles; with pips, they go up to 9."))
    height = 62 if pips else 42
    shapes = []
    for index, tile in enumerate(tiles):
        x = 38 * index
        shapes += [card(x, 0, 34, height, TILE), lettering(x + 17, 16 if pips else 21, tile)]
        for pip in range(tile if pips else 0):
            row, column = divmod(pip, 3)
            across = x + 17 + 9 * column - 4.5 * (min(3, tile - 3 * row) - 1)
            shapes.append(f'<circle cx="{across}" cy="{35 + 9 * row}" r="3.5" fill="{INK}"/>')
    return drawing(38 * len(tiles) - 4, height, tiles_name(tiles), shapes)


def _counters(numbers: Numbers) -> str:
    """Groups of counters in rows of five. The group after a "?" is drawn as empty places."""
    fills: list[tuple[str, int]] = []
    names = []
    for index, count in enumerate(numbers):
        if count:
            empty = index > 0 and numbers[index - 1] is None
            fills += [(PAPER if empty else _COUNTER_COLOURS[index % 3], index)] * count
            counted = tr_plural("{count} counter", "{count} counters", count)
            names.append(tr("some empty places") if empty else counted)
    if not 1 <= len(fills) <= _MOST:
        raise ValueError(tr("[counters 3 2] draws 1 to {most} counters.", most=_MOST))
    width, height = 24 * min(5, len(fills)) + 6, 24 * ((len(fills) + 4) // 5) + 6
    shapes = [card(0, 0, width, height, PAPER)]
    for place, (fill, group) in enumerate(fills):
        x, y = 15 + 24 * (place % 5), 15 + 24 * (place // 5)
        edge = f'stroke="{INK}" stroke-dasharray="3 2"' if fill == PAPER else ""
        # Neighbouring groups differ in shape too, for black-and-white copies.
        corner = 4 if group % 2 else 10
        size = f'width="19" height="19" rx="{corner}"'
        shapes.append(f'<rect x="{x - 9.5}" y="{y - 9.5}" {size} fill="{fill}" {edge}/>')
    return drawing(width, height, listed(names), shapes)


def _bond(numbers: Numbers) -> str:
    if len(numbers) < 3:
        raise ValueError(tr("[bond 8 5 ?] needs a whole and at least two parts."))
    width = 50 * (len(numbers) - 1) - 8
    places = [(width / 2, 21), *((21 + 50 * part, 75) for part in range(len(numbers) - 1))]
    shapes = [f'<path d="M{width / 2} 21L{x} {y}" stroke="#8d7f6b"/>' for x, y in places[1:]]
    for (x, y), number in zip(places, numbers, strict=True):
        fill = PAPER if number is None else TILE
        shapes.append(f'<circle cx="{x}" cy="{y}" r="20" fill="{fill}" stroke="#8d7f6b"/>')
        shapes.append(lettering(x, y, "" if number is None else number))
    whole, *parts = (tr("a gap") if number is None else number for number in numbers)
    label = tr("{whole} split into {parts}", whole=whole, parts=listed(parts))
    return drawing(width, 96, label, shapes)


def _grid(numbers: Numbers) -> str:
    """The 36 rolls with these totals marked; with "?" the squares are left empty."""
    totals = [total for total in numbers if total]
    label = (
        tr("a grid of the 36 rolls, with {totals} ringed", totals=listed(totals))
        if totals
        else tr("a grid of the 36 rolls")
    )
    return _ringed_grid(lambda red, white: red + white in totals, label, sums=None not in numbers)


def _rolls(numbers: Numbers) -> str:
    """The 36 rolls with some marked: 26 is red 2 and white 6."""
    rolls = [divmod(number or 0, 10) for number in numbers]
    if not rolls or not all(face in FACES for roll in rolls for face in roll):
        raise ValueError(tr("[rolls 26 35] needs rolls, each written as its two faces."))
    label = tr("a grid of the 36 rolls, with {rolls} ringed", rolls=listed(rolls))
    return _ringed_grid(lambda *roll: roll in rolls, label, sums=True)


def _ringed_grid(ringed: Callable[[int, int], bool], label: str, *, sums: bool) -> str:
    faces = [Face(str(face), face, False) for face in FACES]
    rows = [
        [Square(str(red + white) * sums, ringed(red, white)) for white in FACES] for red in FACES
    ]
    return squares(faces, faces, rows, label)


def _venn(numbers: Numbers) -> str:
    """The counts for only A, both, only B and neither."""
    if len(numbers) != 4:
        raise ValueError(tr("[venn 5 1 4 26] needs a count or a ? for each of four regions."))
    return venn(numbers)


def venn(numbers: Sequence[object], shaded: Sequence[bool] = (False,) * 4) -> str:
    """Two circles, with the regions of only A, both, only B and neither counted and shaded."""
    a, both, b, neither = (tr("a gap") if count is None else count for count in numbers)
    in_a, in_both, in_b, outside = (GOLD if each else PAPER for each in shaded)
    shapes = [
        card(0, 0, 200, 116, outside),
        lettering(16, 16, tr("A")),
        lettering(184, 16, tr("B")),
    ]
    for x, fill in ((72, in_a), (128, in_b)):
        shapes.append(f'<circle cx="{x}" cy="56" r="48" fill="{fill}" stroke="{INK}"/>')
    overlap = "M100 17a48 48 0 0 1 0 78a48 48 0 0 1 0-78"
    shapes.append(f'<path d="{overlap}" fill="{in_both}" stroke="{INK}"/>')
    places = [(52, 56), (100, 56), (148, 56), (182, 100)]
    shapes += [lettering(*at, n) for at, n in zip(places, numbers, strict=True) if n is not None]
    label = tr(
        "a Venn diagram with {a} in only A, {both} in both, {b} in only B and {neither} in neither",
        a=a,
        both=both,
        b=b,
        neither=neither,
    )
    return drawing(200, 116, label, shapes)


def _tree(numbers: Numbers) -> str:
    """The tops and bottoms of the chances of A, of B after A, and of B after not A."""
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    given = [(n, d) for n, d in pairs if n is not None and d and n <= d]
    if list(numbers) != [None] and (len(given), len(numbers)) != (3, 6):
        raise ValueError(tr("[tree 4 9 3 8 4 8] needs three fractions, or else one ?."))
    chances = [f"{top}/{d}" for n, d in given for top in (n, d - n)] or [""] * 6
    names = [tr("A"), tr("not A"), *[tr("B"), tr("not B")] * 2]
    forks = [(8, 76, 36), (150, 40, 18), (150, 112, 18)]
    shapes = [card(0, 0, 360, 152, PAPER)]
    for at, (name, chance) in enumerate(zip(names, chances, strict=True)):
        (x, y, spread), down = forks[at // 2], at % 2 * 2 - 1
        end = y + down * spread
        shapes.append(f'<path d="M{x} {y}L{x + 40} {end}h56" fill="none" stroke="{INK}"/>')
        shapes += [lettering(x + 68, end - 10, chance, 15), lettering(x + 118, end, name, 15)]
    label = tr("a tree of {chances}", chances=listed(chances)) if given else tr("an empty tree")
    return drawing(360, 152, label, shapes)


def _boxes(numbers: Numbers) -> str:
    """Box plots, each of five rising numbers, on a scale to at least 45. "?" leaves it empty."""
    known = [number for number in numbers if number is not None]
    fives = [known[at : at + 5] for at in range(0, len(known), 5)]
    if not numbers or any(len(five) != 5 or five != sorted(five) for five in fives):
        raise ValueError(tr("[boxes 0 5 10 16 43] needs five rising numbers for each box plot."))
    top, floor = 5 * ((max([45, *known]) + 4) // 5), 10 + 34 * (len(fives) or 2)

    def x(value: int) -> float:
        return round(30 + 316 * value / top, 1)

    shapes = [card(0, 0, 360, floor + 24, PAPER)]
    for tick in range(0, top + 1, 5 if top <= 60 else 10):
        shapes.append(f'<path d="M{x(tick)} 6V{floor}" stroke="#dccfb8"/>')
        shapes.append(lettering(x(tick), floor + 12, tick, 14))
    for row in range(len(fives) or 2):
        shapes.append(lettering(13, 25 + 34 * row, chr(ord("A") + row), 16))
    for row, five in enumerate(fives):
        y, (least, lower, median, upper, most) = 25 + 34 * row, map(x, five)
        outline = f"M{least} {y}H{lower}M{upper} {y}H{most}M{lower} {y - 11}H{upper}v22H{lower}z"
        shapes.append(f'<path d="{outline}" fill="{GOLD}" stroke="{INK}"/>')
        shapes.append(f'<path d="M{median} {y - 11}v22" stroke="{INK}" stroke-width="3"/>')
    plots = "; ".join(map(listed, fives))
    label = (
        tr("box plots through {numbers}", numbers=plots) if fives else tr("a scale for box plots")
    )
    return drawing(360, floor + 24, label, shapes)


def _lines(numbers: Numbers) -> str:
    return '<span class="sb-writing-line"></span>' * (next(iter(numbers), None) or 1)


_OF_NUMBERS: dict[str, Callable[[Numbers], str]] = {
    "dice": _dice,
    "tiles": _tiles,
    "pips": lambda numbers: _tiles(numbers, pips=True),
    "counters": _counters,
    "bond": _bond,
    "grid": _grid,
    "rolls": _rolls,
    "venn": _venn,
    "tree": _tree,
    "boxes": _boxes,
    "lines": _lines,
}
PICTURES = (*_OF_NUMBERS, *CHANCE_PICTURES)
