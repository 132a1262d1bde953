"""A tree as a picture and as a table."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from zlib import crc32

from ...text import marked, number, tr
from ...ui.explorer.parts import ListingView, listing
from ...ui.explorer.spaces import counters
from .blanks import Blank
from .branches import Branches, Path
from .views import TreeArrivals, TreeBlank, TreeBranch, TreeDiagram, TreeEnd, TreeFigure

_STAGE_NAMES = (marked("First"), marked("Second"), marked("Third"))
_HEADROOM = 1.15


def frequency(count: Fraction) -> str:
    """'12', or '≈16.7' for a number that is not whole."""
    if (count * 10).denominator == 1:
        return number(count, int(count.denominator > 1))
    return "≈" + number(count, 1 if count > 10 else 2)


@dataclass(frozen=True)
class Diagram:
    """Expected frequencies stand in place of chances if there is an `out_of`.

    Without `answers`, no figure is given, nor hinted at by a thickness or an expected length.
    """

    tree: Branches
    out_of: int | None
    answers: bool
    blanks: Mapping[Blank, TreeBlank]
    picked: Collection[Path]
    arrivals: Mapping[Path, int] | None
    latest: Collection[Path]

    def view(self) -> TreeDiagram:
        """The picture."""
        tree = self.tree
        headings = [tr(name) for name in _STAGE_NAMES[: tree.space.stages]]
        return {
            "id": str(crc32(repr(tree.chances).encode())),
            "run": sum((self.arrivals or {}).values()),
            "root": number(self.out_of) if self.out_of else "",
            "headings": [*headings, tr("Path")],
            "branches": [self._branch(path) for path in sorted(tree.chances, key=len)[1:]],
            "ends": [self._end(end) for end in tree.ends],
        }

    def listing(self) -> ListingView:
        """A row for each path."""
        header = [tr("Path")]
        rows = {end: [self.tree.names(end)] for end in self.tree.ends}
        if self.answers:
            header += [tr("Branches"), tr("Chance")]
            for end, row in rows.items():
                row += [self.product(end), str(self.tree.chances[end])]
        if self.answers and self.out_of:
            header.append(tr("Expected in {trials}", trials=number(self.out_of)))
            for end, row in rows.items():
                row.append(frequency(self.out_of * self.tree.chances[end]))
        if self.arrivals is not None:
            header.append(tr("Trials"))
            for end, row in rows.items():
                row.append(number(self.arrivals[end]))
        return listing(tr("The paths of the tree"), header, rows.values())

    def product(self, end: Path) -> str:
        """'4/9 × 3/8'."""
        return " × ".join(f"{top}/{bottom}" for top, bottom in self._steps(end))

    def ways(self, end: Path) -> tuple[int, int]:
        """The chance of a path, not cancelled, so that all paths have one denominator."""
        tops, bottoms = zip(*self._steps(end), strict=True)
        return prod(tops), prod(bottoms)

    def bag(self) -> list[tuple[str, str]]:
        """What is in the bag, each thing in the colour of the branch that it takes."""
        tree, stages = self.tree, self.tree.space.stages
        return counters(tree.space, lambda thing: tree.paint(tree.path_of((thing,) * stages)))

    def _steps(self, end: Path) -> list[tuple[int, int]]:
        return [self.tree.written(end[: stage + 1]) for stage in range(len(end))]

    def _figure(self, blank: Blank, top: str, bottom: str = "") -> TreeFigure:
        if blank in self.blanks or not self.answers:
            return {"top": "?", "bottom": "", "blank": self.blanks.get(blank)}
        return {"top": top, "bottom": bottom, "blank": None}

    def _rows(self, path: Path) -> tuple[int, int]:
        below = [row for row, end in enumerate(self.tree.ends) if end[: len(path)] == path]
        return below[0], len(below)

    def _branch(self, path: Path) -> TreeBranch:
        (row, rows), (parent_row, parent_rows) = self._rows(path), self._rows(path[:-1])
        chance = self.tree.chances[path]
        if self.out_of:
            figure = self._figure(Blank(self.out_of, path), frequency(self.out_of * chance))
        else:
            figure = self._figure(Blank("branch", path), *map(number, self.tree.written(path)))
        return {
            "stage": len(path),
            "row": row,
            "rows": rows,
            "start": parent_row + parent_rows / 2,
            "name": self.tree.name(path),
            "look": self.tree.paint(path).style,
            "figure": figure,
            "thickness": float(chance) if self.answers else 0.1,
            "picked": any(end[: len(path)] == path for end in self.picked),
            "travelled": any(end[: len(path)] == path for end in self.latest),
        }

    def _end(self, end: Path) -> TreeEnd:
        figure = self._figure(Blank("end", end), *map(number, self.ways(end)))
        if self.out_of:
            expected = frequency(self.out_of * self.tree.chances[end])
            figure = {"top": expected, "bottom": "", "blank": None}
        return {
            "label": self.tree.names(end),
            "figure": None if self.out_of and not self.answers else figure,
            "picked": end in self.picked,
            "arrivals": self._arrivals(end),
        }

    def _arrivals(self, end: Path) -> TreeArrivals | None:
        if self.arrivals is None:
            return None
        trials = sum(self.arrivals.values()) or 1
        expected = {it: float(self.tree.chances[it]) for it in self.tree.ends if self.answers}
        longest = max([max(self.arrivals.values()) / trials, *expected.values()]) * _HEADROOM or 1
        return {
            "count": number(self.arrivals[end]),
            "share": self.arrivals[end] / trials / longest,
            "expected": expected[end] / longest if expected else None,
        }
