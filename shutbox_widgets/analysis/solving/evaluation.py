"""The exact odds of any strategy."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Generic, TypeVar

from ...arguments import comparable
from ...chance.quartiles import Distributed
from ...formats.frames import frame
from ...game.rules import Rules, checked_rules
from ...game.turn import checked_dice
from ..pacing.slices import Work, finish, paced
from .custom import Chooser, as_strategy
from .nodes import SHUT
from .plan import Plan, planning, require_consistent
from .strategy import Strategy

if TYPE_CHECKING:
    from pandas import DataFrame


Number = TypeVar("Number", float, Fraction)


@dataclass(frozen=True, repr=False)
class Odds(Distributed, Generic[Number]):
    """How a strategy's turns end. `distribution` maps each possible penalty to its chance."""

    rules: Rules
    name: str
    shut_chance: Number
    mean: Number
    distribution: dict[int, Number]
    _plan: Plan = field(compare=False)

    @property
    def stdev(self) -> float:
        """The standard deviation of the penalty."""
        # Measured from the lowest penalty, so that huge digit scores do not swamp their spread.
        lowest = min(self.distribution)
        gaps = [(penalty - lowest, chance) for penalty, chance in self.distribution.items()]
        mean = math.fsum(gap * chance for gap, chance in gaps)
        return math.sqrt(math.fsum((gap - mean) ** 2 * chance for gap, chance in gaps))

    def at_most(self, penalty: int) -> Number:
        """The chance of this penalty or a lower one."""
        penalty = comparable("penalty", penalty)
        chances = (chance for score, chance in self.distribution.items() if score <= penalty)
        return min(sum(chances, type(self.mean)(0)), type(self.mean)(1))

    def exact(self) -> "Odds[Fraction]":
        """The same odds as exact fractions."""
        visits, scale = finish(self._plan.exact_visits(), self.rules)
        weights = self._plan.graph.by_penalty(visits)
        return Odds(
            self.rules,
            self.name,
            Fraction(visits[SHUT], scale),
            Fraction(sum(penalty * weight for penalty, weight in weights.items()), scale),
            {penalty: Fraction(weight, scale) for penalty, weight in weights.items()},
            self._plan,
        )

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each penalty."""
        return frame(("penalty", "chance"), self.distribution.items())

    def _weights(self) -> Mapping[int, Number]:
        return self.distribution

    def __repr__(self) -> str:
        return (
            f"<Odds: {self.name} shuts the box {float(self.shut_chance):.2%} of the time, "
            f"mean penalty {float(self.mean):.2f} ({self.rules.label})>"
        )


def evaluate(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    *,
    open: Iterable[int] | None = None,
    dice: int | None = None,
) -> Odds[float]:
    """The odds of a strategy, worked out over every way that a turn can go.

    `dice` can fix the number of dice until the first move. A function must choose from the open
    tiles and the roll alone.

    >>> sb.evaluate(sb.Rules(), sb.strategies.highest_first, open={7}).exact().distribution
    {0: Fraction(1, 6), 7: Fraction(5, 6)}
    """
    rules = checked_rules(rules)
    return finish(evaluating(rules, strategy, open=open, dice=dice), rules)


def evaluating(
    rules: Rules | None,
    strategy: Strategy | Chooser,
    *,
    open: Iterable[int] | None = None,
    dice: int | None = None,
) -> Work[Odds[float]]:
    """`evaluate` a slice at a time."""
    rules, player = checked_rules(rules), as_strategy(strategy)
    start = rules.position(open)
    if dice is not None:
        dice = checked_dice(rules.dice_choices(start), dice)
    require_consistent(rules, player, start)
    plan = yield from paced(planning(rules, player, start, dice))
    chances = plan.graph.by_penalty(plan.visits)
    distribution = {penalty: min(chance, 1.0) for penalty, chance in chances.items()}
    mean = math.fsum(penalty * chance for penalty, chance in distribution.items())
    return Odds(rules, player.name, float(plan.visits[SHUT]), mean, distribution, plan)
