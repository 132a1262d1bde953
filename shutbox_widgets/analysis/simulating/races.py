"""What a race between strategies showed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ...formats.frames import frame
from ...text import tr
from ..solving.strategy import StrategyError
from .observations import Simulation, standard_error

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, repr=False)
class Failure:
    """A function that dropped out of a race. `error` says where it was, and what went wrong."""

    name: str
    error: StrategyError

    def __repr__(self) -> str:
        return f"<{tr('{name} dropped out. {why}', name=self.name, why=self.error)}>"


class Versus(NamedTuple):
    """One strategy against another on the same dice; a win is a lower penalty.

    `mean_difference` is its mean penalty less the other's, and `error` the standard error of that.
    """

    wins: int
    ties: int
    losses: int
    mean_difference: float
    error: float


@dataclass(frozen=True, repr=False)
class Race:
    """Several strategies on the same dice.

    `results` keeps the order in which they were given, with a `Failure` for any that dropped out.
    """

    results: tuple[Simulation | Failure, ...]
    _wins: list[list[int]]
    _squares: list[list[float]]

    @property
    def ranking(self) -> tuple[Simulation, ...]:
        """Those that finished, the lowest mean penalty first."""
        finished = (result for result in self.results if isinstance(result, Simulation))
        return tuple(sorted(finished, key=lambda result: result._power_sum(1)))

    @property
    def failures(self) -> tuple[Failure, ...]:
        """Those that dropped out."""
        return tuple(result for result in self.results if isinstance(result, Failure))

    def versus(self, first: int, second: int) -> Versus:
        """`results[first]` against `results[second]`, turn by turn."""
        ours, theirs = self._finished(first), self._finished(second)
        wins, losses = self._wins[first][second], self._wins[second][first]
        difference = ours._power_sum(1) - theirs._power_sum(1)
        error = standard_error(ours.turns, difference, self._squares[first][second])
        return Versus(wins, ours.turns - wins - losses, losses, difference / ours.turns, error)

    def to_frame(self) -> "DataFrame":
        """A pandas table with a row for each strategy, in the order given."""
        names = ("name", "mean", "mean_error", "median", "shut_chance", "shut_error")
        rows = [
            [getattr(result, name, None) for name in names]
            + [str(result.error) if isinstance(result, Failure) else None]
            for result in self.results
        ]
        return frame((*names, "failure"), rows)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.results))

    def _finished(self, index: int) -> Simulation:
        if isinstance(result := self.results[index], Failure):
            raise result.error
        return result
