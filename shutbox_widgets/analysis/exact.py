"""Perfect play in whole numbers, so that no decision rests on rounding."""

from fractions import Fraction

from .goals import Goal, Measure, sign
from .sweep import exact_scale, sweep
from .tables import Array, Tables


class ExactCosts:
    """Every node's exact cost under perfect play for a goal.

    One integer holds all the goal's measures, as the digits of a number in a huge base. Means
    add digit by digit, and comparing two costs compares the goal first, then its tie-breakers.
    """

    def __init__(self, tables: Tables, goal: Goal) -> None:
        self._measures = goal.measures
        self._scale = exact_scale(tables)
        # Digits may be negative, so the base is over twice the largest.
        self._base = 2 * self._scale * tables.rules.penalty(tables.rules.tiles) + 1
        endings, shut = tables.penalties * 0, 0
        for measure in goal.measures:
            rewards, shut_reward = goal.rewards(tables, measure, object)
            unit = sign(measure) * self._scale
            endings = endings * self._base + rewards * unit
            shut = shut * self._base + shut_reward * unit
        self.costs = sweep(tables, endings, shut, moves_help=goal.moves_help)

    def read(self, cost: int, measure: Measure | None = None) -> Fraction:
        """One measure out of a cost; by default the goal's own."""
        measure = measure or self._measures[0]
        half = self._base // 2
        for _ in self._measures[self._measures.index(measure) :]:
            cost, digit = divmod(cost + half, self._base)
        return Fraction(sign(measure) * (digit - half), self._scale)

    def gaps(self, costs: Array, lower_costs: Array) -> Array:
        """How much worse each cost is for the goal itself: floats, and exactly 0 for a tie."""
        unit = self._base ** (len(self._measures) - 1)
        gaps: Array = (costs + unit // 2) // unit - (lower_costs + unit // 2) // unit
        return gaps / self._scale
