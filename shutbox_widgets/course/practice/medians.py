"""The middle and the spread of some numbers, from a list or from a box plot."""

from fractions import Fraction
from random import Random

from ...text import decimal, listed, marked, tr
from ..questions.kinds import Question
from .asking import ask_number, drawn, paragraphs

_DATA = (
    marked("These are the penalties in some games."),
    marked("These are the minutes that pupils take to get to school."),
    marked("These are the ages of the people on a bus."),
    marked("These are the points that a team scored in its matches."),
)


def median(luck: Random, story: int) -> Question | None:
    """Of five to eight numbers, in no order."""
    scores = luck.sample(range(2, 46), luck.randint(5, 8))
    answer = _middle(ordered := sorted(scores))
    slips: list[tuple[int | Fraction, str]] = [
        (_middle(scores), tr("Put the numbers in order first.")),
        (Fraction(sum(scores), len(scores)), tr("That is the mean. The median is in the middle.")),
        (ordered[-1] - ordered[0], _is_range()),
    ]
    if len(scores) % 2 == 0:
        halfway = tr("Two numbers are in the middle. Go halfway between them.")
        slips += [(ordered[len(scores) // 2 - back], halfway) for back in (0, 1)]
    why = tr(
        "In order, they are {numbers}. The middle is at {median}.",
        numbers=listed(ordered),
        median=decimal(answer),
    )
    prompt = paragraphs(tr(_DATA[story]), listed(scores), tr("Find the median."))
    return ask_number(prompt, answer, why, slips)


def spread(luck: Random, story: int) -> Question | None:
    """The interquartile range of 7 or 11 numbers, whose quartiles are two of them."""
    scores = luck.sample(range(2, 46), luck.choice((7, 11)))
    ordered, at = sorted(scores), len(scores) // 4
    lower, upper = ordered[at], ordered[-1 - at]
    slips: list[tuple[int | Fraction, str]] = [
        (ordered[-1] - ordered[0], _is_range()),
        (upper, _is_upper_quartile()),
        (_middle(ordered), _is_median()),
        (abs(scores[at] - scores[-1 - at]), tr("Put the numbers in order first.")),
    ]
    why = tr(
        "In order, they are {numbers}. The quartiles are the middles of the two halves: {sum}.",
        numbers=listed(ordered),
        sum=f"{upper} − {lower} = {upper - lower}",
    )
    prompt = paragraphs(tr(_DATA[story]), listed(scores), tr("Find the interquartile range."))
    return ask_number(prompt, upper - lower, why, slips)


def box_plot(luck: Random, story: int) -> Question | None:
    """One figure to read from a box plot."""
    least, lower, middle, upper, most = five = sorted(luck.sample(range(5, 50, 5), 5))
    slips: list[tuple[int | Fraction, str]] = [
        (most - least, _is_range()),
        (middle, _is_median()),
        (upper, _is_upper_quartile()),
        (upper - lower, tr("That is the length of the box.")),
    ]
    if luck.random() < 0.5:
        asked, answer = tr("Find the median."), middle
        why = tr("The line inside the box is at the median, {median}.", median=middle)
    else:
        asked, answer = tr("Find the interquartile range."), upper - lower
        why = tr("It is the length of the box: {sum}.", sum=f"{upper} − {lower} = {answer}")
    prompt = paragraphs(tr(_DATA[story]), drawn("boxes", *five), asked)
    return ask_number(prompt, answer, why, slips)


def _middle(scores: list[int]) -> Fraction:
    return Fraction(scores[len(scores) // 2] + scores[(len(scores) - 1) // 2], 2)


def _is_range() -> str:
    return tr("That is the range, from the smallest to the largest.")


def _is_median() -> str:
    return tr("That is the median, which says nothing of the spread.")


def _is_upper_quartile() -> str:
    return tr("That is the upper quartile.")
