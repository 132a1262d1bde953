"""What every strategy can do: decide for one turn, or for many positions at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import numpy as np

from ...arguments import shown
from ...game.errors import IllegalMove, RulesError
from ...game.rules import Move, Rules, Tiles
from ...game.turn import Turn
from ...text import tr
from ..pacing.slices import Work
from ..pacing.time_limit import TimeLimit
from .graph import Graph
from .nodes import Array
from .offers import Columns, Offers
from .options import Branches

#: A name, or a function that words it in the language of the moment.
Name = str | Callable[[], str]


class StrategyError(ValueError):
    """A strategy cannot be used, failed, or made a choice that the rules do not allow.

    >>> sb.strategies.priority(9)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    shutbox_widgets.analysis.solving.strategy.StrategyError: List the tiles in order...
    """


class Strategy(ABC):
    """A way to play. Call it with a rolled turn for its move.

    `name` is for people to read. `id` is the same in every language; a function has none.

    >>> sb.strategies.highest_first(sb.Turn().roll(4, 5))
    (9,)
    """

    #: Whether `_preparing` is most of the work of following this strategy.
    _solves = False
    #: Whether `_branches` may give several nodes for one roll.
    _picks_at_random = False

    def __init__(self, name: Name, id: str | None = None) -> None:
        self._name, self.id = name, id

    @property
    def name(self) -> str:
        """What to call this strategy."""
        return self._name() if callable(self._name) else self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    def __call__(self, turn: Turn) -> Move:
        """The tiles to shut for the roll that waits."""
        return self._move(awaiting_move(turn))

    def dice(self, turn: Turn) -> int:
        """How many dice to roll: one, where it is allowed and could show the open total."""
        choices = in_play(turn).dice_choices
        return min(choices) if sum(turn.open) <= turn.rules._top_face else max(choices)

    def __repr__(self) -> str:
        return f"<Strategy: {self.name}>"

    @abstractmethod
    def _move(self, turn: Turn) -> Move:
        """The move for a turn that has at least one."""

    @abstractmethod
    def _branches(self, offers: Offers, positions: Array) -> Branches:
        """`_move` for each of `_columns` in many positions. Several nodes are equally likely."""

    def _columns(self, offers: Offers) -> Columns:
        """The rolls that this strategy tells apart."""
        return offers.grouped

    def _dice(self, graph: Graph, positions: Array) -> Array:
        """`dice` for many positions."""
        fewest, most = min(graph.offers), max(graph.offers)
        if fewest == most:
            return np.full(len(positions), most)
        one, several = graph.may_roll[fewest][positions], graph.may_roll[most][positions]
        small = graph.totals[positions] <= graph.rules._top_face
        return np.where(one & (small | ~several), fewest, most)

    def _preparing(self, graph: Graph, nodes: Array) -> Work[None]:
        """Whatever is slow and must be done before play from these nodes."""
        yield from ()

    def _steps(self, graph: Graph, positions: Array) -> Iterator[Array]:
        """The positions, as many at a time as `_branches` answers in a moment."""
        return graph.steps(positions)

    def _limited(self, limit: TimeLimit) -> "Strategy":
        """This strategy, with any function of a user's own held to `limit`."""
        return self

    def _most_bytes(self) -> int:
        """About how much memory this strategy may come to hold."""
        return 0

    def _questions(self, rules: Rules, start: Tiles) -> int:
        """At most how many Python calls it takes to write this strategy out."""
        return 0

    def _inconsistency(self, rules: Rules, start: Tiles) -> str:
        """Evidence, as a sentence, that `_branches` cannot describe this strategy; else ''."""
        return ""


def checked_turn(turn: object) -> Turn:
    """`turn` as passed to a public function."""
    if not isinstance(turn, Turn):
        slots = {"example": "Turn(rules, open={3, 4})", "value": shown(turn)}
        raise RulesError(tr("Expected a turn, such as {example}, not {value}.", **slots))
    return turn


def in_play(turn: Turn) -> Turn:
    """`turn`, which must not be over."""
    checked_turn(turn)._refuse_if_over()
    return turn


def awaiting_move(turn: Turn) -> Turn:
    """`turn`, which must have a roll that waits for a move."""
    if not in_play(turn).faces:
        raise IllegalMove(tr("Roll first: the move depends on the dice."))
    return turn


def require_rules(solved: Rules, given: Rules) -> None:
    """Refuse to use a solution under other rules than its own."""
    if given != solved:
        slots = {"solved": solved, "given": given}
        raise RulesError(
            tr("This solution is for {solved}, not {given}. Solve those rules.", **slots)
        )
