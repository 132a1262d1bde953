"""Chances that cannot be worked out, but only estimated from trials."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from ...text import decimal, marked, number, tr
from ..questions.kinds import Choice, Question
from .asking import Share, ask_number, ask_probability, paragraphs, table


class _Study(NamedTuple):
    found: str
    event: str
    expect: str


_STUDIES = (
    _Study(
        marked("A drawing pin is dropped {trials} times. It lands point up {hits} times."),
        marked("the pin landing point up"),
        marked("How many times would you expect it to land point up in {more} drops?"),
    ),
    _Study(
        marked("In a survey of {trials} pupils, picked at random, {hits} walk to school."),
        marked("a pupil walking to school"),
        marked("The school has {more} pupils. About how many of them walk?"),
    ),
    _Study(
        marked("A town keeps a record of {trials} days. It rains on {hits} of them."),
        marked("rain on a day picked at random"),
        marked("On how many of {more} such days would you expect rain?"),
    ),
    _Study(
        marked("A gardener sows {trials} seeds, and {hits} of them grow."),
        marked("a seed growing"),
        marked("If {more} of these seeds are sown, how many should the gardener expect to grow?"),
    ),
)


def relative(luck: Random, story: int) -> Question | None:
    """An estimate from one set of trials."""
    study, seen = _STUDIES[story], _observed(luck)
    hits, trials = seen
    prompt = paragraphs(
        tr(study.found, trials=trials, hits=hits),
        tr("Estimate the probability of {event}.", event=tr(study.event)),
    )
    slips = [
        (1 - seen.value, tr("That is the chance of the opposite.")),
        (Fraction(1, 2), _not_even()),
        (Fraction(hits, trials - hits), tr("Divide by all the trials, not by the rest of them.")),
        (Fraction(hits, 100), tr("There were {trials} trials, not 100.", trials=trials)),
    ]
    return ask_probability(prompt, seen, _relative_frequency(seen), slips)


def expected(luck: Random, story: int) -> Question | None:
    """How many to expect in more trials."""
    study, seen, more = _STUDIES[story], _observed(luck), luck.choice((300, 400, 500, 600, 1000))
    answer = seen.value * more
    slips: list[tuple[int | Fraction, str]] = [
        (seen.some, tr("That is for {trials} trials. Scale it up.", trials=seen.of)),
        (more - answer, tr("That is how often you would expect the opposite.")),
        (more // 2, _not_even()),
        (seen.value, tr("That is the chance. How many trials does it make?")),
        (more - seen.of + seen.some, tr("Keep the same share: multiply, instead of adding.")),
    ]
    working = tr(
        "So expect about {product}. The real count will seldom be exactly that.",
        product=f"{decimal(seen.value)} × {number(more)} = {answer}",
    )
    prompt = paragraphs(
        tr(study.found, trials=seen.of, hits=seen.some), tr(study.expect, more=number(more))
    )
    return ask_number(prompt, answer, paragraphs(_relative_frequency(seen), working), slips)


def best_estimate(luck: Random, story: int) -> Question | None:
    """The estimate from the most trials, which is everyone's together if that is on offer."""
    chance = luck.choice((0.3, 0.4, 0.6, 0.7))
    samples = {
        name: Share(sum(luck.random() < chance for _ in range(size)), size)
        for name, size in zip("ABC", luck.sample((10, 20, 40, 50, 100, 200), 3), strict=True)
    }
    hits, trials = zip(*samples.values(), strict=True)
    offered = list(samples.values()) + [Share(sum(hits), sum(trials))] * luck.choice((0, 1))
    offered.append(Share(1, 2))
    if len({each.value for each in offered}) < len(offered):
        return None
    luck.shuffle(offered)
    best = max(offered, key=lambda each: each.of)
    fewer = tr("Another estimate rests on more trials, so luck sways it less.")
    prompt = paragraphs(
        tr(
            "Three groups collect results, to estimate the probability of {event}.",
            event=tr(_STUDIES[story].event),
        ),
        table([tr("Group"), *samples], [tr("Trials"), *trials], [tr("Times it happened"), *hits]),
        tr("Which of these is the best estimate?"),
    )
    why = tr(
        "Of these estimates, {best} rests on the most trials. "
        "More trials tend to come closer to the true chance.",
        best=best,
    )
    wrong = {each: _not_even() if each.of == 2 else fewer for each in offered if each != best}
    return Choice(prompt, offered, best, wrong=wrong, why=why)


def _observed(luck: Random) -> Share:
    """Trials whose relative frequency is a whole percentage, from 10 to 90."""
    trials = luck.choice((20, 25, 50, 100, 200))
    return Share(
        luck.choice([n for n in range(10, 91) if n * trials % 100 == 0]) * trials // 100, trials
    )


def _relative_frequency(seen: Share) -> str:
    return tr(
        "The relative frequency is how often it happened, out of all the trials: {quotient}.",
        quotient=f"{seen} = {decimal(seen.value)}",
    )


def _not_even() -> str:
    return tr("Two results need not be equally likely. Use what the trials found.")
