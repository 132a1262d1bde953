"""A race of totals: each roll moves the runner that wears its total one step."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import lcm

from ...arguments import ArgumentError
from ...chance.die import Die
from ...chance.sample_space import SampleSpace
from ...game.dice import Faces
from ...text import tr
from .odds import winning_chances

MOST_RUNNERS = 24

# A roll on the screen has faces. Of real dice, only the total is known.
Roll = Faces | int


class Track:
    """The runners that some dice can move."""

    def __init__(self, dice: tuple[Die, ...]) -> None:
        self.space = SampleSpace.roll(*dice)
        self.chances = self.space.distribution(lambda *faces: sum(faces))
        if not 2 <= len(self.chances) <= MOST_RUNNERS:
            raise ArgumentError(
                tr(
                    "A race has from 2 to {most} runners, but these dice would need {totals}.",
                    most=MOST_RUNNERS,
                    totals=len(self.chances),
                )
            )

    def rolls(self, finish: int, seed: str | None) -> list[Faces]:
        """Enough rolls to settle a race, however close it is."""
        return self.space.sample(len(self.chances) * finish, seed)

    def winners(self, finish: int, races: int, seed: str | None) -> Iterator[int]:
        """Who wins each of so many races."""
        longest = len(self.chances) * finish
        rolls = iter(self.space.sample(longest * races, seed))
        return (total_of(until_won(rolls, finish)[-1]) for _ in range(races))

    def winning_chances(self, finish: int) -> dict[int, Fraction]:
        """Each runner's exact chance to win."""
        out_of = lcm(*(chance.denominator for chance in self.chances.values()))
        ways = tuple(int(chance * out_of) for chance in self.chances.values())
        return dict(zip(self.chances, winning_chances(ways, finish), strict=True))


track_for = lru_cache(maxsize=8)(Track)


def total_of(roll: Roll) -> int:
    """The runner that `roll` moves."""
    return roll if isinstance(roll, int) else sum(roll)


def until_won(rolls: Iterable[Roll], finish: int) -> tuple[Roll, ...]:
    """`rolls`, as far as the one that wins the race."""
    steps: Counter[int] = Counter()
    counted = []
    for roll in rolls:
        counted.append(roll)
        steps[total_of(roll)] += 1
        if steps[total_of(roll)] == finish:
            break
    return tuple(counted)
