"""Questions that are answered by typing a number or a probability."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ...arguments import ArgumentError, shown
from ...text import ENGLISH, current_language, decimal, percent, speaking, tr, tr_plural
from .cards import TypedForm
from .kinds import Mark, Question, Real, mistakes_in
from .numerals import Typed, Unreadable
from .typed import LONGEST_ANSWER, Contradiction, ask_which, read_number, readings

# Two decimal places, which is a whole percentage, are always enough.
ENOUGH_PLACES = 2
# Nobody can be asked for an exact fraction finer than two rolls of two dice give.
_FINEST = 36**2
_NEAR_ENOUGH = Fraction(1, 100)
# Babel cannot write many more digits than these.
_LARGEST = 10**24


class Number(Question):
    """A fraction must be exact, and a decimal right in every digit, unless `within` is given."""

    kind = "number"
    _PLACES_SHOWN = 2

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
        self.within = None if within is None else self._given(within)
        if self.within and self.within < 0:
            raise ArgumentError(
                tr("within cannot be negative, but it is {value}.", value=shown(within))
            )
        self._estimate = within is not None or self.answer.denominator > _FINEST
        self._written = read_number(answer) if isinstance(answer, str) else Typed(self.answer)
        self._uncancelled = _fraction_in(answer)
        # Each known value, with the fraction that its author wrote for it.
        self._known = {self.answer: ""}
        self.given = {self._given(it): it for it in (answer, *dict(mistakes_in(wrong)))}
        for each, feedback in mistakes_in(wrong):
            value = self._given(each)
            right = self._matches(Typed(value), self.answer)
            self._known[value] = _fraction_in(each)
            self._add_wrong(self._as_known(value, feedback), right=right)

    @property
    def answer_label(self) -> str:
        """'6/36 = 1/6, about 16.7%'."""
        brief = self._short(self.answer, rounded=True)
        exact = (self.answer * 10**self._PLACES_SHOWN).denominator == 1
        if self._written.places or not 1 < self.answer.denominator <= _FINEST:
            return brief if exact else tr("about {number}", number=brief)
        forms = [self._uncancelled, str(self.answer), brief * exact]
        equal = " = ".join(dict.fromkeys(filter(None, forms)))
        return equal if exact else tr("{fraction}, about {number}", fraction=equal, number=brief)

    @property
    def tolerance(self) -> str:
        """How near is near enough, for whoever marks on paper."""
        if not self.within:
            return ""
        return tr("to within {margin}", margin=self._short(self.within, rounded=True))

    def form(self) -> TypedForm:
        return {"kind": "typed", "help": self._help(), "longest": LONGEST_ANSWER}

    def mark(self, response: str) -> Mark:
        return self.mark_in(current_language(), response)

    def mark_in(self, language: str, response: str) -> Mark:
        try:
            own, foreign = readings(response, language)
        except Contradiction as contradiction:
            return Mark(response.strip(), False, str(contradiction), "contradiction")
        if self._counts_percent() and "%" in response:
            own += readings(response.replace("%", ""), language).own
        if self._has_answer(foreign) and not self._has_answer(own):
            ask_which(response)
        meanings = self._possible(own, response)
        matches = [
            (known != self.answer, abs(typed.value - known), known)
            for typed in meanings
            for known in self._known
            if self._matches(typed, known)
        ]
        typed = meanings[0]
        if matches:
            mark = self._as_known(min(matches)[2])
            mark = self.wrong.get(mark.id, mark)
            # The class should see the spread of its guesses, not the figures that they were near.
            spread = self.predict and self._estimate
            return self._as_typed(typed, mark.right, mark.feedback) if spread else mark
        if any(each.places and each.value and each.fits(self.answer) for each in meanings):
            if self.predict:
                return self._as_typed(typed, True)
            raise Unreadable(tr("Nearly. Give more digits, or a fraction."))
        close = self.answer.denominator > 1 and not self.within and _nearly(typed, self.answer)
        return self._as_typed(typed, False, tr("Very close. Check your rounding.") * close)

    def require_readable(self, response: str) -> None:
        with suppress(Contradiction):
            own, foreign = readings(response, current_language())
            if own[0].value > foreign[0].value:
                ask_which(response)
            self._possible(own, response)

    def _wrong_label(self, id: str) -> str:
        return self._as_known(Fraction(id)).label

    def _counts_percent(self) -> bool:
        """Whether the answer is a number of per cent, such as 25, to which a pupil may add %."""
        asked = re.search("(?i)per ?cent|por ?c[ie]{1,2}nt", (self.original or self).prompt)
        return bool(asked) and self.kind == "number" and "%" not in str(self.given[self.answer])

    def _has_answer(self, meanings: list[Typed]) -> bool:
        return any(self._matches(typed, self.answer) for typed in meanings)

    def _possible(self, meanings: list[Typed], text: str) -> list[Typed]:
        if abs(meanings[0].value) > _LARGEST > abs(self.answer):
            raise Unreadable(tr("That number has too many digits."))
        return meanings

    def _matches(self, typed: Typed, known: Fraction) -> bool:
        gap = abs(typed.value - known)
        if self.within is not None:
            return gap <= self.within
        if known == self.answer and _is_rounded(self._written) and self._written.fits(typed.value):
            return True
        if typed.places is None:
            return gap <= abs(known) * _NEAR_ENOUGH * (known.denominator > _FINEST)
        return not gap or (typed.places >= ENOUGH_PLACES and typed.fits(known))

    def _as_known(self, value: Fraction, feedback: str = "") -> Mark:
        rounded = bool(self._written.places)
        label = self._known[value] or self._short(value, rounded=rounded)
        return Mark(label, value == self.answer, feedback, str(value))

    def _as_typed(self, typed: Typed, right: bool, feedback: str = "") -> Mark:
        rounded = typed.places is not None
        with speaking(ENGLISH):
            id = self._short(typed.value, rounded=rounded)
        return Mark(self._short(typed.value, rounded=rounded), right, feedback, id)

    def _given(self, value: Real | str) -> Fraction:
        if isinstance(value, str):
            return read_number(value).value
        if isinstance(value, bool) or not hasattr(value, "__float__") or not math.isfinite(value):
            raise ArgumentError(tr("Expected a number, not {value}.", value=shown(value)))
        # The float 1 / 6 is meant as the fraction.
        return Fraction(value).limit_denominator(10**12 if isinstance(value, Fraction) else 10**6)

    def _help(self) -> str:
        if self.within:
            return tr("Anything within {margin} counts.", margin=decimal(self.within, 6))
        whole = self.answer.denominator == 1 or self.within is not None
        return "" if whole else tr("Type a fraction, or a decimal to 2 places.")

    def _short(self, value: Fraction, *, rounded: bool = False) -> str:
        brief = rounded or self._estimate or value.denominator == 1
        return decimal(value, self._PLACES_SHOWN) if brief else str(value)


class Probability(Number):
    """A number from 0 to 1, as a fraction, a decimal, a percentage or "1 in 6"."""

    kind = "probability"
    _PLACES_SHOWN = 3

    def _possible(self, meanings: list[Typed], text: str) -> list[Typed]:
        if chances := [typed for typed in meanings if 0 <= typed.value <= 1]:
            return chances
        if any(1 < typed.value <= 100 for typed in meanings) and not {"%", "/"} & set(text):
            raise Unreadable(tr("A probability is at most 1. For a percentage, add the % sign."))
        raise Unreadable(tr("A probability is between 0 and 1."))

    def _matches(self, typed: Typed, known: Fraction) -> bool:
        # "Impossible" and "certain" are claims, not roundings.
        if {typed.value, known} & {0, 1}:
            return typed.value == known
        return super()._matches(typed, known)

    def _given(self, value: Real | str) -> Fraction:
        if not 0 <= (chance := super()._given(value)) <= 1:
            raise ArgumentError(
                tr("A probability is between 0 and 1, not {value}.", value=shown(value))
            )
        return chance

    def _help(self) -> str:
        forms = tr("Type a fraction, a decimal or a percentage.")
        if self.within is None:
            return f"{forms} {tr('You may round to 2 decimal places, or to a whole percentage.')}"
        margin = tr_plural(
            "Anything within {points} percentage point counts.",
            "Anything within {points} percentage points counts.",
            1 if self.within * 100 == 1 else 2,
            points=decimal(self.within * 100, 4),
        )
        return f"{forms} {margin}"

    def _short(self, value: Fraction, *, rounded: bool = False) -> str:
        return percent(value) if (rounded or self._estimate) and 0 < value < 1 else str(value)


def _fraction_in(written: object) -> str:
    return written.strip() if isinstance(written, str) and "/" in written else ""


def _is_rounded(written: Typed) -> bool:
    """An author's 4.11 stands for all that rounds to it, but their 0.25 is a quarter."""
    return (written.places or 0) >= ENOUGH_PLACES and written.value.denominator > 20


def _nearly(typed: Typed, exact: Fraction) -> bool:
    """Whether only the last digit is out, and by one."""
    places = max(typed.places or 0, ENOUGH_PLACES)
    return typed.places is not None and abs(typed.value - exact) * 10**places <= 1
