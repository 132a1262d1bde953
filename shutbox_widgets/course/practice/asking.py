"""Questions from a right answer and its usual slips, less any slip that happens to be right."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...chance.die import ORDINARY
from ...chance.sample_space import SampleSpace
from ...game.rules import Move, Rules, Tiles
from ...text import marked, tr
from ..questions.kinds import Choice, Question
from ..questions.number_questions import Number, Probability

# Every level can be told as each of four stories. The first is the first edition's.
STORIES = range(4)
# From luck and a story. None means that the numbers made a poor question, so others are drawn.
Maker = Callable[[Random, int], Question | None]

TWO_DICE = SampleSpace.roll(ORDINARY, ORDINARY)
_CLASSIC = Rules()
_CHANCE_OF = (
    marked("What is the probability of {event}?"),
    marked("Find the probability of {event}."),
    marked("Give the probability of {event}."),
    marked("Work out the probability of {event}."),
)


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


def added(numbers: Iterable[object]) -> str:
    """'1 + 3 + 4'."""
    return " + ".join(map(str, numbers))


def multiplied(factors: Iterable[int]) -> str:
    return " × ".join(map(str, factors))


def table(heading: Sequence[object], *rows: Sequence[object]) -> str:
    """A table in Markdown."""
    first, *rest = (f"| {' | '.join(map(str, line))} |" for line in (heading, *rows))
    return "\n".join([first, "|---" * len(heading) + "|", *rest])


def chance_of(story: int, event: str) -> str:
    """How this story asks for a probability."""
    return tr(_CHANCE_OF[story], event=event)


def moves_making(open: Tiles, total: int) -> tuple[Move, ...]:
    """The classic game's moves for a roll of `total`."""
    return _CLASSIC.legal_moves(open, (total,))


def two_fair_dice() -> str:
    return tr("You roll two fair six-sided dice, one red and one white.")


def ask_chance(
    prompt: str, answer: Share, why: str, slips: Iterable[tuple[Share, str]]
) -> Question | None:
    """A probability to type, which was found by counting."""
    chances = ((slip.value, feedback) for slip, feedback in slips if slip.of)
    return ask_probability(prompt, answer, why, chances)


def ask_probability(
    prompt: str, answer: Share | Fraction, why: str, slips: Iterable[tuple[Fraction, str]]
) -> Question | None:
    """A probability to type."""
    value = Fraction(str(answer))
    wrong = _distinct(value, (slip for slip in slips if slip[0] <= 1))
    if not wrong or value in (0, 1):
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
