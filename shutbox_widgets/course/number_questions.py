"""Questions that are answered by typing a number or a probability."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..arguments import shown
from ..formats.records import Json
from .numerals import Real, trimmed
from .questions import Mark, Question
from .typed import LONGEST_ANSWER, Typed, Unreadable, read_number

# Right to two decimal places, or to the nearest whole percentage.
ROUNDING = Fraction(1, 200)
# Nobody can be asked for an exact fraction finer than two rolls of two dice give.
_FINEST = 36**2


class Number(Question):
    """A decimal may be rounded, but a fraction must be exact unless `within` is given."""

    kind = "number"

    def __init__(
        self,
        prompt: str,
        answer: Real | str,
        *,
        within: Real | str | None = None,
        wrong: Mapping[Any, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(prompt, **common)
        self.answer = self._given(answer)
        self._estimate = within is not None or self.answer.denominator > _FINEST
        self.within = self._usual_tolerance() if within is None else self._given(within)
        if self.within < 0:
            raise ValueError(f"within cannot be negative, but it is {shown(within)}.")
        self._as_decimal = isinstance(answer, str) and self._readings(answer)[0].rounded
        self.answer_label = self._with_equivalents(answer)
        self._labels = {self.answer: self._short(self.answer, rounded=self._as_decimal)}
        for each, feedback in (wrong or {}).items():
            value = self._given(each)
            written = isinstance(each, str) and "/" in each
            label = each.strip() if written else self._short(value, rounded=self._as_decimal)
            self._add_wrong(label, feedback, right=self._matches(Typed(value, False), self.answer))
            self._labels[value] = label

    def form(self) -> Json:
        return {"help": self._help(), "longest": LONGEST_ANSWER}

    def mark(self, response: str) -> Mark:
        readings = self._readings(response)
        matches = [
            (abs(typed.value - known), known)
            for typed in readings
            for known in self._labels
            if self._matches(typed, known)
        ]
        typed = readings[0]
        own_label = self._short(typed.value, rounded=typed.rounded)
        if not matches:
            close = typed.rounded and abs(typed.value - self.answer) <= 2 * self.within
            advice = "Very close. Check your rounding." * (close and not self._estimate)
            return Mark(own_label, False, advice)
        right = any(known == self.answer for _, known in matches)
        label = self._labels[self.answer if right else min(matches)[1]]
        feedback = "" if right else self.wrong[label]
        # The class should see the spread of its guesses, not the figures that they were near.
        return Mark(own_label if self.predict and self._estimate else label, right, feedback)

    @property
    def tolerance(self) -> str:
        """How near is near enough, for whoever marks on paper."""
        return f"to within {self._short(self.within, rounded=True)}" if self._estimate else ""

    def _readings(self, text: str) -> list[Typed]:
        readings = [read_number(text)]
        # 5,833 is thousands in London and a decimal in Lyon, so either reading may be right.
        if text.count(",") == 1 and "." not in text:
            readings.append(read_number(text, thousands=False))
        return readings

    def _matches(self, typed: Typed, known: Fraction) -> bool:
        if typed.rounded or self._estimate:
            return abs(typed.value - known) <= self.within
        return typed.value == known

    def _given(self, value: Real | str) -> Fraction:
        if isinstance(value, str):
            return self._readings(value)[0].value
        if isinstance(value, bool) or not hasattr(value, "__float__") or not math.isfinite(value):
            raise ValueError(f"Expected a number, not {shown(value)}.")
        # The float 1 / 6 is meant as the fraction.
        return Fraction(value).limit_denominator(10**12 if isinstance(value, Fraction) else 10**6)

    def _usual_tolerance(self) -> Fraction:
        return Fraction(0) if self.answer.denominator == 1 else ROUNDING

    def _help(self) -> str:
        if self.within == ROUNDING:
            return "Type a fraction, or a decimal to 2 places."
        return f"Anything within {trimmed(self.within, 6)} counts." if self.within else ""

    def _short(self, value: Fraction, *, rounded: bool = False) -> str:
        return (
            trimmed(value, 2) if rounded or self._estimate or value.denominator == 1 else str(value)
        )

    def _with_equivalents(self, written: object) -> str:
        """'6/36 = 1/6, about 16.7%'."""
        brief = self._short(self.answer, rounded=True)
        exact = read_number(brief).value == self.answer
        if self._as_decimal or not 1 < self.answer.denominator <= _FINEST:
            return brief if exact else f"about {brief}"
        uncancelled = [written.strip()] if isinstance(written, str) and "/" in written else []
        forms = dict.fromkeys([*uncancelled, str(self.answer), *[brief] * exact])
        return " = ".join(forms) + ("" if exact else f", about {brief}")


class Probability(Number):
    """A number from 0 to 1, as a fraction, a decimal, a percentage or "1 in 6"."""

    kind = "probability"

    def _readings(self, text: str) -> list[Typed]:
        typed = read_number(text, thousands=False)
        if 1 < typed.value <= 100 and "%" not in text and "/" not in text:
            raise Unreadable("A probability is at most 1. For a percentage, add the % sign.")
        if not 0 <= typed.value <= 1:
            raise Unreadable("A probability is between 0 and 1.")
        return [typed]

    def _matches(self, typed: Typed, known: Fraction) -> bool:
        # "Impossible" and "certain" are claims, not roundings.
        if {typed.value, known} & {0, 1}:
            return typed.value == known
        return super()._matches(typed, known)

    def _given(self, value: Real | str) -> Fraction:
        if not 0 <= (chance := super()._given(value)) <= 1:
            raise ValueError(f"A probability is between 0 and 1, not {shown(value)}.")
        return chance

    def _usual_tolerance(self) -> Fraction:
        return ROUNDING

    def _help(self) -> str:
        forms = "Type a fraction, a decimal or a percentage."
        if self.within == ROUNDING:
            return f"{forms} You may round to 2 decimal places, or to a whole percentage."
        points = trimmed(self.within * 100, 4)
        return f"{forms} Anything within {points} percentage point{'s' * (points != '1')} counts."

    def _short(self, value: Fraction, *, rounded: bool = False) -> str:
        if (rounded or self._estimate) and value not in (0, 1):
            return f"{trimmed(value * 100, 1)}%"
        return str(value)
