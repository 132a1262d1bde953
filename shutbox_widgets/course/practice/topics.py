"""The topics and their levels, and the sets of questions that a seed gives."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from ...text import marked
from ..questions.kinds import Question, TilePick
from . import (
    adding,
    bags,
    combined,
    everyday,
    frequency,
    means,
    medians,
    single,
    sums,
    surveys,
    two_dice,
)
from .asking import STORIES, Maker
from .editions import is_newest

LEVELS = range(1, 4)
SET_SIZE = 10


class Topic(NamedTuple):
    name: str
    levels: tuple[Maker, Maker, Maker]
    young: bool = False
    in_first_edition: bool = True


def _either(
    first: Callable[..., Question | None], rest: Callable[..., Question | None], **fixed: object
) -> Maker:
    """A level whose `first` story has a function of its own."""
    return lambda luck, story: rest(luck, story, **fixed) if story else first(luck, **fixed)


TOPICS = {
    "bonds": Topic(
        marked("Number bonds"),
        (
            partial(adding.bond, totals=range(3, 8), parts=2, counters=True),
            partial(adding.bond, totals=range(7, 13), parts=2, counters=False),
            partial(adding.bond, totals=range(6, 13), parts=3, counters=False),
        ),
        young=True,
    ),
    "sums": Topic(
        marked("Adding and taking away"),
        (sums.to_five, partial(sums.bond_to, total=10), sums.to_twenty),
        young=True,
        in_first_edition=False,
    ),
    "moves": Topic(
        marked("Making a roll"),
        (
            partial(adding.move, tiles=6, open=4, fewest=1),
            partial(adding.move, tiles=9, open=5, fewest=2),
            partial(adding.move, tiles=9, open=5, fewest=3),
        ),
        young=True,
    ),
    "ways": Topic(
        marked("Finding every way"),
        (
            partial(adding.ways, open=7, totals=range(5, 13), pairs_only=True),
            partial(adding.ways, open=6, totals=range(5, 11), pairs_only=False),
            partial(adding.ways, open=8, totals=range(9, 13), pairs_only=False),
        ),
    ),
    "scale": Topic(
        marked("The probability scale"),
        (single.in_words, single.on_the_scale, single.in_order),
        in_first_edition=False,
    ),
    "single": Topic(
        marked("Spinners, bags and one die"),
        (single.one_event, single.not_or_unequal, single.missing_chance),
        in_first_edition=False,
    ),
    "frequency": Topic(
        marked("Relative and expected frequency"),
        (frequency.relative, frequency.expected, frequency.best_estimate),
        in_first_edition=False,
    ),
    "totals": Topic(
        marked("Chances with two dice"),
        (two_dice.one_total, two_dice.several_totals, two_dice.other_result),
    ),
    "survival": Topic(
        marked("The chance of a move"),
        (
            partial(two_dice.survive, open=range(2, 3), highest=9),
            partial(two_dice.survive, open=range(3, 5), highest=9),
            two_dice.one_die_or_two,
        ),
    ),
    "events": Topic(
        marked("Not, and, or"),
        (
            _either(combined.not_event, partial(surveys.chance, event="not")),
            _either(combined.and_event, partial(surveys.chance, event="and")),
            _either(combined.or_event, partial(surveys.chance, event="or")),
        ),
    ),
    "medians": Topic(
        marked("Medians and box plots"),
        (medians.median, medians.spread, medians.box_plot),
        in_first_edition=False,
    ),
    "draws": Topic(
        marked("Tiles from a bag"),
        (
            _either(bags.draw, everyday.draw, count=1, replace=False),
            _either(bags.draw, everyday.draw, count=2, replace=True),
            _either(bags.draw, everyday.draw, count=2, replace=False),
        ),
    ),
    "counting": Topic(
        marked("Counting without listing"),
        (
            _either(bags.product_rule, everyday.product_rule),
            _either(bags.pick, everyday.pick, ordered=True),
            _either(bags.pick, everyday.pick, ordered=False),
        ),
    ),
    "means": Topic(
        marked("Expected penalty"),
        (
            _either(
                partial(means.mean_penalty, dice=2, open=range(1, 2), tiles=range(2, 13)),
                partial(everyday.mean, outcomes=2),
            ),
            _either(
                partial(means.mean_penalty, dice=1, open=range(2, 3), tiles=range(1, 7)),
                partial(everyday.mean, outcomes=3),
            ),
            _either(
                partial(means.mean_penalty, dice=2, open=range(2, 4), tiles=range(1, 10)),
                partial(everyday.mean, outcomes=4),
            ),
        ),
    ),
    "conditional": Topic(
        marked("Conditional probability"),
        (
            _either(
                partial(combined.given, one_row=True), partial(surveys.chance, event="A given B")
            ),
            _either(
                partial(combined.given, one_row=False), partial(surveys.chance, event="B given A")
            ),
            _either(combined.independence, surveys.relation),
        ),
    ),
}


def question_set(topic: str, level: int, seed: str, number: int) -> list[Question]:
    """Set `number`, from 0, of a seed's questions. It is the same in every language and release.

    No question comes twice in a set, so every story must be able to make enough.
    """
    make, luck = TOPICS[topic].levels[level - 1], Random(f"{topic}/{level}/{seed}/{number}")
    stories = [0] * SET_SIZE
    if is_varied(topic, seed):
        # Each round has every story once, so the start of a set is as varied as the whole.
        stories = [story for _ in range(3) for story in luck.sample(STORIES, len(STORIES))]
    questions: dict[object, Question] = {}
    while len(questions) < SET_SIZE:
        if question := make(luck, stories[len(questions)]):
            questions.setdefault(what_it_asks(question), question)
    return list(questions.values())


def what_it_asks(question: Question) -> object:
    """The same for two questions only if one repeats the other."""
    return question.prompt, question.shut if isinstance(question, TilePick) else ()


def is_varied(topic: str, seed: str) -> bool:
    """Whether a seed tells all of a topic's stories, and none over three times in a set."""
    return is_newest(seed) or not TOPICS[topic].in_first_edition
