"""The topics and their levels, and the sets of questions that a seed gives."""

from functools import partial
from random import Random
from typing import NamedTuple

from ...text import marked
from ..questions.kinds import Question, TilePick
from . import adding, bags, combined, means, two_dice
from .asking import Maker

LEVELS = range(1, 4)
SET_SIZE = 10


class Topic(NamedTuple):
    name: str
    levels: tuple[Maker, Maker, Maker]
    young: bool = False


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
        marked("Not, and, or"), (combined.not_event, combined.and_event, combined.or_event)
    ),
    "draws": Topic(
        marked("Tiles from a bag"),
        (
            partial(bags.draw, count=1, replace=False),
            partial(bags.draw, count=2, replace=True),
            partial(bags.draw, count=2, replace=False),
        ),
    ),
    "counting": Topic(
        marked("Counting without listing"),
        (bags.product_rule, partial(bags.pick, ordered=True), partial(bags.pick, ordered=False)),
    ),
    "means": Topic(
        marked("Expected penalty"),
        (
            partial(means.mean_penalty, dice=2, open=range(1, 2), tiles=range(2, 13)),
            partial(means.mean_penalty, dice=1, open=range(2, 3), tiles=range(1, 7)),
            partial(means.mean_penalty, dice=2, open=range(2, 4), tiles=range(1, 10)),
        ),
    ),
    "conditional": Topic(
        marked("Conditional probability"),
        (
            partial(combined.given, one_row=True),
            partial(combined.given, one_row=False),
            combined.independence,
        ),
    ),
}


def question_set(topic: str, level: int, seed: str, number: int) -> list[Question]:
    """Set `number`, from 0, of a seed's questions. It is the same in every language.

    No question comes twice in a set, so every level must be able to make at least a set's worth.
    """
    make, luck = TOPICS[topic].levels[level - 1], Random(f"{topic}/{level}/{seed}/{number}")
    questions: list[Question] = []
    seen: list[object] = []
    while len(questions) < SET_SIZE:
        if question := make(luck):
            asked = question.prompt, question.shut if isinstance(question, TilePick) else ()
            if asked not in seen:
                questions.append(question)
                seen.append(asked)
    return questions
