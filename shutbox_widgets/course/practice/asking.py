"""Questions from a right answer and its usual slips, less any slip that happens to be right."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...chance.die import ORDINARY
from ...chance.sample_space import SampleSpace
from ...game.rules import Move, Rules, Tiles
from ...text import tr
from ..questions.kinds import Choice, Question
from ..questions.number_questions import Number, Probability

# None means that this draw of numbers made a poor question, so another is drawn.
Maker = Callable[[Random], Question | None]

TWO_DICE = SampleSpace.roll(ORDINARY, ORDINARY)
_CLASSIC = Rules()


class Share(NamedTuple):
    """A fraction as it was counted, before any cancelling."""

    some: int
    of: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.some, self.of)

    @property
    def worked(self) -> str:
        """'6/36 = 1/6'."""
        return " = ".join(dict.fromkeys([str(self), str(self.value)]))

    def __str__(self) -> str:
        return f"{self.some}/{self.of}"


def share_of(chance: Fraction, outcomes: int) -> Share:
    """An exact chance as a count of equally likely outcomes."""
    return Share(int(chance * outcomes), outcomes)


def drawn(picture: str, *numbers: object) -> str:
    """A picture, as a lesson's words call for one."""
    return f"[{' '.join(map(str, [picture, *numbers]))}]"


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def added(numbers: Iterable[int]) -> str:
    """'1 + 3 + 4'."""
    return " + ".join(map(str, numbers))


def moves_making(open: Tiles, total: int) -> tuple[Move, ...]:
    """The classic game's moves for a roll of `total`."""
    return _CLASSIC.legal_moves(open, (total,))


def two_fair_dice() -> str:
    return tr("You roll two fair six-sided dice, one red and one white.")


def ask_chance(
    prompt: str, answer: Share, why: str, slips: Iterable[tuple[Share, str]]
) -> Question | None:
    """A probability to type."""
    chances = ((slip.value, feedback) for slip, feedback in slips if 0 < slip.some <= slip.of)
    wrong = _distinct(answer.value, chances)
    if not wrong or answer.value in (0, 1):
        return None
    return Probability(prompt, str(answer), wrong=wrong, why=why)


def ask_number(
    prompt: str, answer: int | Fraction, why: str, slips: Iterable[tuple[int | Fraction, str]]
) -> Question | None:
    """A number to type."""
    wrong = _distinct(answer, slips)
    return Number(prompt, answer, wrong=wrong, why=why) if wrong else None


def ask_to_tap(prompt: str, answer: int, why: str, slips: Iterable[tuple[int, str]]) -> Question:
    """A number to choose from among the first few slips, for children who do not type yet."""
    wrong = dict(list(_distinct(answer, slips).items())[:3])
    return Choice(prompt, sorted([answer, *wrong]), answer, wrong=wrong, why=why)


def _distinct(
    answer: int | Fraction, slips: Iterable[tuple[int | Fraction, str]]
) -> dict[int | Fraction, str]:
    wrong: dict[int | Fraction, str] = {}
    for slip, feedback in slips:
        if slip > 0 and slip != answer:
            wrong.setdefault(slip, feedback)
    return wrong
