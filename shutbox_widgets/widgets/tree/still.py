"""A tree diagram as a still picture."""

from ...figures.colours import AMBER, EDGE, GLOW, PAPER
from ...ui.stills.layout import Piece, Pieces, boxed, note, rectangle, row, text, text_width, words
from ...ui.stills.parts import chance, listing
from .views import TreeDiagram, TreeFigure, TreeView

_ROW, _FORK = 40, 44
_BOLD = ' font-weight="700"'


def draw(view: TreeView) -> Pieces:
    answer = view["answer"]
    return [
        row((boxed(words(thing), GLOW) for thing, _ in view["bag"]), gap=4),
        _diagram(view["diagram"]),
        answer and words(answer["title"]),
        answer and chance(answer["forms"]),
        listing(view["listing"]),
        note(view["assumes"]),
    ]


def _diagram(diagram: TreeDiagram) -> Piece:
    *stages, last = diagram["headings"]
    ends = [
        f"{end['label']}: {_written(end['figure'])}".removesuffix(": ") for end in diagram["ends"]
    ]
    named = max(text_width(branch["name"]) for branch in diagram["branches"]) + 16
    left, pitch, wide = (
        text_width(diagram["root"]) + 6,
        _FORK + 56 + named,
        max(map(text_width, ends)) + 24,
    )
    right = left + pitch * len(stages) + 12
    shapes = [text(left + pitch * (at + 0.6), 8, name, _BOLD) for at, name in enumerate(stages)]
    shapes += [text(right + wide / 2, 8, last, _BOLD)]
    shapes += [text(left / 2 - 3, _middle(len(ends) / 2), diagram["root"], _BOLD)]
    for branch in diagram["branches"]:
        x, y = left + pitch * (branch["stage"] - 1), _middle(branch["row"] + branch["rows"] / 2)
        path = f"M{x:.0f} {_middle(branch['start']):.0f}L{x + _FORK:.0f} {y:.0f}h56"
        look = (
            f'stroke="{AMBER}" stroke-width="4"'
            if branch["picked"]
            else f'stroke="{EDGE}" stroke-width="2"'
        )
        shapes.append(f'<path d="{path}" fill="none" {look}/>')
        shapes.append(text(x + _FORK + 28, y - 11, _written(branch["figure"])))
        shapes.append(text(x + pitch - named / 2, y, branch["name"], _BOLD))
    for at, (end, label) in enumerate(zip(diagram["ends"], ends, strict=True)):
        y = _middle(at + 0.5)
        shapes.append(rectangle(right, y - 15, wide, 30, GLOW if end["picked"] else PAPER, EDGE))
        shapes.append(text(right + wide / 2, y, label))
    return Piece(right + wide, _middle(len(ends)), "".join(shapes))


def _middle(rows: float) -> float:
    return 24 + _ROW * rows


def _written(figure: TreeFigure | None) -> str:
    if figure and figure["blank"]:
        return figure["blank"]["text"] or "?"
    return "/".join(filter(None, [figure["top"], figure["bottom"]])) if figure else ""
