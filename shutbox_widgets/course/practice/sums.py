"""Plain adding and taking away, where a number may be used twice."""

from random import Random

from ...text import marked, tr
from ..questions.kinds import Question
from .adding import BOND_STORIES, missing_part
from .asking import ask_to_tap, drawn, paragraphs

_PARTS = (marked("{have} and what make {total}?"), *BOND_STORIES[1:])
_DOUBLES = (
    marked("What is double {n}?"),
    marked("A ladybird has {n} on one wing and {n} on the other. How many spots is that?"),
)
_TAKINGS = (
    marked("What is {total} take away {gone}?"),
    marked("There are {total} birds on a wall. Then {gone} fly away. How many are left?"),
)


def bond_to(luck: Random, story: int, *, total: int) -> Question:
    """What goes with a number to make `total`?"""
    have = luck.randint(max(1, total - 12), total - 1)
    picture = drawn("counters", have, "?", total - have)
    prompt = paragraphs(picture, tr(_PARTS[story], have=have, total=total))
    return missing_part(luck, prompt, total, [have])


def to_five(luck: Random, story: int) -> Question:
    """Doubles, and bonds to 5."""
    if story >= len(_DOUBLES):
        return bond_to(luck, _bond_story(luck, story), total=5)
    n = luck.randint(1, 5)
    slips = [
        (n, tr("That is one lot of {n}. A double has two lots.", n=n)),
        (n + 2, tr("You added 2. A double is the same number again: {n} + {n}.", n=n)),
        *_miscounts(2 * n),
    ]
    luck.shuffle(slips)
    prompt = paragraphs(drawn("counters", n, n), tr(_DOUBLES[story], n=n))
    why = tr("A double is the same number twice: {sum}.", sum=f"{n} + {n} = {2 * n}")
    return ask_to_tap(prompt, 2 * n, why, slips)


def to_twenty(luck: Random, story: int) -> Question:
    """Bonds to 20, and taking away."""
    if story >= len(_TAKINGS):
        return bond_to(luck, _bond_story(luck, story), total=20)
    total, gone = luck.randint(10, 20), luck.randint(2, 9)
    left = total - gone
    slips = [
        (total + gone, tr("You added. Taking away leaves fewer than {total}.", total=total)),
        (gone, tr("That is how many go. Count those that are left.")),
        *_miscounts(left),
    ]
    luck.shuffle(slips)
    why = paragraphs(
        drawn("counters", left, "?", gone),
        tr(
            "Count back from {total}: {steps}. So {sum}.",
            total=total,
            steps=", ".join(map(str, range(total - 1, left - 1, -1))),
            sum=f"{total} − {gone} = {left}",
        ),
    )
    prompt = paragraphs(drawn("counters", total), tr(_TAKINGS[story], total=total, gone=gone))
    return ask_to_tap(prompt, left, why, slips)


def _miscounts(answer: int) -> list[tuple[int, str]]:
    return [(answer + off, tr("Nearly. Touch each counter as you count.")) for off in (-1, 1)]


def _bond_story(luck: Random, story: int) -> int:
    """A level's last two stories share the four about bonds, and never tell the same one."""
    return story - luck.choice((0, 2))
