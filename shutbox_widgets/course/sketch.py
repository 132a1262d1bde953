"""A question that is answered by drawing the bars of a distribution."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from ..arguments import shown
from ..formats.records import Json
from ..text import listed
from .numerals import Real
from .questions import Mark, Question, numbers_in
from .typed import Unreadable

TALLEST = 12
MOST_BARS = 20
SHAPES = ("flat", "rising", "falling", "peak", "uneven")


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
            raise ValueError(f"A sketch's answer is a dict of 2 to {MOST_BARS} labels and heights.")
        heights = [float(height) for height in answer.values()]
        if not all(0 <= height < math.inf for height in heights) or not any(heights):
            raise ValueError("A sketch's heights cannot be negative, or all be 0.")
        self.labels, self.axis, self.within = list(map(str, answer)), axis, within
        self.shares = [height / sum(heights) for height in heights]
        self.answer_label = self._describe(self.shares)
        for shape, feedback in (wrong or {}).items():
            if shape.lower() not in SHAPES:
                raise ValueError(f"A wrong shape is {listed(SHAPES, 'or')}, not {shown(shape)}.")
            self.wrong[shape.capitalize()] = feedback

    def form(self) -> Json:
        return {
            "labels": self.labels,
            "axis": self.axis,
            "tallest": TALLEST,
            "help": "Drag across the chart, or use the arrow keys. Only the shape matters.",
        }

    def mark(self, response: str) -> Mark:
        heights = numbers_in(response)
        if len(heights) != len(self.labels) or not 0 < max(heights) <= TALLEST:
            raise Unreadable("Draw some bars first.")
        pairs = zip(heights, self.shares, strict=True)
        right = (
            sum(abs(height / sum(heights) - share) for height, share in pairs) / 2 <= self.within
        )
        label = self._describe(heights)
        return Mark(label, right, "" if right else self.wrong.get(label.split()[0], ""))

    def _describe(self, heights: Sequence[float]) -> str:
        top = max(heights)
        if min(heights) >= 0.8 * top:
            return "Flat"
        rises = [after > before for before, after in pairwise(heights) if after != before]
        if all(rises) or not any(rises):
            return "Rising" if rises[0] else "Falling"
        if rises != sorted(rises, reverse=True):
            used = [label for label, height in zip(self.labels, heights, strict=True) if height]
            return f"Uneven (only {listed(used)})" if len(used) == 2 else "Uneven"
        tops = [label for label, height in zip(self.labels, heights, strict=True) if height == top]
        return f"Peak at {tops[len(tops) // 2]}"
