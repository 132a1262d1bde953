"""A question that is answered by drawing the bars of a distribution."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import median_low
from typing import Any

from ...arguments import ArgumentError, of_kind, shown
from ...text import listed, marked, tr
from ..markup.translation import Translation
from .cards import SketchForm
from .kinds import Mark, Question, Real, mistakes_in, numbers_in
from .numerals import Unreadable

TALLEST = 12
MOST_BARS = 20
# The shapes that an author can give feedback for.
FAMILIES = {
    "flat": marked("Flat"),
    "rising": marked("Rising"),
    "falling": marked("Falling"),
    "peak": marked("Peak"),
    "uneven": marked("Uneven"),
}
# Each shape that is told apart, with its name and its family.
_SHAPES = {
    **{shape: (name, shape) for shape, name in FAMILIES.items()},
    "peak": (marked("Peak at {bars}"), "peak"),
    "spike": (marked("Flat, with a spike at {bars}"), "flat"),
    "alone": (marked("Only {bars}"), "peak"),
    "pair": (marked("Uneven (only {bars})"), "uneven"),
}
# A finger is not a ruler. These shares of the area, and this many levels in one bar, are wobble.
_LEVEL_WOBBLE, _SLOPE_WOBBLE, _BAR_WOBBLE = 0.1, 0.05, 2


class Sketch(Question):
    """Only the shape counts: it is right if at most `within` of its area would have to move."""

    kind = "sketch"

    def __init__(
        self,
        prompt: str,
        answer: Mapping[Any, Real],
        *,
        axis: str = "",
        within: float = 0.12,
        wrong: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(prompt, **common)
        if not isinstance(answer, Mapping) or not 2 <= len(answer) <= MOST_BARS:
            raise ArgumentError(
                tr("A sketch's answer is a dict of 2 to {most} labels and heights.", most=MOST_BARS)
            )
        try:
            heights = [float(height) for height in answer.values()]
        except (TypeError, ValueError):
            raise ArgumentError(tr("A sketch's heights must be numbers.")) from None
        if not all(0 <= height < math.inf for height in heights) or not any(heights):
            raise ArgumentError(tr("A sketch's heights cannot be negative, or all be 0."))
        if not isinstance(within, Real) or not 0 <= within <= 1:
            raise ArgumentError(
                tr("within must be a share from 0 to 1, not {value}.", value=shown(within))
            )
        self.labels, self.within = list(map(str, answer)), within
        self.axis = of_kind("axis", axis or "", str)
        self.shares = [height / sum(heights) for height in heights]
        self._shape = _shape_of([TALLEST * height / max(heights) for height in heights])
        for shape, feedback in mistakes_in(wrong):
            if (family := str(shape).lower()) not in FAMILIES:
                known = listed(FAMILIES, "or")
                raise ArgumentError(
                    tr("A wrong shape is {shapes}, not {value}.", shapes=known, value=shown(shape))
                )
            self.wrong[family] = Mark(tr(FAMILIES[family]), False, feedback, family)

    @property
    def answer_label(self) -> str:
        return shape_name(_shape_id(*self._shape), self.labels)

    def form(self) -> SketchForm:
        return {
            "kind": "sketch",
            "labels": self.labels,
            "axis": self.axis,
            "tallest": TALLEST,
            "help": tr("Drag across the chart, or use the arrow keys. Only the shape matters."),
        }

    def mark(self, response: str) -> Mark:
        heights = numbers_in(response)
        if len(heights) != len(self.labels) or not 0 < max(heights) <= TALLEST:
            raise Unreadable(tr("Draw some bars first."))
        pairs = zip(heights, self.shares, strict=True)
        moved = sum(abs(height / sum(heights) - share) for height, share in pairs) / 2
        right = moved <= self.within
        shape, bars = self._shape if right else _shape_of(heights)
        id = _shape_id(shape, bars) + "-other" * (not right and (shape, bars) == self._shape)
        usual = None if right else self.wrong.get(_SHAPES[shape][1])
        return Mark(shape_name(id, self.labels), right, usual.feedback if usual else "", id)

    def _reword_form(self, translation: Translation) -> None:
        self.axis = translation.words(self.axis)
        self.labels = list(map(translation.words, self.labels))

    def _wrong_label(self, id: str) -> str:
        return tr(FAMILIES[id])


def shape_name(id: str, labels: Sequence[str]) -> str:
    """'Peak at 7', from a mark's id and the bars' labels. Nothing, if they make no shape."""
    shape, *bars = id.removesuffix("-other").split("-")
    by_place = {str(place): label for place, label in enumerate(labels)}
    if shape not in _SHAPES or not set(bars) <= set(by_place):
        return ""
    name = tr(_SHAPES[shape][0], bars=listed(by_place[bar] for bar in bars))
    return tr("{shape}, with other heights", shape=name) if id.endswith("-other") else name


def _shape_id(shape: str, bars: list[int]) -> str:
    return "-".join([shape, *map(str, bars)])


def _shape_of(heights: Sequence[float]) -> tuple[str, list[int]]:
    """The simplest shape that fits but for wobble, and the bars that its name points to."""
    area, level = sum(heights), median_low(heights)
    used = [bar for bar, height in enumerate(heights) if height]
    tops = [bar for bar, height in enumerate(heights) if height == max(heights)]
    if len(used) == 1:
        return "alone", used
    if len(used) == 2 and used[1] - used[0] > 1:
        return "pair", used
    gaps = sorted(abs(height - level) for height in heights)
    if gaps[-1] <= _BAR_WOBBLE and sum(gaps) <= _LEVEL_WOBBLE * area:
        return "flat", []
    spike = max(heights) - level == gaps[-1] > _BAR_WOBBLE and len(heights) > 4
    if spike and gaps[-2] <= _BAR_WOBBLE and sum(gaps[:-1]) <= _LEVEL_WOBBLE * (area - gaps[-1]):
        return "spike", tops
    rising, falling = list(accumulate(heights, max)), list(accumulate(heights[::-1], max))[::-1]
    outlines = {"rising": rising, "falling": falling, "peak": list(map(min, rising, falling))}
    for shape, outline in outlines.items():
        if sum(outline) - area <= _SLOPE_WOBBLE * area:
            return shape, [tops[len(tops) // 2]] if shape == "peak" else []
    return "uneven", []
