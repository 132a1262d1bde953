"""Playing to win: what the two-player solvers share."""

from collections.abc import Iterable

import numpy as np

from ...game.errors import RulesError
from ...game.rules import Move, Rules
from ...game.turn import Turn
from ...text import tr
from ..pacing.limits import fits_two_players
from ..pacing.slices import Work
from .graph import Graph
from .nodes import SHUT, Array
from .offers import Offers
from .options import Branches
from .plan import Stage
from .solver import RankedDice, RankedMove
from .strategy import Name, Strategy, awaiting_move, in_play, require_rules

# Chances that agree to this many decimal places tie, so that rounding never picks a move.
_PLACES = 12


class Induction:
    """Backward induction to be repeated often, for many sets of endings side by side.

    It visits only `positions`: those in which every tile that no roll can flip is still open.
    Its results have a *row* for each of these and each ending, and `row_of[node]` finds it.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.fixed = graph.full ^ graph.mask(graph.rules._movable(whatever_one_die=True))
        levels = [level[level & self.fixed == self.fixed] for level in graph.levels]
        self.positions = np.sort(np.concatenate(levels))
        self.nodes = np.r_[SHUT, self.positions, graph.size, graph.size + self.positions]
        self.row_of = np.full(graph.illegal + 1, len(self.nodes))
        self.row_of[self.nodes] = np.arange(len(self.nodes))
        self._levels = levels
        self._steps: list[tuple[Array, Array, list[Array], Array]] = []

    def making(self) -> Work["Induction"]:
        """List every move, which must be done once before `chances`."""
        for done, level in enumerate(self._levels):
            self._steps += [self._step(*rolled) for rolled in self.graph.rolling(level)]
            yield done / len(self._levels)
        return self

    def chances(self, stuck: Array, shut: Array | float = 1, emptied: Array | float = 0) -> Array:
        """[row, column] -> the best chance to win, given each column's chance at every ending.

        `stuck[i, column]` is for being stuck at `positions[i]`, and `emptied` for a box that is
        empty but not shut.
        """
        chances = np.zeros((len(self.nodes) + 1, stuck.shape[1]))
        chances[SHUT], chances[len(stuck) + 1], chances[len(stuck) + 2 : -1] = shut, emptied, stuck
        for rows, firsts, others, shares in self._steps:
            best = chances.take(firsts, axis=0)
            for option in others:
                some = best[: len(option)]
                np.maximum(some, chances.take(option, axis=0), out=some)
            chances[rows] = np.maximum(chances[rows], np.einsum("gp,gpc->pc", shares, best))
        return chances

    def _step(self, offers: Offers, positions: Array) -> tuple[Array, Array, list[Array], Array]:
        """The rows; for each [group, position] where its first and later moves lead; its share."""
        stage = Stage(positions, offers, offers.grouped, offers.options(positions).every_move())
        counts, nodes = stage.branches
        # With the groups that have most moves first, each later move concerns only the first few.
        widths = counts.max(axis=0).astype(int)
        order = (-widths).argsort(kind="stable")
        starts, shares = stage.branches.starts.T[order], (stage.shares() * counts).T[order]
        lasts = starts + counts.T[order] - 1
        firsts, *others = (
            self.row_of[nodes[np.minimum(starts + n, lasts)[: np.count_nonzero(widths > n)]]]
            for n in range(widths.max())
        )
        return self.row_of[positions], firsts, others, shares


def require_fit(rules: Rules, *, to_beat: bool) -> Rules:
    """`rules`, unless they are too big for a two-player solver."""
    if not fits_two_players(rules, to_beat=to_beat):
        raise RulesError(
            tr(
                "These rules are too big to solve for two players, who must weigh every position "
                "against every other. Try fewer tiles or smaller dice."
            )
        )
    return rules


class PlayToWin(Strategy):
    """The best play for one side of a two-player game. Ties go to the highest tiles, or one die."""

    def __init__(self, name: Name, id: str, induction: Induction, chances: Array) -> None:
        super().__init__(name, id)
        self.rules = induction.graph.rules
        self._induction, self._graph = induction, induction.graph
        self._chances = chances.clip(0, 1)[induction.row_of]
        self._costs = -self._chances.round(_PLACES)
        self._costs[self._graph.illegal] = np.inf

    def value(self, open: Iterable[int] | None = None) -> float:
        """This side's chance to win, before rolling with `open` left to flip."""
        return float(self._chances[self._position(self.rules.position(open))])

    def best_move(self, turn: Turn) -> Move:
        """The best tiles to flip for the roll that waits."""
        return self.rank_moves(turn)[0].move

    def best_dice(self, turn: Turn) -> int:
        """The best number of dice to roll in the turn's position."""
        return self.rank_dice(turn)[0].dice

    def rank_moves(self, turn: Turn) -> tuple[RankedMove, ...]:
        """Every legal move with the chance to win after it, best first."""
        self._checked(awaiting_move(turn))
        nodes = {move: self._graph.node(turn.open, move) for move in turn.legal_moves}
        ranked = sorted(nodes, key=lambda move: self._costs[nodes[move]])
        return tuple(RankedMove(move, float(self._chances[nodes[move]])) for move in ranked)

    def rank_dice(self, turn: Turn) -> tuple[RankedDice, ...]:
        """Every allowed number of dice with the chance to win on choosing it, best first."""
        position = np.array([self._checked(in_play(turn))])
        costs = {d: self._dice_costs(self._graph.offers[d], position) for d in turn.dice_choices}
        ranked = sorted(costs, key=lambda dice: costs[dice][0])
        return tuple(RankedDice(dice, abs(float(costs[dice][0]))) for dice in ranked)

    def dice(self, turn: Turn) -> int:
        """The same as `best_dice`."""
        return self.best_dice(turn)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.value():.6f} ({self.rules.label})>"

    def _most_bytes(self) -> int:
        return 48 * self._graph.size + 8 * self.rules._choices() * len(self._induction.positions)

    def _move(self, turn: Turn) -> Move:
        return self.best_move(turn)

    def _branches(self, offers: Offers, positions: Array) -> Branches:
        return Branches.certain(offers.options(positions).near_cheapest(self._costs, 0).firsts())

    def _preparing(self, graph: Graph, nodes: Array) -> Work[None]:
        for node in nodes[:1].tolist():
            self._checked(Turn(graph.rules, graph.tiles(node)))
        yield from ()

    def _dice(self, graph: Graph, positions: Array) -> Array:
        costs = [
            np.where(graph.may_roll[dice][positions], self._dice_costs(offers, positions), 1)
            for dice, offers in graph.offers.items()
        ]
        dice: Array = np.array(list(graph.offers))[np.argmin(costs, axis=0)]
        return dice

    def _dice_costs(self, offers: Offers, positions: Array) -> Array:
        """The cost of rolling these dice, and of keeping to them while doubles are free."""
        stage = Stage(positions, offers, offers.grouped, self._branches(offers, positions))
        chances = self._chances[stage.branches.firsts()]
        costs: Array = -(stage.shares() * chances).sum(axis=1).clip(max=1).round(_PLACES)
        return costs

    def _checked(self, turn: Turn) -> int:
        require_rules(self.rules, turn.rules)
        return self._position(turn.open)

    def _position(self, open: tuple[int, ...]) -> int:
        if missing := self._graph.tiles(self._induction.fixed & ~self._graph.mask(open)):
            raise RulesError(
                tr("No roll can shut tile {tile}, so it is always open.", tile=missing[0])
            )
        return self._graph.node(open)
