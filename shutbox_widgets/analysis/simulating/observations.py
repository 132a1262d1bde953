"""What simulated turns showed, and how far to trust it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from ...arguments import comparable
from ...chance.quartiles import Distributed
from ...formats.frames import frame
from ...game.rules import Rules
from ...text import tr_plural

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, repr=False)
class Simulation(Distributed):
    """One strategy's simulated turns. `counts` maps each penalty seen to how often it was.

    Each `..._error` is one standard error. `seed` repeats the run, even if none was given.
    """

    rules: Rules
    name: str
    turns: int
    seed: int
    shuts: int
    counts: dict[int, int]

    @property
    def shut_chance(self) -> float:
        """The share of turns that shut the box."""
        return self.shuts / self.turns

    @property
    def mean(self) -> float:
        """The mean penalty."""
        return self._power_sum(1) / self.turns

    @property
    def distribution(self) -> dict[int, float]:
        """The share of turns with each penalty."""
        return {penalty: count / self.turns for penalty, count in self.counts.items()}

    @property
    def shut_error(self) -> float:
        """The standard error of `shut_chance`."""
        return self._share_error(self.shuts)

    @property
    def mean_error(self) -> float:
        """The standard error of `mean`; nan after a single turn."""
        return standard_error(self.turns, self._power_sum(1), self._power_sum(2))

    @property
    def distribution_error(self) -> dict[int, float]:
        """The standard error of each share in `distribution`."""
        return {penalty: self._share_error(count) for penalty, count in self.counts.items()}

    def at_most(self, penalty: int) -> float:
        """The share of turns with this penalty or a lower one."""
        penalty = comparable("penalty", penalty)
        return sum(count for score, count in self.counts.items() if score <= penalty) / self.turns

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each penalty seen."""
        rows = [(penalty, count, count / self.turns) for penalty, count in self.counts.items()]
        return frame(("penalty", "count", "share"), rows)

    def __repr__(self) -> str:
        summary = tr_plural(
            "{name} shut {share} of {count} turn, mean penalty {mean} ({rules})",
            "{name} shut {share} of {count} turns, mean penalty {mean} ({rules})",
            self.turns,
            name=self.name,
            share=_about(self.shut_chance, self.shut_error, "%"),
            mean=_about(self.mean, self.mean_error, "f"),
            rules=self.rules.label,
        )
        return f"<Simulation: {summary}>"

    def _weights(self) -> Mapping[int, int]:
        return self.counts

    def _power_sum(self, power: int) -> int:
        return sum(int(penalty**power) * count for penalty, count in self.counts.items())

    def _share_error(self, count: int) -> float:
        return math.sqrt(count * (self.turns - count) / self.turns**3)


def _about(value: float, error: float, kind: str) -> str:
    """'value ± error', with enough decimals to show the error."""
    shown_error = error * 100 if kind == "%" else error
    decimals = max(2, -math.floor(math.log10(shown_error))) if error > 0 else 2
    return f"{value:.{decimals}{kind}} ± {error:.{decimals}{kind}}"


def standard_error(count: int, total: float, squares: float) -> float:
    """The standard error of a sample's mean, from its size, its sum and its sum of squares."""
    if count < 2:
        return math.nan
    spread = Fraction(squares) - Fraction(total) ** 2 / count
    return math.sqrt(max(spread, Fraction()) / (count * (count - 1)))
