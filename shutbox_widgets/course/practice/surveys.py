"""Not, and, or, given and independence, for people counted in a Venn diagram."""

from random import Random
from typing import Literal, NamedTuple

from ...text import marked, tr
from ..questions.kinds import Question
from .asking import Share, ask_chance, chance_of, drawn, paragraphs
from .combined import RELATIONS, ask_relation

Event = Literal["not", "and", "or", "A given B", "B given A"]

_STORIES = {
    1: marked("In a club, **A** is playing football and **B** is singing in the choir."),
    2: marked("In a street, **A** is having a cat and **B** is having a dog."),
    3: marked("At a café, **A** is ordering a drink and **B** is ordering a cake."),
}


class _Survey(NamedTuple):
    only_a: int
    both: int
    only_b: int
    neither: int

    @property
    def a(self) -> int:
        return self.only_a + self.both

    @property
    def b(self) -> int:
        return self.only_b + self.both

    def prompt(self, story: int, asked: str) -> str:
        picked = tr("The diagram counts the people. One is picked at random.")
        return paragraphs(drawn("venn", *self), f"{tr(_STORIES[story])} {picked}", asked)


def chance(luck: Random, story: int, *, event: Event) -> Question | None:
    """The chance of one event made of A and B."""
    survey = _Survey(*(luck.randint(1, 12) for _ in range(4)))
    a, b, both, size = survey.a, survey.b, survey.both, sum(survey)
    overlap = Share(both, size), tr("That is the chance of A and B both.")
    union = Share(a + b - both, size), tr("That is the chance of A or B or both.")
    if event == "not":
        name, answer = tr("not A"), Share(size - a, size)
        slips = [
            (Share(a, size), tr("That is the chance that A does happen. Take it away from 1.")),
            (Share(survey.neither, size), tr("Those who are only in B are not in A either.")),
            (Share(survey.only_b, size), tr("Count those outside both circles too.")),
        ]
    elif event == "and":
        name, answer = tr("both A and B"), overlap[0]
        slips = [
            union,
            (Share(both, size - survey.neither), tr("Count those outside both circles too.")),
            (Share(a * b, size**2), tr("Multiplying works only for independent events.")),
        ]
    elif event == "or":
        name, answer = tr("A or B or both"), union[0]
        slips = [
            (Share(a + b, size), tr("You have counted those in both circles twice.")),
            (Share(a + b - 2 * both, size), tr("Those in both circles count too, once each.")),
            overlap,
        ]
    else:
        (asked, among), (known, within) = [("A", a), ("B", b)][:: 1 if event[0] == "A" else -1]
        name, answer = tr("{asked}, given {known}", asked=asked, known=known), Share(both, within)
        start = tr("You know that the person is in {known}. Count only that circle.", known=known)
        slips = [(Share(both, among), start), overlap, (Share(among, size), start)]
    why = tr(
        "The person is one of {all}, and the number who fit is {some}. So it is {chance}.",
        all=answer.of,
        some=answer.some,
        chance=answer.worked,
    )
    return ask_chance(survey.prompt(story, chance_of(story, name)), answer, why, slips)


def relation(luck: Random, story: int) -> Question | None:
    """Are A and B independent, exclusive or neither? Each is as often the answer."""
    wanted = luck.choice(RELATIONS)
    while True:
        both = 0 if wanted == "exclusive" else luck.randint(1, 12)
        survey = _Survey(luck.randint(1, 12), both, luck.randint(1, 12), luck.randint(1, 12))
        before, after = Share(survey.a, sum(survey)), Share(both, survey.b)
        if (before.value == after.value) == (wanted == "independent"):
            break
    return ask_relation(
        survey.prompt(story, tr("Which describes the events A and B?")),
        wanted,
        tr(
            "The probability of A is {before}. Among those in B it is {after}.",
            before=before.worked,
            after=after.worked,
        ),
        exclusive=tr("Exclusive events never happen together. Is anyone in both circles?"),
        neither=tr("Check both: is anyone in A and B, and does B change the chance of A?"),
    )
